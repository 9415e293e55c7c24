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
# Any other field of a line is an option that the customer chose.
_STANDARD_FIELDS = re.compile(r"name|product_id|sku|quantity|total|sub_?total|tax|tax_data|meta")


def _read(rows: Sequence[Row], use_stripe: bool) -> dict[str, Any]:
    order = rows[0]
    if any(row.cells != order.cells for row in rows):
        raise Invalid({"order_number": "More than one row has this number."})
    currency = order.currency("order_currency")
    moments = {name: order.moment(name) for name in FORMAT.dates}

    columns = [name for name in order.cells if name.startswith("line_item")]
    columns.sort(key=lambda name: int(name.removeprefix("line_item_")))
    items = [_unpack(order, order[name]) for name in columns]
    if not items:
        raise Invalid({"line_item_1": "The order has no lines."})
    paid = [_sum(item, currency, "total", "tax") for item in items]
    shipping = _sum(order, currency, "shipping_total", "shipping_tax_total")
    fees = _sum(order, currency, "fee_total", "fee_tax_total")
    total = order.positive("order_total", currency)
    # Each line was rounded by itself, so the largest takes up a difference that rounding explains.
    if abs(left := total - sum(paid) - shipping - fees) <= len(items) // 2 + 1:
        paid[paid.index(max(paid))] += left
    check_sum("order_total", sum(paid) + shipping + fees, total, currency)

    lines = [_line(index + 1, item, paid[index], currency) for index, item in enumerate(items)]
    status = order["status"].lower().removeprefix("wc-")
    email = (order["customer_email"] or order["billing_email"]).lower()
    refunded = max(_refunded(order, currency), total if status == "refunded" else 0)
    made = payment([order["transaction_id"]], "captured", total, refunded, currency, use_stripe)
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


def _line(number: int, item: Row, paid: int, currency: str) -> dict[str, Any]:
    quantity = item.count("quantity", 1)
    listed = _sum(item, currency, "sub_total" if item["sub_total"] else "total")
    options = [f"{name}: {value}"[:250] for name, value in item.cells.items() if _is_option(name, value)]
    return {
        "id": str(number),
        "name": item["name"][:250],
        "quantity": quantity,
        "unit_price": plain(listed // (quantity or 1), currency),
        "paid": plain(paid, currency),
        "options": options,
    }


def _refunded(order: Row, currency: str) -> int:
    cell = order["refund_items"]
    refunds = [_unpack(order, text) for text in re.split(r"(?:;|\|\|) ?(?=amount:)", cell) if text]
    if len(refunds) != cell.count("amount:"):
        raise Invalid({"refund_items": "Each refund must be like amount:5.00|reason:…, with ; between."})
    return sum(refund.minor("amount", currency) for refund in refunds)


def _sum(row: Row, currency: str, *columns: str) -> int:
    """Add columns up and only then round, since WooCommerce keeps taxes to more places than the currency."""
    return rounded(sum((row.read(name, row.notation.amount) for name in columns), Decimal(0)), currency)


def _unpack(order: Row, text: str) -> Row:
    """Read a packed cell, such as name:Shoe|quantity:1, as a row of its own."""
    pairs = (part.partition(":") for part in text.split("|"))
    return Row({name.strip().lower(): value.strip() for name, _, value in pairs}, order.notation)


def _is_option(name: str, value: str) -> bool:
    return bool(value) and not _STANDARD_FIELDS.fullmatch(name) and not name.startswith("_")


FORMAT = Format(
    name="WooCommerce",
    required=frozenset({"order_number", "order_date", "order_total", "line_item_1"}),
    number_column="order_number",
    dates=("order_date", "paid_date", "completed_date"),
    amounts=("shipping_total", "shipping_tax_total", "fee_total", "fee_tax_total", "order_total"),
    others=r"status|order_currency|payment_method|transaction_id|customer_(id|email)|refund_items"
    r"|billing_(email|first_name|last_name)|line_item_\d+",
    read=_read,
)
