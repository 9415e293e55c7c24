"""What a decision needs to know from beyond the order's own ledger."""

from collections.abc import Iterator
from datetime import datetime, timedelta

from django.db.models import QuerySet, Sum
from django.utils import timezone

from refunds.models import Customer, Offer, Order, Payment, Refund, RefundLine, Shop, Ticket
from refunds.models.hours import midnight
from refunds.rules.policy import PolicyValues
from refunds.rules.review import History
from refunds.rules.terms import ITEM_PROBLEMS, NO_REFERENCE, OVERCHARGE, GatewayName, PaymentStatus
from refunds.services.chat.photos import order_with_same_photo

_RELEASED = [status for status in Refund.Status if status not in Refund.HOLDING]
_AT_THE_SAME_TIME = timedelta(minutes=1)
"""Another server's clock may be a little ahead."""
_TWIN_ORDERS_WITHIN = timedelta(hours=1)


def history_of(order: Order, policy: PolicyValues, now: datetime) -> History:
    photos, refunds = list(order.photos.all()), list(Refund.objects.filter(order=order))
    return History(
        other_refunded_orders=other_refunded_orders(order, policy, now),
        automatic_today=automatic_today(order, now),
        overruled=any(refund.overruled for refund in refunds),
        contradicted=order.tickets.filter(reason=Ticket.Reason.CONFLICT).exists(),
        twin_order=_twin_of(order),
        has_photo=bool(photos),
        is_photo_doubted=bool(photos and photos[-1].doubt),
        photo_used_for=order_with_same_photo(order, [photo.fingerprint for photo in photos]),
        reviews_everything=Shop.objects.filter(reviews_everything=True).exists(),
        earlier_stories=frozenset(_earlier_stories(order, refunds)),
        payment_shared_with=_order_with_same_payment(order),
    )


def automatic_today(order: Order, now: datetime) -> int:
    """The day's unreviewed refunds that count towards the same cap as this order's."""
    today = _counted_with(order).filter(refund__created_at__gte=midnight(timezone.localdate(now)))
    automatic = today.filter(refund__currency=order.currency, refund__signals=[])
    return int(automatic.aggregate(total=Sum("amount", default=0))["total"])


def _counted_with(order: Order) -> QuerySet[RefundLine]:
    """The lines that count towards limits beyond their own order. Test money has limits of its own."""
    # By exclusion, or SQLite would read the index of statuses, which nearly every refund matches.
    holding = RefundLine.objects.exclude(refund__status__in=_RELEASED)
    return holding.filter(refund__is_test=order.is_test).exclude(part=OVERCHARGE)


def other_refunded_orders(order: Order, policy: PolicyValues, now: datetime) -> int:
    """One inbox is one customer, however many accounts it has."""
    accounts = [order.customer_id]
    if mailbox := order.customer.mailbox:
        accounts += Customer.objects.filter(mailbox=mailbox).values_list("pk", flat=True)
    since = now - timedelta(days=policy.repeat_days)
    recent = _counted_with(order).filter(
        refund__order__customer__in=accounts, refund__created_at__range=(since, now + _AT_THE_SAME_TIME)
    )
    return recent.exclude(refund__order=order).values("refund__order").distinct().count()


def _twin_of(order: Order) -> str:
    same_total = Order.objects.filter(customer=order.customer_id, currency=order.currency, total=order.total)
    same_time = (order.placed_at - _TWIN_ORDERS_WITHIN, order.placed_at + _TWIN_ORDERS_WITHIN)
    twins = same_total.filter(payments__status=PaymentStatus.CAPTURED, placed_at__range=same_time)
    return twins.exclude(pk=order.pk).values_list("number", flat=True).first() or ""


def _earlier_stories(order: Order, refunds: list[Refund]) -> Iterator[tuple[str, str]]:
    for refund in refunds:
        if refund.status == Refund.Status.WITHDRAWN and (refund.signals or refund.is_return):
            yield from ((line.part, line.problem) for line in refund.lines.all() if line.units)
    # An offer for the whole order is left out: customers narrow those down because we misread them.
    for offer in order.offers.filter(needs_review=True).exclude(status=Offer.Status.ACCEPTED):
        yield from (
            (line["part"], line["problem"]) for line in offer.lines if line["problem"] in ITEM_PROBLEMS
        )


def _order_with_same_payment(order: Order) -> str:
    references = {payment.reference for payment in order.payments.all()} - {NO_REFERENCE}
    if order.is_test or not references:
        return ""
    same = (
        Payment.objects.filter(reference__in=references)
        .exclude(order=order)
        .exclude(gateway=GatewayName.SANDBOX)
    )
    drawn_on = same.filter(payouts__refund__status__in=Refund.HOLDING)
    return drawn_on.values_list("order__number", flat=True).first() or ""
