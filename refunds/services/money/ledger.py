"""Reading an order's records into the values that the rules take."""

from dataclasses import replace
from datetime import datetime, timedelta

from django.db.models import QuerySet, Sum
from django.utils import timezone

from refunds.gateways import common_step
from refunds.models import Order, Payout, Refund, RefundLine, Shop, Ticket
from refunds.models.hours import midnight
from refunds.rules.ledger import Ledger, Line, Payment
from refunds.rules.policy import PolicyValues
from refunds.rules.review import History
from refunds.rules.terms import OVERCHARGE, OrderStatus, PaymentStatus
from refunds.services.chat.photos import order_with_same_photo

_RELEASED = [status for status in Refund.Status if status not in Refund.HOLDING]
_TWIN_ORDERS_WITHIN = timedelta(hours=1)


def ledger_of(order: Order, *, without: Refund | None = None) -> Ledger:
    statuses = Refund.objects.filter(order=order).values_list("pk", "status")
    holding = {pk: status for pk, status in statuses if status in Refund.HOLDING}
    if without:
        holding.pop(without.pk, None)
    if not holding:
        return unrefunded_ledger(order)
    booked = RefundLine.objects.filter(refund__in=holding)
    payouts = Payout.objects.filter(refund__in=holding).exclude(status=Payout.Status.VOID)
    in_review = {pk for pk, status in holding.items() if status == Refund.Status.AWAITING_APPROVAL}
    return replace(
        unrefunded_ledger(order),
        bookings=tuple(line.booking for line in booked),
        unapproved=tuple(line.booking for line in booked if line.refund_id in in_review),
        draws=tuple(payout.draw for payout in payouts.select_related("payment")),
    )


def unrefunded_ledger(order: Order) -> Ledger:
    """The order's ledger as if we had made no refund on it."""
    payments = list(order.payments.all())
    return Ledger(
        currency=order.currency,
        status=OrderStatus(order.status),
        as_of=min(order.as_of, order.received_at),
        placed_at=order.placed_at,
        promised_at=order.promised_at,
        delivered_at=order.delivered_at,
        cancelled_by=order.cancelled_by,
        lines=tuple(
            Line(line.reference, line.name, line.quantity, line.paid, line.missing, line.refundable)
            for line in order.lines.all()
        ),
        fees=order.fees,
        payments=tuple(Payment(pay.reference, pay.standing, pay.amount, pay.outside) for pay in payments),
        step=common_step((payment.gateway for payment in payments), order.currency),
    )


def automatic_today(currency: str, now: datetime) -> int:
    start = midnight(timezone.localdate(now))
    today = _counted().filter(refund__currency=currency, refund__created_at__gte=start, refund__signals=[])
    return int(today.aggregate(total=Sum("amount", default=0))["total"])


def history_of(order: Order, policy: PolicyValues, now: datetime) -> History:
    photos = list(order.photos.all())
    since = now - timedelta(days=policy.repeat_days)
    recent = _counted().filter(refund__order__customer=order.customer_id, refund__created_at__gte=since)
    same_total = Order.objects.filter(customer=order.customer_id, currency=order.currency, total=order.total)
    same_time = (order.placed_at - _TWIN_ORDERS_WITHIN, order.placed_at + _TWIN_ORDERS_WITHIN)
    twins = same_total.filter(payments__status=PaymentStatus.CAPTURED, placed_at__range=same_time)
    return History(
        other_refunded_orders=recent.exclude(refund__order=order).values("refund__order").distinct().count(),
        automatic_today=automatic_today(order.currency, now),
        overruled=order.refunds.filter(overruled=True).exists(),
        contradicted=order.tickets.filter(reason=Ticket.Reason.CONFLICT).exists(),
        twin_order=twins.exclude(pk=order.pk).values_list("number", flat=True).first() or "",
        has_photo=bool(photos),
        is_photo_doubted=bool(photos and photos[-1].doubt),
        photo_used_for=order_with_same_photo(order, [photo.fingerprint for photo in photos]),
        reviews_everything=Shop.objects.filter(reviews_everything=True).exists(),
    )


def _counted() -> QuerySet[RefundLine]:
    """The lines that count towards limits beyond their own order."""
    # By exclusion, or SQLite would read the index of statuses, which nearly every refund matches.
    return RefundLine.objects.exclude(refund__status__in=_RELEASED).exclude(part=OVERCHARGE)
