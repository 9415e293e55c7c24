"""Staff writing in a customer's chat."""

from datetime import timedelta
from uuid import UUID

from django.contrib.auth.models import User
from django.db import transaction
from django.db.models import Q
from django.utils import timezone

from refunds.models import Conversation, Event, Refund, Ticket
from refunds.rules.errors import Invalid
from refunds.rules.said import MAX_MESSAGE_CHARACTERS
from refunds.services import tickets
from refunds.services.approvals import lock_to_decide
from refunds.services.audit_log import Actor, log
from refunds.services.conversations import start_conversation
from refunds.services.events import append, lock_conversation
from refunds.services.languages import latest_conversation, speaking_in
from refunds.services.permissions import ANSWER, JOIN, require
from refunds.services.presence import mail_unless_seen
from refunds.wording import say

_ONE_ANSWER = timedelta(minutes=10)


@transaction.atomic
def take_over(*, conversation_id: UUID, by: User, text: str = "") -> None:
    """Silence the agent. The chat gets a ticket, so that it is not forgotten in anyone's hands."""
    require(by, JOIN)
    conversation = lock_conversation(conversation_id)
    if (ticket := tickets.open_hand_off(conversation_id)) is None:
        ticket = Ticket(customer_id=conversation.customer_id, conversation=conversation)
        ticket.reason, ticket.summary = Ticket.Reason.TAKEN_OVER, say("summary.taken_over", user=by)
        tickets.open_ticket(ticket=ticket, by=by)
    _join(conversation, ticket, by)
    if text:
        _write(conversation_id, text, by)


@transaction.atomic
def hand_back(*, conversation_id: UUID, by: User) -> None:
    require(by, ANSWER)
    conversation = lock_conversation(conversation_id)
    with speaking_in(conversation):
        tickets.let_agent_speak(conversation=conversation, answers=True)
    log(action="conversation.handed_back", subject=conversation, by=by)
    if (ticket := tickets.open_hand_off(conversation_id)) and ticket.reason == Ticket.Reason.TAKEN_OVER:
        tickets.close(ticket_id=ticket.pk, by=by)


@transaction.atomic
def reply(*, ticket_id: int, text: str, by: Actor, client_id: str = "") -> Ticket:
    """Write to the customer. The agent stays silent until the chat is handed back or the ticket closed."""
    ticket = tickets.lock_open(ticket_id, by)
    if ticket.conversation is None:
        raise Invalid({"text": "This ticket has no conversation to reply in."})
    once = client_id and f"staff {client_id}"
    if not (once and ticket.conversation.events.filter(client_id=once).exists()):
        _join(ticket.conversation, ticket, by)
        _write(ticket.conversation.pk, text, by, once)
    return ticket


@transaction.atomic
def ask_customer(*, refund_id: int, question: str, by: User) -> None:
    """Ask about a waiting refund. The customer's next message goes to staff, and the agent keeps the chat."""
    refund = lock_to_decide(by, refund_id, Refund.Status.AWAITING_APPROVAL)
    customer = refund.order.customer
    latest = latest_conversation(customer.pk)
    _write((latest or start_conversation(customer_reference=customer.reference)).pk, question, by)
    refund.asked_at, refund.answered_at = timezone.now(), None
    refund.save(update_fields=["asked_at", "answered_at"])
    log(action="refund.customer_asked", subject=refund, by=by)


def take_answer(*, conversation: Conversation, message: Event, may_go_on: bool = False) -> bool:
    """Whether it answers staff's question about a refund. With `may_go_on`, a second part does too."""
    is_awaited = Q(answered_at=None)
    if may_go_on:
        is_awaited |= Q(answered_at__gt=message.created_at - _ONE_ANSWER)
    asked = Refund.objects.filter(
        is_awaited,
        order__customer=conversation.customer_id,
        status=Refund.Status.AWAITING_APPROVAL,
        asked_at__lt=message.created_at,
    )
    return bool(conversation.staff_seq and asked.update(answered_at=message.created_at))


def _join(conversation: Conversation, ticket: Ticket, by: Actor) -> None:
    if isinstance(by, User):
        Ticket.objects.filter(pk=ticket.pk, assignee=None).update(assignee=by)
    # Without its lease, a turn that is running can neither act nor reply.
    if Conversation.objects.filter(pk=conversation.pk, with_staff=False).update(with_staff=True, lease=None):
        log(action="conversation.taken_over", subject=conversation, by=by)
        with speaking_in(conversation):
            data = {"text": say("handoff.joined"), "with_staff": True}
        append(conversation_id=conversation.pk, type=Event.Type.HANDOFF, data=data)


def _write(conversation_id: UUID, text: str, by: Actor, client_id: str = "") -> None:
    if not 0 < len(text.strip()) <= MAX_MESSAGE_CHARACTERS:
        raise Invalid({"text": f"Write 1 to {MAX_MESSAGE_CHARACTERS:,} characters."})
    data = {"author": "staff", "text": text.strip(), "user": str(by)}
    mail_unless_seen(
        event=append(conversation_id=conversation_id, type=Event.Type.MESSAGE, data=data, client_id=client_id)
    )
