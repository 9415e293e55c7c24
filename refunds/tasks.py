"""What the worker runs. The broker delivers at least once, so each task is safe to repeat."""

import logging
from datetime import timedelta

from django.utils import timezone
from django_q.tasks import async_task

from refunds.evaluation.debug_folders import discard_debug_chats
from refunds.gateways import Rejected, Unreachable
from refunds.lanes import Lane
from refunds.models import EndedVisit, FormPost, Order, Payment, Ruling, Shop
from refunds.services.chat import transcripts
from refunds.services.mail import inbox
from refunds.services.money import owed, payouts, returns
from refunds.services.orders import syncing
from refunds.services.outbox import alerts, mail, webhooks
from refunds.services.people import privacy, withdrawals

logger = logging.getLogger(__name__)


def pay(*payout_ids: int) -> None:
    """The payouts of one refund. Should the task's time run out, the sweep takes up the rest."""
    for payout_id in payout_ids:
        payouts.pay(payout_id=payout_id, refresh=lambda order: syncing.refresh_order(shop_id=order.shop_id))
    if order := Order.objects.filter(payments__payouts=payout_ids[0], to_cancel_since__isnull=False).first():
        async_task("refunds.tasks.cancel_in_shop", order.pk, cluster=Lane.SHOP)


def poll_inbox() -> None:
    inbox.poll()


def poll_shop() -> None:
    syncing.poll()


def refresh_shop_order(shop_id: str) -> None:
    try:
        syncing.refresh_order(shop_id=shop_id)
    except (Rejected, Unreachable) as fault:
        logger.warning("Order %s is left to the next poll: %s", shop_id, fault)


def cancel_in_shop(order_id: int) -> None:
    syncing.cancel_in_shop(order_id=order_id)


def reconcile(payment_id: int) -> None:
    if payment := Payment.objects.select_related("order").filter(pk=payment_id).first():
        try:
            payouts.reconcile(payment=payment)
        except Rejected as refusal:
            # Asking again would get the same answer. A payout on this payment gets a ticket that names it.
            logger.warning("Payment %s: %s", payment_id, refusal)


def take_up_withdrawal(withdrawal_id: int) -> None:
    withdrawals.take_up(withdrawal_id=withdrawal_id)


def send_mail(mail_id: int) -> None:
    mail.send(mail_id=mail_id)


def deliver(webhook_id: int) -> None:
    webhooks.deliver(webhook_id=webhook_id)


def sweep() -> None:
    Shop.objects.update(swept_at=timezone.now())
    payouts.sweep()
    for_customers = (
        inbox.queue_poll,
        syncing.sweep,
        owed.sweep,
        returns.sweep,
        withdrawals.sweep,
        alerts.sweep,
        mail.sweep,
        webhooks.sweep,
    )
    for chore in (*for_customers, _draw_sample, _forget_what_has_served, privacy.sweep, discard_debug_chats):
        try:
            chore()
        except Exception:
            logger.exception("A chore of the sweep failed, and the others go on")


def _draw_sample() -> None:
    transcripts.draw_sample(day=timezone.localdate() - timedelta(days=1))


def _forget_what_has_served() -> None:
    # A pass lasts 12 hours, and a token that it buys 24 more.
    for model, kept_for in (
        (FormPost, timedelta(days=2)),
        (EndedVisit, timedelta(days=2)),
        (Ruling, Ruling.KEPT_FOR),
    ):
        model._default_manager.filter(created_at__lt=timezone.now() - kept_for).delete()
