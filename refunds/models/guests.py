import uuid

from django.db import models
from django.utils import timezone


class GuestCode(models.Model):
    """A guest's request for a code. One that matched no order is kept too, so that both look alike."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    customer = models.ForeignKey("Customer", models.CASCADE, null=True, related_name="+")
    email_digest = models.CharField(max_length=64, db_index=True)
    caller_digest = models.CharField(max_length=64, db_index=True)
    code_digest = models.CharField(max_length=64)
    tries_left = models.PositiveSmallIntegerField()
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"Guest code {self.pk}"


class EndedVisit(models.Model):
    """A sign-in that has been ended. Its pass, and the tokens that it opened, no longer work."""

    id = models.UUIDField(primary_key=True)
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"Visit {self.pk}"
