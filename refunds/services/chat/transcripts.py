"""Ops' reading of transcripts: the daily sample, flags, and the export."""

import random
from datetime import date, timedelta
from typing import Any
from uuid import UUID

from django.contrib.auth.models import User
from django.db import transaction

from refunds.models import Conversation, Sample, Shop, Ticket
from refunds.models.hours import midnight
from refunds.rules.errors import AlreadyDecided, Invalid
from refunds.services.chat.events import lock_conversation
from refunds.services.chat.tickets import open_ticket
from refunds.services.permissions import READ, require


def draw_sample(*, day: date) -> None:
    """Draw from the chats that began on a day that is over. Safe to repeat."""
    if Sample.objects.filter(day=day).exists():
        return
    start, end = midnight(day), midnight(day + timedelta(days=1))
    chats = Conversation.objects.filter(started_at__gte=start, started_at__lt=end, asked_seq__gt=0)
    ids = sorted(chats.values_list("pk", flat=True))
    # Seeded, so that two workers draw the same.
    drawn = random.Random(day.toordinal()).sample(ids, min(len(ids), Shop.objects.get().sample_size))
    Sample.objects.bulk_create((Sample(conversation_id=pk, day=day) for pk in drawn), ignore_conflicts=True)


def pass_sample(*, conversation_id: UUID, by: User) -> None:
    require(by, READ)
    unread = Sample.objects.filter(conversation=conversation_id, verdict=Sample.Verdict.UNREAD)
    unread.update(verdict=Sample.Verdict.FINE, read_by=by)
    if Sample.objects.filter(conversation=conversation_id, verdict=Sample.Verdict.FLAGGED).exists():
        raise AlreadyDecided("This transcript was flagged meanwhile, so it stays flagged.")


@transaction.atomic
def flag(*, conversation_id: UUID, note: str, by: User) -> Ticket:
    """Open a ticket about a transcript, in the sample or not. The customer is told nothing."""
    require(by, READ)
    if not note.strip():
        raise Invalid({"note": "Say what is wrong."})
    conversation = lock_conversation(conversation_id)
    Sample.objects.filter(conversation=conversation).update(verdict=Sample.Verdict.FLAGGED, read_by=by)
    flags = conversation.tickets.filter(reason=Ticket.Reason.FLAGGED)
    if ticket := flags.filter(status=Ticket.Status.OPEN).first():
        ticket.notes.get_or_create(author=by, text=note.strip())
        return ticket
    ticket = Ticket(customer_id=conversation.customer_id, conversation=conversation, summary=note.strip())
    ticket.reason, ticket.key = Ticket.Reason.FLAGGED, f"flag:{conversation_id}:{flags.count()}"
    return open_ticket(ticket=ticket, by=by)


def as_transcript(conversation: Conversation) -> dict[str, Any]:
    """The conversation for export, with every event, including those that only staff see."""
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
