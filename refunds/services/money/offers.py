"""The customer's own decisions. A language model can only pass them on."""

from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from django.db import transaction
from django.utils import timezone, translation

from refunds.models import Conversation, Offer, Refund, Ticket
from refunds.rules.decide import into_refunds
from refunds.rules.errors import AlreadyDecided, Invalid, NotFound, Refused
from refunds.rules.remedies import remedies_for, taken_as
from refunds.rules.terms import Remedy
from refunds.services.audit_log import CUSTOMER
from refunds.services.chat.tickets import hand_off
from refunds.services.money.claims import Settlement, act_on, case_of, close_offer, keep_for_back_tests
from refunds.services.money.ledger import ledger_of
from refunds.services.money.locks import lock_daily_cap, lock_order, lock_refund
from refunds.services.money.refunds import cancel_order, create_refund, lines_of, move
from refunds.services.setup.policies import values_for
from refunds.wording import say
from refunds.wording.cards import itemise
from refunds.wording.status import refund_status


@transaction.atomic
def accept_offer(*, conversation: Conversation, offer_id: int, remedy: Remedy = Remedy.MONEY) -> str:
    """Decide again under the lock, and refund only on the terms that the customer saw. Returns the reply."""
    offer = _lock_open(conversation, offer_id)
    if remedy not in offer.remedies:
        raise Refused(say(f"offer.no_{remedy}"))
    order, records = offer.order, list(offer.claims.all())
    lock_daily_cap(order.currency)
    policy = values_for(order)
    case = case_of(order, ledger_of(order), records, policy, remedy)
    try:
        decision = case.decided_by(policy)
    except Invalid:
        close_offer(offer=offer, status=Offer.Status.REPLACED)
        return say("offer.order_changed", order=order)

    grants = [*decision.due, *decision.offered]
    expired = offer.expires_at <= timezone.now()
    same_terms = bool(grants) and _terms(lines_of(grants)) == _terms(offer.lines)
    if (
        expired
        or not same_terms
        or offer.currency != order.currency
        or remedy not in remedies_for(grants, policy)
    ):
        close_offer(offer=offer, status=Offer.Status.REPLACED)
        keep_for_back_tests(order, case, decision.due, was_offered=bool(decision.offered))
        settlement = act_on(
            decision, conversation=conversation, order=order, records=records, policy=policy, wants=remedy
        )
        return f"{say('offer.expired' if expired else 'offer.changed')} {settlement.in_words}"

    keep_for_back_tests(order, case, taken_as(remedy, grants), is_acceptance=True)
    close_offer(offer=offer, status=Offer.Status.ACCEPTED, by=CUSTOMER)
    if not offer.amount:
        cancel_order(order=order, by=CUSTOMER)
        return say("outcome.cancelled_unpaid", order=order)
    origin = {"conversation": conversation, "offer": offer, "remedy": remedy}
    refunds = [
        create_refund(order=order, grants=group, policy=policy, by=CUSTOMER, **origin)
        for group in into_refunds(taken_as(remedy, grants))
    ]
    return Settlement(order, refunds).in_words


@transaction.atomic
def decline_offer(*, conversation: Conversation, offer_id: int) -> str:
    offer = _lock_open(conversation, offer_id)
    close_offer(offer=offer, status=Offer.Status.DECLINED, by=CUSTOMER)
    return say("offer.declined")


@transaction.atomic
def drop_offers(*, conversation: Conversation, offers: Iterable[Offer]) -> None:
    """Close offers that no longer fit what the customer says. One that has closed meanwhile stays so."""
    for offer in offers:
        with suppress(Refused):
            close_offer(offer=_lock_open(conversation, offer.pk), status=Offer.Status.REPLACED)


@transaction.atomic
def appeal(*, conversation: Conversation, refund_id: int, words: str = "") -> str:
    """Open a ticket against staff's decision. `words` are the customer's own, if they typed the appeal."""
    refund = _lock_own_refund(conversation, refund_id)
    if not refund.overruled:
        raise Refused(say("news.nothing_to_appeal", refunds=refund_status([refund])))
    requested = refund.order.money(refund.requested)
    summary = say("summary.appeal", refund=refund, amount=requested, note=refund.note)
    with translation.override("en"):
        rows = [f"{row.label} ({row.evidence})" for row in itemise(refund.lines.all(), refund.currency)]
    summary += "\n" + say("summary.items", list=", ".join(rows))
    if words:
        summary += "\n" + say("summary.wrote", about="", messages=f"- {words}")
    reason = Ticket.Reason.APPEAL
    return hand_off(conversation_id=conversation.pk, reason=reason, summary=summary, refund=refund)[1]


@transaction.atomic
def withdraw_waiting(*, conversation: Conversation, refund_id: int) -> str:
    refund = _lock_own_refund(conversation, refund_id)
    if refund.status not in Refund.WAITING:
        raise AlreadyDecided(say("news.cannot_withdraw", refunds=refund_status([refund])))
    move(refund=refund, to=Refund.Status.WITHDRAWN, by=CUSTOMER)
    if not refund.is_money:
        return refund_status([refund])
    return say("news.withdrawn_by_customer", amount=refund.money, order=refund.order)


def _lock_own_refund(conversation: Conversation, refund_id: int) -> Refund:
    if not Refund.objects.filter(pk=refund_id, order__customer=conversation.customer_id).exists():
        raise NotFound(say("news.unknown_refund"))
    return lock_refund(refund_id)


def _lock_open(conversation: Conversation, offer_id: int) -> Offer:
    own = conversation.offers.filter(pk=offer_id, order__customer=conversation.customer_id)
    if order_id := own.values_list("order", flat=True).first():
        lock_order(order_id)
    offer = own.select_related("order").first()
    if offer is None:
        raise NotFound(say("offer.unknown"))
    if offer.status != Offer.Status.OPEN:
        outcome = say(f"offer.was_{offer.status}")
        raise AlreadyDecided(f"{outcome} {refund_status(offer.refunds.all())}".strip())
    return offer


def _terms(lines: Iterable[dict[str, Any]]) -> dict[tuple[str, str, str], tuple[int, int]]:
    """Amount and units for each part. Proof or a capture that has come in since does not change the terms."""
    terms: dict[tuple[str, str, str], tuple[int, int]] = {}
    for line in lines:
        amount, units = terms.get(key := (line["part"], line["name"], line["problem"]), (0, 0))
        terms[key] = (amount + line["amount"] + line.get("owed", 0), units + line["units"])
    return terms
