"""Shopify's order export: a row for each line, with the order's own columns on the first."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from typing import Any

from refunds.importers.base import Format, ReadOrder, Row, check_sum, latest, payment, plain
from refunds.importers.caveats import Caveat
from refunds.importers.shopify_lines import Line, settle_fulfilled, settle_outstanding
from refunds.importers.taxes import Tax, share_taxes
from refunds.rules.errors import Invalid
from refunds.rules.money import share
from refunds.rules.terms import OrderStatus
from refunds.shops.meanings import is_tip, order_status

_PAYMENT_STATUSES = {
    **dict.fromkeys(("paid", "partially_paid", "partially_refunded", "refunded"), "captured"),
    **dict.fromkeys(("pending", "unpaid", "voided", "expired"), ""),
    "authorized": "authorized",
}
_PARTIAL_AMOUNT_COLUMNS = {"partially_paid": "outstanding_balance", "partially_refunded": "refunded_amount"}
_FULFILMENTS = {
    **dict.fromkeys(("", "unfulfilled", "pending", "scheduled", "on_hold", "restocked"), "none"),
    **dict.fromkeys(("partial", "partially_fulfilled", "in_progress"), "some"),
    "fulfilled": "all",
}
_TAX_COLUMNS = {f"tax_{place}_name": f"tax_{place}_value" for place in range(1, 6)}


@dataclass(frozen=True, slots=True)
class _Sums:
    goods: int
    """After discounts."""
    shipping: int
    """After discounts."""
    tax: int
    """What is added to the prices."""
    is_shipping_removed: bool = False


def _read(rows: Sequence[Row], use_stripe: bool) -> ReadOrder:
    order = next((row for row in rows if row["total"]), rows[0])
    currency = order.currency("currency")
    moments = {name: order.moment(name) for name in FORMAT.dates}
    caveats: set[Caveat] = set()
    lines, tip, sums = _lines_and_sums(order, rows, currency)
    shipping = _price(lines, order, sums, currency, caveats)

    financial = order.one_of("financial_status", {word: word for word in _PAYMENT_STATUSES})
    # A cancelled order's status is never read, whatever word it has.
    fulfilment = "none" if moments["cancelled_at"] else order.one_of("fulfillment_status", _FULFILMENTS)
    if fulfilment == "all" and all(line.is_waiting for line in lines):
        # Something was sent, so these lines' own statuses say nothing.
        for line in lines:
            line.is_waiting = False
    if _PAYMENT_STATUSES[financial] == "captured" and not moments["cancelled_at"]:
        outstanding = max(0, order.signed("outstanding_balance", currency))
        if sums.is_shipping_removed:
            outstanding, shipping = max(0, outstanding - shipping), max(0, shipping - outstanding)
        if fulfilment == "all":
            refunded = order.minor("refunded_amount", currency)
            outstanding = settle_fulfilled(lines, outstanding, refunded, caveats)
        if outstanding:
            settle_outstanding(lines, outstanding, is_settled=financial != "partially_paid", caveats=caveats)
    if fulfilment != "none" and any(line.is_partly_sent for line in lines):
        caveats.add(Caveat.PARTLY_SENT)

    status = _status(lines, fulfilment, bool(moments["cancelled_at"]), bool(moments["fulfilled_at"]))
    is_sent = status in (OrderStatus.ON_THE_WAY, OrderStatus.DELIVERED)
    email = order["email"].lower()
    data = {
        "customer": {
            "id": email or order["phone"] or f"order {order['name']}",
            "email": email,
            "name": order["billing_name"],
        },
        "status": status,
        "currency": currency,
        "placed_at": moments["created_at"],
        "shipped_at": None,
        "as_of": latest(*moments.values()),
        "lines": [_line_data(line, currency, is_sent) for line in lines],
        **_discount_and_tax(lines, currency),
        "delivery_fee": plain(shipping, currency),
        "service_fee": plain(order.positive("duties", currency), currency),
        "tip": plain(tip, currency),
        "payments": _payments(order, financial, currency, use_stripe),
    }
    if is_sent and moments["fulfilled_at"]:
        # An order that was entered afterwards can be fulfilled before it was created.
        data["shipped_at"] = latest(moments["fulfilled_at"], moments["created_at"])
    return ReadOrder(data, caveats, {line.id: line.refunded for line in lines if line.refunded})


def _lines_and_sums(order: Row, rows: Sequence[Row], currency: str) -> tuple[list[Line], int, _Sums]:
    """The goods, the tip, and the sums of the first reading under which the order adds up."""
    pairs = [(row, _line(place, row, currency)) for place, row in enumerate(rows, 1)]
    # A line that was taken off may stay in the file with no units.
    pairs = [(row, line) for row, line in pairs if line.quantity] or pairs
    lines = [line for _, line in pairs]
    named = [line for row, line in pairs if is_tip(line.name) and not _says(row, "requires_shipping", "true")]
    bare = [
        line
        for row, line in pairs
        if _says(row, "requires_shipping", "false") and not line.is_taxed and not row["lineitem_sku"]
    ]
    # A tip is mostly left out of the subtotal. That gives away one with a name that we do not know.
    readings = [(named, False), (named, True), ([], False), (bare, False)]
    faults = []
    for tips, is_in_subtotal in readings:
        goods, tip = [line for line in lines if line not in tips], sum(line.listed for line in tips)
        try:
            sums = _sums(order, goods, tip, is_in_subtotal, currency)
        except Invalid as fault:
            faults.append(fault)
            continue
        # An order needs a line, so a tip that was given by itself stays one.
        return (goods, tip, sums) if goods else (tips, 0, _Sums(tip, sums.shipping, sums.tax))
    raise faults[0]


def _line(place: int, row: Row, currency: str) -> Line:
    status = row["lineitem_fulfillment_status"].lower()
    needs_shipping = not _says(row, "requires_shipping", "false")
    return Line(
        id=str(place),
        name=row["lineitem_name"][:250],
        quantity=row.count("lineitem_quantity"),
        price=row.positive("lineitem_price", currency),
        discount=row.minor("lineitem_discount", currency),
        is_taxed=not _says(row, "taxable", "false"),
        is_waiting=needs_shipping and status in ("pending", "unfulfilled", "restocked", "removed"),
        is_partly_sent=status.startswith("partial"),
    )


def _says(row: Row, flag: str, word: str) -> bool:
    return row[f"lineitem_{flag}"].lower() == word


def _sums(order: Row, goods: Sequence[Line], tip: int, is_tip_in_subtotal: bool, currency: str) -> _Sums:
    subtotal, shipping, tax, duties, total = (
        order.positive(name, currency) for name in ("subtotal", "shipping", "taxes", "duties", "total")
    )
    subtotal -= tip if is_tip_in_subtotal else 0
    listed, net = sum(line.listed for line in goods), [line.listed - line.discount for line in goods]
    discount = order.minor("discount_amount", currency)
    # Any part of the discount that did not come off the lines came off the shipping.
    off_shipping = discount - (listed - subtotal)
    if not 0 <= off_shipping <= shipping or not 0 <= subtotal <= sum(net) or min(net, default=0) < 0:
        check_sum("subtotal", listed - discount, subtotal, currency)
        raise Invalid({"lineitem_discount": "The lines' discounts are more than the order's."})
    shipping -= off_shipping
    before_tax = subtotal + shipping + duties + tip
    # Where prices include tax, the export still lists it.
    if before_tax == total:
        return _Sums(subtotal, shipping, 0)
    if not shipping and 0 < total - before_tax - tax <= order.signed("outstanding_balance", currency):
        # Shipping that was taken off the order leaves its column, but stays in the total and the balance.
        return _Sums(subtotal, total - before_tax - tax, tax, is_shipping_removed=True)
    check_sum("total", before_tax + tax, total, currency)
    return _Sums(subtotal, shipping, tax)


def _price(lines: Sequence[Line], order: Row, sums: _Sums, currency: str, caveats: set[Caveat]) -> int:
    """Work out what each line cost. Returns what the shipping cost, with its tax."""
    weights = [line.listed - line.discount for line in lines]
    if sums.goods < sum(weights) and sum(weight > 0 for weight in weights) > 1:
        caveats.add(Caveat.DISCOUNT)
    nets = share(sums.goods, weights)
    taxed = [net if line.is_taxed else 0 for line, net in zip(lines, nets, strict=True)]
    if not any(taxed) and not sums.shipping:
        taxed = nets
    taxes, on_shipping = share_taxes(_taxes(order, sums.tax, currency), taxed, sums.shipping, caveats)
    for line, net, tax in zip(lines, nets, taxes, strict=True):
        line.net, line.paid = net, net + tax
    return sums.shipping + on_shipping


def _taxes(order: Row, total: int, currency: str) -> list[Tax]:
    """Each tax with the rate in its name, such as "GST 5%", or else their sum with none."""
    taxes = []
    for name, value in _TAX_COLUMNS.items():
        if order[value]:
            percent = re.search(r"(\d+(?:[.,]\d+)?) ?%", order[name])
            rate = Decimal(percent[1].replace(",", ".")) / 100 if percent else None
            try:
                taxes.append(Tax(order.positive(value, currency), rate))
            except Invalid:
                # These columns only refine the sum, which has been checked.
                return [Tax(total)]
    return taxes if sum(tax.amount for tax in taxes) == total else [Tax(total)]


def _status(lines: Sequence[Line], fulfilment: str, is_cancelled: bool, has_time: bool) -> OrderStatus:
    ordered = sum(line.quantity for line in lines)
    sent = sum(line.quantity for line in lines if not line.is_waiting)
    if fulfilment == "all":
        # With no time to count the days in transit from, it would be on its way for ever.
        return order_status(cancelled=False, delivered=not has_time, sent=sent, ordered=ordered)
    if fulfilment == "some" and sent in (0, ordered) and not any(line.is_partly_sent for line in lines):
        return OrderStatus.PREPARING
    sent = sent if fulfilment == "some" else 0
    return order_status(cancelled=is_cancelled, delivered=False, sent=sent, ordered=ordered)


def _line_data(line: Line, currency: str, is_order_sent: bool) -> dict[str, Any]:
    unsent = 0
    if is_order_sent and line.is_waiting:
        unsent = line.quantity
    elif is_order_sent and line.is_partly_sent:
        # One at least is still to come.
        unsent = 1
    return {
        "id": line.id,
        "name": line.name,
        "quantity": line.quantity,
        "unit_price": plain(line.price, currency),
        "paid": plain(line.paid, currency),
        "unsent": unsent,
        "needs_review": line.needs_review or line.is_partly_sent,
    }


def _discount_and_tax(lines: Sequence[Line], currency: str) -> dict[str, str]:
    net = sum(line.net for line in lines)
    return {
        "discount": plain(sum(line.listed for line in lines) - net, currency),
        "tax": plain(sum(line.paid for line in lines) - net, currency),
    }


def _payments(order: Row, financial: str, currency: str, use_stripe: bool) -> list[dict[str, Any]]:
    if not (status := _PAYMENT_STATUSES[financial]):
        return []
    if financial in _PARTIAL_AMOUNT_COLUMNS and not order[_PARTIAL_AMOUNT_COLUMNS[financial]]:
        raise Invalid({"financial_status": "The file does not say how much of it."})
    total = order.positive("total", currency)
    paid = total - (max(0, order.signed("outstanding_balance", currency)) if status == "captured" else 0)
    refunded = order.minor("refunded_amount", currency)
    if financial == "refunded":
        paid = refunded = max(paid, refunded)
    references = [order["payment_reference"], order["payment_id"]]
    # The export does not say how much each of several payments took.
    is_single = "+" not in order["payment_method"]
    if paid <= 0:
        return []
    return [payment(references, status, paid, refunded, currency, use_stripe and is_single)]


FORMAT = Format(
    name="Shopify",
    required=frozenset(
        {"name", "total", "created_at", "lineitem_name", "lineitem_price", "lineitem_quantity"}
    ),
    number_column="name",
    dates=("created_at", "paid_at", "fulfilled_at", "cancelled_at"),
    amounts=(
        *("subtotal", "shipping", "taxes", "duties", "total", "discount_amount", "refunded_amount"),
        *("outstanding_balance", "lineitem_price", "lineitem_discount"),
    ),
    others=r"email|phone|billing_name|currency|(financial|fulfillment)_status|payment_(method|reference|id)"
    r"|lineitem_(name|quantity|sku|taxable|requires_shipping|fulfillment_status)|tax_[1-5]_(name|value)",
    read=_read,
)
