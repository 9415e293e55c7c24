from uuid import UUID

from django.contrib.auth.models import User
from django.db import transaction
from django.utils import timezone

from refunds.models import Conversation, Event, Order, Refund, Ticket
from refunds.rules.errors import AlreadyDecided, Invalid
from refunds.services.audit_log import AGENT, SYSTEM, Actor, log
from refunds.services.conversations import MAX_MESSAGE_CHARACTERS
from refunds.services.events import append, lock_conversation, storable, tell
from refunds.wording import say

_MAX_SUMMARY_CHARACTERS = 2000


def open_hand_off(conversation_id: UUID) -> Ticket | None:
    return Ticket.objects.filter(conversation=conversation_id, status=Ticket.Status.OPEN, key="").first()


@transaction.atomic
def hand_off(*, conversation_id: UUID, reason: Ticket.Reason, summary: str) -> tuple[Ticket, str]:
    """Pass the chat to a person, on its open ticket if it has one. Returns the ticket and what to say."""
    conversation = lock_conversation(conversation_id)
    summary = storable(summary[:_MAX_SUMMARY_CHARACTERS])
    if ticket := open_hand_off(conversation_id):
        ticket.summary, phrase = f"{ticket.summary}\n\n{summary}", "added"
    else:
        ticket = Ticket(customer_id=conversation.customer_id, conversation=conversation, reason=reason)
        ticket.summary, phrase = summary, "opened"
    if reason == Ticket.Reason.SAFETY and ticket.priority != Ticket.Priority.URGENT:
        ticket.reason, ticket.priority, phrase = reason, Ticket.Priority.URGENT, "safety"
    ticket.save()
    if phrase != "added":
        log(action="ticket.opened", subject=ticket, by=AGENT, reason=reason)
    data = {"ticket": ticket.pk, "text": say("handoff.label", ticket=ticket.pk)}
    append(conversation_id=conversation_id, type=Event.Type.HANDOFF, data=data)
    return ticket, say(f"handoff.{phrase}", ticket=ticket.pk)


def report_fault(
    *, key: str, reason: Ticket.Reason, summary: str, order: Order, refund: Refund | None = None
) -> None:
    """Open a ticket about an order's money, once for each key. The caller holds the order's lock."""
    ticket, created = Ticket.objects.get_or_create(
        key=key,
        defaults={
            "customer_id": order.customer_id,
            "conversation_id": refund.conversation_id if refund else None,
            "order": order,
            "refund": refund,
            "reason": reason,
            "priority": Ticket.Priority.HIGH,
            "summary": summary,
        },
    )
    if created:
        log(action="ticket.opened", subject=ticket, by=SYSTEM, reason=reason)


@transaction.atomic
def reply(*, ticket_id: int, text: str, by: User) -> None:
    """Write to the customer. The agent stays out of the chat until the ticket is closed."""
    if not 0 < len(text.strip()) <= MAX_MESSAGE_CHARACTERS:
        raise Invalid({"text": f"Write 1 to {MAX_MESSAGE_CHARACTERS:,} characters."})
    ticket = _lock_open(ticket_id)
    if ticket.conversation_id is None:
        raise Invalid({"text": "This ticket has no conversation to reply in."})
    Conversation.objects.filter(pk=ticket.conversation_id).update(with_staff=True)
    data = {"author": "staff", "text": text.strip(), "user": by.get_username(), "ticket": ticket.pk}
    append(conversation_id=ticket.conversation_id, type=Event.Type.MESSAGE, data=data)


@transaction.atomic
def close(*, ticket_id: int, by: Actor) -> None:
    ticket = _lock_open(ticket_id)
    ticket.status, ticket.closed_at = Ticket.Status.CLOSED, timezone.now()
    ticket.save()
    log(action="ticket.closed", subject=ticket, by=by)
    if ticket.conversation_id is None:
        return
    if not ticket.key:
        tell(conversation_id=ticket.conversation_id, text=say("handoff.closed", ticket=ticket.pk))
    if not ticket.key or not open_hand_off(ticket.conversation_id):
        Conversation.objects.filter(pk=ticket.conversation_id).update(with_staff=False)


def _lock_open(ticket_id: int) -> Ticket:
    # The conversation comes first, as it does in a hand-off.
    if conversation_id := Ticket.objects.values_list("conversation", flat=True).get(pk=ticket_id):
        lock_conversation(conversation_id)
    ticket = Ticket.objects.select_for_update(no_key=True).get(pk=ticket_id)
    if ticket.status != Ticket.Status.OPEN:
        raise AlreadyDecided(f"{ticket} is closed.")
    return ticket
