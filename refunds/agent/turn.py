"""Answering a customer: a language model if there is one, then the built-in brain, then a person."""

import asyncio
import logging
from dataclasses import dataclass
from typing import Any
from uuid import UUID

import agentcore
from agentcore import Limits, OpenAIChat, Outcome, User
from refunds.agent import llm
from refunds.agent.brain import BuiltInBrain, with_a_way_on
from refunds.agent.buttons import act_on_decision
from refunds.agent.case_file import CaseFile, open_case_file
from refunds.agent.database import in_pool
from refunds.agent.prompt import prompt_for
from refunds.agent.reply_check import objection_to
from refunds.agent.router import takes_fixed_route
from refunds.agent.tools import Toolbox
from refunds.agent.trace import Trace
from refunds.models import Event
from refunds.services import turns
from refunds.services.events import append
from refunds.services.notices import clear_notice, raise_notice
from refunds.services.turns import Reply, Turn
from refunds.wording import say

logger = logging.getLogger(__name__)


async def answer(conversation_id: UUID) -> None:
    """Answer each waiting message in order. Returns at once if another task is doing so."""
    while turn := await in_pool(turns.begin_turn, conversation_id=conversation_id):
        work = asyncio.ensure_future(
            _Attempt(turn, Toolbox(turn.conversation), Trace(conversation_id)).reply()
        )
        try:
            while not (await asyncio.wait([work], timeout=turns.LEASE.total_seconds() / 4))[0]:
                if not await in_pool(turns.renew, turn=turn):
                    return
        finally:
            work.cancel()
        await in_pool(turns.end_turn, turn=turn, reply=work.result())


@dataclass(frozen=True, slots=True)
class _Attempt:
    turn: Turn
    toolbox: Toolbox
    trace: Trace

    async def reply(self) -> Reply:
        try:
            return await self._reply()
        except Exception:
            logger.exception("A turn failed in conversation %s", self.turn.conversation.pk)
            return await self._by_a_person()

    async def _reply(self) -> Reply:
        case = await in_pool(open_case_file, self.turn)
        if (text := await in_pool(act_on_decision, case)) is not None:
            return Reply(text)
        if case.conversation.with_staff:
            data: dict[str, Any] = {"text": say("handoff.forwarded")}
            await in_pool(append, conversation_id=case.conversation.pk, type=Event.Type.HANDOFF, data=data)
            return Reply("")
        model = llm.language_model()
        if model and not takes_fixed_route(case) and (reply := await self._by_language_model(case, model)):
            return reply
        return await self._by_built_in_brain(case) or await self._by_a_person()

    async def _by_language_model(self, case: CaseFile, model: OpenAIChat) -> Reply | None:
        config = case.conversation.version.config
        ending = await agentcore.run(
            model=model,
            messages=prompt_for(case),
            tools=self.toolbox.tools,
            limits=Limits(
                model_calls=config.turn_model_calls,
                errors_in_a_row=config.errors_in_a_row,
                seconds=config.turn_seconds,
                tokens=config.turn_tokens,
                cost=config.turn_cost,
            ),
            check=lambda text: in_pool(objection_to, text, case, self.toolbox),
            observe=self.trace.step,
        )
        if ending.outcome == Outcome.KEY_REFUSED:
            await in_pool(raise_notice, key=llm.KEY_NOTICE, text=llm.key_refused_text())
        if ending.outcome not in (Outcome.REPLIED, Outcome.ENDED_BY_TOOL):
            logger.warning("%s stopped (%s). %s", model.name, ending.outcome, ending.text)
            await self.trace.stopped(model.name, ending)
            return None
        await in_pool(clear_notice, key=llm.KEY_NOTICE)
        if ending.outcome == Outcome.ENDED_BY_TOOL:
            return Reply(self.toolbox.account)
        return with_a_way_on(ending.text, case, self.toolbox)

    async def _by_built_in_brain(self, case: CaseFile) -> Reply | None:
        brain = BuiltInBrain(case, self.toolbox)
        ending = await agentcore.run(
            model=brain, messages=[User(case.text)], tools=self.toolbox.tools, observe=self.trace.step
        )
        if ending.outcome in (Outcome.REPLIED, Outcome.ENDED_BY_TOOL):
            return brain.reply()
        await self.trace.stopped(brain.name, ending)
        return None

    async def _by_a_person(self) -> Reply:
        await self.toolbox.hand_off("other", f"The agent failed to answer: {self.turn.message.data['text']}")
        return Reply(self.toolbox.account)
