"""Makegood's own table: a row for each line, with the order's own columns on any of them."""

from collections.abc import Sequence
from datetime import datetime, time
from typing import Any

from refunds.importers.base import (
    Format,
    ReadOrder,
    Row,
    check_sum,
    latest,
    merged,
    payment,
    plain,
    rounded,
    units_of,
)
from refunds.importers.caveats import Caveat
from refunds.importers.notation import as_id
from refunds.rules.errors import Invalid
from refunds.rules.terms import FEES

_LINE_COLUMNS = {"line_id", "item", "quantity", "unit_price", "missing"}


def _read(rows: Sequence[Row], use_stripe: bool) -> ReadOrder:
    order = merged(rows, skip=_LINE_COLUMNS | {"order"})
    currency = order.currency("currency")
    for row, column in [(order, "total"), *((row, "unit_price") for row in rows)]:
        if not row[column]:
            raise Invalid({column: "It is empty."})
    priced = [_line(place, row, currency) for place, row in enumerate(rows, 1)]
    # A line with a negative price is a discount.
    lines = [line for line, price in priced if price >= 0]
    listed = sum(price for _, price in priced if price >= 0)
    amounts = {name: order.positive(name, currency) for name in ("tax", *FEES)}
    discount, total = order.minor("discount", currency), order.positive("total", currency)
    discount += listed - sum(price for _, price in priced)
    check_sum("total", listed - discount + sum(amounts.values()), total, currency)
    moments = {name: order.moment(name, needs_time=name == "delivered_at") for name in FORMAT.dates}
    moments["promised_at"] = _promise(order)
    if "delivered_at" in order.notation.day_columns:
        moments["delivered_at"] = None
    status = _word(order["payment_status"]) or "captured"
    refunded = order.minor("refunded", currency)
    email = order["customer_email"]
    data = {
        "customer": {
            "id": as_id(order["customer_id"]) or email.lower(),
            "email": email,
            "name": order["customer_name"],
        },
        "merchant": order["merchant"],
        "status": _word(order["status"]),
        "cancelled_by": _word(order["cancelled_by"]) or None,
        "currency": currency,
        **moments,
        "as_of": moments["as_of"] or latest(moments["placed_at"], moments["delivered_at"]),
        "lines": lines,
        **{name: plain(amount, currency) for name, amount in (amounts | {"discount": discount}).items()},
        "payments": [payment([order["payment_reference"]], status, total, refunded, currency, use_stripe)],
    }
    shared = {Caveat.DISCOUNT: discount, Caveat.TAX: amounts["tax"]}
    return ReadOrder(data, {caveat for caveat, amount in shared.items() if amount and len(lines) > 1})


def _line(place: int, row: Row, currency: str) -> tuple[dict[str, Any], int]:
    """A line in the API's shape, and its price for all units."""
    quantity, measure = units_of(row, "quantity")
    if row.number("quantity") < 0:
        raise Invalid({"quantity": "It cannot be negative."})
    price = row.signed("unit_price", currency)
    if measure:
        price = rounded(row.number("unit_price") * row.number("quantity"), currency)
    line = {
        "id": as_id(row["line_id"]) or str(place),
        "name": row["item"],
        "quantity": quantity,
        "missing": row.count("missing"),
        "unit_price": plain(price, currency),
        "options": measure,
    }
    return line, price * quantity


def _promise(order: Row) -> datetime | None:
    """The promised time. A promised day is kept until its end."""
    promised, placed = order.moment("promised_at"), order.moment("placed_at")
    if promised is None or promised.time() != time.min:
        return promised
    is_day = "promised_at" in order.notation.day_columns or not order.moment("promised_at", needs_time=True)
    if is_day or (placed and promised < placed):
        return promised.replace(hour=23, minute=59, second=59)
    return promised


def _word(text: str) -> str:
    return "_".join(text.lower().split()).replace("canceled", "cancelled")


FORMAT = Format(
    name="Plain table",
    required=frozenset({"order", "status", "currency", "placed_at", "item", "unit_price", "total"}),
    number_column="order",
    dates=("placed_at", "promised_at", "delivered_at", "as_of"),
    amounts=("unit_price", "discount", "tax", *FEES, "total", "refunded"),
    others=r"customer_(id|email|name)|merchant|status|cancelled_by|currency|line_id|item|quantity|missing"
    r"|payment_(reference|status)",
    read=_read,
)
