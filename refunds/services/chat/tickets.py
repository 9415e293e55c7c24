from collections.abc import Iterable
from typing import Any
from uuid import UUID

from django.contrib.auth.models import User
from django.db import transaction
from django.db.models import UUIDField
from django.utils import timezone

from refunds.models import Conversation, Offer, Order, Refund, Ticket
from refunds.models.event_contents import HandOffNote
from refunds.models.prepared import Given, Prepared
from refunds.rules.errors import AlreadyDecided, Invalid, NotFound
from refunds.services.audit_log import AGENT, SYSTEM, Actor, log
from refunds.services.chat.events import append, lock_conversation, storable, tell
from refunds.services.chat.languages import in_language_of
from refunds.services.chat.presence import what_happens_next
from refunds.services.outbox import alerts, webhooks
from refunds.services.permissions import ANSWER, require
from refunds.wording import say

_MAX_SUMMARY_CHARACTERS = 30_000

_OPEN_HAND_OFFS = Prepared(
    Ticket.objects.filter(conversation=Given("conversation", UUIDField), status=Ticket.Status.OPEN, key="")
)


def find_open_hand_off(conversation_id: UUID) -> Ticket | None:
    """Find the chat's open hand-off ticket. A ticket with a key reports a fault or a flag instead."""
    return _OPEN_HAND_OFFS.first(conversation=conversation_id)


def open_ticket(*, ticket: Ticket, by: Actor) -> Ticket:
    ticket.save()
    log(action="ticket.opened", subject=ticket, by=by, reason=ticket.reason)
    webhooks.ticket_opened(ticket)
    return ticket


@transaction.atomic
def hand_off(
    *,
    conversation_id: UUID,
    reason: Ticket.Reason,
    summary: str,
    order: Order | None = None,
    refund: Refund | None = None,
) -> tuple[Ticket, str]:
    """Pass the chat to a person, on its open ticket if it has one. Returns the ticket and what to say."""
    conversation = lock_conversation(conversation_id)
    summary = storable(summary[:_MAX_SUMMARY_CHARACTERS])
    if ticket := find_open_hand_off(conversation_id):
        ticket.summary, phrase = f"{ticket.summary}\n\n{summary}", "added"
    else:
        ticket = Ticket(customer_id=conversation.customer_id, conversation=conversation, reason=reason)
        ticket.summary, phrase = "\n".join([summary, *_offers_and_refunds(conversation)]), "opened"
    phrase = _escalate(ticket, reason) or phrase
    if refund:
        ticket.refund, ticket.order = refund, refund.order
    elif ticket.order_id is None and order:
        ticket.order = order
    elif ticket.order_id is None:
        ticket.order_id = conversation.claims.order_by("-id").values_list("order", flat=True).first()
    if ticket.pk:
        ticket.save()
    else:
        open_ticket(ticket=ticket, by=AGENT)
    if phrase == "safety":
        alerts.ticket_is_urgent(ticket)
    append(conversation_id, HandOffNote(ticket=ticket.pk, text=say("handoff.label", ticket=ticket.pk)))
    return ticket, say(f"handoff.{phrase}", ticket=ticket.pk, next=what_happens_next(conversation))


def _escalate(ticket: Ticket, reason: Ticket.Reason) -> str:
    """Mark the ticket for safety or fraud. If its priority rose, returns the name of the phrase to say."""
    if reason == Ticket.Reason.SAFETY and ticket.priority != Ticket.Priority.URGENT:
        ticket.reason, ticket.priority = reason, Ticket.Priority.URGENT
        return "safety"
    if reason == Ticket.Reason.FRAUD:
        ticket.is_fraud_suspected = True
        if ticket.reason not in (Ticket.Reason.SAFETY, Ticket.Reason.TAKEN_OVER):
            ticket.reason = reason
        if ticket.priority == Ticket.Priority.NORMAL:
            ticket.priority = Ticket.Priority.HIGH
            return "fraud"
    return ""


def suspect_fraud(*, conversation_id: UUID) -> None:
    """Mark the chat's open hand-off ticket as suspected fraud, whatever its reason is."""
    open_tickets = Ticket.objects.filter(conversation=conversation_id, status=Ticket.Status.OPEN, key="")
    open_tickets.update(is_fraud_suspected=True)


def _offers_and_refunds(conversation: Conversation) -> list[str]:
    """What the chat has offered and granted so far, as lines of a summary."""
    offers = conversation.offers.filter(status__in=(Offer.Status.OPEN, Offer.Status.DECLINED))
    lines = [
        say("summary.offer", amount=offer.money, order=offer.order, status=offer.status)
        for offer in offers.select_related("order").order_by("id")
    ]
    for refund in conversation.refunds.select_related("order"):
        status = refund.get_status_display().lower()
        phrase = "summary.refund" if refund.is_money else f"summary.{refund.remedy}"
        lines.append(say(phrase, amount=refund.money, order=refund.order, status=status))
    return lines


