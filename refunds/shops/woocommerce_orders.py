"""Reading an order of WooCommerce's API."""

import html
import math
from collections import Counter
from collections.abc import Collection
from datetime import UTC, datetime
from decimal import Decimal
from typing import Any

from refunds.rules.money import Money, digits
from refunds.shops.base import key_in
from refunds.shops.meanings import (
    Stage,
    is_tip,
    spread_discount,
    was_collected,
    woocommerce_stage,
    woocommerce_status,
)

Node = dict[str, Any]


def minor(text: str, currency: str) -> int:
    """A signed amount. A shop may be set to more places than its currency has."""
    return round(Decimal(text or 0).scaleb(digits(currency)))


def cost(line: Node, currency: str) -> int:
    return minor(line["total"], currency) + minor(line["total_tax"], currency)


def read(order: Node, refunds: list[Node], refundable: Collection[str]) -> dict[str, Any]:
    """`refunds` are the order's, in full. `refundable` are the payment methods that can pay money back."""
    currency, billing = order["currency"], order["billing"]

    def plain(amount: int) -> str:
        return Money(amount, currency).plain

    goods, paid, fees = _split_total(order)
    stage = woocommerce_stage(order["status"])
    # Refunding all of an order replaces its status, and does not unsend it.
    if stage == Stage.REFUNDED and order["date_completed_gmt"]:
        stage = Stage.COMPLETED
    journey = _journey(order)
    outside = [refund for refund in refunds if not key_in(refund["reason"])]
    gone = _units_refunded(outside)
    email = (billing["email"] or "").lower()
    # WooCommerce does not say which lines of such an order were sent.
    is_in_doubt = stage == Stage.PARTLY_SENT or _is_short(order)
    return {
        "customer": {
            "id": str(order["customer_id"] or email or f"order {order['number']}"),
            "email": email,
            "name": f"{billing['first_name']} {billing['last_name']}".strip()[:250],
        },
        "status": woocommerce_status(stage, has_dispatch_time=bool(journey["shipped_at"])),
        "currency": currency,
        "placed_at": _moment(order["date_created_gmt"]),
        **journey,
        "lines": [
            _line(line, amount, gone[line["id"]], currency) | {"needs_review": is_in_doubt}
            for line, amount in zip(goods, paid, strict=True)
        ],
        **{name: plain(amount) for name, amount in fees.items()},
        "payments": _payments(
            order, stage, sum(minor(one["amount"], currency) for one in outside), refundable
        ),
    }


def _split_total(order: Node) -> tuple[list[Node], list[int], dict[str, int]]:
    """The goods, what was paid for each, and the fees, so that they add up to exactly the total."""
    currency = order["currency"]
    goods = [line for line in order["line_items"] if cost(line, currency) >= 0 and line["quantity"] > 0]
    charges = [fee for fee in order["fee_lines"] if cost(fee, currency) > 0]
    delivery = sum(cost(line, currency) for line in order["shipping_lines"])
    service = sum(cost(fee, currency) for fee in charges if not is_tip(fee["name"] or ""))
    tip = sum(cost(fee, currency) for fee in charges) - service
    paid = [cost(line, currency) for line in goods]
    # Beyond negative fees and lines, this holds gift cards, and the cents of amounts that are rounded singly.
    discount = sum(paid) + delivery + service + tip - minor(order["total"], currency)
    if not goods or -discount > len(goods) + len(charges) + 1:
        raise ValueError(f"Its lines and fees do not make up its total of {order['total']}.")
    if discount < 0:
        paid[paid.index(max(paid))] -= discount
    paid, (delivery, service, tip) = spread_discount(max(0, discount), paid, [delivery, service, tip])
    return goods, paid, {"delivery_fee": delivery, "service_fee": service, "tip": tip}


def _is_short(order: Node) -> bool:
    """Whether something that the order does not list, such as a gift card, paid for a part of it."""
    parts = [*order["line_items"], *order["shipping_lines"], *order["fee_lines"]]
    listed = sum(cost(part, order["currency"]) for part in parts)
    return listed - minor(order["total"], order["currency"]) > len(parts)


def _line(line: Node, paid: int, refunded: float, currency: str) -> dict[str, Any]:
    # Half a kilo is one unit.
    is_counted = line["quantity"] == int(line["quantity"])
    quantity = int(line["quantity"]) if is_counted else 1
    shown = [
        one for one in line["meta_data"] if not one["key"].startswith("_") and isinstance(one["value"], str)
    ]
    options = [
        f"{one.get('display_key', one['key'])}: {one.get('display_value', one['value'])}" for one in shown
    ]
    return {
        "id": str(line["id"]),
        "name": html.unescape(line["name"])[:250],
        "quantity": quantity,
        "unit_price": Money(max(0, minor(line["subtotal"], currency)) // quantity, currency).plain,
        "paid": Money(paid, currency).plain,
        "refunded": min(quantity, math.ceil(refunded)),
        "options": [html.unescape(option)[:250] for option in options[:50]],
    }


def _units_refunded(refunds: list[Node]) -> Counter[int]:
    units: Counter[int] = Counter()
    for line in (line for refund in refunds for line in refund["line_items"]):
        for meta in line["meta_data"]:
            if meta["key"] == "_refunded_item_id":
                units[int(meta["value"])] += abs(line["quantity"])
    return units


def _journey(order: Node) -> dict[str, Any]:
    """From the meta that the two common tracking plugins share. Without it, a completed order was sent."""
    parcels = next(
        (one["value"] for one in order["meta_data"] if one["key"] == "_wc_shipment_tracking_items"), None
    )
    latest = parcels[-1] if parcels and isinstance(parcels, list) and isinstance(parcels[-1], dict) else {}
    shipped_at = _moment(order["date_completed_gmt"])
    if str(latest.get("date_shipped")).isdecimal():
        # The plugins store the day alone, which may begin before the order was placed.
        day = datetime.fromtimestamp(int(latest["date_shipped"]), UTC)
        shipped_at = max(day, _moment(order["date_created_gmt"]) or day)
    link = latest.get("custom_tracking_link") or ""
    delivery = {
        "carrier": latest.get("custom_tracking_provider") or latest.get("tracking_provider") or "",
        "tracking_number": latest.get("tracking_number") or "",
        "tracking_url": link if link.startswith(("https://", "http://")) else "",
    }
    return {"shipped_at": shipped_at, "delivery": delivery}


def _payments(order: Node, stage: Stage, outside: int, refundable: Collection[str]) -> list[dict[str, Any]]:
    currency, method = order["currency"], order["payment_method"]
    total, names = minor(order["total"], currency), f"{method} {order['payment_method_title']}"
    if not total or not was_collected(stage, method=names, has_paid_date=bool(order["date_paid_gmt"])):
        return []
    is_manual = method not in refundable
    return [
        {
            "reference": f"WooCommerce order {order['id']}",
            "gateway": "manual" if is_manual else "woocommerce",
            "status": "captured",
            "amount": Money(total, currency).plain,
            "captured_at": _moment(order["date_paid_gmt"]),
            # Only a manual payment needs this. Of the others, a statement tells what has gone back.
            "refunded": Money(min(total, outside), currency).plain if is_manual else None,
        }
    ]


def _moment(text: str | None) -> datetime | None:
    return datetime.fromisoformat(text).replace(tzinfo=UTC) if text else None
