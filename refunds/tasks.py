"""What the worker runs. The broker delivers at least once, so each task is safe to repeat."""

from datetime import timedelta

from django.utils import timezone

from refunds.evaluation.debug_chat import discard_debug_chats
from refunds.models import Payment
from refunds.services import alerts, mail, payouts, samples


def pay(payout_id: int) -> None:
    payouts.pay(payout_id=payout_id)


def reconcile(payment_id: int) -> None:
    if payment := Payment.objects.select_related("order").filter(pk=payment_id).first():
        payouts.reconcile(payment=payment)


def send_mail(mail_id: int) -> None:
    mail.send(mail_id=mail_id)


def sweep() -> None:
    payouts.sweep()
    alerts.sweep()
    mail.sweep()
    discard_debug_chats()
    samples.draw_sample(day=timezone.localdate() - timedelta(days=1))