def report_fault(*, key: str, reason: Ticket.Reason, summary: str, order: Order, **more: Any) -> None:
    """Open a ticket about an order's money, once for each key. The caller holds the order's lock."""
    if Ticket.objects.filter(key=key).exists():
        return
    ticket = Ticket(key=key, reason=reason, priority=Ticket.Priority.HIGH, summary=summary, **more)
    ticket.customer_id, ticket.order = order.customer_id, order
    ticket.conversation_id = ticket.refund.conversation_id if ticket.refund else None
    open_ticket(ticket=ticket, by=SYSTEM)


@transaction.atomic
def assign(*, ticket_id: int, assignee: User | None, priority: Ticket.Priority | None, by: User) -> None:
    ticket = lock_open(ticket_id, by)
    ticket.assignee, ticket.priority = assignee, priority or ticket.priority
    ticket.save()
    log(
        action="ticket.assigned",
        subject=ticket,
        by=by,
        assignee=assignee or "nobody",
        priority=ticket.priority,
    )
    if priority == Ticket.Priority.URGENT:
        alerts.ticket_is_urgent(ticket)


def add_note(*, ticket: Ticket, text: str, by: User) -> None:
    require(by, ANSWER)
    if not text.strip():
        raise Invalid({"note": "Write something first."})
    ticket.notes.create(author=by, text=text.strip())


@transaction.atomic
def close(*, ticket_id: int, by: Actor) -> Ticket:
    ticket = lock_open(ticket_id, by)
    ticket.status, ticket.closed_at = Ticket.Status.CLOSED, timezone.now()
    ticket.save()
    log(action="ticket.closed", subject=ticket, by=by)
    # While another ticket holds the chat, the agent must not say that it is there.
    if (conversation := ticket.conversation) is None or find_open_hand_off(conversation.pk):
        return ticket
    was_taken_over = ticket.reason == Ticket.Reason.TAKEN_OVER
    with in_language_of(conversation):
        if not ticket.key and not was_taken_over:
            tell(conversation_id=conversation.pk, text=say("handoff.closed", ticket=ticket.pk))
        return_chat_to_agent(conversation=conversation)
    return ticket


def close_settled(*, refund: Refund, reasons: Iterable[Ticket.Reason]) -> None:
    """Close the refund's tickets whose cause has gone, unless staff are talking to the customer."""
    settled = refund.tickets.filter(reason__in=reasons, status=Ticket.Status.OPEN).exclude(
        conversation__with_staff=True
    )
    for ticket in settled:
        Ticket.objects.filter(pk=ticket.pk).update(status=Ticket.Status.CLOSED, closed_at=timezone.now())
        log(action="ticket.closed", subject=ticket, by=SYSTEM, since=f"{refund} is {refund.status}")


def return_chat_to_agent(*, conversation: Conversation) -> None:
    """Let the agent reply again, first of all to what staff have left unanswered."""
    row = Conversation.objects.filter(pk=conversation.pk)
    if not row.filter(with_staff=True).update(with_staff=False):
        return
    joined = conversation.events.of(HandOffNote, with_staff=True).values_list("seq", flat=True).last()
    forwarded = conversation.events.of(HandOffNote, forwarded=True)
    unanswered = forwarded.filter(seq__gt=joined, turn__gt=row.get().staff_seq).first()
    if unanswered:
        row.update(answered_seq=unanswered.turn - 1, lease=None)
    append(conversation.pk, HandOffNote(text=say("handoff.left"), with_staff=False))


def lock_open(ticket_id: int, by: Actor, *, may_reopen: bool = False) -> Ticket:
    require(by, ANSWER)
    if (ticket := Ticket.objects.filter(pk=ticket_id).first()) is None:
        raise NotFound(f"There is no ticket {ticket_id}.")
    # The conversation comes first, as it does in a hand-off.
    if ticket.conversation_id:
        lock_conversation(ticket.conversation_id)
    ticket = Ticket.objects.select_for_update(no_key=True).get(pk=ticket_id)
    if ticket.status != Ticket.Status.OPEN:
        if not may_reopen:
            raise AlreadyDecided(f"{ticket} is closed.")
        ticket.status, ticket.closed_at = Ticket.Status.OPEN, None
        ticket.save()
        log(action="ticket.reopened", subject=ticket, by=by)
    return ticket
