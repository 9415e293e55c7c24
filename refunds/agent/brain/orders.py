"""Finding the order that a message is about: by number, by item or merchant, or by recency."""

import re
from collections.abc import Sequence
from datetime import timedelta

from django.utils import timezone

from refunds.agent.brain.cues import has_cue
from refunds.agent.brain.items import mentions, shares_a_word
from refunds.agent.brain.text import normalise
from refunds.agent.brain.topics import ITEM_TOPICS, Topic
from refunds.models import Order
from refunds.rules.terms import OrderStatus

_CLEARLY_LATER = timedelta(hours=6)
_NUMBER_LIKE = re.compile(
    r"(?:#\s?|\border\s(?:(?:number|no|id|is)\b\W{0,3})*#?)([a-z]*-?\d[\w-]{2,})(?!\s?(?:min|hour|hrs|[ap]m\b))"
    r"|(?<![\w$€£₹¥.,:])([a-z]{0,3}\d{5,})(?![\w.,]\d|\w)",
    re.I,
)


def by_number(message: str, orders: Sequence[Order]) -> list[Order]:
    def is_named(order: Order) -> bool:
        # A short number is as likely a count, so it needs "order" or "#" before it.
        lead = r"(?<![\w$€£₹¥])" if len(order.number) > 3 else r"(?:#|\border\s(?:number\s|no\.?\s)?)"
        return re.search(rf"{lead}{re.escape(order.number)}(?![\w-]|[.,]\d)", message, re.I) is not None

    return [order for order in orders if is_named(order)]


def unknown_number(message: str) -> str:
    """What reads as an order's number, for a message that names none of the customer's."""
    match = _NUMBER_LIKE.search(message)
    return (match[1] or match[2])[:40] if match else ""


def by_contents(text: str, orders: Sequence[Order]) -> list[Order]:
    """The orders that the most words of normalised text point to."""

    def score(order: Order) -> tuple[bool, int, int, bool]:
        named = mentions(text, list(order.lines.all()))
        in_full = sum(normalise(mention.lines[0].name) in text for mention in named)
        merchant = normalise(order.merchant)
        is_named = bool(merchant and re.search(rf"\b{re.escape(merchant)}\b", text))
        return is_named, in_full, len(named), shares_a_word(text, merchant)

    scores = {order: score(order) for order in orders}
    best = max(scores.values(), default=())
    return [order for order in orders if any(best) and scores[order] == best]


def likeliest(text: str, topics: Sequence[Topic], orders: Sequence[Order]) -> list[Order]:
    """One order if it stands out by its state and time, else all that are likely, the latest first."""
    if has_cue("yesterday", text):
        yesterday = timezone.localdate() - timedelta(days=1)
        orders = [order for order in orders if timezone.localdate(order.placed_at) == yesterday] or orders
    likely = [order for order in orders if order.status in _statuses(text, topics)] or list(orders)
    if len(likely) > 1 and not has_cue("latest_order", text):
        # Of several that are all still to come, the latest is no likelier than the others.
        both_active = not {likely[0].status, likely[1].status} & {
            OrderStatus.DELIVERED,
            OrderStatus.CANCELLED,
        }
        if both_active or likely[0].placed_at - likely[1].placed_at < _CLEARLY_LATER:
            return likely
    return likely[:1]


def _statuses(text: str, topics: Sequence[Topic]) -> set[str]:
    if Topic.CANCELLED in topics:
        return {OrderStatus.CANCELLED}
    if set(topics) & set(ITEM_TOPICS) or (Topic.DELAY in topics and has_cue("has_arrived", text)):
        return {OrderStatus.DELIVERED}
    if Topic.DELAY in topics or Topic.CANCEL in topics:
        return {OrderStatus.PLACED, OrderStatus.PREPARING, OrderStatus.ON_THE_WAY}
    return set(OrderStatus)
