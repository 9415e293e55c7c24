"""Receipts and offers, as the chat shows them."""

from collections.abc import Iterable
from typing import Any

from refunds.models import Offer, Refund, RefundLine
from refunds.models.event_contents import CardLine, OfferCard, ReceiptCard
from refunds.rules.money import Money
from refunds.rules.policy import PolicyValues
from refunds.rules.terms import FEES, Rule
from refunds.wording.arithmetic import arithmetic
from refunds.wording.phrases import active_language, say, show
from refunds.wording.policy import policy_in_words
from refunds.wording.status import how_to_return, shops_reference, status_label

_SHOWN_AS_ONE_LINE = (Rule.LATE, Rule.VERY_LATE, Rule.DUPLICATE, Rule.EXCESS, Rule.GOODWILL, Rule.OWED)
_POLICY_SUBJECTS = {
    "late": (Rule.LATE, Rule.VERY_LATE),
    "items": (Rule.MARKED_MISSING, Rule.REPORTED_ITEM, Rule.WHOLE_ORDER_UNUSABLE),
    "part": (Rule.PART_OF_ITEM,),
    "not_delivered": (Rule.OVERDUE, Rule.NOT_RECEIVED),
    "charged_twice": (Rule.DUPLICATE, Rule.EXCESS),
    "cancel": (Rule.CANCEL,),
    "cancelled": (Rule.CANCELLED,),
    "return": (Rule.RETURN,),
}


def receipt_card(refund: Refund) -> ReceiptCard:
    return ReceiptCard(
        refund=refund.pk,
        status=refund.status,
        status_text=status_label(refund.status, refund.remedy),
        remedy=refund.remedy,
        notes=receipt_notes(refund),
        return_reference=refund.return_reference or None,
        return_by=refund.return_by and refund.return_by.isoformat(),
        can_withdraw=refund.status in Refund.WAITING,
        can_appeal=refund.overruled,
        **_card(refund, list(refund.lines.all()), PolicyValues.model_validate(refund.policy)),
    )


def receipt_notes(refund: Refund) -> list[str]:
    notes = []
    if refund.amount < refund.requested and not refund.is_goodwill:
        requested = refund.order.money(refund.requested)
        notes.append(say("news.reduced", amount=refund.money, requested=requested, order=refund.order))
    if refund.overruled and refund.note:
        notes.append(say("news.reason", note=refund.note))
    notes += [*how_to_return(refund), *shops_reference(refund)]
    if refund.owed.minor and refund.status in Refund.HOLDING:
        notes.append(say("refund.owed", amount=refund.owed))
    return notes


def offer_card(offer: Offer, policy: PolicyValues) -> OfferCard:
    card = _card(offer, offer_lines(offer), policy)
    expires_at = offer.expires_at.isoformat()
    return OfferCard(
        id=offer.pk, expires_at=expires_at, wants_photo=offer.wants_photo, remedies=offer.remedies, **card
    )


def offer_lines(offer: Offer) -> list[RefundLine]:
    return [RefundLine(**line) for line in offer.lines]


def itemise(lines: Iterable[RefundLine], currency: str) -> list[CardLine]:
    return [_row(group, currency) for group in line_groups(lines)]


def line_groups(lines: Iterable[RefundLine]) -> list[list[RefundLine]]:
    """The lines that make each row of a card."""
    groups: dict[tuple[str, str, str], list[RefundLine]] = {}
    for line in lines:
        key = ("" if line.rule in _SHOWN_AS_ONE_LINE else line.part, _label(line), line.evidence)
        groups.setdefault(key, []).append(line)
    return [group for group in groups.values() if any(line.amount for line in group)]


def rules_behind(lines: Iterable[RefundLine], policy: PolicyValues, currency: str) -> list[str]:
    """The passages of the policy from which these amounts follow."""
    rules, words = {line.rule for line in lines}, policy_in_words(policy, currency)
    return [text for name, text in words.items() if not rules.isdisjoint(_POLICY_SUBJECTS.get(name, ()))]


def _row(group: list[RefundLine], currency: str, **more: str) -> CardLine:
    amount = Money(sum(line.amount for line in group), currency)
    first = group[0]
    translated = first.translated_evidence if active_language() != "en" else ""
    return CardLine(label=_label(first), evidence=translated or first.evidence, **_amount(amount), **more)


def _card(subject: Refund | Offer, lines: list[RefundLine], policy: PolicyValues) -> dict[str, Any]:
    order, currency = subject.order, subject.currency
    bought = list(order.lines.all())
    groups = line_groups(lines)
    rows = [_row(group, currency, arithmetic=arithmetic(group, order, bought, policy)) for group in groups]
    if isinstance(subject, Refund) and subject.goods_received_at:
        # A return's lines still say that they are to be returned.
        for row, group in zip(rows, groups, strict=True):
            if group[0].rule == Rule.RETURN:
                row.evidence = say("evidence.returned")
    return {
        "order": order.number,
        "currency": currency,
        "test": order.is_test,
        "lines": rows,
        "rules": rules_behind(lines, policy, currency),
        **_amount(subject.money),
    }


def _amount(money: Money) -> dict[str, str]:
    return {"amount": money.plain, "amount_text": show(money)}


def _label(line: RefundLine) -> str:
    if line.rule in _SHOWN_AS_ONE_LINE:
        return say(f"line.{line.rule}")
    if line.part in FEES:
        return say(f"line.{line.part}")
    if line.rule == Rule.PART_OF_ITEM:
        return say("line.part_of_item", units=line.units, name=line.name)
    return say("line.units", units=line.units, name=line.name) if line.units else line.name
