import uuid

from django.db import models
from django.db.models import CheckConstraint, F, Index, Q, UniqueConstraint
from django.utils import timezone

from refunds.models.choices import choices
from refunds.models.refunds import REMEDY_STATUSES
from refunds.rules.ledger import Draw
from refunds.rules.money import Money
from refunds.rules.terms import SHOP_GATEWAYS, GatewayName, Remedy

_LOOKS_BEFORE_STAFF = 3


class Payout(models.Model):
    """The movement of money back to one payment, or of the credit or goods that stand in for it."""

    class Status(models.TextChoices):
        HELD = "held", "Held"
        QUEUED = "queued", "Queued"
        SENDING = "sending", "Sending"
        UNKNOWN = "unknown", "Outcome unknown"
        PENDING = "pending", "Pending at the gateway"
        DUE = "due", "For the shop to pay"
        PAID = "paid", "Paid"
        FAILED = "failed", "Failed"
        VOID = "void", "Void"

    UNCONFIRMED = (Status.QUEUED, Status.SENDING, Status.UNKNOWN)
    UNSETTLED = (*UNCONFIRMED, Status.PENDING)
    """The statuses that the sweep drives on."""
    SENT = (Status.SENDING, Status.UNKNOWN, Status.PENDING, Status.DUE, Status.PAID)
    """The statuses in which the money may have moved."""

    refund = models.ForeignKey("Refund", models.PROTECT, related_name="payouts")
    payment = models.ForeignKey("Payment", models.PROTECT, related_name="payouts")
    status = models.CharField(max_length=20, choices=Status, default=Status.HELD)
    remedy = models.CharField(max_length=20, choices=choices(Remedy), default=Remedy.MONEY.value)
    amount = models.PositiveBigIntegerField()
    overcharge = models.PositiveBigIntegerField(default=0, help_text="How much of it returns an overcharge.")
    key = models.UUIDField("idempotency key", default=uuid.uuid4, unique=True)
    attempts = models.PositiveIntegerField(default=0)
    next_attempt_at = models.DateTimeField(
        default=timezone.now, help_text="Until then, it is left to the worker that has it."
    )
    gateway_reference = models.CharField(max_length=250, blank=True)
    failure = models.TextField(blank=True)
    created_at = models.DateTimeField(default=timezone.now)
    sent_at = models.DateTimeField(null=True, blank=True)
    paid_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        ordering = ["id"]
        indexes = [
            Index(fields=["status", "next_attempt_at"]),
            # It holds all that the dashboard adds up, so that no row need be read.
            Index(fields=["status", "remedy", "paid_at", "refund", "amount"], name="paid_by_time"),
        ]
        constraints = [
            CheckConstraint(
                condition=Q(amount__gt=0, overcharge__lte=F("amount")), name="payout_is_positive"
            ),
            UniqueConstraint(
                fields=["refund", "payment"], condition=~Q(status="void"), name="one_payout_per_payment"
            ),
        ]

    def __str__(self) -> str:
        return f"Payout {self.pk}"

    @property
    def money(self) -> Money:
        return Money(self.amount, self.refund.currency)

    @property
    def gateway(self) -> str:
        """Staff send replacements, and issue credit unless a connected shop can."""
        can_give_credit = self.remedy == Remedy.CREDIT and self.payment.gateway in SHOP_GATEWAYS
        return self.payment.gateway if self.remedy == Remedy.MONEY or can_give_credit else GatewayName.MANUAL

    @property
    def is_safe_to_repeat(self) -> bool:
        """WooCommerce has no idempotency keys: a refund that is sent twice is paid twice."""
        return not (self.gateway == GatewayName.WOOCOMMERCE and self.remedy == Remedy.MONEY)

    @property
    def is_for_staff(self) -> bool:
        """Whether only staff can say if it is paid. Before that, a slow shop has time to show it."""
        is_in_doubt = self.status == Payout.Status.UNKNOWN and not self.is_safe_to_repeat
        return self.status == Payout.Status.DUE or (is_in_doubt and self.attempts >= _LOOKS_BEFORE_STAFF)

    def get_status_display(self) -> str:
        return REMEDY_STATUSES.get((self.remedy, self.status)) or self.Status(self.status).label

    @property
    def draw(self) -> Draw:
        return Draw(self.payment.reference, self.amount, self.overcharge)


class ManualPayout(Payout):
    """Gives the payouts that the shop makes itself a page of their own in the admin."""

    class Meta:
        proxy = True
        default_permissions = ()


class SandboxRefund(models.Model):
    """The sandbox gateway's own books. Test money only."""

    key = models.UUIDField(unique=True)
    order = models.CharField(max_length=100, db_index=True)
    payment = models.CharField(max_length=100)
    amount = models.PositiveBigIntegerField()
    currency = models.CharField(max_length=3)
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"sandbox_{self.pk}"
