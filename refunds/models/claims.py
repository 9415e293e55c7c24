from datetime import timedelta

from django.db import models
from django.utils import timezone

from refunds.models.choices import choices
from refunds.rules.money import Money
from refunds.rules.terms import CANCELLING_RULES, Claim, Problem, Remedy


class ClaimRecord(models.Model):
    """When a claim was first raised. Its window is counted to then."""

    order = models.ForeignKey("Order", models.CASCADE, related_name="claims")
    conversation = models.ForeignKey("Conversation", models.PROTECT, related_name="claims")
    problem = models.CharField(max_length=20, choices=choices(Problem))
    items = models.JSONField(default=list)
    raised_at = models.DateTimeField()
    # It is decided again when the order changes: on delivery, or when a payment is captured.
    awaits_delivery = models.BooleanField(default=False)

    def __str__(self) -> str:
        return f"{self.problem} on {self.order}"

    @property
    def claim(self) -> Claim:
        return Claim(problem=Problem(self.problem), items=self.items)


def only_money() -> list[str]:
    return [Remedy.MONEY.value]


class Offer(models.Model):
    """What the customer may accept. It holds no balance."""

    class Status(models.TextChoices):
        OPEN = "open"
        ACCEPTED = "accepted"
        DECLINED = "declined"
        REPLACED = "replaced"

    order = models.ForeignKey("Order", models.PROTECT, related_name="offers")
    conversation = models.ForeignKey("Conversation", models.PROTECT, related_name="offers")
    claims = models.ManyToManyField(ClaimRecord, related_name="offers")
    status = models.CharField(max_length=20, choices=Status, default=Status.OPEN)
    amount = models.PositiveBigIntegerField()
    currency = models.CharField(max_length=3)
    lines = models.JSONField(help_text="The terms: what each refund line would hold.")
    remedies = models.JSONField(default=only_money)
    needs_review = models.BooleanField()
    wants_photo = models.BooleanField(default=False, help_text="A photo would spare it the review.")
    created_at = models.DateTimeField(default=timezone.now)
    expires_at = models.DateTimeField()

    def __str__(self) -> str:
        return f"Offer {self.pk}"

    @property
    def money(self) -> Money:
        return Money(self.amount, self.currency)

    @property
    def remedy(self) -> Remedy:
        """What a plain yes takes."""
        return Remedy(self.remedies[0])

    @property
    def cancels(self) -> bool:
        # With nothing charged, an offer to cancel may have no lines.
        return not self.amount or any(line["rule"] in CANCELLING_RULES for line in self.lines)


class Ruling(models.Model):
    """One time that the rules were asked, with all that they were given, so that it can be replayed."""

    KEPT_FOR = timedelta(days=90)

    order = models.ForeignKey("Order", models.CASCADE, related_name="+")
    case = models.JSONField()
    created_at = models.DateTimeField(default=timezone.now, db_index=True)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"Ruling {self.pk}"
