"""Telling the shop's own systems what happened. A webhook commits with its cause."""

import time
from datetime import timedelta
from typing import Any

from django.utils import timezone
from django_q.tasks import async_task

from refunds.gateways.outside import SECONDS, RequestFailed
from refunds.gateways.shop import post_to_shop
from refunds.lanes import Lane
from refunds.models import Order, Payout, Refund, Shop, Ticket, Webhook
from refunds.models.prepared import Prepared
from refunds.rules.terms import Remedy
from refunds.services.outbox.notices import clear_notice, raise_notice

_PAUSES = [timedelta(minutes=minutes) for minutes in (1, 5, 30, 120, 300, 600, 840, 1200, 1440)]
"""The waits between attempts: about three days in all."""
_LISTENING_SHOP = Prepared(Shop.objects.exclude(webhook_url="").only("pk"))


def about_refund(type: str, refund: Refund) -> None:
    amount = {"amount": refund.money.plain, "currency": refund.currency}
    _emit(type, refund.order, id=refund.pk, status=refund.status, remedy=refund.remedy, **amount)


def payout_due(payout: Payout) -> None:
    amount = {"amount": payout.money.plain, "currency": payout.money.currency}
    facts = {"id": payout.pk, "refund": payout.refund_id, "payment": payout.payment.reference}
    if payout.remedy == Remedy.MONEY:
        _emit("payout.due", payout.refund.order, **facts, **amount)
        return
    # These have types of their own, or a program that pays each `payout.due` would send money for them.
    lines = [line for line in payout.refund.lines.all() if line.units]
    items = [
        {"line": line.part.removeprefix("line:"), "name": line.name, "units": line.units} for line in lines
    ]
    _emit(
        f"{payout.remedy}.due",
        payout.refund.order,
        **facts,
        **amount,
        items=items,
        test=payout.refund.is_test,
    )


def order_cancelled(order: Order) -> None:
    _emit("order.cancelled", order)


def ticket_opened(ticket: Ticket) -> None:
    facts = {"id": ticket.pk, "reason": ticket.reason, "priority": ticket.priority}
    conversation = ticket.conversation_id and str(ticket.conversation_id)
    _emit("ticket.opened", ticket.order or ticket, conversation=conversation, **facts)


def deliver(*, webhook_id: int) -> None:
    now, row = timezone.now(), Webhook.objects.filter(pk=webhook_id)
    due = row.filter(status=Webhook.Status.PENDING, next_attempt_at__lte=now)
    if not due.update(next_attempt_at=now + _PAUSES[0]):
        return
    webhook = row.get()
    started, fault = time.monotonic(), ""
    message = {"type": webhook.type, "timestamp": webhook.created_at, "data": webhook.data}
    try:
        if not (url := Shop.objects.get().webhook_url):
            raise RequestFailed("No address for webhooks is set.")
        post_to_shop(url, id=f"msg_{webhook.key.hex}", message=message)
    except RequestFailed as error:
        fault = str(error)
    attempts = [*webhook.attempts, {"at": now.isoformat(), "result": fault or "Delivered."}]
    if not fault:
        row.update(attempts=attempts, status=Webhook.Status.DELIVERED)
        clear_notice(key="webhooks")
        return
    if len(attempts) > len(_PAUSES):
        row.update(attempts=attempts, status=Webhook.Status.FAILED)
    else:
        row.update(attempts=attempts, next_attempt_at=now + _PAUSES[len(attempts) - 1])
    raise_notice(key="webhooks", text=f"A webhook could not be delivered. {fault}")
    if time.monotonic() - started > SECONDS / 2:
        # Waiting for a slow shop again and again would only lengthen the queue.
        waiting = Webhook.objects.filter(status=Webhook.Status.PENDING, next_attempt_at__lte=timezone.now())
        waiting.update(next_attempt_at=timezone.now() + _PAUSES[0] / 2)


def send_again(*, webhook_id: int) -> None:
    row = Webhook.objects.filter(pk=webhook_id)
    row.update(status=Webhook.Status.PENDING, next_attempt_at=timezone.now())
    async_task("refunds.tasks.deliver", webhook_id, cluster=Lane.WEBHOOKS)


def sweep() -> None:
    due = Webhook.objects.filter(status=Webhook.Status.PENDING, next_attempt_at__lte=timezone.now())
    for webhook_id in due.order_by("id").values_list("pk", flat=True)[:500]:
        async_task("refunds.tasks.deliver", webhook_id, cluster=Lane.WEBHOOKS)


def _emit(type: str, about: Order | Ticket, **data: Any) -> None:
    if _LISTENING_SHOP():
        customer = about.customer
        data |= {"order": about.number if isinstance(about, Order) else None, "customer": customer.reference}
        webhook = Webhook.objects.create(type=type, customer=customer, data=data)
        async_task("refunds.tasks.deliver", webhook.pk, cluster=Lane.WEBHOOKS)
