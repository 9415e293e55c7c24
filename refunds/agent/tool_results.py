"""What the tools tell a model: compact, and with no customer's name and no payment's id."""

from collections.abc import Iterable
from datetime import datetime
from typing import Self

from django.utils import timezone
from pydantic import BaseModel

from refunds.models import Offer, Order, Refund, RefundLine
from refunds.rules.decide import Decision
from refunds.services.money.claims import Settlement
from refunds.wording import explain
from refunds.wording.cards import itemise, offer_lines, receipt_notes
from refunds.wording.decisions import declines_in_words
from refunds.wording.status import order_status

_MOST_ROWS = 10
_LONGEST_NOTE = 300
_DELIVERY_FIELDS = ("courier", "address", "note")


class LineView(BaseModel):
    line: str
    name: str
    quantity: int
    paid: str
    marked_missing: int | None


class PaymentView(BaseModel):
    amount: str
    status: str
    refunded_by_the_shop: str | None


class RefundView(BaseModel):
    refund: int
    amount: str
    status: str
    covers: list[str]
    staffs_reason: str | None
    taken_as: str | None
    notes: list[str] | None

    @classmethod
    def of(cls, refund: Refund) -> Self:
        return cls(
            refund=refund.pk,
            amount=str(refund.money),
            status=refund.status,
            covers=_covered(refund.lines.all(), refund.currency),
            staffs_reason=refund.note[:_LONGEST_NOTE] or None,
            taken_as=None if refund.is_money else refund.remedy,
            notes=receipt_notes(refund) or None,
        )


class OfferView(BaseModel):
    offer: int
    order: str
    amount: str
    covers: list[str]
    remedies: list[str] | None
    needs_staffs_approval: bool | None
    a_photo_would_spare_that: bool | None

    @classmethod
    def of(cls, offer: Offer) -> Self:
        return cls(
            offer=offer.pk,
            order=offer.order.number,
            amount=str(offer.money),
            covers=_covered(offer_lines(offer), offer.currency),
            remedies=offer.remedies if len(offer.remedies) > 1 else None,
            needs_staffs_approval=offer.needs_review or None,
            a_photo_would_spare_that=offer.wants_photo or None,
        )


class OrderView(BaseModel):
    order: str
    merchant: str | None
    status: str
    cancelled_by: str | None
    placed: str
    promised: str | None
    delivery: dict[str, str] | None
    total: str
    lines: list[LineView]
    fees: dict[str, str] | None
    payments: list[PaymentView]
    refunds: list[RefundView] | None

    @classmethod
    def of(cls, order: Order) -> Self:
        def money(minor: int) -> str:
            return str(order.money(minor))

        delivery = {name: order.delivery.get(name, "")[:_LONGEST_NOTE] for name in _DELIVERY_FIELDS}
        fees = order.fees | {"tax": order.tax, "discount": order.discount}
        return cls(
            order=order.number,
            merchant=order.merchant or None,
            status=order_status(order),
            cancelled_by=order.cancelled_by or None,
            placed=moment(order.placed_at),
            promised=order.promised_at and moment(order.promised_at),
            delivery={name: text for name, text in delivery.items() if text} or None,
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
            fees={name: money(fee) for name, fee in fees.items() if fee} or None,
            payments=[
                PaymentView(
                    amount=money(pay.amount),
                    status=pay.standing,
                    refunded_by_the_shop=money(pay.outside) if pay.outside else None,
                )
                for pay in order.payments.all()
            ],
            refunds=[RefundView.of(refund) for refund in order.known_refunds] or None,
        )


def moment(value: datetime) -> str:
    return f"{timezone.localtime(value):%Y-%m-%d %H:%M}"


def _covered(lines: Iterable[RefundLine], currency: str) -> list[str]:
    rows = itemise(lines, currency)[:_MOST_ROWS]
    return [f"{row.label}, {row.amount_text}. {row.evidence}" for row in rows]


class Verdict(BaseModel):
    problems: list[str]
    result: str
    amount: str | None = None
    why: str | None = None


class Report(BaseModel):
    verdicts: list[Verdict]
    say: str | None = None
    """What the customer is told."""


def preview_verdicts(order: Order, decision: Decision) -> list[Verdict]:
    verdicts = []
    for grant in (*decision.due, *decision.offered):
        result = "would be offered" if grant.needs_acceptance else "would be refunded"
        if grant.signals:
            result += ", if staff approve"
        problems: list[str] = [grant.claim.problem] if grant.claim else []
        amount, why = str(order.money(grant.amount)), explain("evidence", grant.evidence)
        verdicts.append(Verdict(problems=problems, result=result, amount=amount, why=why))
    for decline in decision.declined:
        why = declines_in_words(order, [decline])
        verdicts.append(Verdict(problems=[decline.claim.problem], result="would be declined", why=why))
    return verdicts


def settlement_verdicts(settlement: Settlement) -> list[Verdict]:
    verdicts = []
    for refund in settlement.refunds:
        problems = list(dict.fromkeys(line.problem for line in refund.lines.all()))
        verdicts.append(Verdict(problems=problems, result=refund.status, amount=str(refund.money)))
    for offer in settlement.offers:
        problems = list(dict.fromkeys(line["problem"] for line in offer.lines))
        verdicts.append(Verdict(problems=problems, result="offered", amount=str(offer.money)))
    for decline in settlement.declined:
        verdicts.append(Verdict(problems=[decline.claim.problem], result="declined", why=decline.reason.code))
    return verdicts
