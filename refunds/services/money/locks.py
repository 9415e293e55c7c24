"""Row locks. They are always taken in one order: customer, order, the day's cap, conversation."""

from typing import Any

from django.db import connection
from django.db.models import CharField, IntegerField

from refunds.models import Customer, Order, PolicyLimits, Refund
from refunds.models.prepared import Given, Prepared
from refunds.rules.errors import NotFound

_id = Given("id", IntegerField)
_customers = Customer.objects.select_for_update(no_key=True, of=["self"]).only("pk")
_CUSTOMER, _OWNER = Prepared(_customers.filter(pk=_id)), Prepared(_customers.filter(orders=_id))
_ORDER = Prepared(Order.objects.select_for_update(no_key=True).filter(pk=_id))
_REFUND = Prepared(Refund.objects.filter(pk=_id))
_CAPS = Prepared(
    PolicyLimits.objects.select_for_update(no_key=True).filter(currency=Given("id", CharField)).order_by("pk")
)


def lock_order(order_id: int) -> Order:
    _lock(_OWNER, order_id)
    if (order := _ORDER.first(id=order_id)) is None:
        raise Order.DoesNotExist
    return order


def lock_customer(customer_id: int) -> None:
    _lock(_CUSTOMER, customer_id)


def lock_refund(refund_id: int) -> Refund:
    """The refund as it stands once its order is locked."""
    if (unlocked := _REFUND.first(id=refund_id)) is None:
        raise NotFound(f"There is no refund {refund_id}.")
    order = lock_order(unlocked.order_id)
    (refund,) = _REFUND(id=refund_id)
    refund.order = order
    return refund


def lock_daily_cap(currency: str) -> None:
    """Make decisions in a currency take turns until they commit, since the daily cap spans customers."""
    _lock(_CAPS, currency)


def _lock(rows: Prepared[Any], id: object) -> None:
    # On SQLite the transaction holds the one write lock already.
    if connection.features.has_select_for_update:
        rows(id=id)
