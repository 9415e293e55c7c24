import uuid
from pathlib import Path

from django.conf import settings
from django.db import models
from django.utils import timezone


class Photo(models.Model):
    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    conversation = models.ForeignKey("Conversation", models.PROTECT, related_name="photos")
    order = models.ForeignKey(
        "Order", models.PROTECT, null=True, related_name="photos", help_text="Set once it backs a claim."
    )
    fingerprint = models.CharField(max_length=16, db_index=True)
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["created_at"]
        default_permissions = ("view",)

    def __str__(self) -> str:
        return f"Photo {self.pk}"

    @property
    def path(self) -> Path:
        return Path(settings.HOME, "uploads", f"{self.pk}.jpg")
