"""What the policy grants for problems with an order as a whole."""

from dataclasses import replace
from datetime import timedelta

from refunds.rules.grants import ALREADY_REFUNDED, Facts, Grant
from refunds.rules.ledger import Booking, Ledger
from refunds.rules.money import fill, fraction_of, share
from refunds.rules.terms import (
    DELIVERY_FEE,
    FEES,
    OVERCHARGE,
    SERVICE_FEE,
    OrderStatus,
    PaymentStatus,
    Reason,
    Rule,
)


def late(facts: Facts) -> Grant | Reason:
    ledger, policy, minutes = facts.ledger, facts.policy, facts.ledger.minutes_late
    grace = timedelta(minutes=policy.late_minutes)
    if ledger.status != OrderStatus.DELIVERED:
        # A delay is measured from a promise. A parcel whose day has not come is not yet a claim.
        if ledger.promised_at is None or (ledger.in_transit and facts.now < ledger.promised_at):
            return Reason("still_to_come")
        return Reason.of("on_its_way", grace=grace)
    if minutes is None:
        evidence = Reason("times_unknown")
        return Grant(facts.claim, Rule.LATE, tuple(_late_fee(facts)), evidence, signals=(evidence,))
    delay = timedelta(minutes=minutes)
    times = {"promised": ledger.promised_at, "delivered": ledger.delivered_at, "delay": delay}
    if minutes < policy.late_minutes:
        return Reason.of("on_time" if minutes <= 0 else "barely_late", grace=grace, **times)
    bookings = _late_fee(facts)
    if minutes >= policy.very_late_minutes and not ledger.has(Rule.VERY_LATE):
        bookings += _late_percentage(facts.with_booked(bookings))
    return Grant(facts.claim, Rule.LATE, tuple(bookings), Reason.of("late", **times))


def _late_fee(facts: Facts) -> list[Booking]:
    """The delivery fee, topped up to the minimum from the parts with most left."""
    ledger, limits = facts.ledger, facts.policy.limits
    if ledger.has(Rule.LATE):
        return []
    fee = ledger.paid[DELIVERY_FEE]
    parts = [SERVICE_FEE, *(line.part for line in ledger.lines if facts.is_refundable(line))]
    parts.sort(key=ledger.left, reverse=True)
    top_up = fill((limits.late_minimum if limits else 0) - fee, [ledger.left(part) for part in parts])
    amounts = {DELIVERY_FEE: fee} | dict(zip(parts, top_up, strict=True))
    return [facts.book(Rule.LATE, part, amount) for part, amount in amounts.items() if amount]


def _late_percentage(facts: Facts) -> list[Booking]:
    lines = [line for line in facts.ledger.lines if facts.is_refundable(line)]
    paid, step = [facts.ledger.claimable[line.part] for line in lines], facts.ledger.step
    amounts = share(fraction_of(sum(paid), facts.policy.very_late_percent, 100, step), paid, step)
    shares = zip(lines, amounts, strict=True)
    return [facts.book(Rule.VERY_LATE, line.part, amount) for line, amount in shares]


def not_delivered(facts: Facts) -> Grant | Reason:
    ledger = facts.ledger
    if ledger.status == OrderStatus.DELIVERED:
        return what_was_sent(facts, Reason("marked_delivered"))
    if ledger.in_transit:
        return _lost_parcel(facts)
    if ledger.promised_at is None:
        evidence = Reason("promise_unknown")
        return _cancellation(facts, Rule.OVERDUE, evidence).flagged(evidence)
    grace = timedelta(minutes=facts.policy.overdue_minutes)
    if facts.now - ledger.promised_at < grace:
        return Reason.of("not_overdue", grace=grace)
    return _cancellation(facts, Rule.OVERDUE, Reason.of("overdue", promised=ledger.promised_at))


def _lost_parcel(facts: Facts) -> Grant | Reason:
    """The carrier may have delivered it and not said so, which is why staff decide."""
    ledger, policy = facts.ledger, facts.policy
    # With no time of dispatch, it was sent no earlier than it was ordered.
    soonest = ledger.placed_at + timedelta(days=policy.transit_days)
    expected = ledger.promised_at or ledger.arrived_by(policy.transit_days) or soonest
    if facts.now - expected < timedelta(minutes=policy.overdue_minutes):
        return Reason("still_to_come")
    return what_was_sent(facts, Reason("no_word_of_delivery"))


