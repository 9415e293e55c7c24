"""Appending to a conversation. Its row is always the last lock taken."""

import re
from typing import Any
from uuid import UUID

from django.db import transaction
from django.dispatch import Signal
from django.utils import timezone

from refunds.models import Conversation, Event

appended = Signal()
"""Sent with `conversation_id` once new events are committed."""

_UNSTORABLE = re.compile("[\x00\ud800-\udfff]")


def lock_conversation(conversation_id: UUID) -> Conversation:
    return Conversation.objects.select_for_update(no_key=True).get(pk=conversation_id)


@transaction.atomic(savepoint=False)
def append(*, conversation_id: UUID, type: Event.Type, data: dict[str, Any], client_id: str = "") -> Event:
    conversation = lock_conversation(conversation_id)
    seq, now = conversation.last_seq + 1, timezone.now()
    author = data["author"] if type == Event.Type.MESSAGE else ""
    marks: dict[str, dict[str, Any]] = {
        "customer": {"asked_seq": seq, "asked_at": now},
        "staff": {"staff_seq": seq},
    }
    Conversation.objects.filter(pk=conversation_id).update(
        last_seq=seq, updated_at=now, **marks.get(author, {})
    )
    transaction.on_commit(lambda: appended.send(Event, conversation_id=conversation_id), robust=True)
    turn = seq if author == "customer" else conversation.turn
    return Event.objects.create(
        conversation=conversation,
        seq=seq,
        turn=turn,
        type=type,
        data=storable(data),
        client_id=client_id,
        created_at=now,
    )


def tell(*, conversation_id: UUID, text: str) -> Event:
    """Say something as the agent."""
    data = {"author": "agent", "text": text}
    return append(conversation_id=conversation_id, type=Event.Type.MESSAGE, data=data)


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
