"""A conversation runs one turn at a time, under a lease that a crash lets run out."""

import uuid
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import timedelta
from typing import Any

from django.db import transaction
from django.db.models import Exists, OuterRef, UUIDField
from django.utils import timezone

from refunds.models import Conversation, Event, Offer
from refunds.models.conversations import UNANSWERED
from refunds.models.event_contents import (
    AgentMessage,
    Choice,
    Choices,
    Content,
    CustomerMessage,
    FormCard,
    Progress,
)
from refunds.models.prepared import Given, Prepared
from refunds.rules.validation import parse
from refunds.services.chat.conversations import sent_before, take_in
from refunds.services.chat.events import TurnLost, append_all, lock_conversation
from refunds.services.chat.incoming import IncomingMessage
from refunds.services.chat.languages import in_language_of
from refunds.wording import say

LEASE = timedelta(seconds=20)
"""How long a dead process keeps a customer waiting. A running turn renews its lease."""
_OFFERS_REPORTED = 10
_closed_offers = Offer.objects.exclude(status=Offer.Status.OPEN).order_by("-id")
_LOCKED = Prepared(
    Conversation.objects.select_for_update(no_key=True)
    .filter(pk=Given("id", UUIDField))
    .only("lease", "asked_seq")
    .annotate(has_closed_offers=Exists(_closed_offers.filter(conversation=OuterRef("pk"))))
)


@dataclass(frozen=True, slots=True)
class Turn:
    conversation: Conversation
    message: Event
    lease: uuid.UUID
    is_second_try: bool = False
    """An earlier turn took up this message, and did not end."""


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
    conversation = lock_conversation(conversation_id)
    if _is_taken(conversation) or conversation.asked_seq <= conversation.answered_seq:
        return None
    message = conversation.events.of(CustomerMessage).filter(seq__gt=conversation.answered_seq)[0]
    is_second_try = conversation.turn == message.seq
    lease, changes = _lease(conversation, message.seq)
    if progress := _first_progress(conversation):
        append_all(conversation_id, progress, changes=changes)
    else:
        conversation.save(update_fields=changes)
    return Turn(conversation, message, lease, is_second_try)


@transaction.atomic
def receive_and_begin(*, conversation_id: uuid.UUID, body: object) -> Turn | None:
    """Store what the customer sent. If nothing is ahead of it, its turn begins in the same write."""
    incoming = parse(IncomingMessage, body)
    conversation = lock_conversation(conversation_id)
    if sent_before(conversation, incoming):
        return None
    message, client_id = take_in(conversation, incoming), incoming.client_id or ""
    if _is_taken(conversation) or conversation.asked_seq > conversation.answered_seq:
        append_all(conversation_id, [message], client_id=client_id)
        return None
    lease, changes = _lease(conversation, conversation.last_seq + 1)
    contents = [message, *_first_progress(conversation)]
    event, *_ = append_all(conversation_id, contents, client_id=client_id, changes=changes)
    return Turn(conversation, event, lease)


def _is_taken(conversation: Conversation) -> bool:
    return conversation.lease is not None and conversation.lease_until > timezone.now()


def _lease(conversation: Conversation, seq: int) -> tuple[uuid.UUID, dict[str, object]]:
    """A new lease for the turn that answers `seq`, and the changes to the row that grant it."""
    conversation.lease = lease = uuid.uuid4()
    conversation.turn, conversation.lease_until = seq, timezone.now() + LEASE
    return lease, {"turn": seq, "lease": lease, "lease_until": conversation.lease_until}


def _first_progress(conversation: Conversation) -> list[Content]:
    with in_language_of(conversation):
        return [] if conversation.with_staff else [Progress(text=say("progress.reading"))]


def keep_lease(conversation: Conversation) -> None:
    """Within a transaction, make sure that the turn still runs when it commits. Raises TurnLost."""
    if _LOCKED(id=conversation.pk)[0].lease != conversation.lease:
        raise TurnLost


def renew(*, turn: Turn) -> bool:
    held = Conversation.objects.filter(pk=turn.conversation.pk, lease=turn.lease)
    return bool(held.update(lease_until=timezone.now() + LEASE))


@transaction.atomic
def end_turn(*, turn: Turn, reply: Reply, steps: Sequence[Content] = ()) -> bool:
    """Reply and mark the message answered, together, so that a crash neither loses nor doubles the reply.

    `steps` are those of its trace that are not stored yet. Returns whether another message may be waiting.
    """
    conversation_id, contents = turn.conversation.pk, list(steps)
    row: Any = _LOCKED.first(id=conversation_id)
    if row.lease != turn.lease:
        if steps:
            append_all(conversation_id, steps)
        return True
    if reply.text:
        closed = _closed_offers.filter(conversation=row)[:_OFFERS_REPORTED] if row.has_closed_offers else ()
        statuses = {str(offer.pk): offer.status for offer in closed} or None
        contents.append(AgentMessage(text=reply.text, state=reply.state, closed_offers=statuses))
    if reply.form:
        contents.append(reply.form)
    if reply.choices:
        contents.append(Choices(options=reply.choices))
    changes: dict[str, object] = {"answered_seq": turn.message.seq, "lease": None}
    if contents:
        append_all(conversation_id, contents, changes=changes)
    else:
        Conversation.objects.filter(pk=conversation_id).update(**changes)
    return bool(row.asked_seq > turn.message.seq)


def abandoned() -> list[uuid.UUID]:
    """Conversations with a message that no running turn will answer."""
    now = timezone.now()
    waiting = Conversation.objects.filter(UNANSWERED).exclude(lease__isnull=False, lease_until__gt=now)
    return list(waiting.values_list("pk", flat=True))
