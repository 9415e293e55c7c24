import uuid

from django.db import models
from django.db.models import F, Q
from django.utils import timezone

UNANSWERED = Q(asked_seq__gt=F("answered_seq"))


class Conversation(models.Model):
    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    customer = models.ForeignKey("Customer", models.PROTECT, related_name="conversations")
    version = models.ForeignKey("AgentVersion", models.PROTECT, related_name="conversations")
    with_staff = models.BooleanField(default=False, help_text="Staff are replying, so the agent does not.")
    last_seq = models.PositiveIntegerField(default=0)
    asked_seq = models.PositiveIntegerField(default=0, help_text="The customer's latest message.")
    turn = models.PositiveIntegerField(default=0, help_text="The latest message taken up by a turn.")
    answered_seq = models.PositiveIntegerField(default=0, help_text="The latest message answered.")
    lease = models.UUIDField(null=True, blank=True, help_text="Held by the turn that is running.")
    lease_until = models.DateTimeField(default=timezone.now)
    started_at = models.DateTimeField(default=timezone.now)
    updated_at = models.DateTimeField(default=timezone.now, db_index=True)

    class Meta:
        indexes = [models.Index(fields=["lease_until"], condition=UNANSWERED, name="unanswered")]

    def __str__(self) -> str:
        return f"Conversation {str(self.pk)[:8]}"


class Event(models.Model):
    """One entry in a conversation, which is its transcript, the model's history and the socket's queue."""

    class Type(models.TextChoices):
        MESSAGE = "message"
        PROGRESS = "progress"
        CHOICES = "choices"
        OFFER = "offer"
        RECEIPT = "receipt"
        HANDOFF = "handoff"
        ERROR = "error"
        MODEL_CALL = "model_call"
        TOOL_CALL = "tool_call"
        GUARD = "guard"

    conversation = models.ForeignKey(Conversation, models.PROTECT, related_name="events")
    seq = models.PositiveIntegerField()
    turn = models.PositiveIntegerField(help_text="The seq of the customer's message that it belongs to.")
    type = models.CharField(max_length=20, choices=Type)
    data = models.JSONField()
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["seq"]
        constraints = [models.UniqueConstraint(fields=["conversation", "seq"], name="one_event_per_seq")]

    def __str__(self) -> str:
        return f"{self.seq}: {self.type}"
