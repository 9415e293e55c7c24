"""Each step of the loop, as an event that only staff see."""

from typing import assert_never
from uuid import UUID

from django.db import transaction

from agentcore import Ending, ModelStep, Step, ToolStep, Withheld
from refunds.agent.threads import in_db_thread
from refunds.models.event_contents import Content, GuardTrace, ModelTrace, ReadingTrace, ToolTrace
from refunds.services.chat.budgets import record_call
from refunds.services.chat.events import append_all


class Trace:
    """Steps wait here, and are stored with the turn's next write. Flush them before any long wait."""

    def __init__(self, conversation_id: UUID) -> None:
        self.conversation_id = conversation_id
        self._waiting: list[Content] = []

    async def step(self, step: Step) -> None:
        match step:
            case ModelStep():
                self._waiting.append(_model_call(step))
            case ToolStep():
                self._waiting.append(_tool_call(step))
            case Withheld():
                self.withheld(step.text, step.objection)
            case _:
                assert_never(step)

    def withheld(self, words: str, cause: str, *, left_undecided: bool = False) -> None:
        self._waiting.append(
            GuardTrace(outcome="reply_check", cause=cause, withheld=words, left_undecided=left_undecided)
        )

    def reading(self, text: str) -> None:
        self._waiting.append(ReadingTrace(text=text))

    async def paid_step(self, step: Step) -> None:
        """Trace a language model's step. Its call counts against the budgets, so it is stored at once."""
        await self.step(step)
        if isinstance(step, ModelStep):
            await in_db_thread(self._record_call, step, self.take())

    async def stopped(self, model: str, ending: Ending) -> None:
        self._waiting.append(GuardTrace(outcome=ending.outcome, cause=ending.text, model=model))
        await self.flush()

    def take(self) -> list[Content]:
        """The waiting steps, which the caller must store."""
        steps, self._waiting = self._waiting, []
        return steps

    async def flush(self) -> None:
        if steps := self.take():
            await in_db_thread(append_all, self.conversation_id, steps)

    @transaction.atomic
    def _record_call(self, step: ModelStep, steps: list[Content]) -> None:
        model, usage = step.completion.model, step.completion.usage
        tokens = usage.input_tokens + usage.output_tokens
        record_call(conversation_id=self.conversation_id, model=model, tokens=tokens, cost=usage.cost)
        append_all(self.conversation_id, steps)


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
