"""The limits of a run, and the meter that counts what it has spent."""

import time
from dataclasses import dataclass, field, replace
from decimal import Decimal
from enum import StrEnum

from agentcore.model import Usage


class Outcome(StrEnum):
    """Every way in which a run can end."""

    REPLIED = "replied"
    ENDED_BY_TOOL = "ended_by_tool"
    TOO_MANY_CALLS = "too_many_calls"
    TOO_MANY_ERRORS = "too_many_errors"
    REPEATED_CALL = "repeated_call"
    OUT_OF_TIME = "out_of_time"
    OVER_TOKENS = "over_tokens"
    OVER_COST = "over_cost"
    OVER_BUDGET = "over_budget"
    REPLY_WITHHELD = "reply_withheld"
    KEY_REFUSED = "key_refused"
    PROVIDER_DOWN = "provider_down"
    MODEL_FAILED = "model_failed"


@dataclass(frozen=True, slots=True)
class Limits:
    model_calls: int = 10
    errors_in_a_row: int = 3
    repeats: int = 1
    """How many times a repeated tool call gets a warning before it ends the run."""
    rewrites: int = 1
    seconds: float = 60
    tokens: int = 100_000
    cost: Decimal = Decimal("0.25")
    result_characters: int = 8_000
    context_tokens: int = 16_000
    """The most of the conversation that one model call is shown."""


@dataclass(slots=True)
class Meter:
    """What has been spent. Runs that share a meter share their limits."""

    model_calls: int = 0
    tokens: int = 0
    cost: Decimal = Decimal(0)
    started: float = field(default_factory=time.monotonic)

    def add(self, usage: Usage) -> None:
        self.model_calls += 1
        self.tokens += usage.input_tokens + usage.output_tokens
        self.cost += usage.cost or 0

    def seconds_left(self, limits: Limits) -> float:
        return limits.seconds - (time.monotonic() - self.started)

    def halve(self, limits: Limits) -> Limits:
        """Limits that leave half of the remaining calls and time for a later run on this meter."""
        return replace(
            limits,
            model_calls=limits.model_calls - (limits.model_calls - self.model_calls) // 2,
            seconds=limits.seconds - self.seconds_left(limits) / 2,
        )

    def exhausted(self, limits: Limits) -> Outcome | None:
        """The limit that forbids another model call, if there is one."""
        if self.model_calls >= limits.model_calls:
            return Outcome.TOO_MANY_CALLS
        if self.seconds_left(limits) <= 0:
            return Outcome.OUT_OF_TIME
        if self.tokens >= limits.tokens:
            return Outcome.OVER_TOKENS
        if self.cost >= limits.cost:
            return Outcome.OVER_COST
        return None
