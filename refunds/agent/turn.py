"""Answering a customer's message. Start reading at `_Attempt._reply`."""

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
from refunds.agent.brain.state import Complaint, DialogueState
from refunds.agent.buttons import act_on_photo, carry_out, claims_awaiting_photo, decision_in, is_second_press
from refunds.agent.capability_tools import add_capability_tools
from refunds.agent.case_file import CaseFile, open_case_file
from refunds.agent.confirming import act_on_confirmation
from refunds.agent.danger import is_danger_or_fraud, report_danger
from refunds.agent.forwarding import (
    may_be_for_staff,
    pass_to_staff,
    speaks_of_a_question,
    take_answer_beside_complaint,
)
from refunds.agent.help import find_help
from refunds.agent.llm.fallback import ask_language_models
from refunds.agent.llm.models import models_of
from refunds.agent.llm.photo_look import look_at_photos
from refunds.agent.llm.router import is_predictable
from refunds.agent.message import ParsedMessage, parse_message
from refunds.agent.summary import order_for_ticket, summarise
from refunds.agent.threads import in_db_thread, in_network_thread, one_at_a_time
from refunds.agent.tools import Toolbox
from refunds.agent.trace import Trace
from refunds.models.event_contents import CustomerMessage
from refunds.services.chat import turns
from refunds.services.chat.languages import in_language_of, switch_language
from refunds.services.chat.turns import Reply, Turn
from refunds.services.money.offers import drop_offers
from refunds.services.orders.feed import refresh_orders

logger = logging.getLogger(__name__)


async def answer(conversation_id: UUID, *, begun: Turn | None = None, with_models: bool = True) -> None:
    """Answer each waiting message in order. Returns at once if another task is doing so."""
    turn = begun or await in_db_thread(turns.begin_turn, conversation_id=conversation_id)
    while turn and await _run(turn, with_models):
        turn = await in_db_thread(turns.begin_turn, conversation_id=conversation_id)


async def _run(turn: Turn, with_models: bool) -> bool:
    """Returns whether another message may be waiting."""
    toolbox = Toolbox(turn.conversation, may_try_again=not turn.is_second_try)
    work = asyncio.ensure_future(_Attempt(turn, toolbox, toolbox.trace, with_models).reply())
    try:
        # Renew the lease while the work runs, and give the work up once the lease is lost.
        while not (await asyncio.wait([work], timeout=turns.LEASE.total_seconds() / 4))[0]:
            if not await in_db_thread(turns.renew, turn=turn):
                break
    finally:
        work.cancel()
    if work.cancelled() or not work.done():
        await toolbox.trace.flush()
        return work.cancelled()
    return await in_db_thread(turns.end_turn, turn=turn, reply=work.result(), steps=toolbox.trace.take())


async def _is_meant_for_staff(decision: Decision, case: CaseFile, parsed: ParsedMessage) -> bool:
    """With an offer open too, "Yes, the bag was sealed" answers staff's question and accepts nothing."""
    is_typed_answer = decision.kind in ("accept", "decline") and not parsed.is_button
    return is_typed_answer and may_be_for_staff(case) and await in_db_thread(speaks_of_a_question, case)


