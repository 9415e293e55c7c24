"""Answering a customer's message. `_Attempt._reply` is the whole way, from top to bottom."""

import asyncio
import logging
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache
from uuid import UUID

from django.utils import translation

import agentcore
from agentcore import Outcome, User
from refunds.agent.brain.decisions import Decision
from refunds.agent.brain.dialogue import plan_after_decision, plan_turn
from refunds.agent.brain.exchange import Exchange, Plan
from refunds.agent.brain.model import BuiltInBrain
from refunds.agent.brain.state import Complaint, Memo
from refunds.agent.buttons import act_on_photo, carry_out, claims_awaiting_photo, decision_in
from refunds.agent.capability_tools import equip
from refunds.agent.case_file import CaseFile, open_case_file
from refunds.agent.confirming import act_on_confirmation
from refunds.agent.danger import is_for_staff_at_once, raise_alarm
from refunds.agent.forwarding import pass_to_staff
from refunds.agent.help import find_help
from refunds.agent.llm.fallback import ask_language_models
from refunds.agent.llm.models import models_of
from refunds.agent.llm.photo_look import look_at_photos
from refunds.agent.llm.router import is_predictable
from refunds.agent.message import Heard, hear
from refunds.agent.summary import order_for_ticket, summarise
from refunds.agent.threads import beside_pool, in_pool
from refunds.agent.tools import Toolbox
from refunds.agent.trace import Trace
from refunds.services.chat import turns
from refunds.services.chat.languages import speaking_in, switch_language
from refunds.services.chat.turns import Reply, Turn
from refunds.services.money.offers import drop_offers
from refunds.services.orders.feed import refresh_orders

logger = logging.getLogger(__name__)


async def answer(conversation_id: UUID, *, with_models: bool = True) -> None:
    """Answer each waiting message in order. Returns at once if another task is doing so."""
    while turn := await in_pool(turns.begin_turn, conversation_id=conversation_id):
        work = asyncio.ensure_future(
            _Attempt(turn, Toolbox(turn.conversation), Trace(conversation_id), with_models).reply()
        )
        try:
            while not (await asyncio.wait([work], timeout=turns.LEASE.total_seconds() / 4))[0]:
                if not await in_pool(turns.renew, turn=turn):
                    return
        finally:
            work.cancel()
        if not work.cancelled() and not await in_pool(turns.end_turn, turn=turn, reply=work.result()):
            return


@dataclass(frozen=True, slots=True)
class _Attempt:
    turn: Turn
    toolbox: Toolbox
    trace: Trace
    with_models: bool

    async def reply(self) -> Reply:
        with speaking_in(self.turn.conversation):
            try:
                return await self._reply()
            except Exception:
                logger.exception("A turn failed in conversation %s", self.turn.conversation.pk)
                return await self._by_a_person()

    async def _reply(self) -> Reply:
        case = await in_pool(open_case_file, self.turn.conversation, self.turn.message)
        heard = await asyncio.to_thread(hear, case)
        if heard.new_language:
            await in_pool(switch_language, conversation=case.conversation, language=heard.new_language)
            translation.activate(heard.new_language)
        if heard.in_words:
            await self.trace.reading(heard.in_words)
        if is_for_staff_at_once(case, heard):
            return await raise_alarm(case, heard, self.toolbox)
        if decision := decision_in(case, heard):
            return await self._by_decision(decision, case, heard)
        if (text := await in_pool(pass_to_staff, case, heard)) is not None:
            return Reply(text)
        if "photo" in case.message.data:
            await look_at_photos(case.conversation, *await in_pool(claims_awaiting_photo, case))
            return Reply(await in_pool(act_on_photo, case, heard))

        config = case.conversation.version.config
        if config.capabilities:
            tools = await in_pool(equip, self.toolbox, case)
            if reply := await act_on_confirmation(case, heard.reading, tools, self.trace):
                return reply
        skips_models = heard.is_button or (
            config.uses_built_in_brain and is_predictable(heard.reading, heard.memo)
        )
        if self.with_models and models_of(config) and not skips_models:
            if reply := await ask_language_models(case, heard, self.toolbox, self.trace):
                return reply
            if not config.uses_built_in_brain:
                account = self.toolbox.record.account
                return Reply(account) if account else await self._by_a_person()
        return await self._by_built_in_brain(plan_turn, case, heard) or await self._by_a_person()

    async def _by_decision(self, decision: Decision, case: CaseFile, heard: Heard) -> Reply:
        if decision.kind == "accept" and any(one.pk == decision.id and one.cancels for one in case.offers):
            await beside_pool(refresh_orders, customer=case.conversation.customer.reference)
        text, memo = await in_pool(carry_out, decision, case), heard.memo
        if memo.asked == "withdraw" and decision.kind != "withdraw":
            # What waits was to be claimed anew only if the refund was withdrawn.
            memo.open = Complaint()
        if not case.conversation.with_staff:
            case = await in_pool(open_case_file, case.conversation, case.message)
            if rest := await self._by_built_in_brain(plan_after_decision, case, heard):
                return replace(rest, text=f"{text}\n\n{rest.text}")
        return Reply(text, memo=Memo(order=memo.order, last=memo.last).stored())

    async def _by_built_in_brain(
        self, dialogue: Callable[[Exchange], Plan], case: CaseFile, heard: Heard
    ) -> Reply | None:
        """None if it failed, or has nothing to say."""
        search = cache(lambda: find_help(case.text, self.toolbox.libraries, self.toolbox.offered_forms))
        plan = await in_pool(dialogue, Exchange(case, heard.reading, heard.memo, search))
        if plan.is_empty:
            return None
        if plan.dropped_offers:
            await in_pool(drop_offers, conversation=case.conversation, offers=plan.dropped_offers)
        order = case.order(plan.memo.order) or order_for_ticket(case, heard)
        summary = summarise(case, heard, order) if plan.hand_off else ""
        brain = BuiltInBrain(
            plan, self.toolbox.record, query=case.text, summary=summary, order=order.number if order else None
        )
        ending = await agentcore.run(
            model=brain, messages=[User(case.text)], tools=self.toolbox.tools, observe=self.trace.step
        )
        if ending.outcome in (Outcome.REPLIED, Outcome.ENDED_BY_TOOL):
            return self.toolbox.record.closing_question() or brain.reply()
        await self.trace.stopped(brain.name, ending)
        return None

    async def _by_a_person(self) -> Reply:
        await self.toolbox.hand_off("other", f"The agent failed to answer: {self.turn.message.data['text']}")
        return Reply(self.toolbox.record.account)
