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
    looked_for = models.TextField(blank=True, help_text="The claims that a model last held it against.")
    doubt = models.TextField(blank=True, help_text="Why the model thinks that it does not show them.")
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["created_at"]
        default_permissions = ("view",)

    def __str__(self) -> str:
        return f"Photo {self.pk}"

    @property
    def path(self) -> Path:
        return Path(settings.HOME, "uploads", f"{self.pk}.jpg")
