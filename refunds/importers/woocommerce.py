"""A WooCommerce order in the API's shape, whichever plugin exported it. Amounts are in minor units."""

from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from refunds.importers.base import ReadOrder, check_sum, latest, payment, plain
from refunds.importers.caveats import Caveat
from refunds.importers.notation import as_id
from refunds.rules.errors import Invalid
from refunds.rules.money import fill
from refunds.shops.meanings import (
    Stage,
    is_tip,
    spread_discount,
    was_collected,
    woocommerce_stage,
    woocommerce_status,
)


@dataclass(slots=True)
class Item:
    """A line or a fee. A negative one is a discount."""

    name: str
    paid: int
    """After coupons, with its tax."""
    id: str = ""
    quantity: int = 1
    listed: int = 0
    tax: int = 0
    refunded: int = 0
    """As an amount, with its tax."""
    options: list[str] = field(default_factory=list)
    needs_review: bool = False


@dataclass(slots=True, kw_only=True)
class Exported:
    """An order as a file has it."""

    number: str
    status: str
    currency: str
    account: str
    email: str
    name: str
    placed_at: datetime | None
    paid_at: datetime | None
    completed_at: datetime | None
    method: str
    transaction: str
    items: list[Item]
    fees: list[Item]
    shipping: int
    """With its tax."""
    total: int
    """What was charged, which leaves gift cards out."""
    total_column: str
    refunded: int
    gift_cards: int = 0
    may_be_short: bool = False
    """A subtotal vouches for the lines, so a total below its parts is no sign of a broken file."""
    caveats: set[Caveat] = field(default_factory=set)


def assemble(order: Exported, use_stripe: bool) -> ReadOrder:
    currency, stage = order.currency, woocommerce_stage(order.status)
    if not order.status:
        raise Invalid({"status": "It is empty."})
    if stage == Stage.UNKNOWN:
        order.caveats.add(Caveat.STATUS)
    _reconcile(order)

    goods, fees = [item for item in order.items if item.paid >= 0], list(order.fees)
    # Some plugins sell the tip as a product.
    tips = [item for item in goods if is_tip(item.name) and not item.tax]
    if len(tips) < len(goods):
        goods, fees = [item for item in goods if item not in tips], fees + tips
    if not goods:
        raise Invalid({"lines": "The order has no goods."})
    tip = sum(fee.paid for fee in fees if fee.paid > 0 and is_tip(fee.name))
    service = sum(fee.paid for fee in fees if fee.paid > 0) - tip
    discount = -sum(item.paid for item in (*order.items, *order.fees) if item.paid < 0)
    try:
        paid, (shipping, service, tip) = spread_discount(
            discount, [item.paid for item in goods], [order.shipping, service, tip]
        )
    except ValueError as error:
        raise Invalid({order.total_column: str(error)}) from None
    if discount and len(goods) > 1:
        order.caveats.add(Caveat.DISCOUNT)

    shipped_at = None
    if order.completed_at and stage in (Stage.SENT, Stage.COMPLETED):
        shipped_at = latest(order.completed_at, order.placed_at)
    email = order.email.lower()
    is_collected = was_collected(stage, method=order.method, has_paid_date=bool(order.paid_at))
    payments = _payments(order, stage, use_stripe)
    data = {
        "customer": {
            "id": as_id(order.account).lstrip("0") or email or f"order {order.number}",
            "email": email,
            "name": order.name,
        },
        "status": woocommerce_status(stage, has_dispatch_time=bool(shipped_at)),
        "currency": currency,
        "placed_at": order.placed_at,
        "shipped_at": shipped_at,
        "as_of": latest(order.placed_at, order.paid_at, order.completed_at),
        "lines": [_line(item, amount, currency) for item, amount in zip(goods, paid, strict=True)],
        "delivery_fee": plain(shipping, currency),
        "service_fee": plain(service, currency),
        "tip": plain(tip, currency),
        "payments": payments if is_collected else [],
    }
    return ReadOrder(data, order.caveats, {item.id: item.refunded for item in goods if item.refunded})


def _reconcile(order: Exported) -> None:
    """Check that the parts make the total, and take up a difference that has a known cause."""
    parts = sum(item.paid for item in (*order.items, *order.fees)) + order.shipping
    if order.gift_cards and abs(parts - order.total) < abs(parts - order.total - order.gift_cards):
        # The total has not been lowered by the gift cards.
        order.total = max(0, order.total - order.gift_cards)
    left = order.total + order.gift_cards - parts
    if abs(left) <= len(order.items) // 2 + 1:
        # Each line was rounded by itself.
        max(order.items, key=lambda item: item.paid).paid += left
    elif left < 0 and order.may_be_short:
        order.caveats.add(Caveat.SHORT)
        for item in order.items:
            item.needs_review = True
    else:
        check_sum(order.total_column, parts - order.gift_cards, order.total, order.currency)


def _line(item: Item, paid: int, currency: str) -> dict[str, Any]:
    return {
        "id": item.id,
        "name": item.name[:250],
        "quantity": item.quantity,
        "unit_price": plain(max(0, item.listed) // (item.quantity or 1), currency),
        "paid": plain(paid, currency),
        "options": [option[:250] for option in item.options[:50]],
        "needs_review": item.needs_review,
    }


def _payments(order: Exported, stage: Stage, use_stripe: bool) -> list[dict[str, Any]]:
    whole = order.total + order.gift_cards
    # A file with no column for the order's refunds may still show them on its lines.
    refunded = order.refunded or min(whole, sum(item.refunded for item in order.items))
    if stage == Stage.REFUNDED:
        refunded = max(refunded, whole)
    to_cards = fill(refunded, [order.total, order.gift_cards])[1]
    currency = order.currency
    charge = payment([order.transaction], "captured", order.total, refunded - to_cards, currency, use_stripe)
    if not order.gift_cards:
        return [charge]
    # A card's code is as good as its money, so it is not kept.
    cards = payment([f"gift card on {order.number}"], "captured", order.gift_cards, to_cards, currency, False)
    return [charge, cards] if order.total else [cards]