@dataclass(frozen=True, slots=True)
class _Attempt:
    turn: Turn
    toolbox: Toolbox
    trace: Trace
    with_models: bool

    async def reply(self) -> Reply:
        with in_language_of(self.turn.conversation):
            try:
                with self.toolbox.giving_up_without_database():
                    return await self._reply()
            except Exception:
                logger.exception("A turn failed in conversation %s", self.turn.conversation.pk)
                return await self._by_a_person()

    async def _reply(self) -> Reply:
        async with one_at_a_time(self.turn.conversation.customer_id):
            case = await in_db_thread(open_case_file, self.turn.conversation, self.turn.message)
            if is_second_press(case):
                return Reply("")
            parsed = await asyncio.to_thread(parse_message, case)
        self.toolbox.seen = case.seen
        if parsed.new_language:
            await in_db_thread(switch_language, conversation=case.conversation, language=parsed.new_language)
            translation.activate(parsed.new_language)
        if parsed.in_words:
            self.trace.reading(parsed.in_words)
        if is_danger_or_fraud(case, parsed):
            return await report_danger(case, parsed, self.toolbox)
        if (decision := decision_in(case, parsed)) and not await _is_meant_for_staff(decision, case, parsed):
            return await self._by_decision(decision, case, parsed)
        if may_be_for_staff(case):
            await self.trace.flush()
            if (text := await in_db_thread(pass_to_staff, case, parsed)) is not None:
                return Reply(text)
            if passed_on := await in_db_thread(take_answer_beside_complaint, case, parsed):
                rest = await self._by_a_brain(case, parsed)
                return replace(rest, text=f"{passed_on}\n\n{rest.text}")
        if case.sent.photo:
            await look_at_photos(case.conversation, *await in_db_thread(claims_awaiting_photo, case))
            return Reply(await in_db_thread(act_on_photo, case, parsed))
        return await self._by_a_brain(case, parsed)

    async def _by_a_brain(self, case: CaseFile, parsed: ParsedMessage) -> Reply:
        """Try the language models, then the built-in brain, then a person."""
        config = case.conversation.version.config
        if config.capabilities:
            tools = await in_db_thread(add_capability_tools, self.toolbox, case)
            if reply := await act_on_confirmation(case, parsed.reading, tools, self.trace):
                return reply
        is_stock = config.uses_built_in_brain and is_predictable(parsed.reading, parsed.state)
        if self.with_models and models_of(config) and not (parsed.is_button or is_stock):
            if reply := await ask_language_models(case, parsed, self.toolbox, self.trace):
                return reply
            if not config.uses_built_in_brain:
                account = self.toolbox.record.account
                return Reply(account) if account else await self._by_a_person()
        return await self._by_built_in_brain(plan_turn, case, parsed) or await self._by_a_person()

    async def _by_decision(self, decision: Decision, case: CaseFile, parsed: ParsedMessage) -> Reply:
        await self.trace.flush()
        cancels = any(offer.pk == decision.id and offer.cancels for offer in case.offers)
        if decision.kind == "accept" and cancels:
            await in_network_thread(refresh_orders, customer=case.conversation.customer.reference)
        text, state = await in_db_thread(carry_out, decision, case), parsed.state
        if case.sent.is_unverified and decision.kind != "appeal":
            # Nothing was decided, so the question stands.
            return Reply(text, state.choices, state=state.stored())
        if state.asked == "withdraw" and decision.kind != "withdraw":
            # What waits was to be claimed anew only if the refund was withdrawn.
            state.open = Complaint()
        if not case.conversation.with_staff:
            case = await in_db_thread(open_case_file, case.conversation, case.message)
            if rest := await self._by_built_in_brain(plan_after_decision, case, parsed):
                return replace(rest, text=f"{text}\n\n{rest.text}")
        return Reply(text, state=DialogueState(order=state.order, last=state.last).stored())

    async def _by_built_in_brain(
        self, dialogue: Callable[[Exchange], Plan], case: CaseFile, parsed: ParsedMessage
    ) -> Reply | None:
        """The built-in brain's reply. None if it failed, or has nothing to say."""
        search = cache(lambda: find_help(case.text, self.toolbox.libraries, self.toolbox.offered_forms))
        async with one_at_a_time(case.conversation.customer_id):
            plan = await in_db_thread(dialogue, Exchange(case, parsed.reading, parsed.state, search))
        if plan.is_empty:
            return None
        if plan.dropped_offers:
            await in_db_thread(drop_offers, conversation=case.conversation, offers=plan.dropped_offers)
        order = case.order(plan.state.order) or order_for_ticket(case, parsed)
        summary = summarise(case, parsed, order) if plan.hand_off else ""
        number = order.number if order else None
        brain = BuiltInBrain(plan, self.toolbox.record, query=case.text, summary=summary, order=number)
        tools, observe = self.toolbox.tools, self.trace.step
        ending = await agentcore.run(model=brain, messages=[User(case.text)], tools=tools, observe=observe)
        if ending.outcome in (Outcome.REPLIED, Outcome.ENDED_BY_TOOL):
            return self.toolbox.record.closing_question() or brain.reply()
        await self.trace.stopped(brain.name, ending)
        return None

    async def _by_a_person(self) -> Reply:
        text = self.turn.message.content_as(CustomerMessage).text
        await self.toolbox.hand_off("other", f"The agent failed to answer: {text}")
        return Reply(self.toolbox.record.account)
