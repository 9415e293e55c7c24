from typing import Any

from refunds.models import Conversation


def as_transcript(conversation: Conversation) -> dict[str, Any]:
    """With every event, those that only staff see included."""
    return {
        "id": conversation.pk,
        "customer": conversation.customer.reference,
        "agent": conversation.version.config.name,
        "version": conversation.version.number,
        "started_at": conversation.started_at,
        "rating": conversation.rating,
        "rating_comment": conversation.rating_comment,
        "events": [
            {**event.data, "seq": event.seq, "turn": event.turn, "type": event.type, "at": event.created_at}
            for event in conversation.events.all()
        ],
    }
