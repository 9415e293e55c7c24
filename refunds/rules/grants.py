"""What the policy grants for each problem. A rule returns a grant, or the reason why there is none."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from refunds.rules.ledger import Booking, Draw, Ledger, Line
from refunds.rules.money import fill, fraction_of, share
from refunds.rules.policy import PolicyValues
from refunds.rules.terms import (
    CANCELLING_RULES,
    DELIVERY_FEE,
    FEES,
    ITEM_PROBLEMS,
    OVERCHARGE,
    SERVICE_FEE,
    Claim,
    OrderStatus,
    PaymentStatus,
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
        return line.refundable and line.name.casefold() not in self.policy.never_refundable

    def book(self, rule: Rule, part: str, amount: int, units: int = 0) -> Booking:
        name = next((line.name for line in self.ledger.lines if line.part == part), "")
        return Booking(part, min(amount, self.ledger.left(part)), self.claim.problem, rule, units, name)

    def with_booked(self, bookings: list[Booking]) -> "Facts":
        return replace(self, ledger=self.ledger.plus(bookings, ()))


def grant(facts: Facts) -> Grant | Reason:
    is_about_payment = facts.claim.problem in (Problem.CANCELLED, Problem.CHARGED_TWICE)
    if facts.ledger.status == OrderStatus.CANCELLED and not is_about_payment:
        return Reason("was_cancelled")
    return _RULES[facts.claim.problem](facts)


def _late(facts: Facts) -> Grant | Reason:
    ledger, policy, minutes = facts.ledger, facts.policy, facts.ledger.minutes_late
    grace = timedelta(minutes=policy.late_minutes)
    if ledger.status != OrderStatus.DELIVERED:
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
    paid, step = [line.paid for line in lines], facts.ledger.step
    amounts = share(fraction_of(sum(paid), facts.policy.very_late_percent, 100, step), paid, step)
    shares = zip(lines, amounts, strict=True)
    return [facts.book(Rule.VERY_LATE, line.part, amount) for line, amount in shares]


def _items(facts: Facts) -> Grant | Reason:
    ledger, claim = facts.ledger, facts.claim
    if ledger.status != OrderStatus.DELIVERED:
        return Reason("not_delivered_yet")
    lines = {line.id: line for line in ledger.lines}
    named = {lines[item.line]: item.quantity for item in claim.items if not item.part}
    new = {line: units - ledger.units(line) for line, units in named.items() if facts.is_refundable(line)}
    if not any(units > 0 for units in new.values()):
        # The whole units are settled. A claim is judged until it earns no more, so its parts come now.
        return _parts_of_items(facts)
    if claim.problem == Problem.MISSING_ITEM and _nothing_came(ledger, named):
        if Problem.NOT_DELIVERED not in facts.policy.problems:
            return Reason("whole_order_not_covered")
        return _not_delivered(facts)

    still_marked = {line: line.missing - ledger.units(line, Problem.MISSING_ITEM) for line in new}
    proven = {line: min(units, still_marked[line]) for line, units in new.items()}
    if claim.problem == Problem.MISSING_ITEM and any(units > 0 for units in proven.values()):
        rule, new = Rule.MARKED_MISSING, proven
    else:
        rule = Rule.RETURN if claim.problem == Problem.RETURN else Rule.REPORTED_ITEM
    bookings = [_book_units(facts, rule, line, units) for line, units in new.items() if units > 0]
    fees = list(_fees_if_nothing_was_right(facts.with_booked(bookings)))
    signals = []
    if any(fee.amount for fee in fees) and any(booking.whole_units for booking in ledger.unapproved):
        signals.append(Reason("fees_rest_on_waiting"))
    if rule == Rule.MARKED_MISSING and ledger.uncharged:
        signals.append(Reason.of("maybe_not_charged", short=ledger.money(ledger.uncharged)))
    evidence = Reason("marked_missing" if rule == Rule.MARKED_MISSING else f"reported_{claim.problem}")
    return Grant(claim, rule, (*bookings, *fees), evidence, rule != Rule.MARKED_MISSING, tuple(signals))


def _book_units(facts: Facts, rule: Rule, line: Line, units: int) -> Booking:
    """Price the running total of units, so that one at a time adds up to the same as all at once."""
    before, step = facts.ledger.units(line), facts.ledger.step
    worth_before = fraction_of(line.paid, before, line.quantity, step)
    worth_after = fraction_of(line.paid, before + units, line.quantity, step)
    partial_units, for_parts = facts.ledger.partly_refunded(line)
    paid_already = fraction_of(for_parts, units, partial_units, step)
    return facts.book(rule, line.part, max(0, worth_after - worth_before - paid_already), units)


def _parts_of_items(facts: Facts) -> Grant | Reason:
    """A share of each unit whose sauce, topping or drink was at fault, once for each unit."""
    ledger, bookings, barred = facts.ledger, [], []
    lines = {line.id: line for line in ledger.lines}
    for item in facts.claim.items:
        line = lines[item.line]
        units = item.quantity - ledger.units(line) - ledger.partly_refunded(line)[0]
        if not facts.is_refundable(line):
            barred.append(line.name)
        elif item.part and units > 0:
            percent = units * facts.policy.part_percent
            amount = fraction_of(line.paid, percent, line.quantity * 100, ledger.step)
            bookings.append(facts.book(Rule.PART_OF_ITEM, line.part, amount, units))
    if not bookings:
        return Reason.of("never_refundable", items=barred) if barred else ALREADY_REFUNDED
    evidence = Reason(f"reported_{facts.claim.problem}")
    return Grant(facts.claim, Rule.PART_OF_ITEM, tuple(bookings), evidence, needs_acceptance=True)


def _nothing_came(ledger: Ledger, named: dict[Line, int]) -> bool:
    """Whether every unit of the order would be missing, with only the customer's word for some."""
    for line in ledger.lines:
        newly_missing = max(0, named.get(line, 0) - ledger.units(line))
        if ledger.units(line, Problem.MISSING_ITEM) + newly_missing < line.quantity:
            return False
    return any(line.missing < line.quantity for line in ledger.lines)


