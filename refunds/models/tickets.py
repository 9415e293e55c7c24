from django.conf import settings
from django.db import models
from django.db.models import Q, UniqueConstraint
from django.utils import timezone

OPEN_FRAUD_REPORT = models.Q(status="open", is_fraud_suspected=True)
"""While a customer has such a ticket, the agent moves no money for them."""


class Ticket(models.Model):
    """Something that a person must look at."""

    class Status(models.TextChoices):
        OPEN = "open"
        CLOSED = "closed"

    class Priority(models.TextChoices):
        NORMAL = "normal"
        HIGH = "high"
        URGENT = "urgent"

    class Reason(models.TextChoices):
        CUSTOMER_ASKED = "customer_asked", "The customer asked for a person"
        APPEAL = "appeal", "The customer appeals"
        SAFETY = "safety", "Safety"
        FRAUD = "fraud", "Fraud or a taken-over account"
        BILLING = "billing", "Billing"
        FORM = "form", "The customer filled in a form"
        OTHER = "other", "The agent could not help"
        TAKEN_OVER = "taken_over", "Staff took over the chat"
        FLAGGED = "flagged", "Ops flagged the transcript"
        PAYOUT_FAILED = "payout_failed", "A payout failed"
        PAYOUT_STUCK = "payout_stuck", "A payout is not settling"
        CONFLICT = "conflict", "The records contradict a refund"
        REPLACEMENT = "replacement", "A replacement has failed too"
        MAIL = "mail", "An e-mail that the agent may not answer"
        WITHDRAWAL = "withdrawal", "A notice of withdrawal"

    customer = models.ForeignKey("Customer", models.PROTECT, related_name="tickets")
    conversation = models.ForeignKey(
        "Conversation", models.PROTECT, null=True, blank=True, related_name="tickets"
    )
    order = models.ForeignKey("Order", models.PROTECT, null=True, blank=True, related_name="tickets")
    refund = models.ForeignKey("Refund", models.PROTECT, null=True, blank=True, related_name="tickets")
    status = models.CharField(max_length=20, choices=Status, default=Status.OPEN, db_index=True)
    priority = models.CharField(max_length=20, choices=Priority, default=Priority.NORMAL)
    reason = models.CharField(max_length=20, choices=Reason)
    is_fraud_suspected = models.BooleanField(
        default=False, help_text="While the ticket is open, the agent moves no money in its chat."
    )
    summary = models.TextField()
    assignee = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, blank=True, related_name="+"
    )
    key = models.CharField(max_length=250, blank=True, help_text="Names a fault, so that it is filed once.")
    conflicts = models.JSONField(
        default=list,
        blank=True,
        help_text="Each a code, and the part or payment that it concerns. An empty one stands for any.",
    )
    created_at = models.DateTimeField(default=timezone.now)
    closed_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        ordering = ["id"]
        constraints = [UniqueConstraint(fields=["key"], condition=~Q(key=""), name="one_ticket_per_fault")]

    def __str__(self) -> str:
        return f"Ticket {self.pk}"

    def reports(self, code: str, about: str) -> bool:
        return [code, about] in self.conflicts or [code, ""] in self.conflicts


class TicketNote(models.Model):
    """What staff tell each other. No customer or model reads it."""

    ticket = models.ForeignKey(Ticket, models.CASCADE, related_name="notes")
    author = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, related_name="+")
    text = models.TextField()
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["id"]
        default_permissions = ()

    def __str__(self) -> str:
        return f"Note on {self.ticket}"
