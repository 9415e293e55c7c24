"""One order as the rules see it: what was paid, what has been booked against it, and what is left."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from functools import cached_property
from typing import Self

from refunds.rules.money import Money, fill, fraction_of
from refunds.rules.terms import OVERCHARGE, OrderStatus, PaymentStatus, Problem, Rule


@dataclass(frozen=True, slots=True)
class Line:
    id: str
    name: str
    quantity: int
    paid: int
    missing: int = 0
    refundable: bool = True
    unsent: int = 0
    returnable: bool = True
    needs_review: bool = False
    refunded: int = 0
    """Whole units that the shop has refunded by other means than Makegood."""

    @property
    def sent(self) -> int:
        return self.quantity - self.unsent

    @property
    def part(self) -> str:
        return f"line:{self.id}"

    def is_among(self, names: Iterable[str]) -> bool:
        """Whether its name holds one of these, which are in lower case."""
        return any(name in self.name.casefold() for name in names)


@dataclass(frozen=True, slots=True)
class Payment:
    reference: str
    status: PaymentStatus
    amount: int
    outside: int = 0
    """Refunded by other means than Makegood."""


@dataclass(frozen=True)
class Booking:
    """An amount set against one part of the order."""

    part: str
    amount: int
    problem: str
    rule: Rule
    units: int = 0
    name: str = ""
    """The line's name when it was booked."""
    owed: int = 0
    """What is due beyond the amount, once a payment that is only authorised has been captured."""

    @property
    def whole_units(self) -> int:
        """The units that this uses up. One that only lacked its sauce can still be claimed."""
        return 0 if self.rule == Rule.PART_OF_ITEM else self.units


@dataclass(frozen=True, slots=True)
class Draw:
    """An amount set against one payment."""

    reference: str
    amount: int
    overcharge: int = 0
    """How much of the amount returns an overcharge."""


