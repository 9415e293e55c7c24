"""A conversation runs one turn at a time, under a lease that a crash lets run out."""

import uuid
from dataclasses import dataclass
from datetime import timedelta
from typing import Any

from django.db import transaction
from django.utils import timezone

from refunds.models import Conversation, Event, Offer
from refunds.models.conversations import UNANSWERED
from refunds.services.chat.events import append, lock_conversation
from refunds.services.chat.languages import speaking_in
from refunds.wording import say

LEASE = timedelta(seconds=20)
"""A running turn renews it, so this is how long a dead process keeps a customer waiting."""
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
    choices: tuple[dict[str, Any], ...] = ()
    """Buttons, as the `choices` event lists them. Pressing one sends its label as a message."""
    form: dict[str, Any] | None = None
    memo: dict[str, Any] | None = None
    """What the built-in brain wants to know on its next turn."""


@transaction.atomic
def begin_turn(*, conversation_id: uuid.UUID) -> Turn | None:
    """Take up the oldest unanswered message, unless a turn is running."""
    conversation, now = lock_conversation(conversation_id, "customer", "version"), timezone.now()
    is_taken = conversation.lease is not None and conversation.lease_until > now
    if is_taken or conversation.asked_seq <= conversation.answered_seq:
        return None
    message = conversation.events.filter(
        seq__gt=conversation.answered_seq, type=Event.Type.MESSAGE, data__author="customer"
    )[0]
    conversation.turn, conversation.lease, conversation.lease_until = message.seq, uuid.uuid4(), now + LEASE
    conversation.save(update_fields=["turn", "lease", "lease_until"])
    if not conversation.with_staff:
        with speaking_in(conversation):
            data = {"text": say("progress.reading")}
        append(conversation_id=conversation_id, type=Event.Type.PROGRESS, data=data)
    assert conversation.lease
    return Turn(conversation, message, conversation.lease)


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
        data = {"author": "agent", "text": reply.text, "memo": reply.memo}
        data["closed_offers"] = {str(offer.pk): offer.status for offer in closed} or None
        append(conversation_id=conversation.pk, type=Event.Type.MESSAGE, data=data)
    if reply.form:
        append(conversation_id=conversation.pk, type=Event.Type.FORM, data=reply.form)
    if reply.choices:
        append(conversation_id=conversation.pk, type=Event.Type.CHOICES, data={"options": reply.choices})
    return row.filter(UNANSWERED).exists()


def abandoned() -> list[uuid.UUID]:
    """Conversations with a message that no running turn will answer."""
    now = timezone.now()
    waiting = Conversation.objects.filter(UNANSWERED).exclude(lease__isnull=False, lease_until__gt=now)
    return list(waiting.values_list("pk", flat=True))
