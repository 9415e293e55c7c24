"""Deciding a customer's claims: paid, sent to review, offered or declined."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import Any

from django.db import transaction
from django.db.models import (
    CharField,
    Exists,
    IntegerField,
    OuterRef,
)
from django.utils import timezone

from refunds.models import ClaimRecord, Conversation, Offer, Order, Refund, Ruling, Ticket
from refunds.models.event_contents import CustomerMessage
from refunds.models.prepared import Given, Prepared, attach, insert
from refunds.rules.case import ClaimCase
from refunds.rules.decide import Decision, Decline, into_refunds, normalise
from refunds.rules.errors import Invalid, NotFound
from refunds.rules.grants import Grant
from refunds.rules.ledger import Ledger
from refunds.rules.order_data import plain_number
from refunds.rules.policy import PolicyValues
from refunds.rules.remedies import remedies_for
from refunds.rules.terms import SHOWN_BY_A_PHOTO, Claim, Remedy
from refunds.services.audit_log import AGENT, Actor, log
from refunds.services.chat.events import append, storable, tell
from refunds.services.chat.languages import in_language_of
from refunds.services.chat.photos import attach_photos
from refunds.services.chat.presence import mail_unless_seen
from refunds.services.chat.tickets import report_fault
from refunds.services.money.history import history_of
from refunds.services.money.ledger import LINES, PAYMENTS, ledger_of
from refunds.services.money.locks import lock_customer, lock_daily_cap
from refunds.services.money.refunds import create_refund, lines_of
from refunds.services.setup.policies import values_for
from refunds.wording import explain, say
from refunds.wording.cards import offer_card
from refunds.wording.decisions import narrate

OFFER_LASTS = timedelta(hours=24)
_ONE_SITTING = timedelta(minutes=30)
_TOO_EARLY = ("not_delivered_yet", "not_overdue", "still_to_come", "not_sent_yet")
_DECIDED_LATER = ("on_its_way", "only_held")
"""The declines that promise another look when the order changes."""

_numbered = Order.objects.filter(customer=Given("customer", IntegerField), number=Given("number", CharField))
_numbered = _numbered.annotate(has_claims=Exists(ClaimRecord.objects.filter(order=OuterRef("pk"))))
_ORDER, _LOCKED_ORDER = Prepared(_numbered), Prepared(_numbered.select_for_update(no_key=True))


@dataclass(frozen=True, slots=True)
class Seen:
    """What a turn read as it began, which its decisions need not read again."""

    orders: Sequence[Order]
    policies: Mapping[str, PolicyValues]
    """By order number."""
    wrote_at: Sequence[datetime]
    """The times of the customer's messages, the latest first."""

    def copy_of(self, order: Order) -> Order | None:
        """The order as the turn saw it, unless the shop has sent another copy since."""
        return next(
            (one for one in self.orders if one == order and one.received_at == order.received_at), None
        )


@dataclass(slots=True)
class Settlement:
    """What came of some claims on one order."""

    order: Order
    refunds: list[Refund] = field(default_factory=list)
    offers: list[Offer] = field(default_factory=list)
    declined: list[Decline] = field(default_factory=list)
    wants: Remedy = Remedy.MONEY

    @property
    def in_words(self) -> str:
        return narrate(self.order, self.refunds, self.offers, self.declined, self.wants)

    def after(self, earlier: "Settlement | None") -> "Settlement":
        """Merge with the turn's earlier settlement, so that its refunds are not called "already refunded"."""
        if earlier is None:
            return self
        refunds = [*earlier.refunds, *self.refunds]
        granted = {line.problem for refund in refunds for line in refund.lines.all()}
        offer_ids = [offer.pk for offer in (*earlier.offers, *self.offers)]
        offers = Offer.objects.filter(pk__in=offer_ids, status="open")
        declined = {
            decline.claim: decline
            for decline in (*earlier.declined, *self.declined)
            if not (decline.reason.code == "already_refunded" and decline.claim.problem in granted)
        }
        return Settlement(
            self.order, refunds, list(offers.order_by("id")), list(declined.values()), self.wants
        )


def own_order(conversation: Conversation, number: str) -> Order:
    order = _find(_ORDER, conversation, number)
    attach(order, "lines", LINES(order=order.pk))
    return order


def _find(query: Prepared[Any], conversation: Conversation, number: str) -> Order:
    """The order with its payments. Someone else's is refused in the same words as one that does not exist."""
    number = storable(plain_number(number))[:100]
    if (found := query.first(customer=conversation.customer_id, number=number)) is None:
        raise NotFound(say("order.not_found", order=number))
    order: Order = found
    if not found.has_claims:
        attach(order, "claims", [])
    attach(order, "payments", PAYMENTS(order=order.pk))
    return order


