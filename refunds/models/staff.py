from django.conf import settings
from django.db import models
from django.utils import timezone


class Attendance(models.Model):
    """Who has the desk open, and on which refund."""

    user = models.OneToOneField(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    refund = models.ForeignKey("Refund", models.SET_NULL, null=True, related_name="attendances")
    until = models.DateTimeField()

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return str(self.user)


class Sample(models.Model):
    """A conversation that was drawn for ops to read."""

    class Verdict(models.TextChoices):
        UNREAD = "unread", "To read"
        FINE = "fine"
        FLAGGED = "flagged"

    conversation = models.OneToOneField("Conversation", models.PROTECT, related_name="sample")
    day = models.DateField(db_index=True)
    verdict = models.CharField(max_length=20, choices=Verdict, default=Verdict.UNREAD)
    read_by = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+")

    class Meta:
        default_permissions = ()
        verbose_name_plural = "daily sample"

    def __str__(self) -> str:
        return str(self.conversation)


class FormPost(models.Model):
    """A form that staff have sent, so that sending it again does nothing."""

    digest = models.CharField(max_length=64, primary_key=True)
    led_to = models.TextField(blank=True, help_text="Empty while it is being handled.")
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"Form post {self.digest[:8]}"
