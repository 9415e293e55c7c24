"""Each step of the loop, as an event that only staff see."""

from typing import assert_never
from uuid import UUID

from django.db import transaction

from agentcore import Ending, ModelStep, Step, ToolStep, Withheld
from refunds.agent.threads import in_db_thread
from refunds.models.event_contents import Content, GuardTrace, ModelTrace, ReadingTrace, ToolTrace
from refunds.services.chat.budgets import record_call
from refunds.services.chat.events import append


class Trace:
    def __init__(self, conversation_id: UUID) -> None:
        self.conversation_id = conversation_id

    async def step(self, step: Step) -> None:
        match step:
            case ModelStep():
                await self._add(_model_call(step))
            case ToolStep():
                await self._add(_tool_call(step))
            case Withheld():
                await self._add(GuardTrace(outcome="reply_check", cause=step.objection, withheld=step.text))
            case _:
                assert_never(step)

    async def reading(self, text: str) -> None:
        await self._add(ReadingTrace(text=text))

    async def paid_step(self, step: Step) -> None:
        """Trace a language model's step, and count its call against the budgets."""
        if isinstance(step, ModelStep):
            await in_db_thread(self._record_call, step)
        else:
            await self.step(step)

    async def stopped(self, model: str, ending: Ending) -> None:
        await self._add(GuardTrace(outcome=ending.outcome, cause=ending.text, model=model))

    @transaction.atomic
    def _record_call(self, step: ModelStep) -> None:
        model, usage = step.completion.model, step.completion.usage
        tokens = usage.input_tokens + usage.output_tokens
        record_call(conversation_id=self.conversation_id, model=model, tokens=tokens, cost=usage.cost)
        append(self.conversation_id, _model_call(step))

    async def _add(self, content: Content) -> None:
        await in_db_thread(append, self.conversation_id, content)


def _model_call(step: ModelStep) -> ModelTrace:
    message, usage = step.completion.message, step.completion.usage
    return ModelTrace(
        model=step.completion.model,
        text=message.text,
        reasoning=message.reasoning,
        calls=[call.name for call in message.calls],
        input_tokens=usage.input_tokens,
        cached_tokens=usage.cached_tokens,
        output_tokens=usage.output_tokens,
        cost=None if usage.cost is None else f"{usage.cost:f}",
        ms=round(step.seconds * 1000),
    )


def _tool_call(step: ToolStep) -> ToolTrace:
    return ToolTrace(
        name=step.call.name,
        arguments=step.call.arguments,
        result=step.result.text,
        is_error=step.result.is_error,
        ms=round(step.seconds * 1000),
    )
