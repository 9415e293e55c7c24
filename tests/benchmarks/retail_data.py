"""τ²-bench's retail orders in the API's shape. They have no dates, so recent ones are supplied."""

import json
from decimal import Decimal

from refunds.services.setup.policies import create_from_template, make_default
from tests.benchmarks.bench import read_lines
from tests.orders import ago

STATUSES = {
    "pending": "placed",
    "processed": "on_the_way",
    "delivered": "delivered",
    "cancelled": "cancelled",
}


def open_retail(folder):
    """Make retail the default policy. Returns the orders by number, and the actions."""
    make_default(policy_id=create_from_template(template="retail").pk, by="benchmark")
    orders = json.loads((folder / "db.json").read_text(), parse_float=Decimal)["orders"]
    return orders, read_lines(folder / "actions.jsonl")


def total(order, kind):
    return sum(row["amount"] for row in order["payment_history"] if row["transaction_type"] == kind)


def as_order(order):
    status = STATUSES[order["status"]]
    return {
        "customer": {"id": order["user_id"]},
        "status": status,
        "cancelled_by": "shop" if status == "cancelled" else None,
        "currency": "USD",
        "placed_at": ago(days=6),
        "promised_at": ago(days=2 if status == "delivered" else -2),
        "delivered_at": ago(days=2) if status == "delivered" else None,
        "lines": [
            {
                "id": str(n),
                "name": item["name"],
                "options": item["options"],
                "quantity": 1,
                "unit_price": str(item["price"]),
            }
            for n, item in enumerate(order["items"], 1)
        ],
        "payments": [
            {
                "reference": order["payment_history"][0]["payment_method_id"],
                "gateway": "sandbox",
                "status": "captured",
                "amount": str(total(order, "payment")),
                "refunded": str(total(order, "refund")),
            }
        ],
    }


def wanted(order, action):
    """The ids of the lines that an action returns, and the amount in cents that it should refund."""
    if "item_ids" not in action["arguments"]:
        return [], int(total(order, "payment") * 100)
    left, lines = dict(enumerate(order["items"], 1)), {}
    for item_id in action["arguments"]["item_ids"]:
        number = next(n for n, item in left.items() if item["item_id"] == item_id)
        lines[str(number)] = left.pop(number)["price"]
    return list(lines), int(sum(lines.values()) * 100)
