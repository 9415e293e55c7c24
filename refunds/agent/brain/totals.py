"""Customers count units problem by problem. A claim counts all the units affected on its line."""

from collections import Counter

from refunds.models import Order, Refund
from refunds.rules.terms import Claim, Item


def refunded_units(order: Order) -> Counter[tuple[str, str]]:
    """By line and problem."""
    units: Counter[tuple[str, str]] = Counter()
    for refund in order.refunds.all():
        for line in refund.lines.all():
            if line.units and refund.status in Refund.HOLDING:
                units[line.part.removeprefix("line:"), line.problem] += line.units
    return units


def as_totals(claims: list[Claim], order: Order, *, are_further: bool) -> list[Claim]:
    """`are_further` is for "one more naan", which adds to its own problem's count instead of restating it."""
    bought, units = {line.reference: line.quantity for line in order.lines.all()}, refunded_units(order)

    def total(item: Item, problem: str) -> Item:
        units[item.line, problem] = item.quantity + (units[item.line, problem] if are_further else 0)
        affected = sum(count for (line, _), count in units.items() if line == item.line)
        return Item(line=item.line, quantity=min(affected, bought[item.line]))

    return [
        Claim(problem=claim.problem, items=tuple(total(item, claim.problem) for item in claim.items))
        for claim in claims
    ]
