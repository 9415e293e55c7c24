"""Taking in many orders at once."""

from collections.abc import Sequence
from typing import Literal

from django.db import DEFAULT_DB_ALIAS, IntegrityError, connections, transaction
from django.db.models import DateTimeField, JSONField, Model

from refunds.models import Customer, Order
from refunds.rules.errors import Invalid
from refunds.rules.terms import GatewayName, OrderStatus
from refunds.services.orders.saving import IncomingOrder, save_copy, update_customer

Saved = Literal["created", "updated", "unchanged", "ignored"] | Invalid
MOST_IN_A_BATCH = 500


def save_batch(
    *, copies: Sequence[IncomingOrder], dry_run: bool = False, from_file: bool = False
) -> list[Saved]:
    """Each order stands or falls by itself. New ones are inserted together, which is many times quicker."""
    known = Order.objects.in_bulk([copy.data.number for copy in copies], field_name="number")
    first: dict[str, IncomingOrder] = {}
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


def _update(copy: IncomingOrder, order: Order | None, dry_run: bool, from_file: bool) -> Saved:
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


def _against_file(copy: IncomingOrder, order: Order) -> Saved | None:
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
def _insert(copies: list[IncomingOrder]) -> None:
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
    orders = [
        copy.fill(Order(number=copy.data.number), customers[copy.data.customer.id].pk) for copy in copies
    ]
    _insert_rows(orders)
    ids = dict(
        Order.objects.filter(number__in=[order.number for order in orders]).values_list("number", "pk")
    )
    for order in orders:
        order.pk = ids[order.number]
    pairs = list(zip(copies, orders, strict=True))
    _insert_rows([line for copy, order in pairs for line in copy.lines(order)])
    _insert_rows([payment for copy, order in pairs for payment in copy.payments(order, {})])


def _insert_rows(rows: Sequence[Model]) -> None:
    """`bulk_create` compiles SQL for every value, which would be half of a large import's time."""
    if not rows:
        return
    meta, connection = rows[0]._meta, connections[DEFAULT_DB_ALIAS]
    fields = [field for field in meta.concrete_fields if not field.primary_key]
    adapted = [(place, one) for place, one in enumerate(fields) if isinstance(one, DateTimeField | JSONField)]
    values = [[getattr(row, field.attname) for field in fields] for row in rows]
    for own in values:
        for place, field in adapted:
            own[place] = field.get_db_prep_save(own[place], connection)
    columns = ", ".join(connection.ops.quote_name(str(field.column)) for field in fields)
    with connection.cursor() as cursor:
        cursor.executemany(
            f"INSERT INTO {meta.db_table} ({columns}) VALUES ({', '.join(['%s'] * len(fields))})", values
        )
