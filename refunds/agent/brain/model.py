"""The built-in brain as a Model, so that it uses the same tools and leaves the same trace as any other."""

import asyncio
import json
from collections.abc import Sequence
from decimal import Decimal

from agentcore import Assistant, Completion, Message, ModelError, Tool, ToolCall, ToolResult, Usage
from refunds.agent.brain.dialogue import plan_turn
from refunds.agent.brain.plan import Plan
from refunds.agent.case_file import CaseFile
from refunds.agent.tools import NOTHING_FITS, Toolbox
from refunds.services.turns import Reply
from refunds.wording import say


class BuiltInBrain:
    name = "Built-in brain"

    def __init__(self, case: CaseFile, toolbox: Toolbox) -> None:
        self._case, self._toolbox = case, toolbox
        self._plan: Plan | None = None
        self._passages: list[str] = []

    async def complete(self, messages: Sequence[Message], tools: Sequence[Tool]) -> Completion:
        reasoning = ""
        if self._plan is None:
            self._plan = await asyncio.to_thread(plan_turn, self._case, self._toolbox)
            reasoning = self._plan.reasoning
            if self._plan.calls:
                calls = tuple(
                    ToolCall(f"call_{number}", name, json.dumps(arguments, ensure_ascii=False))
                    for number, (name, arguments) in enumerate(self._plan.calls)
                )
                return self._completion(Assistant(calls=calls, reasoning=reasoning))
        results = [message for message in messages if isinstance(message, ToolResult)]
        for (name, _), result in zip(self._plan.calls, results, strict=True):
            if result.is_error:
                raise ModelError(result.text)
            if name == "search_help":
                self._passages += [text for text in result.value if text != NOTHING_FITS] or [
                    say("chat.not_in_policy")
                ]
        return self._completion(Assistant(self.reply().text, reasoning=reasoning))

    def reply(self) -> Reply:
        """The reply, once the plan's calls have run."""
        assert self._plan
        plan, done = self._plan, self._toolbox.account
        # A language model may have settled the claims before it was stopped. Then there is nothing to ask.
        if done and not plan.calls and (plan.question or not plan.understood):
            return Reply(done)
        paragraphs = [
            " ".join(plan.statements),
            " ".join(self._passages),
            done,
            plan.question or plan.afterword,
        ]
        if self._toolbox.can_appeal and not self._toolbox.handed_off:
            plan.memo.offer_appeal()
            plan.memo.asked = plan.memo.asked or "appeal"
        return Reply(
            text="\n\n".join(filter(None, paragraphs)),
            choices=plan.memo.choices,
            memo=plan.memo.model_dump(mode="json", exclude_defaults=True),
        )

    def _completion(self, message: Assistant) -> Completion:
        return Completion(message, self.name, Usage(cost=Decimal(0)))
