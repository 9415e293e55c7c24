"""A policy's values, as they apply to one currency."""

from pydantic import ConfigDict

from refunds.rules.stored import Stored
from refunds.rules.terms import Problem


class CurrencyLimits(Stored):
    model_config = ConfigDict(frozen=True)

    review_above: int
    daily_cap: int
    photo_above: int
    late_minimum: int


class PolicyValues(Stored):
    model_config = ConfigDict(frozen=True)

    name: str
    problems: tuple[Problem, ...]
    late_minutes: int
    very_late_minutes: int
    very_late_percent: int
    overdue_minutes: int
    claim_hours: int
    payment_claim_days: int
    return_days: int
    repeat_orders: int
    repeat_days: int
    fresh_minutes: int
    part_percent: int = 25
    never_refundable: tuple[str, ...]
    limits: CurrencyLimits | None
    """None if the policy has none for the order's currency."""
