"""Row locks. They are always taken in one order: customer, order, the day's cap, conversation."""

from django.db import connection
from django.db.models import Model

from refunds.models import Customer, Order, PolicyLimits, Refund
from refunds.rules.errors import NotFound


def lock_order(order_id: int) -> Order:
    _lock(Customer, orders=order_id)
    return Order.objects.select_for_update(no_key=True).get(pk=order_id)


def lock_customer(customer_id: int) -> None:
    _lock(Customer, pk=customer_id)


def lock_refund(refund_id: int) -> Refund:
    """The refund as it stands once its order is locked."""
    order_id = Refund.objects.filter(pk=refund_id).values_list("order", flat=True).first()
    if order_id is None:
        raise NotFound(f"There is no refund {refund_id}.")
    return lock_order(order_id).refunds.get(pk=refund_id)


def lock_daily_cap(currency: str) -> None:
    """Make decisions in a currency take turns until they commit, since the daily cap spans customers."""
    _lock(PolicyLimits, currency=currency)


def _lock(model: type[Model], **which: object) -> None:
    # On SQLite the transaction holds the one write lock already.
    if connection.features.has_select_for_update:
        rows = model._default_manager.select_for_update(no_key=True, of=["self"])
        list(rows.filter(**which).order_by("pk"))
