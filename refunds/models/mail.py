from django.db import models
from django.db.models import Index, Q
from django.utils import timezone


class Mail(models.Model):
    """An e-mail that is to be sent. Afterwards only its key remains, so that it is sent once."""

    key = models.CharField(max_length=400, unique=True)
    to = models.CharField(max_length=254)
    subject = models.CharField(max_length=250)
    body = models.TextField()
    unless_seen = models.ForeignKey("Event", models.CASCADE, null=True, related_name="+")
    next_attempt_at = models.DateTimeField(null=True, help_text="Empty once it is sent or given up.")
    attempts = models.PositiveSmallIntegerField(default=0)
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        default_permissions = ()
        indexes = [
            Index(fields=["next_attempt_at"], condition=Q(next_attempt_at__isnull=False), name="unsent")
        ]

    def __str__(self) -> str:
        return self.key
