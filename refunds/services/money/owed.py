"""The rest of a refund whose order was only partly captured. It follows when the capture does."""

from dataclasses import replace

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from refunds.models import Order, Refund, RefundLine
from refunds.rules.decide import rest_of
from refunds.services.audit_log import SYSTEM
from refunds.services.chat.languages import in_customers_language
from refunds.services.money.history import history_of
from refunds.services.money.ledger import ledger_of
from refunds.services.money.locks import lock_daily_cap, lock_order
from refunds.services.money.refunds import announce, create_refund, tell_news
from refunds.services.setup.policies import values_for


def sweep() -> None:
    """For the refunds that were still waiting when their order's update came."""
    for order_id in set(_owing().values_list("refund__order", flat=True)):
        with transaction.atomic():
            pay_what_is_owed(order=lock_order(order_id))


def pay_what_is_owed(*, order: Order) -> None:
    """The caller holds the order's lock."""
    if not (lines := list(_owing().filter(refund__order=order).select_related("refund"))):
        return
    lock_daily_cap(order.currency)
    ledger, policy, first = ledger_of(order), values_for(order), lines[0].refund
    grant = rest_of(
        [line.booking for line in lines], ledger, policy, history_of(order, policy, timezone.now())
    )
    if not grant.amount and ledger.to_be_captured:
        return
    unpaid = sum(line.owed for line in lines) - grant.amount
    for line, booking in zip(lines, grant.bookings, strict=True):
        line.owed = line.owed - booking.amount if ledger.to_be_captured else 0
    RefundLine.objects.bulk_update(lines, ["owed"])
    if grant.amount:
        grant = replace(grant, bookings=tuple(booking for booking in grant.bookings if booking.amount))
        with in_customers_language(order.customer_id):
            rest = create_refund(
                order=order, grants=[grant], policy=policy, by=SYSTEM, conversation=first.conversation
            )
        tell_news(rest, "news.now_charged", f"refund.{rest.status}")
    if unpaid and not ledger.to_be_captured:
        tell_news(first, "news.no_longer_owed", amount=order.money(unpaid))
    # Its receipt still says what was owed.
    announce(refund=Refund.objects.get(pk=first.pk))


def _owing() -> QuerySet[RefundLine]:
    released = (Refund.Status.PROCESSING, Refund.Status.PAID)
    return RefundLine.objects.filter(owed__gt=0, refund__status__in=released)
