"""Asking the shop for fresh orders. Callers hold no lock, and go on with the stored copies if this fails."""

import json
import time
from collections.abc import Iterator
from threading import BoundedSemaphore
from typing import Any
from uuid import uuid4

from django.utils import timezone

from refunds.gateways import Rejected, Unreachable
from refunds.gateways.outside import RequestFailed
from refunds.gateways.shop import post_to_shop
from refunds.models import Connection, Shop
from refunds.rules.errors import Invalid
from refunds.services.orders.saving import IncomingOrder, save_copy
from refunds.services.orders.syncing import take_in
from refunds.services.outbox.notices import clear_notice, raise_notice
from refunds.shops.connected import connector_of

SECONDS = 3
"""The time-out. It is short, since a customer is waiting."""
_PAUSE_SECONDS, _MOST_ORDERS = 30, 50
_paused_until: dict[str, float] = {}
MOST_REQUESTS_WAITING = 8
_room = BoundedSemaphore(MOST_REQUESTS_WAITING)


def refresh_orders_unless_crowded(**question: str) -> None:
    """For customers' requests. Each holds a web server's thread, so a slow shop may keep only a few."""
    if _room.acquire(blocking=False):
        try:
            refresh_orders(**question)
        finally:
            _room.release()


def refresh_orders(*, customer: str = "", order: str = "", email: str = "") -> None:
    """Fetch and save a customer's orders, or the one order that a guest names."""
    connection = Connection.objects.first()
    url = connection.address if connection else Shop.objects.values_list("orders_url", flat=True).get()
    # A shop's own address for orders is never asked about an e-mail address alone.
    if not url or not (connection or customer or order) or time.monotonic() < _paused_until.get(url, 0):
        return
    question = {"customer": customer} if customer else {"order": order, "email": email}
    started = time.monotonic()
    try:
        if connection:
            asked_at = timezone.now()
            take_in(
                connector_of(connection, SECONDS).search(customer=customer, number=order, email=email),
                asked_at,
            )
        else:
            for copy in ask_for_orders(url, question):
                save_copy(copy=copy)
    except (RequestFailed, Invalid, Rejected, Unreachable) as fault:
        if time.monotonic() - started > SECONDS / 2:
            _paused_until[url] = time.monotonic() + _PAUSE_SECONDS
        text = f"The shop's fresh orders could not be read, so stored copies serve. {fault}"
        raise_notice(key="orders", text=text)
    else:
        clear_notice(key="orders")


def ask_for_orders(url: str, question: dict[str, str]) -> Iterator[IncomingOrder]:
    """Yield the shop's valid orders, and then raise RequestFailed if any was invalid."""
    message = {"type": "orders.requested", "timestamp": timezone.now(), "data": question}
    try:
        answer = post_to_shop(url, id=f"msg_{uuid4().hex}", message=message, seconds=SECONDS)
        orders: list[Any] = json.loads(answer)["orders"]
        numbered = [(str(order["number"]), order) for order in orders[:_MOST_ORDERS]]
    except (ValueError, LookupError, TypeError, RecursionError):
        raise RequestFailed('Its answer must be {"orders": [...]}, each with its "number".') from None
    faults = []
    for number, data in numbered:
        try:
            copy = IncomingOrder.of(number, data)
            if copy.data.customer.id != question.get("customer", copy.data.customer.id):
                raise Invalid({"customer.id": "It is not the customer whom we asked about."})
        except Invalid as error:
            faults.append(f"Order {number[:100]!r}: {error}")
        else:
            yield copy
    if faults:
        raise RequestFailed(faults[0])
