import secrets

from django.conf import settings
from django.db import models
from django.db.models import CheckConstraint, Q
from django.utils import timezone
from django.utils.crypto import salted_hmac

from refunds.models.sealing import unseal


class Connection(models.Model):
    """The Shopify or WooCommerce shop from which orders come. There is one row, or none."""

    class Vendor(models.TextChoices):
        SHOPIFY = "shopify", "Shopify"
        WOOCOMMERCE = "woocommerce", "WooCommerce"

    vendor = models.CharField(max_length=20, choices=Vendor)
    address = models.CharField(max_length=250)
    key_id = models.CharField(max_length=250, blank=True)
    sealed_secret = models.TextField(blank=True, help_text="Encrypted with the installation's secret key.")
    salt = models.CharField(
        max_length=64, default=secrets.token_hex, help_text="For the keys that we give out."
    )
    has_webhooks = models.BooleanField(default=False)

    # The poll reads what has changed since a time, a page at a time.
    changed_since = models.DateTimeField()
    pass_began_at = models.DateTimeField(null=True, help_text="Empty between two passes.")
    next_page = models.TextField(blank=True)
    next_poll_at = models.DateTimeField(default=timezone.now)
    caught_up_at = models.DateTimeField(null=True)

    class Meta:
        default_permissions = ()
        constraints = [CheckConstraint(condition=Q(id=1), name="one_connection")]

    def __str__(self) -> str:
        return self.get_vendor_display()

    @property
    def secret(self) -> str:
        """The one that was typed, or else the variable's. Empty if there is none that can be read."""
        return unseal(self.sealed_secret) or str(settings.SECRETS.get(self.vendor.upper(), ""))

    def key_for(self, purpose: str) -> str:
        """A key of our own for the shop to hold, from which no other can be worked out."""
        return salted_hmac(f"connection {purpose}", self.salt, algorithm="sha256").hexdigest()


class SkippedOrder(models.Model):
    """An order of the connected shop that cannot be taken in. It is tried again when it changes."""

    shop_id = models.CharField(max_length=30, primary_key=True)
    number = models.CharField(max_length=100)
    why = models.TextField()

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return self.number
