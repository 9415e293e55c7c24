from datetime import timedelta

from django.db import models
from django.utils import timezone


class ShopScenario(models.Model):
    """A shop's own test conversation, which is played before an agent is published."""

    name = models.CharField(max_length=200, unique=True)
    text = models.TextField("orders, steps and expectation", max_length=200_000)
    source = models.ForeignKey(
        "Conversation", models.CASCADE, null=True, editable=False, related_name="scenarios"
    )

    class Meta:
        ordering = ["name"]
        verbose_name = "scenario"

    def __str__(self) -> str:
        return self.name


class DraftCheck(models.Model):
    """A run of the scenarios on an agent's draft, and of those that fail on its live version."""

    GIVEN_UP_AFTER = timedelta(minutes=15)

    agent = models.ForeignKey("Agent", models.CASCADE, related_name="checks")
    snapshot = models.JSONField()
    basis = models.CharField(max_length=64, blank=True, help_text="A digest of all that its result rests on.")
    total = models.PositiveIntegerField()
    trials = models.JSONField(default=list)
    live_trials = models.JSONField(default=list)
    error = models.TextField(blank=True)
    is_done = models.BooleanField(default=False)
    updated_at = models.DateTimeField(default=timezone.now)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"Check {self.pk}"

    @property
    def is_running(self) -> bool:
        return not self.is_done and timezone.now() - self.updated_at < self.GIVEN_UP_AFTER
