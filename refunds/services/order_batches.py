"""Taking in many orders at once."""

from collections.abc import Sequence
from typing import Literal

from django.db import IntegrityError, transaction

from refunds.models import Customer, Order, OrderLine, Payment
from refunds.rules.errors import Invalid
from refunds.rules.terms import GatewayName, OrderStatus
from refunds.services.orders import Copy, save_copy, update_customer

Outcome = Literal["created", "updated", "unchanged", "ignored"] | Invalid
MOST_IN_A_BATCH = 500


def save_batch(*, copies: Sequence[Copy], dry_run: bool = False, from_file: bool = False) -> list[Outcome]:
    """Each order stands or falls by itself. New ones are inserted together, which is many times quicker."""
    known = Order.objects.in_bulk([copy.data.number for copy in copies], field_name="number")
    first: dict[str, Copy] = {}
    for copy in copies:
        if copy.data.number not in known:
            first.setdefault(copy.data.number, copy)
    try:
        if not dry_run:
            _insert(list(first.values()))
    except IntegrityError:
        # Another process has just made one of them.
        first = {}
    return [
        "created"
        if first.get(copy.data.number) is copy
        else _update(copy, known.get(copy.data.number), dry_run, from_file)
        for copy in copies
    ]


def _update(copy: Copy, order: Order | None, dry_run: bool, from_file: bool) -> Outcome:
    # Without its own date, a copy that is the same still says that the order has not moved on.
    if order and order.digest == copy.digest and copy.data.as_of:
        return "unchanged"
    if order and from_file and (objection := _against_file(copy, order)):
        return objection
    if dry_run:
        return "ignored" if order and copy.is_older_than(order) else "updated"
    try:
        return save_copy(copy=copy)[1]
    except Invalid as error:
        return error


def _against_file(copy: Copy, order: Order) -> Outcome | None:
    """A file does not say when it was exported, so a step back marks it as the older copy."""
    stages, stored = list(OrderStatus), {payment.reference: payment for payment in order.payments.all()}
    pairs = [(new, stored[new.reference]) for new in copy.data.payments if new.reference in stored]
    if any((new.gateway, old.gateway) == (GatewayName.MANUAL, GatewayName.STRIPE) for new, old in pairs):
        return Invalid({"payments": "It is refunded through Stripe so far. Ask for Stripe again."})
    is_behind = not order.cancelled_here and stages.index(copy.data.status) < stages.index(
        OrderStatus(order.status)
    )
    has_fewer_refunds = any(new.refunded is not None and new.refunded < old.refunded for new, old in pairs)
    return "ignored" if copy.data.as_of == order.as_of and (is_behind or has_fewer_refunds) else None


@transaction.atomic
def _insert(copies: list[Copy]) -> None:
    details = {copy.data.customer.id: copy.data.customer for copy in copies}
    customers = Customer.objects.in_bulk(details, field_name="reference")
    for customer in sorted(customers.values(), key=lambda one: one.pk):
        update_customer(customer=customer, incoming=details[customer.reference])
    new = [
        Customer(reference=id, name=one.name, email=one.email)
        for id, one in details.items()
        if id not in customers
    ]
    customers |= {customer.reference: customer for customer in Customer.objects.bulk_create(new)}
    orders = Order.objects.bulk_create(
        copy.fill(Order(number=copy.data.number), customers[copy.data.customer.id].pk) for copy in copies
    )
    pairs = list(zip(copies, orders, strict=True))
    OrderLine.objects.bulk_create(line for copy, order in pairs for line in copy.lines(order))
    Payment.objects.bulk_create(payment for copy, order in pairs for payment in copy.payments(order, {}))
