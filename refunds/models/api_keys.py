from django.db import models
from django.utils import timezone

SCOPES = tuple(
    f"{subject}:{access}"
    for subject in ("orders", "conversations", "refunds", "tickets")
    for access in ("read", "write")
)


class ApiKey(models.Model):
    name = models.CharField(max_length=100)
    prefix = models.CharField("starts with", max_length=12)
    digest = models.CharField(max_length=64, unique=True)
    scopes = models.JSONField(default=list, help_text="Empty means all of them.")
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        verbose_name = "API key"

    def __str__(self) -> str:
        return f"API key {self.name}"

    def may(self, scope: str) -> bool:
        return not self.scopes or scope in self.scopes
