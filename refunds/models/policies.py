from django.core.exceptions import ValidationError
from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.db.models import CheckConstraint, F, Q, UniqueConstraint
from django.db.models.functions import Lower

from refunds.rules.policy import CurrencyLimits, PolicyValues
from refunds.rules.terms import Problem

_COUNT = [MinValueValidator(1), MaxValueValidator(30_000)]
_MINUTES = [MinValueValidator(1), MaxValueValidator(365 * 24 * 60)]


class Policy(models.Model):
    name = models.CharField(max_length=100, unique=True)
    is_default = models.BooleanField(
        "default", default=False, help_text="It judges the orders of every merchant that no policy lists."
    )
    problems = models.JSONField("problems covered", default=list, blank=True)
    late_minutes = models.PositiveIntegerField(
        "late from (minutes)", validators=_MINUTES, help_text="From here, the delivery fee goes back."
    )
    very_late_minutes = models.PositiveIntegerField(
        "very late from (minutes)", validators=_MINUTES, help_text="From here, a share of the items too."
    )
    very_late_percent = models.PositiveIntegerField(
        "share of the items (%)", validators=[MaxValueValidator(100)]
    )
    overdue_minutes = models.PositiveIntegerField(
        "overdue from (minutes)",
        validators=_MINUTES,
        help_text="An order still not delivered this long after the promise can be cancelled.",
    )
    claim_hours = models.PositiveIntegerField(
        "claims are open for (hours)", validators=_COUNT, help_text="Counted from delivery."
    )
    payment_claim_days = models.PositiveIntegerField(
        "double charges and cancelled orders (days)", validators=_COUNT
    )
    return_days = models.PositiveIntegerField("returns are open for (days)", validators=_COUNT)
    repeat_orders = models.PositiveIntegerField("review after refunds on (other orders)", validators=_COUNT)
    repeat_days = models.PositiveIntegerField("within (days)", validators=_COUNT)
    fresh_minutes = models.PositiveIntegerField(
        "an order's copy is fresh for (minutes)",
        validators=_MINUTES,
        help_text="A cancellation that rests on an older copy goes to review.",
    )
    part_percent = models.PositiveIntegerField(
        "a part of an item (%)",
        default=25,
        validators=[MinValueValidator(1), MaxValueValidator(100)],
        help_text="Its sauce, a topping or the drink of a combo gets this share of the item's price.",
    )
    never_refundable = models.TextField(blank=True, help_text="Item names, one on each line, in any case.")
    always_reviewed = models.TextField(
        blank=True,
        help_text="Staff decide on items whose names hold one of these lines, such as “gift card”.",
    )
    transit_days = models.PositiveIntegerField(
        "a parcel takes (days)",
        default=5,
        validators=_COUNT,
        help_text="With no word of its delivery, windows count from its dispatch plus this.",
    )
    fault_days = models.PositiveIntegerField(
        "staff decide on later faults for (days)",
        default=0,
        validators=[MaxValueValidator(30_000)],
        help_text="Wrong or poor items after claims have closed. 0 declines them.",
    )
    offers_credit = models.BooleanField(
        "offer store credit", default=False, help_text="You issue it, from Manual payouts."
    )
    offers_replacement = models.BooleanField(
        "offer replacements", default=False, help_text="You send them, from Manual payouts."
    )
    has_right_of_withdrawal = models.BooleanField(
        "right of withdrawal",
        default=False,
        help_text="Opens the public page /withdraw, to which your site must link.",
    )
    return_address = models.TextField(
        max_length=500,
        blank=True,
        help_text="Without one, customers must ask staff for it, and no return lapses.",
    )
    return_instructions = models.TextField(
        max_length=2000, blank=True, help_text="Customers read them as you write them."
    )
    send_back_days = models.PositiveIntegerField(
        "goods must be sent back within (days)", default=14, validators=_COUNT
    )
    never_returned = models.TextField(
        blank=True, help_text="Items whose names hold one of these lines. Their faults can still be claimed."
    )
    borne_by = models.JSONField(default=dict, blank=True)

    class Meta:
        ordering = ["-is_default", "name"]
        verbose_name_plural = "policies"
        constraints = [
            UniqueConstraint(fields=["is_default"], condition=Q(is_default=True), name="one_default_policy"),
            CheckConstraint(
                condition=Q(very_late_minutes__gte=F("late_minutes")), name="very_late_follows_late"
            ),
        ]

    def __str__(self) -> str:
        return self.name

    def clean(self) -> None:
        if self.late_minutes and self.very_late_minutes and self.very_late_minutes < self.late_minutes:
            fault = f"An order cannot be very late before it is late, at {self.late_minutes} minutes."
            raise ValidationError({"very_late_minutes": fault})

    def values(self, currency: str) -> PolicyValues:
        limits = next((row for row in self.limits.all() if row.currency == currency), None)
        values = {name: getattr(self, name) for name in PolicyValues.model_fields}
        values["problems"] = [Problem(problem) for problem in self.problems]
        for field in ("never_refundable", "never_returned", "always_reviewed"):
            values[field] = [name.strip().casefold() for name in values[field].splitlines() if name.strip()]
        values["limits"] = limits and CurrencyLimits.model_validate(limits, from_attributes=True)
        return PolicyValues.model_validate(values)


class PolicyLimits(models.Model):
    """A policy's amounts in one currency. Without them, every refund in that currency is reviewed."""

    policy = models.ForeignKey(Policy, models.CASCADE, related_name="limits")
    currency = models.CharField(max_length=3)
    review_above = models.PositiveBigIntegerField(help_text="Counts an order's refunds together.")
    daily_cap = models.PositiveBigIntegerField(help_text="For all of the shop's automatic refunds in a day.")
    photo_above = models.PositiveBigIntegerField(help_text="Wrong or poor items above this need proof.")
    late_minimum = models.PositiveBigIntegerField(help_text="The least that a late order gets.")
    standard_delivery = models.PositiveBigIntegerField(
        default=0, help_text="Up to this much of the delivery fee goes back when a whole order is returned."
    )

    class Meta:
        ordering = ["currency"]
        verbose_name = "amounts for a currency"
        verbose_name_plural = "amounts"
        constraints = [UniqueConstraint(fields=["policy", "currency"], name="one_row_per_currency")]

    def __str__(self) -> str:
        return self.currency

    def clean(self) -> None:
        if None not in (self.daily_cap, self.review_above) and self.daily_cap < self.review_above:
            raise ValidationError({"daily_cap": "The cap for a whole day is below the limit for one order."})
        if self.late_minimum and self.review_above and self.late_minimum > self.review_above:
            fault = "The least for a late order is above the limit for one order."
            raise ValidationError({"late_minimum": fault})


class PolicyMerchant(models.Model):
    policy = models.ForeignKey(Policy, models.CASCADE, related_name="merchants")
    name = models.CharField(max_length=250, help_text="As the orders name it, in any case.")

    class Meta:
        ordering = ["name"]
        verbose_name = "merchant"
        constraints = [
            UniqueConstraint(
                Lower("name"),
                name="one_policy_per_merchant",
                violation_error_message="Merchant: a policy lists this name already.",
            )
        ]

    def __str__(self) -> str:
        return self.name
