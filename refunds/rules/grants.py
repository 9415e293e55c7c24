"""A grant, and the facts that a rule decides on. A rule returns a grant, or the reason why there is none."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import datetime

from refunds.rules.ledger import Booking, Draw, Ledger, Line
from refunds.rules.money import fraction_of
from refunds.rules.policy import PolicyValues
from refunds.rules.terms import (
    CANCELLING_RULES,
    Claim,
    Problem,
    Reason,
    Rule,
)

ALREADY_REFUNDED = Reason("already_refunded")


@dataclass(frozen=True, slots=True)
class Grant:
    claim: Claim | None
    rule: Rule
    bookings: tuple[Booking, ...]
    evidence: Reason
    needs_acceptance: bool = False
    signals: tuple[Reason, ...] = ()
    """Why staff must review it."""
    draws: tuple[Draw, ...] = ()

    @property
    def amount(self) -> int:
        return sum(booking.amount for booking in self.bookings)

    @property
    def is_overcharge(self) -> bool:
        return self.rule in (Rule.DUPLICATE, Rule.EXCESS)

    @property
    def cancels(self) -> bool:
        return self.rule in CANCELLING_RULES

    def flagged(self, *signals: Reason) -> "Grant":
        return replace(self, signals=(*self.signals, *signals))


@dataclass(frozen=True, slots=True)
class Facts:
    claim: Claim
    ledger: Ledger
    policy: PolicyValues
    now: datetime

    def is_refundable(self, line: Line) -> bool:
        if self.claim.problem == Problem.RETURN and not self.is_returnable(line):
            return False
        return line.refundable and line.name.casefold() not in self.policy.never_refundable

    def is_returnable(self, line: Line) -> bool:
        return line.returnable and not line.is_among(self.policy.never_returned)

    def book(self, rule: Rule, part: str, amount: int, units: int = 0) -> Booking:
        name = next((line.name for line in self.ledger.lines if line.part == part), "")
        return Booking(part, min(amount, self.ledger.left(part)), self.claim.problem, rule, units, name)

    def book_units(self, rule: Rule, line: Line, units: int) -> Booking:
        """Price the running total of units, so that one at a time adds up to the same as all at once."""
        before, step = self.ledger.units(line) - line.refunded, self.ledger.step
        worth_before = fraction_of(line.paid, before, line.quantity, step)
        worth_after = fraction_of(line.paid, before + units, line.quantity, step)
        partial_units, for_parts = self.ledger.partly_refunded(line)
        paid_already = fraction_of(for_parts, units, partial_units, step)
        return self.book(rule, line.part, max(0, worth_after - worth_before - paid_already), units)

    def already_replaced(self, lines: Iterable[Line]) -> Reason | None:
        replaced = {booking.part for booking in self.ledger.replaced}
        names = [line.name for line in lines if line.part in replaced]
        return Reason.of("already_replaced", items=names) if names else None

    def with_booked(self, bookings: list[Booking]) -> "Facts":
        return replace(self, ledger=self.ledger.plus(bookings, ()))
