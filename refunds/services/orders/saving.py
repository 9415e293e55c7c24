"""Taking in the shop's copy of an order."""

import hashlib
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import timedelta
from typing import Literal, Self

from django.db import transaction
from django.db.models import Q
from django.utils import timezone

from refunds.gateways import common_step
from refunds.models import Customer, Order, OrderLine, Payment, Payout
from refunds.models.orders import mailbox_of
from refunds.rules.errors import Invalid
from refunds.rules.order_data import CustomerData, OrderData, paid_per_line, read_order
from refunds.rules.terms import FEES, GatewayName, PaymentStatus, Remedy
from refunds.services.money.claims import settle_waiting_claims
from refunds.services.money.conflicts import report_conflicts
from refunds.services.money.locks import lock_order
from refunds.services.money.owed import pay_what_is_owed

Result = Literal["created", "updated", "ignored"]
_COPIED = ("merchant", "currency", "placed_at", "shipped_at", "delivered_at", "eta", "discount", "tax", *FEES)
_CLOCK_TOLERANCE = timedelta(days=1)


@dataclass(frozen=True, slots=True)
class IncomingOrder:
    """An order that has passed every check that needs no database."""

    data: OrderData
    paid: list[int]
    digest: str

    @classmethod
    def of(cls, number: str, data: object) -> Self:
        incoming, latest = read_order(number, data), timezone.now() + _CLOCK_TOLERANCE
        for field in ("as_of", "placed_at", "shipped_at", "delivered_at"):
            if (moment := getattr(incoming, field)) and moment > latest:
                raise Invalid({field: "This is more than a day in the future."})
        step = common_step((payment.gateway for payment in incoming.payments), incoming.currency)
        digest = hashlib.blake2b(incoming.model_dump_json().encode(), digest_size=16).hexdigest()
        return cls(incoming, paid_per_line(incoming, step), digest)

    def is_older_than(self, order: Order) -> bool:
        as_of = self.data.as_of or timezone.now()
        # A copy that was dated ahead of the clock must not shut out those that follow it.
        return as_of < order.as_of and not order.received_at <= as_of <= timezone.now()

    def fill(self, order: Order, customer_id: int) -> Order:
        incoming, now = self.data, timezone.now()
        for field in _COPIED:
            setattr(order, field, getattr(incoming, field))
        order.customer_id, order.as_of, order.received_at = customer_id, incoming.as_of or now, now
        order.total, order.digest = sum(self.paid) + sum(order.fees.values()), self.digest
        order.promised_at = order.promised_at or incoming.promised_at
        order.delivery = incoming.delivery.model_dump(exclude_defaults=True) if incoming.delivery else {}
        if not order.cancelled_here:
            order.status, order.cancelled_by = incoming.status, incoming.cancelled_by or ""
        else:
            order.status_in_shop = incoming.status
        return order

    def lines(self, order: Order) -> Iterator[OrderLine]:
        for line, paid in zip(self.data.lines, self.paid, strict=True):
            details = line.model_dump(exclude={"id", "paid"})
            yield OrderLine(order_id=order.pk, reference=line.id, paid=paid, **details)

    def payments(self, order: Order, known: dict[str, Payment]) -> Iterator[Payment]:
        incoming = self.data.payments
        if all(payment.captured_at for payment in incoming):
            incoming = sorted(incoming, key=lambda payment: payment.captured_at or order.placed_at)
        for position, data in enumerate(incoming):
            payment = known.get(data.reference) or Payment(order_id=order.pk, reference=data.reference)
            payment.position, payment.gateway, payment.status = position, data.gateway, data.status
            payment.amount, payment.captured_at, payment.account = data.amount, data.captured_at, data.account
            if data.refunded is not None:
                _note_running_total(payment, data.refunded)
            yield payment


def save_order(*, number: str, data: object) -> tuple[Order, Result]:
    """Create or update an order. An update older than our copy is ignored."""
    return save_copy(copy=IncomingOrder.of(number, data))


@transaction.atomic
def save_copy(*, copy: IncomingOrder) -> tuple[Order, Result]:
    copy = _without_erased_details(copy)
    incoming = copy.data
    customer, _ = Customer.objects.get_or_create(reference=incoming.customer.id)
    first_copy = {"customer": customer, "as_of": incoming.placed_at, "placed_at": incoming.placed_at}
    order, created = Order.objects.get_or_create(number=incoming.number, defaults=first_copy)
    order = lock_order(order.pk)
    if not created:
        if copy.is_older_than(order):
            return order, "ignored"
        _refuse_changes_under_refunds(order, incoming)

    update_customer(customer=customer, incoming=incoming.customer)
    copy.fill(order, customer.pk).save()
    order.lines.all().delete()
    OrderLine.objects.bulk_create(copy.lines(order))
    for payment in copy.payments(order, {payment.reference: payment for payment in order.payments.all()}):
        payment.save()
    dropped = order.payments.exclude(reference__in=[payment.reference for payment in incoming.payments])
    dropped.filter(payouts__isnull=True).delete()
    dropped.update(status=PaymentStatus.VOIDED)
    if created:
        return order, "created"
    report_conflicts(order=order, shop_status=incoming.status)
    pay_what_is_owed(order=order)
    settle_waiting_claims(order=order)
    return order, "updated"


def _without_erased_details(copy: IncomingOrder) -> IncomingOrder:
    """Strip the customer's details from the copy, if the order's owner has been erased."""
    owner = Customer.objects.filter(orders__number=copy.data.number).first()
    if owner is None or owner.reference != owner.erased_reference:
        return copy
    lines = [line.model_copy(update={"options": []}) for line in copy.data.lines]
    nobody = {"customer": CustomerData(id=owner.reference), "delivery": None, "lines": lines}
    return replace(copy, data=copy.data.model_copy(update=nobody))


def _refuse_changes_under_refunds(order: Order, incoming: OrderData) -> None:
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


def update_customer(*, customer: Customer, incoming: CustomerData) -> None:
    name, email = incoming.name or customer.name, incoming.email or customer.email
    if (name, email) != (customer.name, customer.email):
        customer.name, customer.email, customer.mailbox = name, email, mailbox_of(email)
        customer.save(update_fields=["name", "email", "mailbox"])


def _note_running_total(payment: Payment, refunded: int) -> None:
    """Work out how much of the shop's total is not ours.

    The total may lag behind our payouts, so what was once seen to be outside stays so
    for as long as the total holds it.
    """
    may_have_moved = Q(status__in=Payout.SENT) | Q(paid_at__isnull=False)
    sent = list(payment.payouts.filter(may_have_moved, remedy=Remedy.MONEY)) if payment.pk else []
    ours = sum(payout.amount for payout in sent if payout.status != Payout.Status.DUE)
    for payout in sent:
        # The shop may have made a manual payout and not marked it yet, but only if the total has room for it.
        if payout.status == Payout.Status.DUE and ours + payout.amount <= refunded:
            ours += payout.amount
    payment.refunded = refunded
    payment.outside_by_shop = min(refunded, max(payment.outside_by_shop, refunded - ours))