@dataclass(frozen=True)
class Ledger:
    currency: str
    status: OrderStatus
    as_of: datetime
    placed_at: datetime
    promised_at: datetime | None
    delivered_at: datetime | None
    cancelled_by: str
    lines: tuple[Line, ...]
    fees: dict[str, int]
    payments: tuple[Payment, ...]
    """The order's payments, earliest first."""
    bookings: tuple[Booking, ...] = ()
    """The bookings of every refund that is paid, in flight or waiting."""
    draws: tuple[Draw, ...] = ()
    unapproved: tuple[Booking, ...] = ()
    """The bookings of the refunds that await approval."""
    step: int = 1
    """The smallest amount that the order's gateways can send."""
    shipped_at: datetime | None = None
    in_transit: bool = False
    """A parcel has been sent, and there is no word of its delivery."""
    replaced: tuple[Booking, ...] = ()
    """The bookings of the replacements that have been sent."""

    def money(self, minor: int) -> Money:
        return Money(minor, self.currency)

    def plus(self, bookings: Iterable[Booking], draws: Iterable[Draw]) -> Self:
        return replace(self, bookings=(*self.bookings, *bookings), draws=(*self.draws, *draws))

    @property
    def minutes_late(self) -> int | None:
        if self.promised_at is None or self.delivered_at is None:
            return None
        return int((self.delivered_at - self.promised_at).total_seconds() // 60)

    def arrived_by(self, transit_days: int) -> datetime | None:
        """When the goods were delivered, or else when a parcel should have been."""
        return self.delivered_at or (self.shipped_at and self.shipped_at + timedelta(days=transit_days))

    # Parts

    @cached_property
    def paid(self) -> dict[str, int]:
        return {line.part: line.paid for line in self.lines} | self.fees

    @cached_property
    def claimable(self) -> dict[str, int]:
        """What was paid for each part, less the units that the shop has refunded itself."""
        lines = {
            line.part: fraction_of(line.paid, line.quantity - line.refunded, line.quantity, self.step)
            for line in self.lines
        }
        return lines | self.fees

    @cached_property
    def booked(self) -> dict[str, int]:
        booked: dict[str, int] = {}
        for booking in self.bookings:
            booked[booking.part] = booked.get(booking.part, 0) + booking.amount
        return booked

    @property
    def total(self) -> int:
        return sum(self.paid.values())

    @property
    def refunded(self) -> int:
        """What is booked against the order itself. An overcharge is no part of that."""
        return sum(amount for part, amount in self.booked.items() if part != OVERCHARGE)

    def left(self, part: str) -> int:
        return max(0, self.claimable[part] - self.booked.get(part, 0))

    def units(self, line: Line, *problems: Problem) -> int:
        """Units of the line that are refunded whole, for these problems or for any.

        The shop's own refunds name no problem, so they count only under any.
        """
        of_line = [booking for booking in self.bookings if booking.part == line.part]
        if problems:
            return sum(booking.whole_units for booking in of_line if booking.problem in problems)
        return line.refunded + sum(booking.whole_units for booking in of_line)

    def partly_refunded(self, line: Line) -> tuple[int, int]:
        """Units of the line of which only a part is refunded, and the amount for those parts.

        A later refund of whole units is taken to be for these same units, so no part is paid for twice.
        """
        units = amount = 0
        for booking in self.bookings:
            if booking.part != line.part:
                continue
            if booking.rule == Rule.PART_OF_ITEM:
                units, amount = units + booking.units, amount + booking.amount
            elif units:
                amount -= fraction_of(amount, booking.units, units, self.step)
                units = max(0, units - booking.units)
        return units, amount

    def has(self, rule: Rule) -> bool:
        return any(booking.rule == rule for booking in self.bookings)

    # Payments

    @cached_property
    def captures(self) -> tuple[Payment, ...]:
        return tuple(payment for payment in self.payments if payment.status == PaymentStatus.CAPTURED)

    @property
    def outside(self) -> int:
        return sum(payment.outside for payment in self.payments)

    @property
    def uncharged(self) -> int:
        """How far the payments fall short of the total."""
        standing = (payment for payment in self.payments if payment.status != PaymentStatus.VOIDED)
        return max(0, self.total - sum(payment.amount for payment in standing))

    @property
    def to_be_captured(self) -> int:
        """What the order still needs of the payments that are only authorised."""
        authorised = sum(pay.amount for pay in self.payments if pay.status == PaymentStatus.AUTHORIZED)
        return max(0, min(authorised, self.total - sum(payment.amount for payment in self.captures)))

    def drawn(self, payment: Payment) -> int:
        return sum(draw.amount for draw in self.draws if draw.reference == payment.reference)

    def free(self, payment: Payment) -> int:
        return max(0, payment.amount - payment.outside - self.drawn(payment))

    @cached_property
    def excess(self) -> int:
        """What was captured beyond the order's total."""
        # A refunded line that the shop then strikes from the order must not reappear as an overcharge.
        parts = (self.paid.keys() | self.booked.keys()) - {OVERCHARGE}
        total = sum(max(self.paid.get(part, 0), self.booked.get(part, 0)) for part in parts)
        return max(0, sum(payment.amount for payment in self.captures) - total)

    @cached_property
    def duplicates(self) -> tuple[Payment, ...]:
        """Captures that repeat an earlier one and that the total does not need, latest first."""
        found, excess = [], self.excess
        for index, payment in reversed(list(enumerate(self.captures))):
            repeats = any(earlier.amount == payment.amount for earlier in self.captures[:index])
            if repeats and 0 < payment.amount <= excess:
                found.append(payment)
                excess -= payment.amount
        return tuple(found)

    @cached_property
    def _overcharge_rooms(self) -> dict[str, int]:
        """The overcharge that has not gone back yet, on the payments that it would go back to."""
        outside = sum(payment.outside for payment in self.captures)
        owed = self.excess - self.booked.get(OVERCHARGE, 0) - outside
        payments = list(dict.fromkeys([*self.duplicates, *reversed(self.captures)]))
        amounts = fill(owed, [self.free(payment) for payment in payments])
        return {payment.reference: amount for payment, amount in zip(payments, amounts, strict=True)}

    def _rooms(self, *, overcharge: bool) -> dict[str, int]:
        reserved = self._overcharge_rooms
        if overcharge:
            return reserved
        return {pay.reference: self.free(pay) - reserved[pay.reference] for pay in self.captures}

    def available(self, *, overcharge: bool = False) -> int:
        """What can still go back, as an overcharge or for the order itself."""
        in_payments = sum(self._rooms(overcharge=overcharge).values())
        if overcharge:
            return in_payments
        return max(0, min(in_payments, sum(self.claimable.values()) - self.refunded))

    def draw(self, amount: int, *, overcharge: bool = False) -> tuple[Draw, ...]:
        """Spread an amount over the payments that have room for it."""
        rooms = self._rooms(overcharge=overcharge)
        pairs = zip(rooms, fill(amount, list(rooms.values())), strict=True)
        return tuple(
            Draw(reference, taken, taken if overcharge else 0) for reference, taken in pairs if taken
        )