def what_was_sent(facts: Facts, evidence: Reason) -> Grant | Reason:
    """An offer, for review, of all that the customer should have by now."""
    ledger = facts.ledger
    if replaced := facts.already_replaced(ledger.lines):
        return replaced
    granted = _everything(facts, Rule.NOT_RECEIVED, evidence, needs_acceptance=True).flagged(evidence)
    if not any(line.unsent for line in ledger.lines):
        return granted
    units = {line: line.sent - ledger.units(line) for line in ledger.lines}
    bookings = (
        facts.book_units(Rule.NOT_RECEIVED, line, count) for line, count in units.items() if count > 0
    )
    return replace(granted, bookings=tuple(bookings))


def cancel(facts: Facts) -> Grant | Reason:
    if facts.ledger.status != OrderStatus.PLACED:
        return Reason("too_late_to_cancel")
    return _cancellation(facts, Rule.CANCEL, Reason("not_started"))


def _cancellation(facts: Facts, rule: Rule, evidence: Reason) -> Grant:
    granted = _everything(facts, rule, evidence, needs_acceptance=True)
    if facts.now - facts.ledger.as_of > timedelta(minutes=facts.policy.fresh_minutes):
        return granted.flagged(Reason.of("old_copy", as_of=facts.ledger.as_of))
    return granted


def cancelled(facts: Facts) -> Grant | Reason:
    if facts.ledger.status != OrderStatus.CANCELLED:
        return Reason("not_cancelled")
    if facts.ledger.cancelled_by == "shop":
        return _everything(facts, Rule.CANCELLED, Reason("cancelled_by_shop"))
    return _everything(facts, Rule.CANCELLED, Reason("cancelled")).flagged(Reason("not_cancelled_by_shop"))


def _everything(facts: Facts, rule: Rule, evidence: Reason, *, needs_acceptance: bool = False) -> Grant:
    ledger = facts.ledger
    bookings = [
        facts.book(rule, line.part, line.paid, max(0, line.quantity - ledger.units(line)))
        for line in ledger.lines
    ]
    bookings += [facts.book(rule, fee, ledger.paid[fee]) for fee in FEES]
    # The customer never had these goods, so "never refundable" is for staff to weigh.
    barred = [line.name for line in ledger.lines if not facts.is_refundable(line)]
    signals = (Reason.of("includes_never_refundable", items=barred),) if barred else ()
    return Grant(facts.claim, rule, tuple(bookings), evidence, needs_acceptance, signals)


def charged_twice(facts: Facts) -> Grant | Reason:
    ledger = facts.ledger
    owed = ledger.available(overcharge=True)
    if not owed:
        return _no_overcharge(ledger)
    # Whatever went back already is taken from the duplicates first.
    duplicated = sum(payment.amount for payment in ledger.duplicates) - (ledger.excess - owed)
    if duplicated > 0:
        charge = ledger.duplicates[0].amount
        times = sum(payment.amount == charge for payment in ledger.captures)
        evidence = Reason.of("duplicate", charge=ledger.money(charge), times=times)
        booking = Booking(OVERCHARGE, duplicated, facts.claim.problem, Rule.DUPLICATE)
        return Grant(facts.claim, Rule.DUPLICATE, (booking,), evidence)
    evidence = Reason.of("excess", excess=ledger.money(ledger.excess), total=ledger.money(ledger.total))
    booking = Booking(OVERCHARGE, owed, facts.claim.problem, Rule.EXCESS)
    return Grant(facts.claim, Rule.EXCESS, (booking,), evidence, signals=(Reason("unexplained_excess"),))


def _no_overcharge(ledger: Ledger) -> Reason:
    statuses = {payment.status: payment for payment in ledger.payments}
    if OVERCHARGE in ledger.booked:
        return ALREADY_REFUNDED
    if ledger.excess:
        return Reason("refunded_outside")
    if PaymentStatus.DISPUTED in statuses:
        return Reason("disputed")
    if hold := statuses.get(PaymentStatus.AUTHORIZED) or statuses.get(PaymentStatus.VOIDED):
        is_extra = sum(payment.amount for payment in ledger.captures) >= ledger.total
        return Reason.of("authorization_hold" if is_extra else "only_a_hold", hold=ledger.money(hold.amount))
    if not ledger.captures:
        return Reason("nothing_captured")
    return Reason.of("charged_once", charged=ledger.money(sum(pay.amount for pay in ledger.captures)))
