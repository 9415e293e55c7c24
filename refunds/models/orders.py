"""Our copy of the shop's customers and orders. Amounts are in minor units."""

from typing import TYPE_CHECKING

from django.db import models
from django.db.models import CheckConstraint, F, Index, Q, UniqueConstraint
from django.utils import timezone

from refunds.models.choices import choices
from refunds.rules.money import Money
from refunds.rules.terms import FEES, GatewayName, OrderStatus, PaymentStatus

if TYPE_CHECKING:
    from refunds.models.refunds import Refund


def mailbox_of(email: str) -> str:
    """The same for addresses that reach one inbox: in any case, with a +tag, or with dots at Gmail."""
    name, at, domain = email.strip().lower().rpartition("@")
    name = name.partition("+")[0]
    if domain in ("gmail.com", "googlemail.com"):
        name, domain = name.replace(".", ""), "gmail.com"
    return f"{name}@{domain}" if at else ""


class Customer(models.Model):
    reference = models.CharField("id in the shop", max_length=100, unique=True)
    name = models.CharField(max_length=250, blank=True)
    email = models.CharField(max_length=250, blank=True)
    mailbox = models.CharField(
        max_length=250,
        blank=True,
        db_index=True,
        help_text="The e-mail address, without what makes aliases of it.",
    )

    def __str__(self) -> str:
        return self.name or self.reference

    @property
    def erased_reference(self) -> str:
        return f"erased-{self.pk}"


class Order(models.Model):
    number = models.CharField(max_length=100, unique=True)
    customer = models.ForeignKey(Customer, models.PROTECT, related_name="orders")
    merchant = models.CharField(max_length=250, blank=True)
    status = models.CharField(max_length=20, choices=choices(OrderStatus))
    currency = models.CharField(max_length=3)
    as_of = models.DateTimeField()
    received_at = models.DateTimeField(default=timezone.now, help_text="When this copy reached us.")
    placed_at = models.DateTimeField()
    promised_at = models.DateTimeField(null=True, blank=True)
    shipped_at = models.DateTimeField(null=True, blank=True)
    delivered_at = models.DateTimeField(null=True, blank=True)
    eta = models.DateTimeField(null=True, blank=True)
    cancelled_by = models.CharField(max_length=20, blank=True)
    cancelled_here = models.BooleanField(default=False, help_text="No update from the shop undoes this.")
    status_in_shop = models.CharField(
        max_length=20, blank=True, help_text="Set once it is cancelled here, and the shop sends another copy."
    )
    shop_id = models.CharField(max_length=30, blank=True, help_text="Its id in the connected shop.")
    to_cancel_since = models.DateTimeField(
        null=True, blank=True, help_text="Set until that shop has cancelled it too."
    )
    delivery = models.JSONField(default=dict, blank=True)
    discount = models.PositiveBigIntegerField(default=0)
    tax = models.PositiveBigIntegerField(default=0)
    delivery_fee = models.PositiveBigIntegerField(default=0)
    service_fee = models.PositiveBigIntegerField(default=0)
    tip = models.PositiveBigIntegerField(default=0)
    total = models.PositiveBigIntegerField(default=0)
    digest = models.CharField(max_length=32, blank=True, help_text="Of this copy as it was sent.")

    class Meta:
        ordering = ["-placed_at", "-id"]
        indexes = [
            Index(fields=["customer", "-placed_at"]),
            Index(fields=["-placed_at", "-id"]),
            Index(fields=["id"], condition=Q(to_cancel_since__isnull=False), name="to_cancel"),
        ]

    def __str__(self) -> str:
        return self.number

    def money(self, minor: int) -> Money:
        return Money(minor, self.currency)

    @property
    def fees(self) -> dict[str, int]:
        return {fee: getattr(self, fee) for fee in FEES}

    @property
    def is_test(self) -> bool:
        return any(payment.gateway == GatewayName.SANDBOX for payment in self.payments.all())

    @property
    def known_refunds(self) -> list["Refund"]:
        """The refunds that the customer may hear of: all but goodwill that was never approved."""
        return [refund for refund in self.refunds.all() if not refund.is_proposal]

    @property
    def unsent_lines(self) -> list["OrderLine"]:
        return [line for line in self.lines.all() if line.unsent]

    @property
    def is_parcel(self) -> bool:
        """Whether it goes by a carrier, who may be slow to report its delivery."""
        is_tracked = self.delivery.get("carrier") or self.delivery.get("tracking_number")
        return bool(self.shipped_at or is_tracked or self.unsent_lines)

    @property
    def is_in_transit(self) -> bool:
        """Whether a parcel has been sent, with no word of its delivery."""
        if self.status == OrderStatus.PREPARING:
            return bool(self.shipped_at)
        return self.status == OrderStatus.ON_THE_WAY and self.is_parcel

    @property
    def may_have_come(self) -> bool:
        return self.status == OrderStatus.DELIVERED or self.is_in_transit