def _fees_if_nothing_was_right(facts: Facts) -> Iterator[Booking]:
    ledger = facts.ledger
    problems = (Problem.MISSING_ITEM, Problem.WRONG_ITEM)
    if all(ledger.units(line, *problems) >= line.quantity for line in ledger.lines):
        yield from (facts.book(Rule.WHOLE_ORDER_UNUSABLE, fee, ledger.left(fee)) for fee in FEES)


def _not_delivered(facts: Facts) -> Grant | Reason:
    ledger = facts.ledger
    if ledger.status == OrderStatus.DELIVERED:
        evidence = Reason("marked_delivered")
        return _everything(facts, Rule.NOT_RECEIVED, evidence, needs_acceptance=True).flagged(evidence)
    if ledger.promised_at is None:
        evidence = Reason("promise_unknown")
        return _cancellation(facts, Rule.OVERDUE, evidence).flagged(evidence)
    grace = timedelta(minutes=facts.policy.overdue_minutes)
    if facts.now - ledger.promised_at < grace:
        return Reason.of("not_overdue", grace=grace)
    return _cancellation(facts, Rule.OVERDUE, Reason.of("overdue", promised=ledger.promised_at))


def _cancel(facts: Facts) -> Grant | Reason:
    if facts.ledger.status != OrderStatus.PLACED:
        return Reason("too_late_to_cancel")
    return _cancellation(facts, Rule.CANCEL, Reason("not_started"))


def _cancellation(facts: Facts, rule: Rule, evidence: Reason) -> Grant:
    granted = _everything(facts, rule, evidence, needs_acceptance=True)
    if facts.now - facts.ledger.as_of > timedelta(minutes=facts.policy.fresh_minutes):
        return granted.flagged(Reason.of("old_copy", as_of=facts.ledger.as_of))
    return granted


def _cancelled(facts: Facts) -> Grant | Reason:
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


def _charged_twice(facts: Facts) -> Grant | Reason:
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


_RULES: dict[Problem, Callable[[Facts], Grant | Reason]] = {
    Problem.LATE: _late,
    **dict.fromkeys(ITEM_PROBLEMS, _items),
    Problem.NOT_DELIVERED: _not_delivered,
    Problem.CANCEL: _cancel,
    Problem.CANCELLED: _cancelled,
    Problem.CHARGED_TWICE: _charged_twice,
}
