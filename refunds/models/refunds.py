import re

from django.conf import settings
from django.db import models
from django.db.models import CheckConstraint, F, Index, Q
from django.utils import timezone

from refunds.models.choices import choices
from refunds.rules.ledger import Booking
from refunds.rules.money import Money
from refunds.rules.terms import CANCELLING_RULES, Bearer, Remedy, Rule

REMEDY_STATUSES: dict[tuple[str, str], str] = {
    (Remedy.CREDIT, "processing"): "Being prepared",
    (Remedy.CREDIT, "paid"): "Issued",
    (Remedy.REPLACEMENT, "processing"): "Being prepared",
    (Remedy.REPLACEMENT, "paid"): "Sent",
}
"""Staff who read "Paid" would tell the customer that money has gone back."""


def in_return(reference: str) -> Q:
    """Matches the refunds with this return reference, however it is typed."""
    number = re.fullmatch(r"RMA[ -]?([0-9]{1,15})", reference.strip().upper())
    return Q(pk=number[1]) | Q(rest_of=number[1]) if number else Q(pk__in=[])


class Refund(models.Model):
    """The decision to give money back. Its payouts move the money."""

    class Status(models.TextChoices):
        AWAITING_APPROVAL = "awaiting_approval", "Waiting for staff"
        AWAITING_RETURN = "awaiting_return", "Waiting for the goods"
        PROCESSING = "processing", "On its way"
        PAID = "paid", "Paid"
        FAILED = "failed", "Failed"
        REJECTED = "rejected", "Rejected"
        WITHDRAWN = "withdrawn", "Withdrawn"

    WAITING = (Status.AWAITING_APPROVAL, Status.AWAITING_RETURN)
    HOLDING = (*WAITING, Status.PROCESSING, Status.PAID, Status.FAILED)
    """The statuses in which a refund counts against the order's balance."""

    order = models.ForeignKey("Order", models.PROTECT, related_name="refunds")
    conversation = models.ForeignKey(
        "Conversation", models.PROTECT, null=True, blank=True, related_name="refunds"
    )
    offer = models.ForeignKey("Offer", models.PROTECT, null=True, blank=True, related_name="refunds")
    status = models.CharField(max_length=20, choices=Status)
    amount = models.PositiveBigIntegerField()
    requested = models.PositiveBigIntegerField(help_text="The amount before staff reduced it.")
    currency = models.CharField(max_length=3)
    remedy = models.CharField(max_length=20, choices=choices(Remedy), default=Remedy.MONEY.value)
    is_test = models.BooleanField(default=False)
    policy = models.JSONField(help_text="The values that judged it.")
    signals = models.JSONField(default=list, blank=True, help_text="Why it needs review: codes and texts.")
    waived = models.JSONField(
        default=list, blank=True, help_text="The keys of the doubts that it was decided in spite of."
    )
    granted_by = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.PROTECT, null=True, blank=True, related_name="+"
    )
    request_key = models.UUIDField(
        null=True, blank=True, unique=True, help_text="Lets a form that is sent twice grant once."
    )
    decided_by = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.PROTECT, null=True, blank=True, related_name="+"
    )
    decided_at = models.DateTimeField(null=True, blank=True)
    overruled = models.BooleanField(default=False, help_text="Staff rejected, reduced or withdrew it.")
    note = models.TextField(blank=True, help_text="Staff's reason, which the customer sees.")
    asked_at = models.DateTimeField(
        null=True, blank=True, help_text="When staff asked the customer about it."
    )
    answered_at = models.DateTimeField(null=True, blank=True)
    return_by = models.DateField(null=True, blank=True, help_text="The last day to send the goods back.")
    chased_at = models.DateTimeField(null=True, blank=True, help_text="When the customer was reminded of it.")
    rest_of = models.ForeignKey(
        "self",
        models.PROTECT,
        null=True,
        blank=True,
        related_name="+",
        help_text="The return of which a part came back, and this did not.",
    )
    goods_received_at = models.DateTimeField(null=True, blank=True)
    created_at = models.DateTimeField(default=timezone.now, db_index=True)

    class Meta:
        ordering = ["id"]
        indexes = [Index(fields=["status", "created_at"])]
        permissions = [("decide_refund", "Can decide refunds")]
        constraints = [
            CheckConstraint(
                condition=Q(amount__gt=0, amount__lte=F("requested")), name="refund_within_request"
            )
        ]

    def __str__(self) -> str:
        return f"Refund {self.pk}"

    @property
    def money(self) -> Money:
        return Money(self.amount, self.currency)

    @property
    def bookings(self) -> list[Booking]:
        return [line.booking for line in self.lines.all()]

    @property
    def cancels(self) -> bool:
        return any(line.rule in CANCELLING_RULES for line in self.lines.all())

    @property
    def is_goodwill(self) -> bool:
        return self.granted_by_id is not None

    def get_status_display(self) -> str:  # type: ignore[no-redef]
        return REMEDY_STATUSES.get((self.remedy, self.status)) or self.Status(self.status).label

    @property
    def remedy_in_kind(self) -> str:
        """Its remedy, or nothing if that is money."""
        return "" if self.is_money else self.remedy

    @property
    def is_proposal(self) -> bool:
        """Goodwill that has not been approved. The customer did not ask for it, and is not told of it."""
        return self.is_goodwill and self.status in (self.Status.AWAITING_APPROVAL, self.Status.REJECTED)

    @property
    def is_money(self) -> bool:
        return self.remedy == Remedy.MONEY

    @property
    def owed(self) -> Money:
        return Money(sum(line.owed for line in self.lines.all()), self.currency)

    @property
    def can_be_refunded_instead(self) -> bool:
        """Credit that was issued may have been spent. A replacement that was sent may be faulty too."""
        was_sent = self.remedy == Remedy.REPLACEMENT and self.status == Refund.Status.PAID
        return was_sent or (not self.is_money and self.status == Refund.Status.FAILED)

    @property
    def is_return(self) -> bool:
        return any(line.rule == Rule.RETURN for line in self.lines.all())

    @property
    def needs_goods(self) -> bool:
        return not self.goods_received_at and self.is_return

    @property
    def return_reference(self) -> str:
        """What the customer writes on the parcel. The parts of a return share it."""
        return f"RMA-{self.rest_of_id or self.pk}" if self.is_return else ""


class Approval(Refund):
    """Gives the queue of waiting refunds a page of its own in the admin."""

    class Meta:
        proxy = True
        default_permissions = ()


class RefundLine(models.Model):
    refund = models.ForeignKey(Refund, models.PROTECT, related_name="lines")
    # No foreign key: the shop may later strike the line from its order.
    part = models.CharField(max_length=110)
    name = models.CharField(max_length=250, blank=True)
    units = models.PositiveIntegerField(default=0)
    amount = models.PositiveBigIntegerField()
    owed = models.PositiveBigIntegerField(default=0, help_text="What follows once the rest is captured.")
    problem = models.CharField(max_length=20)
    borne_by = models.CharField(max_length=20, choices=choices(Bearer), default=Bearer.SHOP.value)
    rule = models.CharField(max_length=30, choices=choices(Rule))
    evidence = models.TextField()
    translated_evidence = models.TextField(
        blank=True, help_text="As the customer read it, if not in English."
    )

    class Meta:
        ordering = ["id"]
        indexes = [Index(fields=["refund"], condition=Q(owed__gt=0), name="owing")]

    def __str__(self) -> str:
        return self.name or self.part

    @property
    def booking(self) -> Booking:
        return Booking(
            self.part, self.amount, self.problem, Rule(self.rule), self.units, self.name, self.owed
        )
