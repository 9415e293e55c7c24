"""Events as the customer gets them. Each type's class lists the fields that are theirs to see."""

from collections.abc import Iterable
from typing import Any
from uuid import UUID

from django.db.models import IntegerField, UUIDField

from refunds.models import Event
from refunds.models.event_contents import PUBLIC_TYPES
from refunds.models.prepared import Given, Prepared

_AFTER = Prepared(
    Event.objects.filter(
        conversation=Given("id", UUIDField), type__in=PUBLIC_TYPES, seq__gt=Given("seq", IntegerField)
    )
)


def public_events_after(conversation_id: UUID, seq: int) -> list[dict[str, Any]]:
    return [public(event) for event in _AFTER(id=conversation_id, seq=seq)]


def public_events(conversation_id: UUID, most: int | None = None, **filters: Any) -> list[dict[str, Any]]:
    events = Event.objects.filter(conversation=conversation_id, type__in=PUBLIC_TYPES, **filters)
    return [public(event) for event in events[:most]]


def only_public(events: Iterable[Event]) -> list[dict[str, Any]]:
    return [public(event) for event in events if event.content.public]


def public(event: Event) -> dict[str, Any]:
    return {
        "seq": event.seq,
        "type": event.type,
        "turn": event.turn,
        "at": event.created_at.isoformat(),
        **({"client_id": event.client_id} if event.client_id else {}),
        **event.content.for_customer(),
    }
