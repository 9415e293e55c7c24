import uuid

from django.db import models
from django.db.models import Index, Q
from django.utils import timezone


class Webhook(models.Model):
    """One event for the shop, and each attempt to deliver it."""

    class Status(models.TextChoices):
        PENDING = "pending"
        DELIVERED = "delivered"
        FAILED = "failed"

    key = models.UUIDField(default=uuid.uuid4, unique=True)
    type = models.CharField(max_length=30)
    customer = models.ForeignKey("Customer", models.PROTECT, related_name="webhooks")
    data = models.JSONField()
    status = models.CharField(max_length=20, choices=Status, default=Status.PENDING)
    attempts = models.JSONField(default=list, help_text="When each was made, and what came of it.")
    next_attempt_at = models.DateTimeField(default=timezone.now)
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        default_permissions = ("view", "change")
        indexes = [Index(fields=["next_attempt_at"], condition=Q(status="pending"), name="undelivered")]

    def __str__(self) -> str:
        return f"Webhook {self.pk}"
