"""Staff writing in a customer's chat."""

from uuid import UUID

from django.contrib.auth.models import User
from django.db import transaction
from django.db.models.functions import Coalesce

from refunds.models import Conversation, Event, Ticket
from refunds.models.conversations import NOT_TAKEN_UP_LAST
from refunds.models.event_contents import HandOffNote, StaffMessage
from refunds.rules.errors import Invalid
from refunds.services.audit_log import Actor, log
from refunds.services.chat import tickets
from refunds.services.chat.conversations import start_conversation
from refunds.services.chat.events import append, lock_conversation
from refunds.services.chat.incoming import MAX_MESSAGE_CHARACTERS
from refunds.services.chat.languages import in_language_of
from refunds.services.chat.presence import mail_unless_seen
from refunds.services.permissions import ANSWER, JOIN, require
from refunds.wording import say


@transaction.atomic
def take_over(*, conversation_id: UUID, by: User, text: str = "") -> None:
    """Silence the agent. The chat gets a ticket, so that it is not forgotten in anyone's hands."""
    require(by, JOIN)
    conversation = lock_conversation(conversation_id)
    if (ticket := tickets.find_open_hand_off(conversation_id)) is None:
        ticket = Ticket(customer_id=conversation.customer_id, conversation=conversation)
        ticket.reason, ticket.summary = Ticket.Reason.TAKEN_OVER, say("summary.taken_over", user=by)
        tickets.open_ticket(ticket=ticket, by=by)
    _join(conversation, ticket, by)
    if text:
        write_to_customer(conversation_id, text, by)


@transaction.atomic
def hand_back(*, conversation_id: UUID, by: User) -> None:
    require(by, ANSWER)
    conversation = lock_conversation(conversation_id)
    if conversation.with_staff:
        with in_language_of(conversation):
            tickets.return_chat_to_agent(conversation=conversation)
        log(action="conversation.handed_back", subject=conversation, by=by)
    if (ticket := tickets.find_open_hand_off(conversation_id)) and ticket.reason == Ticket.Reason.TAKEN_OVER:
        tickets.close(ticket_id=ticket.pk, by=by)


@transaction.atomic
def reply(*, ticket_id: int, text: str, by: Actor, client_id: str = "", may_reopen: bool = False) -> Ticket:
    """Write to the customer. The agent stays silent until the chat is handed back or the ticket closed."""
    ticket = tickets.lock_open(ticket_id, by, may_reopen=may_reopen)
    if not can_be_replied_to(ticket):
        raise Invalid({"text": "This ticket has no conversation to reply in."})
    event_key = client_id and f"staff {client_id}"
    if not (
        event_key
        and Event.objects.filter(conversation__customer=ticket.customer_id, client_id=event_key).exists()
    ):
        chat = _follow_the_customer(ticket)
        _join(chat, ticket, by)
        write_to_customer(chat.pk, text, by, event_key)
    return ticket


def can_be_replied_to(ticket: Ticket) -> bool:
    is_erased = ticket.customer.reference == ticket.customer.erased_reference
    return not is_erased and bool(ticket.conversation_id or ticket.reason == Ticket.Reason.WITHDRAWAL)


def chat_to_reply_in(ticket: Ticket) -> Conversation | None:
    """The chat that the ticket's customer has used last."""
    # After a report of fraud, anyone may have opened a later chat. A flag is about its own transcript.
    if ticket.conversation and (ticket.is_fraud_suspected or ticket.reason == Ticket.Reason.FLAGGED):
        return ticket.conversation
    last_used = Coalesce("asked_at", "started_at").desc()
    return ticket.customer.conversations.order_by(NOT_TAKEN_UP_LAST, last_used).first()


def _follow_the_customer(ticket: Ticket) -> Conversation:
    """Move the ticket to the chat in which a reply will be seen, and return that."""
    left = ticket.conversation
    current = chat_to_reply_in(ticket) or start_conversation(customer_reference=ticket.customer.reference)
    if current != left:
        ticket.conversation = lock_conversation(current.pk)
        ticket.save(update_fields=["conversation"])
        if left and not tickets.find_open_hand_off(left.pk):
            with in_language_of(left):
                tickets.return_chat_to_agent(conversation=left)
    return current


def _join(conversation: Conversation, ticket: Ticket, by: Actor) -> None:
    if isinstance(by, User):
        Ticket.objects.filter(pk=ticket.pk, assignee=None).update(assignee=by)
    # Without its lease, a turn that is running can neither act nor reply.
    if Conversation.objects.filter(pk=conversation.pk, with_staff=False).update(with_staff=True, lease=None):
        log(action="conversation.taken_over", subject=conversation, by=by)
        with in_language_of(conversation):
            append(conversation.pk, HandOffNote(text=say("handoff.joined"), with_staff=True))


def write_to_customer(conversation_id: UUID, text: str, by: Actor, client_id: str = "") -> None:
    if not 0 < len(text.strip()) <= MAX_MESSAGE_CHARACTERS:
        raise Invalid({"text": f"Write 1 to {MAX_MESSAGE_CHARACTERS:,} characters."})
    message = StaffMessage(text=text.strip(), user=str(by))
    mail_unless_seen(event=append(conversation_id, message, client_id=client_id))
