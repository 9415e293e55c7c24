"""The built-in brain as a Model, so that it uses the same tools and leaves the same trace as any other."""

import json
from collections.abc import Sequence
from decimal import Decimal
from typing import Any

from agentcore import Assistant, Completion, Message, ModelError, Tool, ToolCall, ToolResult, Usage
from refunds.agent.brain.exchange import Plan
from refunds.agent.record import TurnRecord
from refunds.agent.tools import NOTHING_FITS
from refunds.rules.terms import Remedy
from refunds.services.chat.turns import Reply
from refunds.wording import say


class BuiltInBrain:
    """Carries a plan out: first its tool calls, and then the reply."""

    name = "Built-in brain"

    def __init__(
        self, plan: Plan, record: TurnRecord, *, query: str, summary: str, order: str | None
    ) -> None:
        """`query` is for the policy search, and `summary` and `order` for the ticket, if there is one."""
        self._plan, self._record = plan, record
        self._passages: list[str] = []
        self._calls: list[tuple[str, dict[str, Any]]] = []
        if plan.claims:
            claims = [claim.model_dump(mode="json", exclude_defaults=True) for claim in plan.claims]
            wish = {} if plan.state.wants == Remedy.MONEY else {"wants": plan.state.wants}
            self._calls.append(("issue_refund", {"order": plan.state.order, "claims": claims, **wish}))
        if plan.looks_up_policy:
            self._calls.append(("search_help", {"query": query}))
        # Each of these ends the turn, so there can be only one.
        if plan.hand_off:
            self._calls.append(("hand_off", {"reason": plan.hand_off, "summary": summary, "order": order}))
        elif plan.form:
            self._calls.append((plan.form, {}))

    async def complete(self, messages: Sequence[Message], tools: Sequence[Tool]) -> Completion:
        results = [message for message in messages if isinstance(message, ToolResult)]
        if self._calls and not results:
            calls = tuple(
                ToolCall(f"call_{number}", name, json.dumps(arguments, ensure_ascii=False))
                for number, (name, arguments) in enumerate(self._calls)
            )
            return self._completion(Assistant(calls=calls))
        for (name, _), result in zip(self._calls, results, strict=True):
            if result.is_error:
                raise ModelError(result.text)
            if name == "search_help":
                found = [text for text in result.value if text != NOTHING_FITS]
                self._passages += found or [say("chat.not_in_policy")]
        return self._completion(Assistant(self.reply().text))

    def reply(self) -> Reply:
        """The reply, once the plan's calls have run."""
        plan, state, record = self._plan, self._plan.state, self._record
        # A language model may have settled the claims before it was stopped. Then there is nothing to ask.
        if record.settlements and not self._calls:
            return Reply(record.account, state={"order": next(reversed(record.settlements))})
        if record.can_appeal and not record.handed_off:
            state.offer_appeal()
            if not record.has_offered:
                state.asked = state.asked or "appeal"
        closing = plan.closing
        if record.has_offered and state.asked in ("items", "quantity"):
            closing = say("chat.also", question=closing)
        paragraphs = [" ".join(plan.statements), " ".join(self._passages), record.account, closing]
        return Reply("\n\n".join(filter(None, paragraphs)), state.choices, state=state.stored())

    def _completion(self, message: Assistant) -> Completion:
        return Completion(message, self.name, Usage(cost=Decimal(0)))
