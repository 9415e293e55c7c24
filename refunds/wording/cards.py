"""Receipts and offers, as the chat shows them."""

from collections.abc import Iterable
from typing import Any

from refunds.models import Offer, Refund, RefundLine
from refunds.rules.money import Money
from refunds.rules.terms import FEES, Rule
from refunds.wording.phrases import say

_SHOWN_AS_ONE_LINE = (Rule.LATE, Rule.VERY_LATE, Rule.DUPLICATE, Rule.EXCESS, Rule.GOODWILL)


def receipt_card(refund: Refund) -> dict[str, Any]:
    return {
        "refund": refund.pk,
        "status": refund.status,
        "status_text": refund.get_status_display(),
        "can_withdraw": refund.status in Refund.WAITING,
        **_card(refund, refund.lines.all()),
    }


def offer_card(offer: Offer) -> dict[str, Any]:
    return {
        "id": offer.pk,
        "expires_at": offer.expires_at.isoformat(),
        **_card(offer, offer_lines(offer)),
    }


def offer_lines(offer: Offer) -> list[RefundLine]:
    return [RefundLine(**line) for line in offer.lines]


def itemise(lines: Iterable[RefundLine], currency: str) -> list[dict[str, str]]:
    amounts: dict[tuple[str, str, str], int] = {}
    for line in lines:
        key = ("" if line.rule in _SHOWN_AS_ONE_LINE else line.part, _label(line), line.evidence)
        amounts[key] = amounts.get(key, 0) + line.amount
    return [
        {"label": label, "evidence": evidence, **_amount(Money(amount, currency))}
        for (_, label, evidence), amount in amounts.items()
        if amount
    ]


def _card(subject: Refund | Offer, lines: Iterable[RefundLine]) -> dict[str, Any]:
    return {
        "order": subject.order.number,
        "currency": subject.currency,
        "test": subject.order.is_test,
        "lines": itemise(lines, subject.currency),
        **_amount(subject.money),
    }


def _amount(money: Money) -> dict[str, str]:
    return {"amount": money.plain, "amount_text": str(money)}


def _label(line: RefundLine) -> str:
    if line.rule in _SHOWN_AS_ONE_LINE:
        return say(f"line.{line.rule}")
    if line.part in FEES:
        return say(f"line.{line.part}")
    return say("line.units", units=line.units, name=line.name) if line.units else line.name