def preview_claims(*, conversation: Conversation, number: str, claims: Iterable[Claim]) -> Decision:
    """What the policy would do. Changes nothing."""
    order = own_order(conversation, number)
    ledger, policy = ledger_of(order), values_for(order)
    records = _records(conversation, order, normalise(claims, ledger, policy))
    return case_of(order, ledger, records, policy).decided_by(policy)


@transaction.atomic
def settle_claims(
    *,
    conversation: Conversation,
    number: str,
    claims: Iterable[Claim],
    wants: Remedy = Remedy.MONEY,
    seen: Seen | None = None,
) -> Settlement:
    """Decide each claim and act on it. Safe to repeat."""
    lock_customer(conversation.customer_id)
    order = _find(_LOCKED_ORDER, conversation, number)
    # Only the shop changes an order's lines. Its payments and refunds are always read under the lock.
    if seen and (copy := seen.copy_of(order)):
        lines, policy = list(copy.lines.all()), seen.policies[order.number]
    else:
        lines, policy = LINES(order=order.pk), values_for(order)
    attach(order, "lines", lines)
    ledger = ledger_of(order)
    records = _records(conversation, order, normalise(claims, ledger, policy), seen)
    if any(record.problem in SHOWN_BY_A_PHOTO for record in records):
        attach_photos(conversation_id=conversation.pk, order=order)
    lock_daily_cap(order.currency)
    case = case_of(order, ledger, records, policy, wants)
    decision = case.decided_by(policy)
    keep_for_back_tests(order, case, decision.due, was_offered=bool(decision.offered))
    _save_records(records, decision, conversation)
    return act_on(
        decision, conversation=conversation, order=order, records=records, policy=policy, wants=wants
    )


def settle_waiting_claims(*, order: Order) -> None:
    """Decide the claims that waited for a delivery or a capture. The caller holds the order's lock."""
    for record in order.claims.filter(awaits_delivery=True).select_related("conversation"):
        try:
            declined = _judge_alone(order, record).declined
        except Invalid:
            continue  # The order has since lost the line.
        if any(decline.reason.code in _DECIDED_LATER for decline in declined):
            continue
        if (chat := record.conversation).customer_id != order.customer_id:
            _leave_to_staff(order, record)
            continue
        with in_language_of(chat):
            settlement = settle_claims(conversation=chat, number=order.number, claims=[record.claim])
            if settlement.refunds or settlement.offers:
                mail_unless_seen(event=tell(conversation_id=chat.pk, text=settlement.in_words))


def case_of(
    order: Order,
    ledger: Ledger,
    records: Iterable[ClaimRecord],
    policy: PolicyValues,
    wants: Remedy = Remedy.MONEY,
) -> ClaimCase:
    now, claims = timezone.now(), [(record.claim, record.raised_at) for record in records]
    history = history_of(order, policy, now)
    # These values have been checked already, and checking a ledger of 500 lines again takes time.
    return ClaimCase.model_construct(
        claims=claims,
        ledger=ledger,
        history=history,
        now=now,
        wants=Remedy(wants),
        repeat_days=policy.repeat_days,
    )


def keep_for_back_tests(order: Order, case: ClaimCase, refunded: Sequence[Grant], **kind: bool) -> None:
    insert([Ruling(order=order, case=case.with_outcome(refunded, **kind).model_dump(mode="json"))])


def _judge_alone(order: Order, record: ClaimRecord) -> Decision:
    policy = values_for(order)
    return case_of(order, ledger_of(order), [record], policy).decided_by(policy)


def act_on(
    decision: Decision,
    *,
    conversation: Conversation,
    order: Order,
    records: Sequence[ClaimRecord],
    policy: PolicyValues,
    wants: Remedy,
) -> Settlement:
    refunds = [
        create_refund(order=order, grants=grants, policy=policy, by=AGENT, conversation=conversation)
        for grants in into_refunds(decision.due)
    ]
    offers = (
        [_make_offer(conversation, order, decision.offered, records, policy, wants)]
        if decision.offered
        else []
    )
    for decline in decision.declined:
        problem, rule = decline.claim.problem, decline.reason.code
        log(action="claim.declined", subject=order, by=AGENT, problem=problem, rule=rule)
        if rule == "already_replaced":
            _report_failed_replacement(conversation, order, decline)
    return Settlement(order, refunds, offers, decision.declined, wants)


def close_offer(*, offer: Offer, status: Offer.Status, by: Actor = AGENT) -> None:
    offer.status = status
    offer.save(update_fields=["status"])
    log(action=f"offer.{status}", subject=offer, by=by, amount=offer.money)


