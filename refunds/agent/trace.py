"""Each step of the loop, as an event that only staff see."""

from typing import Any, assert_never
from uuid import UUID

from django.db import transaction

from agentcore import Ending, ModelStep, Step, ToolStep, Withheld
from refunds.agent.threads import in_pool
from refunds.models import Event
from refunds.services.chat.budgets import record_call
from refunds.services.chat.events import append


class Trace:
    def __init__(self, conversation_id: UUID) -> None:
        self.conversation_id = conversation_id

    async def step(self, step: Step) -> None:
        match step:
            case ModelStep():
                await self._add(Event.Type.MODEL_CALL, _model_call(step))
            case ToolStep():
                await self._add(Event.Type.TOOL_CALL, _tool_call(step))
            case Withheld():
                data = {"outcome": "reply_check", "cause": step.objection, "withheld": step.text}
                await self._add(Event.Type.GUARD, data)
            case _:
                assert_never(step)

    async def reading(self, text: str) -> None:
        await self._add(Event.Type.READING, {"text": text})

    async def paid_step(self, step: Step) -> None:
        """A step of a language model, whose calls count against the budgets."""
        await (in_pool(self._record_call, step) if isinstance(step, ModelStep) else self.step(step))

    async def stopped(self, model: str, ending: Ending) -> None:
        await self._add(Event.Type.GUARD, {"outcome": ending.outcome, "cause": ending.text, "model": model})

    @transaction.atomic
    def _record_call(self, step: ModelStep) -> None:
        usage = step.completion.usage
        record_call(
            conversation_id=self.conversation_id,
            model=step.completion.model,
            tokens=usage.input_tokens + usage.output_tokens,
            cost=usage.cost,
        )
        append(conversation_id=self.conversation_id, type=Event.Type.MODEL_CALL, data=_model_call(step))

    async def _add(self, type: Event.Type, data: dict[str, Any]) -> None:
        await in_pool(append, conversation_id=self.conversation_id, type=type, data=data)


def _model_call(step: ModelStep) -> dict[str, Any]:
    message, usage = step.completion.message, step.completion.usage
    return {
        "model": step.completion.model,
        "text": message.text,
        "reasoning": message.reasoning,
        "calls": [call.name for call in message.calls],
        "input_tokens": usage.input_tokens,
        "cached_tokens": usage.cached_tokens,
        "output_tokens": usage.output_tokens,
        "cost": None if usage.cost is None else f"{usage.cost:f}",
        "ms": round(step.seconds * 1000),
    }


def _tool_call(step: ToolStep) -> dict[str, Any]:
    return {
        "name": step.call.name,
        "arguments": step.call.arguments,
        "result": step.result.text,
        "is_error": step.result.is_error,
        "ms": round(step.seconds * 1000),
    }
