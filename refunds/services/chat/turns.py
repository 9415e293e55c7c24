"""A conversation runs one turn at a time, under a lease that a crash lets run out."""

import uuid
from dataclasses import dataclass
from datetime import timedelta
from typing import Any

from django.db import transaction
from django.utils import timezone

from refunds.models import Conversation, Event, Offer
from refunds.models.conversations import UNANSWERED
from refunds.models.event_contents import AgentMessage, Choice, Choices, CustomerMessage, FormCard, Progress
from refunds.services.chat.events import append, lock_conversation
from refunds.services.chat.languages import in_language_of
from refunds.wording import say

LEASE = timedelta(seconds=20)
"""How long a dead process keeps a customer waiting. A running turn renews its lease."""
_OFFERS_REPORTED = 10


class TurnLost(Exception):
    """Staff have taken over, or another process has taken up the message."""


@dataclass(frozen=True, slots=True)
class Turn:
    conversation: Conversation
    message: Event
    lease: uuid.UUID


@dataclass(frozen=True, slots=True)
class Reply:
    text: str
    choices: tuple[Choice, ...] = ()
    form: FormCard | None = None
    state: dict[str, Any] | None = None
    """What the built-in brain wants to know on its next turn."""


@transaction.atomic
def begin_turn(*, conversation_id: uuid.UUID) -> Turn | None:
    """Take up the oldest unanswered message, unless a turn is running."""
    conversation, now = lock_conversation(conversation_id, "customer", "version"), timezone.now()
    is_taken = conversation.lease is not None and conversation.lease_until > now
    if is_taken or conversation.asked_seq <= conversation.answered_seq:
        return None
    message = conversation.events.of(CustomerMessage).filter(seq__gt=conversation.answered_seq)[0]
    lease = uuid.uuid4()
    conversation.turn, conversation.lease, conversation.lease_until = message.seq, lease, now + LEASE
    conversation.save(update_fields=["turn", "lease", "lease_until"])
    if not conversation.with_staff:
        with in_language_of(conversation):
            append(conversation_id, Progress(text=say("progress.reading")))
    return Turn(conversation, message, lease)


def keep_lease(conversation: Conversation) -> None:
    """Within a transaction, make sure that the turn still runs when it commits. Raises TurnLost."""
    held = Conversation.objects.select_for_update(no_key=True).filter(pk=conversation.pk)
    if held.values_list("lease", flat=True).get() != conversation.lease:
        raise TurnLost


def renew(*, turn: Turn) -> bool:
    held = Conversation.objects.filter(pk=turn.conversation.pk, lease=turn.lease)
    return bool(held.update(lease_until=timezone.now() + LEASE))


@transaction.atomic
def end_turn(*, turn: Turn, reply: Reply) -> bool:
    """Reply and mark the message answered, together, so that a crash neither loses nor doubles the reply.

    Returns whether another message may be waiting.
    """
    conversation = turn.conversation
    row = Conversation.objects.filter(pk=conversation.pk)
    if not row.filter(lease=turn.lease).update(answered_seq=turn.message.seq, lease=None):
        return True
    if reply.text:
        closed = conversation.offers.exclude(status=Offer.Status.OPEN).order_by("-id")[:_OFFERS_REPORTED]
        statuses = {str(offer.pk): offer.status for offer in closed} or None
        append(conversation.pk, AgentMessage(text=reply.text, state=reply.state, closed_offers=statuses))
    if reply.form:
        append(conversation.pk, reply.form)
    if reply.choices:
        append(conversation.pk, Choices(options=reply.choices))
    return row.filter(UNANSWERED).exists()


def abandoned() -> list[uuid.UUID]:
    """Conversations with a message that no running turn will answer."""
    now = timezone.now()
    waiting = Conversation.objects.filter(UNANSWERED).exclude(lease__isnull=False, lease_until__gt=now)
    return list(waiting.values_list("pk", flat=True))
