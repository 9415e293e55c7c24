"""An order in the shape in which the shop sends it."""

from datetime import datetime
from typing import Any

from refunds.models import Order
from refunds.rules.order_data import TIMES
from refunds.rules.terms import CANCELLING_RULES, FEES, OrderStatus, Rule


def as_data(order: Order) -> dict[str, Any]:
    """The order as the shop would send it. Saving this again changes nothing."""

    def plain(minor: int) -> str:
        return order.money(minor).plain

    customer = order.customer
    line_fields = (
        "name",
        "quantity",
        "missing",
        "options",
        "refundable",
        "unsent",
        "returnable",
        "needs_review",
        "refunded",
    )
    lines = [
        {
            "id": line.reference,
            **{name: getattr(line, name) for name in line_fields},
            "unit_price": plain(line.unit_price),
            "paid": plain(line.paid),
        }
        for line in order.lines.all()
    ]
    payments = [
        {
            **{
                name: getattr(payment, name)
                for name in ("reference", "gateway", "status", "captured_at", "account")
            },
            "amount": plain(payment.amount),
            "refunded": plain(payment.refunded),
        }
        for payment in order.payments.all()
    ]
    return {
        **{name: getattr(order, name) for name in ("number", "merchant", "status", "currency", *TIMES)},
        "customer": {"id": customer.reference, "name": customer.name, "email": customer.email},
        "cancelled_by": order.cancelled_by or None,
        "delivery": order.delivery or None,
        "lines": lines,
        **{name: plain(getattr(order, name)) for name in ("discount", "tax", *FEES)},
        "payments": payments,
    }


def status_at(order: Order, moment: datetime) -> OrderStatus:
    """Estimate the order's status at an earlier moment. The records keep only its latest copy."""
    if order.cancelled_here:
        rules = (line.rule for refund in order.refunds.all() for line in refund.lines.all())
        cancelled_as = next((rule for rule in rules if rule in CANCELLING_RULES), None)
        return OrderStatus.ON_THE_WAY if cancelled_as == Rule.OVERDUE else OrderStatus.PLACED
    is_later = order.delivered_at and moment < order.delivered_at <= order.received_at
    return OrderStatus.ON_THE_WAY if is_later else OrderStatus(order.status)
