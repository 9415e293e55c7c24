"""What a decision needs to know from beyond the order's own ledger."""

from collections.abc import Iterator
from datetime import datetime, timedelta
from typing import Any

from django.db.models import (
    BooleanField,
    CharField,
    DateTimeField,
    Exists,
    Func,
    IntegerField,
    OuterRef,
    Q,
    Subquery,
)
from django.utils import timezone

from refunds.models import Customer, Offer, Order, Payment, Photo, Refund, RefundLine, Shop, Ticket
from refunds.models.hours import midnight
from refunds.models.prepared import Given, Prepared
from refunds.rules.policy import PolicyValues
from refunds.rules.review import History
from refunds.rules.terms import ITEM_PROBLEMS, NO_REFERENCE, OVERCHARGE, GatewayName, PaymentStatus
from refunds.services.chat.photos import order_with_same_photo

_RELEASED = [status for status in Refund.Status if status not in Refund.HOLDING]
_AT_THE_SAME_TIME = timedelta(minutes=1)
"""Another server's clock may be a little ahead."""
_TWIN_ORDERS_WITHIN = timedelta(hours=1)

_order, _customer = Given("order", IntegerField), Given("customer", IntegerField)
# The lines that count towards limits beyond their own order. Test money has limits of its own.
# Statuses go by exclusion, or SQLite would read their index, which nearly every refund matches.
_counted = (
    RefundLine.objects.exclude(refund__status__in=_RELEASED)
    .filter(refund__is_test=Given("is_test", BooleanField))
    .exclude(part=OVERCHARGE)
    .order_by()
)
_automatic_today = _counted.filter(
    refund__created_at__gte=Given("midnight", DateTimeField),
    refund__currency=Given("currency", CharField),
    refund__signals=[],
).values(total=Func("amount", function="SUM"))
# One inbox is one customer, however many accounts it has.
_mailbox = Customer.objects.filter(pk=_customer).exclude(mailbox="").values("mailbox")
_other_refunded_orders = (
    _counted.filter(
        refund__order__customer__in=Customer.objects.filter(Q(pk=_customer) | Q(mailbox__in=_mailbox)),
        refund__created_at__gte=Given("since", DateTimeField),
        refund__created_at__lte=Given("until", DateTimeField),
    )
    .exclude(refund__order=_order)
    .values(
        orders=Func("refund__order", template="COUNT(DISTINCT %(expressions)s)", output_field=IntegerField())
    )
)
_twins = Order.objects.filter(
    customer=_customer,
    currency=OuterRef("currency"),
    total=OuterRef("total"),
    payments__status=PaymentStatus.CAPTURED,
    placed_at__gte=Given("twins_from", DateTimeField),
    placed_at__lte=Given("twins_until", DateTimeField),
).exclude(pk=_order)
_references = Payment.objects.filter(order=_order).exclude(reference=NO_REFERENCE).values("reference")
_shared_payments = (
    Payment.objects.filter(reference__in=_references)
    .exclude(order=_order)
    .exclude(gateway=GatewayName.SANDBOX)
    .filter(Exists(Refund.objects.filter(payouts__payment=OuterRef("pk")).exclude(status__in=_RELEASED)))
)
_own_refunds = Refund.objects.filter(order=_order)
_offers_for_review = Offer.objects.filter(needs_review=True).exclude(status=Offer.Status.ACCEPTED)

_the_order = Order.objects.filter(pk=_order).only("pk").order_by()
_DAYS_TOTAL = Prepared(_the_order.annotate(automatic_today=Subquery(_automatic_today)))
_FACTS = Prepared(
    _the_order.annotate(
        automatic_today=Subquery(_automatic_today),
        other_refunded_orders=Subquery(_other_refunded_orders),
        twin=Subquery(_twins.values("number")[:1]),
        payment_shared_with=Subquery(_shared_payments.values("order__number")[:1]),
        # To turn down goodwill decides none of the customer's claims.
        overruled=Exists(_own_refunds.filter(overruled=True, granted_by=None)),
        contradicted=Exists(Ticket.objects.filter(order=_order, reason=Ticket.Reason.CONFLICT)),
        reviews_everything=Exists(Shop.objects.filter(reviews_everything=True)),
        has_photo=Exists(Photo.objects.filter(order=_order)),
        has_withdrawn_refund=Exists(_own_refunds.filter(status=Refund.Status.WITHDRAWN)),
        has_offer_for_review=Exists(_offers_for_review.filter(order=_order)),
    )
)


def history_of(order: Order, policy: PolicyValues, now: datetime) -> History:
    facts: Any = _FACTS.first(
        **_day_of(order, now),
        customer=order.customer_id,
        since=now - timedelta(days=policy.repeat_days),
        until=now + _AT_THE_SAME_TIME,
        twins_from=order.placed_at - _TWIN_ORDERS_WITHIN,
        twins_until=order.placed_at + _TWIN_ORDERS_WITHIN,
    )
    photos = list(order.photos.all()) if facts.has_photo else []
    has_stories = facts.has_withdrawn_refund or facts.has_offer_for_review
    return History(
        other_refunded_orders=facts.other_refunded_orders,
        automatic_today=int(facts.automatic_today or 0),
        overruled=bool(facts.overruled),
        contradicted=bool(facts.contradicted),
        twin_order=facts.twin or "",
        has_photo=bool(photos),
        is_photo_doubted=bool(photos and photos[-1].doubt),
        photo_used_for=order_with_same_photo(order, [photo.fingerprint for photo in photos]),
        reviews_everything=bool(facts.reviews_everything),
        earlier_stories=frozenset(_earlier_stories(order) if has_stories else ()),
        payment_shared_with="" if order.is_test else facts.payment_shared_with or "",
    )


def automatic_today(order: Order, now: datetime) -> int:
    """The day's unreviewed refunds that count towards the same cap as this order's."""
    facts: Any = _DAYS_TOTAL.first(**_day_of(order, now))
    return int(facts.automatic_today or 0)


def _day_of(order: Order, now: datetime) -> dict[str, object]:
    start = midnight(timezone.localdate(now))
    return {"order": order.pk, "is_test": order.is_test, "currency": order.currency, "midnight": start}


def _earlier_stories(order: Order) -> Iterator[tuple[str, str]]:
    for refund in Refund.objects.filter(order=order, status=Refund.Status.WITHDRAWN):
        if refund.signals or refund.is_return:
            yield from ((line.part, line.problem) for line in refund.lines.all() if line.units)
    # An offer for the whole order is left out: customers narrow those down because we misread them.
    for offer in _offers_for_review.filter(order=order):
        yield from (
            (line["part"], line["problem"]) for line in offer.lines if line["problem"] in ITEM_PROBLEMS
        )
