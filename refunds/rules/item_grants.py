"""What the policy grants for problems with items."""

from collections.abc import Iterator

from refunds.rules.grants import ALREADY_REFUNDED, Facts, Grant
from refunds.rules.ledger import Booking, Ledger, Line
from refunds.rules.money import fraction_of
from refunds.rules.order_grants import not_delivered, what_was_sent
from refunds.rules.terms import (
    DELIVERY_FEE,
    FEES,
    OrderStatus,
    Problem,
    Reason,
    Rule,
)


def items(facts: Facts) -> Grant | Reason:
    ledger, claim = facts.ledger, facts.claim
    # Whoever finds fault with a parcel's contents has it, whatever the carrier has reported.
    if ledger.status != OrderStatus.DELIVERED and not ledger.in_transit:
        return Reason("not_delivered_yet")
    lines = {line.id: line for line in ledger.lines}
    named = {
        lines[item.line]: min(item.quantity, lines[item.line].sent) for item in claim.items if not item.part
    }
    new = {line: units - ledger.units(line) for line, units in named.items() if facts.is_refundable(line)}
    if not any(units > 0 for units in new.values()):
        # The whole units are settled. A claim is judged until it earns no more, so its parts come now.
        return _parts_of_items(facts)
    if claim.problem == Problem.MISSING_ITEM and _nothing_came(ledger, named):
        if Problem.NOT_DELIVERED not in facts.policy.problems:
            return Reason("whole_order_not_covered")
        if ledger.in_transit:
            # The parcel came without its goods, so there is nothing to wait for.
            return what_was_sent(facts, Reason("no_word_of_delivery"))
        return not_delivered(facts)

    # What the shop has refunded is taken to be what it marked as missing.
    still_marked = {
        line: line.missing - line.refunded - ledger.units(line, Problem.MISSING_ITEM) for line in new
    }
    proven = {line: min(units, still_marked[line]) for line, units in new.items()}
    if claim.problem == Problem.MISSING_ITEM and any(units > 0 for units in proven.values()):
        rule, new = Rule.MARKED_MISSING, proven
    else:
        rule = Rule.RETURN if claim.problem == Problem.RETURN else Rule.REPORTED_ITEM
    bookings = [facts.book_units(rule, line, units) for line, units in new.items() if units > 0]
    fees_for = _delivery_of_a_whole_return if rule == Rule.RETURN else _fees_if_nothing_was_right
    fees = list(fees_for(facts.with_booked(bookings)))
    signals = []
    if any(fee.amount for fee in fees) and any(booking.whole_units for booking in ledger.unapproved):
        signals.append(Reason("fees_rest_on_waiting"))
    if rule == Rule.MARKED_MISSING and ledger.uncharged:
        signals.append(Reason.of("maybe_not_charged", short=ledger.money(ledger.uncharged)))
    if rule == Rule.REPORTED_ITEM and claim.problem == Problem.MISSING_ITEM and ledger.in_transit:
        # It may be in a parcel that is still on its way.
        signals.append(Reason("no_word_of_delivery"))
    named_anew = [line for line, units in new.items() if units > 0]
    if rule == Rule.REPORTED_ITEM and facts.already_replaced(named_anew):
        # One of three was replaced, and now one is torn: it may be another, or that very replacement.
        signals.append(Reason("may_be_the_replacement"))
    evidence = Reason("marked_missing" if rule == Rule.MARKED_MISSING else f"reported_{claim.problem}")
    return Grant(claim, rule, (*bookings, *fees), evidence, rule != Rule.MARKED_MISSING, tuple(signals))


def _parts_of_items(facts: Facts) -> Grant | Reason:
    """A share of each unit whose sauce, topping or drink was at fault, once for each unit."""
    ledger, bookings = facts.ledger, []
    lines = {line.id: line for line in ledger.lines}
    for item in facts.claim.items:
        line = lines[item.line]
        units = min(item.quantity, line.sent) - ledger.units(line) - ledger.partly_refunded(line)[0]
        if facts.is_refundable(line) and item.part and units > 0:
            percent = units * facts.policy.part_percent
            amount = fraction_of(line.paid, percent, line.quantity * 100, ledger.step)
            bookings.append(facts.book(Rule.PART_OF_ITEM, line.part, amount, units))
    if not bookings:
        return _why_none(facts)
    evidence = Reason(f"reported_{facts.claim.problem}")
    return Grant(facts.claim, Rule.PART_OF_ITEM, tuple(bookings), evidence, needs_acceptance=True)


def _why_none(facts: Facts) -> Reason:
    """Why the claim's items earn nothing, or nothing more."""
    ledger = facts.ledger
    claimed = [(line, item) for line in ledger.lines for item in facts.claim.items if item.line == line.id]
    if barred := [line for line, _ in claimed if not facts.is_refundable(line)]:
        is_kept = facts.claim.problem == Problem.RETURN and not any(map(facts.is_returnable, barred))
        return Reason.of(
            "never_returned" if is_kept else "never_refundable", items=[one.name for one in barred]
        )
    if any(item.quantity > line.sent for line, item in claimed):
        return Reason("not_sent_yet")
    if claimed and all(item.quantity <= line.refunded for line, item in claimed):
        return Reason("refunded_outside")
    return facts.already_replaced([line for line, _ in claimed]) or ALREADY_REFUNDED


def _nothing_came(ledger: Ledger, named: dict[Line, int]) -> bool:
    """Whether every unit of the order would be missing, with only the customer's word for some."""
    for line in ledger.lines:
        newly_missing = max(0, named.get(line, 0) - ledger.units(line))
        if ledger.units(line, Problem.MISSING_ITEM) + newly_missing < line.sent:
            return False
    return any(line.missing < line.sent for line in ledger.lines)


def _fees_if_nothing_was_right(facts: Facts) -> Iterator[Booking]:
    ledger = facts.ledger
    problems = (Problem.MISSING_ITEM, Problem.WRONG_ITEM)
    if not ledger.replaced and all(ledger.units(line, *problems) >= line.quantity for line in ledger.lines):
        yield from (facts.book(Rule.WHOLE_ORDER_UNUSABLE, fee, ledger.left(fee)) for fee in FEES)


def _delivery_of_a_whole_return(facts: Facts) -> Iterator[Booking]:
    """The cheapest way of delivery goes back once nothing of the order is kept."""
    ledger, limits = facts.ledger, facts.policy.limits
    if limits and not ledger.replaced and all(ledger.units(line) >= line.quantity for line in ledger.lines):
        yield facts.book(
            Rule.RETURN, DELIVERY_FEE, limits.standard_delivery - limits.standard_delivery % ledger.step
        )
