"""Taking in the shop's copy of an order."""

from datetime import datetime, timedelta
from typing import Literal

from django.db import transaction
from django.db.models import Q
from django.utils import timezone

from refunds.gateways import common_step
from refunds.models import Customer, Order, OrderLine, Payment, Payout
from refunds.rules.errors import Invalid
from refunds.rules.order_data import CustomerData, OrderData, PaymentData, paid_per_line, read_order
from refunds.rules.terms import FEES, GatewayName, OrderStatus, PaymentStatus
from refunds.services.claims import settle_on_delivery
from refunds.services.conflicts import report_conflicts
from refunds.services.ledger import lock_order

Result = Literal["created", "updated", "ignored"]
_COPIED = ("merchant", "currency", "placed_at", "delivered_at", "eta", "discount", "tax", *FEES)
_CLOCK_TOLERANCE = timedelta(days=1)


def save_order(*, number: str, data: object) -> tuple[Order, Result]:
    """Create or update an order. An update older than our copy is ignored."""
    incoming = read_order(number, data)
    for field in ("as_of", "placed_at", "delivered_at"):
        if (moment := getattr(incoming, field)) and moment > timezone.now() + _CLOCK_TOLERANCE:
            raise Invalid({field: "This is more than a day in the future."})
    step = common_step((payment.gateway for payment in incoming.payments), incoming.currency)
    return _save(incoming, paid_per_line(incoming, step))


@transaction.atomic
def _save(incoming: OrderData, paid: list[int]) -> tuple[Order, Result]:
    customer, _ = Customer.objects.get_or_create(reference=incoming.customer.id)
    first_copy = {"customer": customer, "as_of": incoming.placed_at, "placed_at": incoming.placed_at}
    order, created = Order.objects.get_or_create(number=incoming.number, defaults=first_copy)
    order = lock_order(order.pk)
    as_of = incoming.as_of or timezone.now()
    if not created:
        # A copy that was dated ahead of the clock must not shut out those that follow it.
        if as_of < order.as_of and not order.received_at <= as_of <= timezone.now():
            return order, "ignored"
        _refuse_what_refunds_rest_on(order, incoming)

    _update_customer(customer, incoming.customer)
    _update_order(order, incoming, customer=customer, as_of=as_of, lines_total=sum(paid))
    _replace_lines(order, incoming, paid)
    _update_payments(order, incoming.payments)
    if created:
        return order, "created"
    report_conflicts(order=order, shop_status=incoming.status)
    if order.status == OrderStatus.DELIVERED:
        settle_on_delivery(order=order)
    return order, "updated"


def _refuse_what_refunds_rest_on(order: Order, incoming: OrderData) -> None:
    if not order.refunds.exists():
        return
    fault, faults = "This cannot change, since the order has refunds.", {}
    if incoming.customer.id != order.customer.reference:
        faults["customer.id"] = fault
    if incoming.currency != order.currency:
        faults["currency"] = fault
    drawn_on = dict(order.payments.filter(payouts__isnull=False).values_list("reference", "gateway"))
    for index, payment in enumerate(incoming.payments):
        changed = drawn_on.get(payment.reference, payment.gateway) != payment.gateway
        if changed or (payment.gateway == GatewayName.SANDBOX) != order.is_test:
            faults[f"payments.{index}.gateway"] = fault
    if faults:
        raise Invalid(faults)


def _update_customer(customer: Customer, incoming: CustomerData) -> None:
    if details := incoming.model_dump(include={"name", "email"}, exclude_defaults=True):
        Customer.objects.filter(pk=customer.pk).update(**details)


def _update_order(
    order: Order, incoming: OrderData, *, customer: Customer, as_of: datetime, lines_total: int
) -> None:
    for field in _COPIED:
        setattr(order, field, getattr(incoming, field))
    order.customer, order.as_of, order.received_at = customer, as_of, timezone.now()
    order.total = lines_total + sum(order.fees.values())
    order.promised_at = order.promised_at or incoming.promised_at
    order.delivery = incoming.delivery.model_dump(exclude_defaults=True) if incoming.delivery else {}
    if not order.cancelled_here:
        order.status, order.cancelled_by = incoming.status, incoming.cancelled_by or ""
    order.save()


def _replace_lines(order: Order, incoming: OrderData, paid: list[int]) -> None:
    order.lines.all().delete()
    OrderLine.objects.bulk_create(
        OrderLine(order=order, reference=line.id, paid=amount, **line.model_dump(exclude={"id", "paid"}))
        for line, amount in zip(incoming.lines, paid, strict=True)
    )


def _update_payments(order: Order, incoming: list[PaymentData]) -> None:
    if all(payment.captured_at for payment in incoming):
        incoming = sorted(incoming, key=lambda payment: payment.captured_at or order.placed_at)
    known = {payment.reference: payment for payment in order.payments.all()}
    for position, data in enumerate(incoming):
        payment = known.pop(data.reference, None) or Payment(order=order, reference=data.reference)
        payment.position, payment.gateway, payment.status = position, data.gateway, data.status
        payment.amount, payment.captured_at = data.amount, data.captured_at
        if data.refunded is not None:
            _note_running_total(payment, data.refunded)
        payment.save()
    dropped = order.payments.filter(reference__in=known)
    dropped.filter(payouts__isnull=True).delete()
    dropped.update(status=PaymentStatus.VOIDED)


def _note_running_total(payment: Payment, refunded: int) -> None:
    """Work out how much of the shop's total is not ours.

    The total may lag behind our payouts, so what was once seen to be outside stays so
    for as long as the total holds it.
    """
    sent = (
        list(payment.payouts.filter(Q(status__in=Payout.SENT) | Q(paid_at__isnull=False)))
        if payment.pk
        else []
    )
    ours = sum(payout.amount for payout in sent if payout.status != Payout.Status.DUE)
    for payout in sent:
        # The shop may have made a manual payout and not marked it yet, but only if the total has room for it.
        if payout.status == Payout.Status.DUE and ours + payout.amount <= refunded:
            ours += payout.amount
    payment.refunded = refunded
    payment.outside_by_shop = min(refunded, max(payment.outside_by_shop, refunded - ours))
