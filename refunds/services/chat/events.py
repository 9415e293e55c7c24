"""Appending to a conversation. Its row is always the last lock taken."""

import re
from collections.abc import Sequence
from typing import Any
from uuid import UUID

from django.db import connection, transaction
from django.db.models import UUIDField
from django.dispatch import Signal
from django.utils import timezone

from refunds.models import Conversation, Event, Thread
from refunds.models.event_contents import AgentMessage, Content, CustomerMessage, Message, StaffMessage
from refunds.models.prepared import Given, Prepared, insert

appended = Signal()
"""Sent with `conversation_id`, the last `seq` and the `events`, once they are committed."""

_LOCKED = Prepared(
    Conversation.objects.select_for_update(no_key=True, of=["self"])
    .select_related("customer", "version")
    .filter(pk=Given("id", UUIDField))
)
_UNSTORABLE = re.compile("[\x00\ud800-\udfff]")


class TurnLost(Exception):
    """Staff have taken over, or another process has taken up the message."""


def lock_conversation(conversation_id: UUID) -> Conversation:
    if (conversation := _LOCKED.first(id=conversation_id)) is None:
        raise Conversation.DoesNotExist
    return conversation


def append(conversation_id: UUID, content: Content, *, client_id: str = "") -> Event:
    return append_all(conversation_id, [content], client_id=client_id)[0]


@transaction.atomic(savepoint=False)
def append_all(
    conversation_id: UUID,
    contents: Sequence[Content],
    *,
    client_id: str = "",
    under_lease: UUID | None = None,
    changes: dict[str, object] | None = None,
) -> list[Event]:
    """Add events to a conversation, and make these changes to its row. Every event is written here.

    A customer's or staff's message must come first. Raises TurnLost if `under_lease` is no longer held.
    """
    now, first = timezone.now(), contents[0]
    steps, changes = {"last_seq": len(contents)}, {**(changes or {}), "updated_at": now}
    if isinstance(first, CustomerMessage):
        steps["asked_seq"], changes["asked_at"] = 1, now
    elif isinstance(first, StaffMessage):
        steps["staff_seq"] = 1
    last_seq, turn, channel = _advance(conversation_id, steps, changes, under_lease)
    events = [
        Event(
            conversation_id=conversation_id,
            seq=seq,
            turn=seq if isinstance(content, CustomerMessage) else turn,
            type=content.event_type,
            data=storable(content.stored()),
            client_id=client_id if content is first else "",
            created_at=now,
        )
        for seq, content in enumerate(contents, last_seq - len(contents) + 1)
    ]
    insert(events)
    if channel == Conversation.Channel.EMAIL and any(isinstance(one, Message) for one in contents):
        Thread.objects.filter(pk=conversation_id).update(is_due=True)
    news = {"conversation_id": conversation_id, "seq": last_seq, "events": events}
    transaction.on_commit(lambda: appended.send(Event, **news), robust=True)
    return events


def _advance(
    conversation_id: UUID, steps: dict[str, int], changes: dict[str, object], lease: UUID | None
) -> tuple[int, int, str]:
    """Update the row, and return its last seq, turn and channel. The ORM has no UPDATE ... RETURNING.

    `steps` says how far past the present last seq to set each counter.
    """
    which = {"id": conversation_id} | ({"lease": lease} if lease else {})
    assignments = [f"{name} = last_seq + {step:d}" for name, step in steps.items()]
    assignments += [f"{name} = %s" for name in changes]
    fields = {field.name: field for field in Conversation._meta.concrete_fields}
    values = [
        fields[name].get_db_prep_value(value, connection)
        for name, value in (*changes.items(), *which.items())
    ]
    with connection.cursor() as cursor:
        cursor.execute(
            f"UPDATE refunds_conversation SET {', '.join(assignments)} "
            f"WHERE {' AND '.join(f'{name} = %s' for name in which)} RETURNING last_seq, turn, channel",
            values,
        )
        row: tuple[int, int, str] | None = cursor.fetchone()
    if row is None:
        raise TurnLost if lease else Conversation.DoesNotExist
    return row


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