class OrderLine(models.Model):
    order = models.ForeignKey(Order, models.CASCADE, related_name="lines")
    reference = models.CharField("id in the shop", max_length=100)
    name = models.CharField(max_length=250)
    options = models.JSONField(default=list, blank=True)
    quantity = models.PositiveIntegerField()
    missing = models.PositiveIntegerField(default=0)
    unit_price = models.PositiveBigIntegerField()
    paid = models.PositiveBigIntegerField(help_text="For all units, after discounts and with tax.")
    refundable = models.BooleanField(default=True)
    unsent = models.PositiveIntegerField(default=0)
    returnable = models.BooleanField(default=True)
    needs_review = models.BooleanField(default=False)
    refunded = models.PositiveIntegerField(
        default=0, help_text="Units refunded by other means than Makegood."
    )

    class Meta:
        ordering = ["id"]
        constraints = [
            UniqueConstraint(fields=["order", "reference"], name="one_line_per_id"),
            CheckConstraint(condition=Q(missing__lte=F("quantity")), name="missing_within_quantity"),
        ]

    def __str__(self) -> str:
        return f"{self.name} ({', '.join(self.options)})" if self.options else self.name


class Payment(models.Model):
    order = models.ForeignKey(Order, models.CASCADE, related_name="payments")
    reference = models.CharField(max_length=100, db_index=True)
    position = models.PositiveSmallIntegerField(help_text="Its place among the order's, earliest first.")
    gateway = models.CharField(max_length=20, choices=choices(GatewayName))
    status = models.CharField(max_length=20, choices=choices(PaymentStatus))
    amount = models.PositiveBigIntegerField()
    captured_at = models.DateTimeField(null=True, blank=True)
    refunded = models.PositiveBigIntegerField(default=0, help_text="The shop's running total.")
    outside_by_shop = models.PositiveBigIntegerField(
        default=0, help_text="What the shop's total held beyond our own payouts."
    )
    outside_by_gateway = models.PositiveBigIntegerField(
        default=0, help_text="Refunds at the gateway that are not ours."
    )
    disputed_at_gateway = models.BooleanField(default=False)
    statement_at = models.DateTimeField(
        null=True, blank=True, help_text="When we asked for the statement that those two come from."
    )
    account = models.CharField(max_length=100, blank=True, help_text="The connected account that holds it.")

    class Meta:
        ordering = ["position", "id"]
        constraints = [UniqueConstraint(fields=["order", "reference"], name="one_payment_per_reference")]

    def __str__(self) -> str:
        return self.reference

    @property
    def standing(self) -> PaymentStatus:
        """Its status, counting a dispute that the shop has not reported yet."""
        return PaymentStatus.DISPUTED if self.disputed_at_gateway else PaymentStatus(self.status)

    @property
    def outside(self) -> int:
        """Refunded by other means than Makegood. The two reports of that overlap, so the larger counts."""
        return max(self.outside_by_shop, self.outside_by_gateway)
