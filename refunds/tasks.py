"""What the worker runs. The broker delivers at least once, so each task is safe to repeat."""

from refunds.models import Payment
from refunds.services import payouts


def pay(payout_id: int) -> None:
    payouts.pay(payout_id=payout_id)


def reconcile(payment_id: int) -> None:
    if payment := Payment.objects.select_related("order").filter(pk=payment_id).first():
        payouts.reconcile(payment=payment)


def sweep() -> None:
    payouts.sweep()
