"""Fitting a connected shop's copy of an order to the refunds that were made on earlier copies.

A program that sends orders can be told that it must not change them. A shop cannot, and to refuse its copy
would freeze the order.
"""

from typing import Any

from refunds.models import Customer, Order, Payout, Refund, RefundLine
from refunds.models.orders import mailbox_of
from refunds.rules.money import Money, to_minor
from refunds.rules.terms import GatewayName, Remedy


def continuing(order: Order, data: dict[str, Any]) -> dict[str, Any]:
    """The caller holds the order's lock."""
    _follow_the_owner(order, data["customer"])
    is_theirs = data["customer"]["id"] == order.customer.reference
    return data | {
        "customer": data["customer"] if is_theirs else {"id": order.customer.reference},
        "lines": _under_their_booked_ids(order, data["lines"]),
        "payments": [_as_drawn_on(order, payment) for payment in data["payments"]],
    }


def _follow_the_owner(order: Order, incoming: dict[str, Any]) -> None:
    """A guest's order moves to their new account. It never moves to someone with another address."""
    if order.customer.mailbox and order.customer.mailbox == mailbox_of(incoming["email"]):
        order.customer = Customer.objects.get_or_create(reference=incoming["id"])[0]
        order.save(update_fields=["customer"])


def _under_their_booked_ids(order: Order, lines: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """An imported file numbers lines differently from the shop, and goods with a new id look unrefunded."""
    booked = RefundLine.objects.filter(
        refund__order=order, refund__status__in=Refund.HOLDING, part__startswith="line:"
    )
    names = {part.removeprefix("line:"): name for part, name in booked.values_list("part", "name")}
    lines = [dict(line) for line in lines]
    for lost in sorted(names.keys() - {line["id"] for line in lines}):
        unbooked = [line for line in lines if line["id"] not in names]
        if namesake := next((line for line in unbooked if line["name"] == names[lost]), None):
            namesake["id"] = lost
        else:
            # Any of them may be what was refunded.
            for line in unbooked:
                line["needs_review"] = True
    return lines


def _as_drawn_on(order: Order, incoming: dict[str, Any]) -> dict[str, Any]:
    known = order.payments.filter(reference=incoming["reference"], payouts__isnull=False).first()
    if known is None:
        return incoming
    # A gateway's plugin may be switched off, or on, after a refund was decided.
    if known.gateway != incoming["gateway"]:
        return incoming | {"gateway": known.gateway, "refunded": None}
    if known.gateway != GatewayName.MANUAL or incoming.get("refunded") is None:
        return incoming
    # A payment's running total includes our payouts, but the shop never hears of those made by hand.
    ours = sum(one.amount for one in known.payouts.filter(status__in=Payout.SENT, remedy=Remedy.MONEY))
    total = min(
        to_minor(incoming["refunded"], order.currency) + ours, to_minor(incoming["amount"], order.currency)
    )
    return incoming | {"refunded": Money(total, order.currency).plain}
