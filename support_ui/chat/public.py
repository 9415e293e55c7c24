"""What a customer may see of a conversation. Whatever is not listed here stays with staff."""

from collections.abc import Iterable
from typing import Any
from uuid import UUID

from refunds.models import Event

_CARD = ("order", "amount", "amount_text", "currency", "lines", "rules", "test")
_FIELDS: dict[str, tuple[str, ...]] = {
    Event.Type.MESSAGE: ("author", "text", "photo", "form", "appeal", "closed_offers"),
    Event.Type.PROGRESS: ("text", "language"),
    Event.Type.CHOICES: ("options",),
    Event.Type.FORM: ("title", "fields"),
    Event.Type.OFFER: ("id", "expires_at", "wants_photo", *_CARD),
    Event.Type.RECEIPT: ("refund", "status", "status_text", "can_withdraw", "can_appeal", *_CARD),
    Event.Type.HANDOFF: ("ticket", "text", "with_staff"),
    Event.Type.ERROR: ("code", "text", "client_id"),
}


def public_events(conversation_id: UUID, most: int | None = None, **filters: Any) -> list[dict[str, Any]]:
    events = Event.objects.filter(conversation=conversation_id, type__in=_FIELDS, **filters)
    return [public(event) for event in events[:most]]


def only_public(events: Iterable[Event]) -> list[dict[str, Any]]:
    return [public(event) for event in events if event.type in _FIELDS]


def public(event: Event) -> dict[str, Any]:
    fields = {name: event.data[name] for name in _FIELDS[event.type] if event.data.get(name) is not None}
    return {
        "seq": event.seq,
        "type": event.type,
        "turn": event.turn,
        "at": event.created_at.isoformat(),
        **({"client_id": event.client_id} if event.client_id else {}),
        **fields,
    }
