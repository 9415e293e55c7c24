"""Where an order or a refund stands."""

from collections.abc import Iterable

from django.utils import timezone

from refunds.models import Order, Refund
from refunds.rules.terms import OrderStatus
from refunds.wording.phrases import say


def order_status(order: Order) -> str:
    if order.status == OrderStatus.DELIVERED and order.delivered_at:
        return say("order.delivered_at", order=order, time=order.delivered_at)
    sentence = say(f"order.{order.status}", order=order)
    if order.status in (OrderStatus.DELIVERED, OrderStatus.CANCELLED):
        return sentence
    if order.eta and order.eta > timezone.now():
        return f"{sentence} {say('order.eta', time=order.eta)}"
    if order.promised_at:
        return f"{sentence} {say('order.promised', time=order.promised_at)}"
    return sentence


def refund_status(refunds: Iterable[Refund]) -> str:
    return " ".join(
        say(f"refund.{refund.status}", amount=refund.money, order=refund.order) for refund in refunds
    )


def payment_facts(order: Order) -> str:
    """What an order cost, part by part, and what was charged for it."""
    parts = {
        "items": order.total - sum(order.fees.values()) - order.tax + order.discount,
        "discount": order.discount,
        "tax": order.tax,
        **order.fees,
    }
    breakdown = [say(f"bill.{part}", amount=order.money(amount)) for part, amount in parts.items() if amount]
    payments = [say(f"bill.{pay.standing}", amount=order.money(pay.amount)) for pay in order.payments.all()]
    total = say("bill.total", order=order, total=order.money(order.total), parts=breakdown)
    return f"{total} {say('bill.payments', payments=payments) if payments else say('bill.no_payments')}"
