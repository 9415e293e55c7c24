"""Shopify's order export: a row for each line, with the order's own columns on the first."""

from collections.abc import Sequence
from typing import Any

from refunds.importers.base import Format, Row, check_sum, latest, payment, plain
from refunds.rules.errors import Invalid
from refunds.rules.money import share

_PAYMENT_STATUSES = {
    **dict.fromkeys(("paid", "partially_paid", "partially_refunded", "refunded"), "captured"),
    **dict.fromkeys(("pending", "unpaid", "voided", "expired"), ""),
    "authorized": "authorized",
}
_PARTIAL_AMOUNT_COLUMNS = {"partially_paid": "outstanding_balance", "partially_refunded": "refunded_amount"}
_STATUSES = {
    **dict.fromkeys(("", "unfulfilled", "pending", "scheduled", "on_hold", "restocked"), "placed"),
    **dict.fromkeys(("partial", "partially_fulfilled", "in_progress"), "preparing"),
    "fulfilled": "delivered",
}


def _read(rows: Sequence[Row], use_stripe: bool) -> dict[str, Any]:
    order = next((row for row in rows if row["total"]), rows[0])
    currency = order.currency("currency")
    moments = {name: order.moment(name) for name in FORMAT.dates}
    subtotal, shipping, tax, duties, total = (
        order.positive(name, currency) for name in ("subtotal", "shipping", "taxes", "duties", "total")
    )
    prices = [row.positive("lineitem_price", currency) for row in rows]
    listed = [price * row.count("lineitem_quantity") for price, row in zip(prices, rows, strict=True)]
    net = [price - row.minor("lineitem_discount", currency) for price, row in zip(listed, rows, strict=True)]
    discount = order.minor("discount_amount", currency)
    # Any part of the discount that did not come off the lines came off the shipping.
    off_shipping = discount - (sum(listed) - subtotal)
    if not 0 <= off_shipping <= shipping or subtotal > sum(net) or min(net) < 0:
        check_sum("subtotal", sum(listed) - discount, subtotal, currency)
        raise Invalid({"lineitem_discount": "The lines' discounts are more than the order's."})
    shipping -= off_shipping
    # Where prices include tax, the export still lists it.
    tax = 0 if subtotal + shipping + duties == total else tax
    check_sum("total", subtotal + shipping + tax + duties, total, currency)

    lines = [
        {
            "id": str(place + 1),
            "name": row["lineitem_name"][:250],
            "quantity": row.count("lineitem_quantity"),
            "unit_price": plain(prices[place], currency),
            "paid": plain(paid, currency),
        }
        for place, (row, paid) in enumerate(zip(rows, share(subtotal + tax, net), strict=True))
    ]
    email = order["email"].lower()
    return {
        "customer": {
            "id": email or order["phone"] or f"order {order['name']}",
            "email": email,
            "name": order["billing_name"],
        },
        "status": "cancelled" if moments["cancelled_at"] else order.one_of("fulfillment_status", _STATUSES),
        "currency": currency,
        "placed_at": moments["created_at"],
        "as_of": latest(*moments.values()),
        "lines": lines,
        "discount": plain(sum(listed) - subtotal, currency),
        "tax": plain(tax, currency),
        "delivery_fee": plain(shipping, currency),
        "service_fee": plain(duties, currency),
        "payments": _payments(order, total, currency, use_stripe),
    }


def _payments(order: Row, total: int, currency: str, use_stripe: bool) -> list[dict[str, Any]]:
    if not (status := order.one_of("financial_status", _PAYMENT_STATUSES)):
        return []
    financial = order.one_of("financial_status", {word: word for word in _PAYMENT_STATUSES})
    if financial in _PARTIAL_AMOUNT_COLUMNS and not order[_PARTIAL_AMOUNT_COLUMNS[financial]]:
        raise Invalid({"financial_status": "The file does not say how much of it."})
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
    others=r"email|phone|billing_name|currency|(financial|fulfillment)_status|lineitem_(name|quantity)"
    r"|payment_(method|reference|id)",
    read=_read,
)
