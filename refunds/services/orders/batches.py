"""Taking in many orders at once."""

from collections.abc import Sequence
from typing import Literal

from django.db import DEFAULT_DB_ALIAS, IntegrityError, connections, transaction
from django.db.models import DateTimeField, JSONField, Model

from refunds.models import Customer, Order
from refunds.models.orders import mailbox_of
from refunds.rules.errors import Invalid
from refunds.rules.terms import GatewayName, OrderStatus
from refunds.services.orders.saving import IncomingOrder, save_copy, update_customer

Saved = Literal["created", "updated", "unchanged", "ignored"] | Invalid
MOST_IN_A_BATCH = 500


def save_batch(
    *, copies: Sequence[IncomingOrder], dry_run: bool = False, from_file: bool = False
) -> list[Saved]:
    """Save orders, each with its own result. New ones are inserted together, which is many times quicker."""
    known = Order.objects.in_bulk([copy.data.number for copy in copies], field_name="number")
    new: dict[str, IncomingOrder] = {}
    for copy in copies:
        if copy.data.number not in known:
            new.setdefault(copy.data.number, copy)
    try:
        if not dry_run:
            _insert(list(new.values()))
    except IntegrityError:
        # Another process has just made one of them.
        new = {}
    results: list[Saved] = []
    for copy in copies:
        if new.get(copy.data.number) is copy:
            results.append("created")
        else:
            results.append(_update(copy, known.get(copy.data.number), dry_run, from_file))
    return results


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
    """Why a file's copy is not saved, if so. Files carry no export date, so a step back marks an old one."""
    if order.shop_id:
        return Invalid({"number": "It comes from the connected shop, which knows it better than a file."})
    stored = {payment.reference: payment for payment in order.payments.all()}
    pairs = [(new, stored[new.reference]) for new in copy.data.payments if new.reference in stored]
    if any((new.gateway, old.gateway) == (GatewayName.MANUAL, GatewayName.STRIPE) for new, old in pairs):
        return Invalid({"payments": "It is refunded through Stripe so far. Ask for Stripe again."})
    stage = list(OrderStatus).index
    is_behind = not order.cancelled_here and stage(copy.data.status) < stage(OrderStatus(order.status))
    if copy.data.shipped_at and not (order.shipped_at or order.delivered_at):
        # Our copy counts as delivered only because it was read without its time of dispatch.
        is_behind = is_behind and order.status == OrderStatus.CANCELLED
    has_fewer_refunds = any(new.refunded is not None and new.refunded < old.refunded for new, old in pairs)
    units = {line.id: line.refunded for line in copy.data.lines}
    has_fewer_refunds |= any(
        units.get(line.reference, line.refunded) < line.refunded for line in order.lines.all()
    )
    return "ignored" if copy.data.as_of == order.as_of and (is_behind or has_fewer_refunds) else None


@transaction.atomic
def _insert(copies: list[IncomingOrder]) -> None:
    details = {copy.data.customer.id: copy.data.customer for copy in copies}
    customers = Customer.objects.in_bulk(details, field_name="reference")
    for customer in sorted(customers.values(), key=lambda customer: customer.pk):
        update_customer(customer=customer, incoming=details[customer.reference])
    unknown = [data for data in details.values() if data.id not in customers]
    new = [
        Customer(reference=data.id, name=data.name, email=data.email, mailbox=mailbox_of(data.email))
        for data in unknown
    ]
    customers |= {customer.reference: customer for customer in Customer.objects.bulk_create(new)}
    orders = [
        copy.fill(Order(number=copy.data.number), customers[copy.data.customer.id].pk) for copy in copies
    ]
    _insert_rows(orders)
    inserted = Order.objects.filter(number__in=[order.number for order in orders])
    ids = dict(inserted.values_list("number", "pk"))
    for order in orders:
        order.pk = ids[order.number]
    pairs = list(zip(copies, orders, strict=True))
    _insert_rows([line for copy, order in pairs for line in copy.lines(order)])
    _insert_rows([payment for copy, order in pairs for payment in copy.payments(order, {})])


def _insert_rows(rows: Sequence[Model]) -> None:
    """Insert with raw SQL. `bulk_create` compiles every value, which would be half of an import's time."""
    if not rows:
        return
    meta, connection = rows[0]._meta, connections[DEFAULT_DB_ALIAS]
    fields = [field for field in meta.concrete_fields if not field.primary_key]
    table = [[getattr(row, field.attname) for field in fields] for row in rows]
    for place, field in enumerate(fields):
        if isinstance(field, DateTimeField | JSONField):
            for values in table:
                values[place] = field.get_db_prep_save(values[place], connection)
    columns = ", ".join(connection.ops.quote_name(str(field.column)) for field in fields)
    placeholders = ", ".join(["%s"] * len(fields))
    with connection.cursor() as cursor:
        cursor.executemany(f"INSERT INTO {meta.db_table} ({columns}) VALUES ({placeholders})", table)