def _leave_to_staff(order: Order, record: ClaimRecord) -> None:
    """File a ticket for what a claim is owed. Its chat is not told, since the order has changed owner."""
    record.awaits_delivery = False
    record.save(update_fields=["awaits_delivery"])
    decision = _judge_alone(order, record)
    if owed := sum(grant.amount for grant in (*decision.due, *decision.offered)):
        summary = (
            f"The policy now grants {order.money(owed)} for a claim on order {order}. It has not been "
            "refunded, since the shop moved the order to another customer after the claim was made."
        )
        report_fault(key=f"new_owner:{record.pk}", reason=Ticket.Reason.OTHER, summary=summary, order=order)


def _report_failed_replacement(conversation: Conversation, order: Order, decline: Decline) -> None:
    sent = order.refunds.filter(remedy=Remedy.REPLACEMENT, status=Refund.Status.PAID)
    named = sent.filter(lines__part__in=[f"line:{item.line}" for item in decline.claim.items])
    refund = named.last() or sent.latest("id")
    summary = explain(
        "summary", decline.reason, refund=refund, problem=decline.claim.problem.replace("_", " ")
    )
    key = f"replacement:{refund.pk}:{conversation.pk}"
    report_fault(key=key, reason=Ticket.Reason.REPLACEMENT, summary=summary, order=order, refund=refund)


def _make_offer(
    conversation: Conversation,
    order: Order,
    grants: Sequence[Grant],
    records: Sequence[ClaimRecord],
    policy: PolicyValues,
    wants: Remedy,
) -> Offer:
    now, lines, remedies = timezone.now(), lines_of(grants), remedies_for(grants, policy, wants)
    parts = {line["part"] for line in lines}
    signals = {signal.code for grant in grants if grant.amount for signal in grant.signals}
    needs_review, wants_photo = bool(signals), signals == {"no_photo"}
    offer = None
    for earlier in conversation.offers.filter(order=order, status=Offer.Status.OPEN):
        same_review = earlier.needs_review == needs_review and earlier.wants_photo == wants_photo
        if (
            (earlier.lines, earlier.remedies) == (lines, remedies)
            and same_review
            and earlier.expires_at > now
        ):
            offer = earlier
        elif parts & {line["part"] for line in earlier.lines}:
            close_offer(offer=earlier, status=Offer.Status.REPLACED)
    if offer is None:
        offer = conversation.offers.create(
            order=order,
            amount=sum(grant.amount for grant in grants),
            currency=order.currency,
            lines=lines,
            remedies=remedies,
            needs_review=needs_review,
            wants_photo=wants_photo,
            expires_at=now + OFFER_LASTS,
        )
        claims = {grant.claim for grant in grants}
        offer.claims.set(record for record in records if record.claim in claims)
        log(action="offer.made", subject=offer, by=AGENT, order=order, amount=offer.money)
    append(conversation.pk, offer_card(offer, policy))
    return offer


def _records(
    conversation: Conversation, order: Order, claims: Iterable[Claim], seen: Seen | None = None
) -> list[ClaimRecord]:
    """The record of each claim: the one from when it was first raised, or a new one, not yet saved."""
    known = {record.claim: record for record in order.claims.all()}
    raised_at = _start_of_sitting(seen.wrote_at if seen else _times_of_messages(conversation))
    return [
        known.get(claim) or ClaimRecord(order=order, raised_at=raised_at, **claim.model_dump(mode="json"))
        for claim in claims
    ]


def _save_records(records: Iterable[ClaimRecord], decision: Decision, conversation: Conversation) -> None:
    declined_as = {decline.claim: decline.reason.code for decline in decision.declined}
    granted = {grant.claim for grant in (*decision.due, *decision.offered)}
    new = []
    for record in records:
        code = declined_as.get(record.claim)
        record.conversation, record.awaits_delivery = conversation, code in _DECIDED_LATER
        # A claim that came too early must not hold a window open that has yet to begin.
        if code in _TOO_EARLY and record.claim not in granted:
            continue
        if record.pk:
            record.save()
        else:
            new.append(record)
    insert(new)


def _times_of_messages(conversation: Conversation) -> list[datetime]:
    messages = conversation.events.of(CustomerMessage)
    return list(messages.order_by("-seq").values_list("created_at", flat=True)[:20])


def _start_of_sitting(times: Sequence[datetime]) -> datetime:
    """When the customer began this exchange, so that our questions don't use up their window."""
    return min((time for time in times if times[0] - time <= _ONE_SITTING), default=timezone.now())
