"""Turning what a shop's file shows as refunded on a line into what is left to claim on it."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from refunds.importers.base import ReadOrder, plain
from refunds.models import OrderLine, Refund, RefundLine
from refunds.rules.money import fraction_of, to_minor
from refunds.rules.terms import Remedy


@dataclass(slots=True)
class Earlier:
    """What our records hold of some orders' refunds, by order number and line id."""

    paid_by_us: Counter[tuple[str, str]] = field(default_factory=Counter)
    units_outside: Counter[tuple[str, str]] = field(default_factory=Counter)


def earlier_refunds(numbers: Iterable[str]) -> Earlier:
    earlier, wanted = Earlier(), list(numbers)
    ours = RefundLine.objects.filter(
        refund__order__number__in=wanted,
        refund__status__in=(Refund.Status.PROCESSING, Refund.Status.PAID),
        refund__remedy=Remedy.MONEY,
    )
    for number, part, amount in ours.values_list("refund__order__number", "part", "amount"):
        earlier.paid_by_us[number, part.removeprefix("line:")] += amount
    lines = OrderLine.objects.filter(order__number__in=wanted, refunded__gt=0)
    for number, line_id, units in lines.values_list("order__number", "reference", "refunded"):
        earlier.units_outside[number, line_id] = units
    return earlier


def with_line_refunds(number: str, order: ReadOrder, earlier: Earlier) -> dict[str, Any]:
    """The order in the API's shape, with the refunds that are not ours taken off its lines."""
    if not order.line_refunds:
        return order.data
    data, currency = dict(order.data), order.data["currency"]
    data["lines"] = [dict(line) for line in data["lines"]]
    went_back = sum(to_minor(payment["refunded"] or "0", currency) for payment in data["payments"])
    for line in data["lines"]:
        paid, quantity, key = to_minor(line["paid"], currency), line["quantity"], (number, line["id"])
        shown = min(paid, order.line_refunds.get(line["id"], 0))
        if not shown or quantity < 1:
            continue
        # Whoever pays our refund by hand may do so in the shop, whose file then shows it too.
        outside = max(0, shown - earlier.paid_by_us[key])
        # The file may lag behind our payouts, so units once seen as the shop's stay so while it has them.
        seen_before = min(earlier.units_outside[key], _whole_units(shown, paid, quantity))
        line["refunded"] = units = max(_whole_units(outside, paid, quantity), seen_before)
        # A line's figure assumes that its tax went back too, which the order's may rule out.
        outside = min(outside, went_back)
        went_back -= outside
        if units < quantity and outside - fraction_of(paid, units, quantity) > 1:
            # A part of a unit went back. The line is priced so that its other units come to what is left.
            line["paid"] = plain((paid - outside) * quantity // (quantity - units), currency)
            data.pop("discount", None)
            data.pop("tax", None)
    return data


def _whole_units(amount: int, paid: int, quantity: int) -> int:
    """How many units the amount pays for, allowing for a price and a tax that were rounded apart."""
    return min(quantity, (amount + 1) * quantity // paid) if amount else 0
