import re

from django.conf import settings
from django.core.exceptions import ValidationError
from django.core.validators import MaxValueValidator, MinValueValidator, RegexValidator
from django.db import models
from django.db.models import CheckConstraint, Q

_ORIGIN = re.compile(r"(https?)://([a-z0-9-]+(?:\.[a-z0-9-]+)*)(?::(\d{1,5}))?/?")
_ADDRESS = RegexValidator(
    r"^https?://[^\s/@?#]+([/?]\S*)?\Z", "Give an http or https address with no key in it."
)
_USUAL_PORTS = {"http": "80", "https": "443"}


class Shop(models.Model):
    """The settings that hold for every agent and policy. There is one row."""

    class ConnectRefunds(models.TextChoices):
        PLATFORM = "platform", "The platform: the merchant keeps its transfer"
        MERCHANT = "merchant", "The merchant: its transfer is reversed"
        BOTH = "both", "Both: the transfer is reversed, and the platform's fee goes back"

    name = models.CharField(max_length=100, default="Support", help_text="Heads the chat, and signs e-mails.")
    colour = models.CharField(
        max_length=7,
        default="#0f766e",
        validators=[RegexValidator(r"^#[0-9a-fA-F]{6}\Z", "Give a colour such as #0f766e.")],
    )
    origins = models.TextField(
        "sites that may embed the chat",
        blank=True,
        max_length=4000,
        help_text="One a line, such as https://shop.example.com.",
    )
    admits_guests = models.BooleanField(
        default=True, help_text="A guest signs in with an order number and a code that we e-mail."
    )
    contact_note = models.CharField(
        "note for a guest who cannot sign in",
        max_length=250,
        blank=True,
        help_text="How else to reach a person, such as “Call us on 020 7946 0000.”",
    )
    away_note = models.CharField(
        "note for when nobody is at the desk",
        max_length=250,
        blank=True,
        help_text="Such as “We answer on weekdays from 9 to 5.”",
    )
    overdue_minutes = models.PositiveIntegerField(
        "minutes until an approval is overdue",
        default=120,
        validators=[MinValueValidator(1), MaxValueValidator(100_000)],
    )
    sample_size = models.PositiveSmallIntegerField(
        "transcripts in the daily sample", default=10, validators=[MaxValueValidator(500)]
    )
    webhook_url = models.CharField(
        "address for webhooks",
        max_length=500,
        blank=True,
        validators=[_ADDRESS],
        help_text="We post events here.",
    )
    orders_url = models.CharField(
        "address for fresh orders",
        max_length=500,
        blank=True,
        validators=[_ADDRESS],
        help_text="We ask here for a customer's orders, so you need not send them.",
    )
    connect_refunds = models.CharField(
        "with Stripe Connect, refunds are funded by",
        max_length=20,
        blank=True,
        choices=ConnectRefunds,
        help_text="Until you choose, no transfer is reversed and no fee goes back.",
    )
    retention_days = models.PositiveSmallIntegerField(
        "days to keep transcripts",
        null=True,
        blank=True,
        validators=[MinValueValidator(3)],
        help_text="After that, their words and photos are blanked for good. Empty keeps them.",
    )
    swept_at = models.DateTimeField(null=True, editable=False, help_text="The worker's last sign of life.")
    reviews_everything = models.BooleanField("send every refund to review", default=False, editable=False)

    class Meta:
        default_permissions = ("view", "change")
        verbose_name_plural = "shop"
        constraints = [CheckConstraint(condition=Q(id=1), name="one_shop")]

    def __str__(self) -> str:
        return self.name

    def clean(self) -> None:
        self.origins = "\n".join(dict.fromkeys(map(_as_origin, self.origins.lower().split())))
        for name in ("webhook_url", "orders_url"):
            if getattr(self, name) and "SHOP" not in settings.SECRETS:
                raise ValidationError({name: "Set MAKEGOOD_SECRET_SHOP first. Requests are signed with it."})


def _as_origin(text: str) -> str:
    """Normalise an origin to the form in which a browser sends it."""
    if not (match := _ORIGIN.fullmatch(text)):
        raise ValidationError({"origins": f"“{text}” is no origin. Give a scheme and a host, with no path."})
    scheme, host, port = match.groups()
    return f"{scheme}://{host}" + ("" if port in (None, _USUAL_PORTS[scheme]) else f":{port}")
