"""Which order a complaint is about: the one named, the one that holds its items, or the likeliest."""

from collections.abc import Sequence
from datetime import timedelta

from django.utils import timezone

from refunds.agent.brain.state import Complaint
from refunds.agent.case_file import CaseFile
from refunds.agent.reading.labels import ITEM_TOPICS, Act, Detail, Topic
from refunds.agent.reading.reading import Reading
from refunds.models import Order
from refunds.rules.terms import OrderStatus

CLEARLY_BETTER = 0.7
"""By how much words must fit one order's item better than another's."""
_CLEARLY_LATER = timedelta(hours=6)
_LONG_BEFORE = timedelta(days=2)
_STILL_TO_COME = {OrderStatus.PLACED, OrderStatus.PREPARING, OrderStatus.ON_THE_WAY}


def candidates(complaint: Complaint, reading: Reading, case: CaseFile, current: Order | None) -> list[Order]:
    """The orders that the complaint may be about, the latest first. Just one if it stands out."""
    orders = [order for order in case.orders if order.number in reading.named_orders] or case.orders
    # "Not 1001, I meant 1002" names both.
    is_correction = Act.CORRECT in reading.acts and reading.is_named_by_number
    if is_correction or Detail.OTHER_ORDER in reading.details:
        orders = [order for order in orders if order != current] or orders
    orders = _holding_most_items(complaint, orders)
    if Detail.EARLIER in reading.details and orders:
        yesterday = timezone.localdate() - timedelta(days=1)
        of_yesterday = [order for order in orders if timezone.localdate(order.placed_at) == yesterday]
        is_ruled_out = timezone.localdate(orders[0].placed_at) > yesterday or orders[0] == current
        return of_yesterday or (orders[1:] if is_ruled_out else orders) or orders
    if Detail.LATEST in reading.details:
        return orders[:1]
    if current and current in orders and (Topic.CANCEL not in complaint.topics or is_to_come(current)):
        return [current]
    orders = [order for order in orders if _is_likely(order, complaint)] or orders
    if len(orders) > 1:
        # Of several that are all still to come, the latest is no likelier than the others.
        both_to_come = is_to_come(orders[0]) and is_to_come(orders[1])
        if both_to_come or orders[0].placed_at - orders[1].placed_at < _CLEARLY_LATER:
            return orders
    return orders[:1]


def turns_away_from(number: str, reading: Reading) -> bool:
    """Whether a message is about other orders only: it names them, or finds fault with their items."""
    if reading.named_orders:
        return number not in reading.named_orders
    named = [pick for pick in reading.picks if pick.lines]
    here = {pick.mention: pick.fit for pick in named if pick.order == number}
    elsewhere = {
        pick.mention
        for pick in named
        if pick.topic and (pick.mention not in here or pick.fit > here[pick.mention] + CLEARLY_BETTER)
    }
    return bool(elsewhere) and elsewhere >= here.keys()


def is_to_come(order: Order) -> bool:
    return order.status in _STILL_TO_COME or (
        order.status == OrderStatus.DELIVERED and bool(order.unsent_lines)
    )


def _holding_most_items(complaint: Complaint, orders: Sequence[Order]) -> list[Order]:
    def fit(order: Order) -> float:
        return sum(pick.fit or 1 for pick in complaint.picks if pick.order == order.number and pick.lines)

    best = max(map(fit, orders), default=0)
    if not best:
        return list(orders)
    # Today's "Margherita" is likelier "my pizza" than last month's "Pepperoni pizza", which fits better.
    fitting = [order for order in orders if fit(order) >= best / 2]
    fitting = [order for order in fitting if _is_likely(order, complaint)] or fitting
    # Goods are sent back weeks later, so for a return an old order is no less likely.
    if Detail.EARLIER not in complaint.details and Topic.RETURN not in complaint.topics:
        fitting = [order for order in fitting if fitting[0].placed_at - order.placed_at < _LONG_BEFORE]
    best = max(map(fit, fitting))
    return [order for order in fitting if fit(order) == best]


def _is_likely(order: Order, complaint: Complaint) -> bool:
    topics = set(complaint.topics)
    if Topic.CANCELLED in topics:
        return order.status == OrderStatus.CANCELLED
    if not topics.isdisjoint(ITEM_TOPICS):
        return order.may_have_come
    if Topic.CANCEL in topics or Detail.WAITING in complaint.details:
        return is_to_come(order)
    return True
