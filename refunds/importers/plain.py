"""Makegood's own table: a row for each line, with the order's own columns on any of them."""

from collections.abc import Sequence
from typing import Any

from refunds.importers.base import Format, Row, check_sum, latest, payment, plain
from refunds.importers.notation import as_id
from refunds.rules.errors import Invalid
from refunds.rules.terms import FEES

_LINE_COLUMNS = {"line_id", "item", "quantity", "unit_price", "missing"}


def _read(rows: Sequence[Row], use_stripe: bool) -> dict[str, Any]:
    order = _merged(rows)
    currency = order.currency("currency")
    for row, column in [(order, "total"), *((row, "unit_price") for row in rows)]:
        if not row[column]:
            raise Invalid({column: "It is empty."})
    listed = sum(row.positive("unit_price", currency) * row.count("quantity", 1) for row in rows)
    amounts = {name: order.positive(name, currency) for name in ("tax", *FEES)}
    discount, total = order.minor("discount", currency), order.positive("total", currency)
    check_sum("total", listed - discount + sum(amounts.values()), total, currency)
    timed = ("promised_at", "delivered_at")
    moments = {name: order.moment(name, needs_time=name in timed) for name in FORMAT.dates}
    status = _word(order["payment_status"]) or "captured"
    refunded = order.minor("refunded", currency)
    email = order["customer_email"]
    return {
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
        "lines": [
            {
                "id": as_id(row["line_id"]) or str(place),
                "name": row["item"],
                "quantity": row.count("quantity", 1),
                "missing": row.count("missing"),
                "unit_price": plain(row.positive("unit_price", currency), currency),
            }
            for place, row in enumerate(rows, 1)
        ],
        **{name: plain(amount, currency) for name, amount in (amounts | {"discount": discount}).items()},
        "payments": [payment([order["payment_reference"]], status, total, refunded, currency, use_stripe)],
    }


def _merged(rows: Sequence[Row]) -> Row:
    """The order's own columns, gathered from all of its rows."""
    cells: dict[str, str] = {}
    for row in rows:
        for column in row.cells.keys() - _LINE_COLUMNS - {"order"}:
            if cells.setdefault(column, row[column]) != row[column]:
                raise Invalid({column: f"The order's rows disagree: “{cells[column]}” and “{row[column]}”."})
    return Row(cells, rows[0].notation)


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
