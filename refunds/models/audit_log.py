from django.db import models
from django.utils import timezone


class AuditEntry(models.Model):
    """Who did what, and when. Triggers in the database refuse every update and deletion."""

    at = models.DateTimeField(default=timezone.now)
    actor = models.CharField(max_length=200)
    action = models.CharField(max_length=50)
    subject = models.CharField(max_length=150, db_index=True)
    details = models.JSONField(default=dict, blank=True)

    class Meta:
        ordering = ["id"]
        default_permissions = ("view",)
        verbose_name_plural = "audit log"

    def __str__(self) -> str:
        return f"{self.action} {self.subject}"
