"""Appending to a conversation. Its row is always the last lock taken."""

import re
from datetime import datetime
from typing import Any
from uuid import UUID

from django.db import connection, transaction
from django.dispatch import Signal
from django.utils import timezone

from refunds.models import Conversation, Event, Thread
from refunds.models.event_contents import AgentMessage, Content, Message

appended = Signal()
"""Sent with `conversation_id`, `seq` and `event` once an event is committed."""

_MARKS = {"customer": ", asked_seq = last_seq + 1, asked_at = %(now)s", "staff": ", staff_seq = last_seq + 1"}
_UNSTORABLE = re.compile("[\x00\ud800-\udfff]")


def lock_conversation(conversation_id: UUID, *related: str) -> Conversation:
    rows = Conversation.objects.select_for_update(no_key=True, of=["self"])
    return rows.select_related(*related).get(pk=conversation_id) if related else rows.get(pk=conversation_id)


@transaction.atomic(savepoint=False)
def append(conversation_id: UUID, content: Content, *, client_id: str = "") -> Event:
    """Add an event to a conversation. Every event is written here."""
    now, author = timezone.now(), content.author if isinstance(content, Message) else ""
    seq, turn, channel = _take_seq(conversation_id, author, now)
    event = Event.objects.create(
        conversation_id=conversation_id,
        seq=seq,
        turn=seq if author == "customer" else turn,
        type=content.event_type,
        data=storable(content.stored()),
        client_id=client_id,
        created_at=now,
    )
    if channel == Conversation.Channel.EMAIL and isinstance(content, Message):
        Thread.objects.filter(pk=conversation_id).update(is_due=True)
    news = {"conversation_id": conversation_id, "seq": seq, "event": event}
    transaction.on_commit(lambda: appended.send(Event, **news), robust=True)
    return event


def _take_seq(conversation_id: UUID, author: str, now: datetime) -> tuple[int, int, str]:
    """Lock the row, and return its next seq, turn and channel. The ORM has no UPDATE ... RETURNING."""
    params = {
        "now": connection.ops.adapt_datetimefield_value(now),
        "id": Conversation._meta.pk.get_db_prep_value(conversation_id, connection),
    }
    with connection.cursor() as cursor:
        cursor.execute(
            "UPDATE refunds_conversation SET last_seq = last_seq + 1, updated_at = %(now)s"
            f"{_MARKS.get(author, '')} WHERE id = %(id)s RETURNING last_seq, turn, channel",
            params,
        )
        seq, turn, channel = cursor.fetchone()
    return seq, turn, channel


def tell(*, conversation_id: UUID, text: str) -> Event:
    """Say something as the agent."""
    return append(conversation_id, AgentMessage(text=text))


def storable(value: Any) -> Any:
    """Replace the characters that JSON may carry and a database refuses."""
    match value:
        case str():
            return _UNSTORABLE.sub("\N{REPLACEMENT CHARACTER}", value)
        case dict():
            return {storable(key): storable(item) for key, item in value.items()}
        case list() | tuple():
            return [storable(item) for item in value]
        case _:
            return value
