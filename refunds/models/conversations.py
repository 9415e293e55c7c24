import builtins
import uuid
from collections.abc import Iterable
from functools import cached_property
from typing import Self, TypeVar

from django.db import models
from django.db.models import ExpressionWrapper, F, Index, Q, UniqueConstraint
from django.utils import timezone

from refunds.models.event_contents import Content, Message, read_content

C = TypeVar("C", bound=Content)
UNANSWERED = Q(asked_seq__gt=F("answered_seq"))
NOT_TAKEN_UP = Q(is_opened_for_them=True, asked_seq=0)
"""Such a chat must not take the place of the one that the customer is in."""
NOT_TAKEN_UP_LAST = ExpressionWrapper(NOT_TAKEN_UP, models.BooleanField()).asc()


class Conversation(models.Model):
    class Channel(models.TextChoices):
        CHAT = "chat"
        EMAIL = "email", "E-mail"

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    channel = models.CharField(max_length=10, choices=Channel, default=Channel.CHAT)
    customer = models.ForeignKey("Customer", models.PROTECT, related_name="conversations")
    version = models.ForeignKey("AgentVersion", models.PROTECT, related_name="conversations")
    language = models.CharField(max_length=10, blank=True, help_text="Empty while it is the agent's.")
    with_staff = models.BooleanField(default=False, help_text="Staff are replying, so the agent does not.")
    is_opened_for_them = models.BooleanField(
        default=False, help_text="By staff for a link, or for a notice of withdrawal."
    )
    last_seq = models.PositiveIntegerField(default=0)
    asked_seq = models.PositiveIntegerField(default=0, help_text="The customer's latest message.")
    turn = models.PositiveIntegerField(default=0, help_text="The latest message taken up by a turn.")
    answered_seq = models.PositiveIntegerField(default=0, help_text="The latest message answered.")
    staff_seq = models.PositiveIntegerField(default=0, help_text="The latest message from staff.")
    seen_seq = models.PositiveIntegerField(default=0, help_text="The latest event on the customer's screen.")
    blanked_seq = models.PositiveIntegerField(default=0, help_text="Words up to here have been erased.")
    present_until = models.DateTimeField(default=timezone.now, help_text="Ahead while a socket is open.")
    asked_at = models.DateTimeField(null=True, blank=True, help_text="When the customer last wrote.")
    came_back = models.BooleanField(default=False, help_text="The customer wrote again within 48 hours.")
    rating = models.PositiveSmallIntegerField(null=True, blank=True)
    rating_comment = models.TextField(blank=True)
    lease = models.UUIDField(null=True, blank=True, help_text="Held by the turn that is running.")
    lease_until = models.DateTimeField(default=timezone.now)
    started_at = models.DateTimeField(default=timezone.now, db_index=True)
    updated_at = models.DateTimeField(default=timezone.now, db_index=True)

    class Meta:
        indexes = [Index(fields=["lease_until"], condition=UNANSWERED, name="unanswered")]
        permissions = [("join_conversation", "Can take over chats")]

    def __str__(self) -> str:
        return f"Conversation {str(self.pk)[:8]}"

    @property
    def current_language(self) -> str:
        return self.language or self.version.config.language

    @property
    def is_present(self) -> bool:
        return self.present_until > timezone.now()


class EventQuerySet(models.QuerySet["Event"]):
    def of(self, kind: type[Content], **fields: object) -> Self:
        """The events with this kind of content, and with these values in it."""
        if issubclass(kind, Message) and kind is not Message:
            fields["author"] = kind.model_fields["author"].default
        return self.filter(type=kind.event_type, **{f"data__{name}": value for name, value in fields.items()})


class Event(models.Model):
    """One entry in a conversation, which is its transcript, the model's history and the socket's queue."""

    class Type(models.TextChoices):
        MESSAGE = "message"
        PROGRESS = "progress"
        CHOICES = "choices"
        FORM = "form"
        OFFER = "offer"
        RECEIPT = "receipt"
        HANDOFF = "handoff"
        ERROR = "error"
        READING = "reading"
        MODEL_CALL = "model_call"
        TOOL_CALL = "tool_call"
        GUARD = "guard"

    conversation = models.ForeignKey(Conversation, models.PROTECT, related_name="events")
    seq = models.PositiveIntegerField()
    turn = models.PositiveIntegerField(help_text="The seq of the customer's message that it belongs to.")
    type = models.CharField(max_length=20, choices=Type)
    data = models.JSONField()
    client_id = models.CharField(max_length=100, blank=True, help_text="Lets a message be sent again safely.")
    created_at = models.DateTimeField(default=timezone.now)

    objects = EventQuerySet.as_manager()

    class Meta:
        ordering = ["seq"]
        indexes = [Index(fields=["created_at", "conversation"], condition=Q(type="guard"), name="guards")]
        constraints = [
            UniqueConstraint(fields=["conversation", "seq"], name="one_event_per_seq"),
            UniqueConstraint(
                fields=["conversation", "client_id"],
                condition=~Q(client_id=""),
                name="one_event_per_client_id",
            ),
        ]

    def __str__(self) -> str:
        return f"{self.seq}: {self.type}"

    @cached_property
    def content(self) -> Content:
        """`data`, as the class of its type. Nothing else reads that JSON."""
        return read_content(self.type, self.data)

    def content_as(self, kind: builtins.type[C]) -> C:
        assert isinstance(self.content, kind)
        return self.content


def contents(events: Iterable[Event], kind: type[C]) -> list[C]:
    """The contents of those events that are of this kind."""
    return [event.content for event in events if isinstance(event.content, kind)]
