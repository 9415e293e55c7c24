"""Keeping our copies of a connected shop's orders current. Callers hold no lock."""

import time
from collections.abc import Iterable
from datetime import datetime, timedelta

from django.conf import settings
from django.db import transaction
from django.utils import timezone
from django_q.tasks import async_task

from refunds.gateways import Rejected, Unreachable
from refunds.lanes import Lane
from refunds.models import Connection, Order, Payout, Refund, SkippedOrder, Ticket
from refunds.rules.errors import Invalid
from refunds.rules.terms import SHOP_GATEWAYS, OrderStatus
from refunds.services.chat.tickets import report_fault
from refunds.services.money import payouts
from refunds.services.money.locks import lock_order
from refunds.services.orders.continuing import continuing
from refunds.services.orders.saving import IncomingOrder, save_copy
from refunds.services.outbox.notices import clear_notice, raise_notice
from refunds.shops.base import ShopOrder
from refunds.shops.connected import connector_of

POLL_EVERY = timedelta(minutes=5)
_OVERLAP = timedelta(minutes=5)
"""A shop's clock and its search index may both be behind."""
_LEASE = timedelta(seconds=90)
_SECONDS_OF_A_POLL = 20
_WAIT_FOR_THE_REFUND, _GIVE_UP_CANCELLING = timedelta(minutes=2), timedelta(minutes=15)


def take_in(orders: Iterable[ShopOrder], asked_at: datetime) -> list[Order]:
    """Save copies that were asked for at this time. One that was overtaken by a later copy is ignored."""
    saved = []
    for order in orders:
        try:
            saved.append(_save(order, asked_at))
        except Invalid as fault:
            why = {"number": order.number[:100], "why": str(fault).removeprefix("order: ")}
            SkippedOrder.objects.update_or_create(shop_id=order.id, defaults=why)
    return saved


@transaction.atomic
def _save(order: ShopOrder, asked_at: datetime) -> Order:
    if order.fault:
        raise Invalid({"order": order.fault})
    copy = IncomingOrder.of(order.number, data := order.data | {"as_of": asked_at})
    if refunded := Order.objects.filter(number=copy.data.number, refunds__isnull=False).first():
        copy = IncomingOrder.of(order.number, continuing(lock_order(refunded.pk), data))
    saved, result = save_copy(copy=copy)
    if saved.shop_id not in ("", order.id):
        raise Invalid({"number": "Another order of the shop has this number."})
    saved.shop_id = order.id
    if order.data["status"] == OrderStatus.CANCELLED:
        saved.to_cancel_since = None
    saved.save(update_fields=["shop_id", "to_cancel_since"])
    SkippedOrder.objects.filter(shop_id=order.id).delete()
    if result != "ignored":
        for payment in saved.payments.filter(gateway__in=SHOP_GATEWAYS).select_related("order"):
            payouts.apply_statement(payment, order.statement_of(payment), asked_at)
    return saved


def refresh_order(*, shop_id: str) -> None:
    """Fetch one order afresh. Raises Unreachable unless our copy is then current, or the shop has none."""
    if shop_id and (connection := Connection.objects.first()):
        asked_at = timezone.now()
        if (order := connector_of(connection, 10).order(shop_id)) and not take_in([order], asked_at):
            raise Unreachable(
                f"The shop's copy cannot be read. {SkippedOrder.objects.get(shop_id=shop_id).why}"
            )


def sweep() -> None:
    if Connection.objects.filter(next_poll_at__lte=timezone.now()).exists():
        async_task("refunds.tasks.poll_shop", cluster=Lane.ORDERS)
    for order_id in Order.objects.filter(to_cancel_since__isnull=False).values_list("pk", flat=True):
        async_task("refunds.tasks.cancel_in_shop", order_id, cluster=Lane.SHOP)


def poll() -> None:
    """Read what has changed, which catches up on lost webhooks. A long pass goes on in a new task."""
    now = timezone.now()
    if not Connection.objects.filter(next_poll_at__lte=now).update(next_poll_at=now + _LEASE):
        return
    connection, started = Connection.objects.get(), time.monotonic()
    # The owner may connect another shop meanwhile.
    row = Connection.objects.filter(salt=connection.salt)
    began_at, page = connection.pass_began_at or now, connection.next_page
    try:
        while time.monotonic() - started < _SECONDS_OF_A_POLL:
            asked_at = timezone.now()
            orders, page = connector_of(connection).changed_since(connection.changed_since, page)
            take_in(orders, asked_at)
            if not page:
                later = {"changed_since": began_at - _OVERLAP, "next_poll_at": timezone.now() + POLL_EVERY}
                row.update(pass_began_at=None, next_page="", caught_up_at=began_at, **later)
                clear_notice(key="connection")
                _renew_webhooks(connection)
                return
            row.update(pass_began_at=began_at, next_page=page)
    except (Rejected, Unreachable) as fault:
        raise_notice(key="connection", text=f"The shop's orders could not be read. {fault}")
        return
    row.update(next_poll_at=timezone.now())
    async_task("refunds.tasks.poll_shop", cluster=Lane.ORDERS)


def webhook_url(connection: Connection) -> str:
    return f"{settings.ADDRESS}/webhooks/{connection.vendor}"


def _renew_webhooks(connection: Connection) -> None:
    """Once an hour, since both vendors drop a webhook that has failed for a while."""
    if (
        connection.has_webhooks
        and connection.caught_up_at
        and connection.caught_up_at.hour != timezone.now().hour
    ):
        connector_of(connection, 10).subscribe(webhook_url(connection))


def cancel_in_shop(*, order_id: int) -> None:
    """Cancel there what was cancelled here. It counts as done only when the shop's copy says so."""
    to_cancel = Order.objects.filter(pk=order_id, to_cancel_since__isnull=False)
    if (order := to_cancel.first()) is None or order.to_cancel_since is None:
        return
    waited = timezone.now() - order.to_cancel_since
    # The refund goes first, as a cancelled order has no units left for it to name.
    if (
        waited < _WAIT_FOR_THE_REFUND
        and order.refunds.filter(payouts__status__in=Payout.UNCONFIRMED).exists()
    ):
        return
    fault = "The shop still shows it as open."
    try:
        refresh_order(shop_id=order.shop_id)
        if order.refunds.filter(status=Refund.Status.FAILED).exists():
            raise Rejected("Its refund has failed, so look at that first.")
        if to_cancel.filter(status_in_shop__in=(OrderStatus.ON_THE_WAY, OrderStatus.DELIVERED)).exists():
            raise Rejected("It has been sent.")
        if to_cancel.exists() and (connection := Connection.objects.first()):
            connector_of(connection).cancel(order.shop_id)
            refresh_order(shop_id=order.shop_id)
    except Rejected as refusal:
        fault, waited = str(refusal), _GIVE_UP_CANCELLING
    except Unreachable as error:
        fault = str(error)
    if waited >= _GIVE_UP_CANCELLING:
        with transaction.atomic():
            order = lock_order(order_id)
            if to_cancel.update(to_cancel_since=None):
                summary = (
                    f"Order {order} is cancelled only here. Stop it in your shop, with no refund. {fault}"
                )
                report_fault(
                    key=f"cancel:{order.pk}", reason=Ticket.Reason.OTHER, summary=summary, order=order
                )
