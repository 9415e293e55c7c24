"""Where an order's records no longer bear out a refund that was decided on them."""

from collections.abc import Iterator, Sequence

from refunds.rules.ledger import Booking, Draw, Ledger
from refunds.rules.policy import PolicyValues
from refunds.rules.terms import CANCELLING_RULES, OVERCHARGE, OrderStatus, PaymentStatus, Reason, Rule


def over_balance(bookings: Sequence[Booking], draws: Sequence[Draw], ledger: Ledger) -> Iterator[Reason]:
    """Where a refund, booked in the ledger with all others, comes to more than was paid."""
    payments = {payment.reference: payment for payment in ledger.payments}
    for draw in draws:
        payment = payments[draw.reference]
        if payment.status != PaymentStatus.CAPTURED:
            yield Reason(
                "payment_status",
                {"reference": payment.reference, "status": payment.status},
                payment.reference,
            )
        elif ledger.drawn(payment) + payment.outside > payment.amount:
            left = ledger.money(max(0, payment.amount - payment.outside))
            yield Reason(
                "payment_exceeded", {"reference": payment.reference, "left": left}, payment.reference
            )
    # A page reads without the order's lock, so its refund may have left the ledger meanwhile.
    for booking in bookings:
        if not booking.amount:
            continue
        if booking.part == OVERCHARGE:
            outside = sum(payment.outside for payment in ledger.captures)
            if ledger.booked.get(OVERCHARGE, 0) + outside > ledger.excess:
                yield Reason("overcharge_gone", about=OVERCHARGE)
        elif ledger.booked.get(booking.part, 0) > (paid := ledger.claimable.get(booking.part, 0)):
            name = booking.name or booking.part.replace("_", " ")
            yield Reason("part_exceeded", {"name": name, "paid": ledger.money(paid)}, booking.part)


def outside_refunds(ledger: Ledger) -> list[Reason]:
    """A doubt if money went back by other means, since an unpaid refund might send that money again."""
    return [Reason.of("outside_refund", amount=ledger.money(ledger.outside))] if ledger.outside else []


def against_evidence(bookings: Sequence[Booking], ledger: Ledger, policy: PolicyValues) -> Iterator[Reason]:
    """Where the facts behind a refund have changed."""
    lines = {line.part: line for line in ledger.lines}
    for booking in bookings:
        line = lines.get(booking.part)
        if line and (line.name != booking.name or ledger.units(line) > line.quantity):
            yield Reason("line_changed", {"name": booking.name}, booking.part)
        elif line and booking.rule == Rule.MARKED_MISSING and line.missing < booking.units:
            yield Reason.of("no_longer_missing", name=booking.name)

    rules, minutes = {booking.rule for booking in bookings}, ledger.minutes_late
    thresholds = {Rule.LATE: policy.late_minutes, Rule.VERY_LATE: policy.very_late_minutes}
    if minutes is not None and any(minutes < limit for rule, limit in thresholds.items() if rule in rules):
        yield Reason.of("no_longer_late", delivered=ledger.delivered_at)
    if rules & CANCELLING_RULES and ledger.status == OrderStatus.DELIVERED:
        yield Reason("delivered_after_all")
    if Rule.CANCEL in rules and ledger.status == OrderStatus.ON_THE_WAY:
        yield Reason("sent_after_all")
    if Rule.CANCELLED in rules and ledger.status != OrderStatus.CANCELLED:
        yield Reason("no_longer_cancelled")
