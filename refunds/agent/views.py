"""Records as a model is shown them: compact, and with nothing that names the customer or a payment."""

from datetime import datetime
from typing import Self

from django.utils import timezone
from pydantic import BaseModel

from refunds.models import Order
from refunds.wording.status import order_status


class LineView(BaseModel):
    line: str
    name: str
    quantity: int
    paid: str
    marked_missing: int | None


class AmountView(BaseModel):
    amount: str
    status: str


class OrderView(BaseModel):
    order: str
    merchant: str | None
    status: str
    placed: str
    promised: str | None
    total: str
    lines: list[LineView]
    fees: dict[str, str] | None
    payments: list[AmountView]
    refunds: list[AmountView] | None

    @classmethod
    def of(cls, order: Order) -> Self:
        def money(minor: int) -> str:
            return str(order.money(minor))

        return cls(
            order=order.number,
            merchant=order.merchant or None,
            status=order_status(order),
            placed=moment(order.placed_at),
            promised=order.promised_at and moment(order.promised_at),
            total=money(order.total),
            lines=[
                LineView(
                    line=line.reference,
                    name=str(line),
                    quantity=line.quantity,
                    paid=money(line.paid),
                    marked_missing=line.missing or None,
                )
                for line in order.lines.all()
            ],
            fees={name: money(fee) for name, fee in order.fees.items() if fee} or None,
            payments=[
                AmountView(amount=money(pay.amount), status=pay.standing) for pay in order.payments.all()
            ],
            refunds=[AmountView(amount=str(one.money), status=one.status) for one in order.refunds.all()]
            or None,
        )


def moment(value: datetime) -> str:
    return f"{timezone.localtime(value):%Y-%m-%d %H:%M}"
