"""Secrets that are typed in the admin. They are stored encrypted under the installation's secret key."""

from base64 import urlsafe_b64encode

from cryptography.fernet import Fernet, InvalidToken
from django.utils.crypto import salted_hmac


def seal(secret: str) -> str:
    return _cipher().encrypt(secret.encode()).decode()


def unseal(sealed: str) -> str:
    """Empty if there is none, or if it was sealed under another key."""
    try:
        return _cipher().decrypt(sealed).decode()
    except InvalidToken:
        return ""


def _cipher() -> Fernet:
    return Fernet(urlsafe_b64encode(salted_hmac("stored secrets", "", algorithm="sha256").digest()))
