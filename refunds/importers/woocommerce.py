"""WooCommerce's orders, as WebToffee's plugin exports them: a row each, with the lines packed into cells."""

import re
from collections.abc import Sequence
from decimal import Decimal
from typing import Any

from refunds.importers.base import Format, Row, check_sum, latest, payment, plain, rounded
from refunds.importers.notation import as_id
from refunds.rules.errors import Invalid

_STATUSES = {
    **dict.fromkeys(("pending", "pending_payment", "on_hold", "processing"), "placed"),
    **dict.fromkeys(("refunded", "cancelled", "failed"), "cancelled"),
    "shipped": "on_the_way",
    "completed": "delivered",
}
_NO_OPTIONS = {
    "name",
    "product_id",
    "sku",
    "quantity",
    "total",
    "sub_total",
    "subtotal",
    "tax",
    "tax_data",
    "meta",
}


def _read(rows: Sequence[Row], use_stripe: bool) -> dict[str, Any]:
    order = rows[0]
    if any(row.cells != order.cells for row in rows):
        raise Invalid({"order_number": "More than one row has this number."})
    currency, moments = order.currency("order_currency"), {name: order.moment(name) for name in FORMAT.dates}

    def added(row: Row, *columns: str) -> int:
        # WooCommerce keeps taxes to more places than the currency has.
        return rounded(sum((row.read(name, row.notation.amount) for name in columns), Decimal(0)), currency)

    columns = sorted(
        (name for name in order.cells if name.startswith("line_item")), key=lambda name: int(name[10:])
    )
    items = [_unpack(order, order[name]) for name in columns]
    if not items:
        raise Invalid({"line_item_1": "The order has no lines."})
    paid = [added(item, "total", "tax") for item in items]
    shipping, fees = (
        added(order, "shipping_total", "shipping_tax_total"),
        added(order, "fee_total", "fee_tax_total"),
    )
    total = order.positive("order_total", currency)
    if abs(left := total - sum(paid) - shipping - fees) <= len(items) // 2 + 1:
        paid[paid.index(max(paid))] += left
    check_sum("order_total", sum(paid) + shipping + fees, total, currency)

    lines = [
        {
            "id": str(place),
            "name": item["name"][:250],
            "quantity": (quantity := item.count("quantity", 1)),
            "unit_price": plain(
                added(item, "sub_total" if item["sub_total"] else "total") // (quantity or 1), currency
            ),
            "paid": plain(amount, currency),
            "options": [
                f"{name}: {value}"[:250] for name, value in item.cells.items() if _is_option(name, value)
            ],
        }
        for place, (item, amount) in enumerate(zip(items, paid, strict=True), 1)
    ]
    status, email = (
        order["status"].lower().removeprefix("wc-"),
        (order["customer_email"] or order["billing_email"]).lower(),
    )
    earlier = [
        _unpack(order, text) for text in re.split(r"(?:;|\|\|) ?(?=amount:)", order["refund_items"]) if text
    ]
    if len(earlier) != order["refund_items"].count("amount:"):
        raise Invalid({"refund_items": "Each refund must be like amount:5.00|reason:…, with ; between."})
    refunded = sum(refund.minor("amount", currency) for refund in earlier)
    amounts = (total, max(refunded, total * (status == "refunded")))
    made = payment([order["transaction_id"]], "captured", amounts, currency, use_stripe)
    # Cash on delivery is "processing" before anyone has paid.
    is_paid = (
        moments["paid_date"]
        or status in ("shipped", "completed", "refunded")
        or (status == "processing" and order["payment_method"] != "cod")
    )
    account = as_id(order["customer_id"]).lstrip("0")
    return {
        "customer": {
            "id": account or email or f"order {order['order_number']}",
            "email": email,
            "name": f"{order['billing_first_name']} {order['billing_last_name']}",
        },
        "status": order.one_of("status", _STATUSES),
        "currency": currency,
        "placed_at": moments["order_date"],
        "as_of": latest(*moments.values()),
        "lines": lines,
        "delivery_fee": plain(shipping, currency),
        "service_fee": plain(fees, currency),
        "payments": [made] if is_paid else [],
    }


def _unpack(order: Row, text: str) -> Row:
    """A cell such as name:Shoe|quantity:1."""
    pairs = (part.partition(":") for part in text.split("|"))
    return Row({name.strip().lower(): value.strip() for name, _, value in pairs}, order.notation)


def _is_option(name: str, value: str) -> bool:
    return bool(value) and name not in _NO_OPTIONS and not name.startswith("_")


FORMAT = Format(
    name="WooCommerce",
    telltale=frozenset({"order_number", "order_date", "order_total", "line_item_1"}),
    number="order_number",
    dates=("order_date", "paid_date", "completed_date"),
    amounts=("shipping_total", "shipping_tax_total", "fee_total", "fee_tax_total", "order_total"),
    others=r"status|order_currency|payment_method|transaction_id|customer_(id|email)|refund_items"
    r"|billing_(email|first_name|last_name)|line_item_\d+",
    read=_read,
)
