"""Answering a customer: the language models if there are any, then the built-in brain, then a person."""

import asyncio
import logging
from dataclasses import dataclass
from uuid import UUID

import agentcore
from agentcore import Outcome, User
from refunds.agent.brain import BuiltInBrain, with_a_way_on
from refunds.agent.brain.text import normalise
from refunds.agent.brain.topics import Topic, phrased
from refunds.agent.buttons import act_on_decision, act_on_photo, may_accept_cancellation
from refunds.agent.case_file import CaseFile, open_case_file
from refunds.agent.confirming import act_on_confirmation
from refunds.agent.database import beside_pool, in_pool
from refunds.agent.equipment import equip
from refunds.agent.escalation import ask_language_models
from refunds.agent.forwarding import pass_to_staff
from refunds.agent.llm import models_of
from refunds.agent.router import takes_fixed_route
from refunds.agent.tools import Toolbox
from refunds.agent.trace import Trace
from refunds.models import Ticket
from refunds.services import turns
from refunds.services.languages import speaking_in
from refunds.services.order_feed import refresh_orders
from refunds.services.tickets import open_hand_off
from refunds.services.turns import Reply, Turn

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
        if may_accept_cancellation(case):
            await beside_pool(refresh_orders, customer=case.conversation.customer.reference)
        if (text := await in_pool(_by_code, case)) is not None:
            return Reply(text)
        config = case.conversation.version.config
        if config.capabilities:
            tools = await in_pool(equip, self.toolbox, case)
            if reply := await act_on_confirmation(case, tools, self.trace):
                return reply
        if self.with_models and models_of(config) and not takes_fixed_route(case):
            if reply := await self._by_language_models(case):
                return reply
            if not config.uses_built_in_brain:
                return Reply(self.toolbox.account) if self.toolbox.account else await self._by_a_person()
        return await self._by_built_in_brain(case) or await self._by_a_person()

    async def _by_language_models(self, case: CaseFile) -> Reply | None:
        if not (ending := await ask_language_models(case, self.toolbox, self.trace)):
            return None
        # A report of illness or a threat must reach a person, whatever the model made of it.
        if Topic.SAFETY in phrased(normalise(case.text), "sure"):
            ticket = await in_pool(open_hand_off, case.conversation.pk)
            if not ticket or ticket.priority != Ticket.Priority.URGENT:
                await self.toolbox.hand_off("safety", f"The customer wrote: {case.text}")
        if self.toolbox.handed_off:
            return Reply(self.toolbox.account)
        return self.toolbox.closing_question() or with_a_way_on(ending.text, case, self.toolbox)

    async def _by_built_in_brain(self, case: CaseFile) -> Reply | None:
        brain = BuiltInBrain(case, self.toolbox)
        ending = await agentcore.run(
            model=brain, messages=[User(case.text)], tools=self.toolbox.tools, observe=self.trace.step
        )
        if ending.outcome in (Outcome.REPLIED, Outcome.ENDED_BY_TOOL):
            return self.toolbox.closing_question() or brain.reply()
        await self.trace.stopped(brain.name, ending)
        return None

    async def _by_a_person(self) -> Reply:
        await self.toolbox.hand_off("other", f"The agent failed to answer: {self.turn.message.data['text']}")
        return Reply(self.toolbox.account)


def _by_code(case: CaseFile) -> str | None:
    """The reply to a message that needs no brain."""
    replies = (act(case) for act in (act_on_decision, pass_to_staff, act_on_photo))
    return next((text for text in replies if text is not None), None)
