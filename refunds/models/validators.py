import re

from django.conf import settings
from django.core.exceptions import ValidationError
from django.core.validators import MinValueValidator

from refunds.models.hours import read_hours

POSITIVE = [MinValueValidator(1)]


def validate_hours(text: str) -> None:
    try:
        read_hours(text)
    except ValueError as error:
        raise ValidationError(str(error)) from None


def validate_secret(name: str) -> None:
    """Check a secret's name. Whoever names one chooses where it is sent, so our signing keys are barred."""
    if not re.fullmatch(r"[A-Z][A-Z0-9_]*", name):
        raise ValidationError("Give the secret's name in capitals, not the key.")
    if name in ("WIDGET", "SHOP", "SHOPIFY", "WOOCOMMERCE", "MAILBOX"):
        raise ValidationError("That secret is Makegood's own, and is sent nowhere.")
    if name not in settings.SECRETS:
        raise ValidationError(f"There is no such secret: MAKEGOOD_SECRET_{name} is not set.")
