"""A policy's values, as they apply to one currency."""

from pydantic import ConfigDict

from refunds.rules.stored import Stored
from refunds.rules.terms import Bearer, Problem


class CurrencyLimits(Stored):
    model_config = ConfigDict(frozen=True)

    review_above: int
    daily_cap: int
    photo_above: int
    late_minimum: int
    standard_delivery: int = 0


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
    transit_days: int = 5
    fault_days: int = 0
    offers_credit: bool = False
    offers_replacement: bool = False
    has_right_of_withdrawal: bool = False
    return_address: str = ""
    return_instructions: str = ""
    send_back_days: int = 14
    never_returned: tuple[str, ...] = ()
    always_reviewed: tuple[str, ...] = ()
    borne_by: dict[str, Bearer] = {}
    """By problem. The shop bears whatever is not listed."""
