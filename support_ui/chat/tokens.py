"""What proves who a customer is.

The shop's JWT, or a guest's code, buys a pass. A pass opens conversations, and a token opens one.
"""

import hmac
import re
import time
from collections.abc import Iterable
from datetime import timedelta
from typing import NamedTuple
from uuid import UUID, uuid4

import jwt
from django.conf import settings
from django.core import signing
from django.db.models import UUIDField

from refunds.models import Connection, EndedVisit
from refunds.models.prepared import Given, Prepared
from refunds.rules.errors import NotPermitted

TOKEN_LASTS = timedelta(hours=24)
PASS_LASTS = timedelta(hours=12)
JWT_LASTS_AT_MOST = timedelta(hours=1)
SHORTEST_SECRET = 32
_LEEWAY_SECONDS = 30
_ENDED = Prepared(EndedVisit.objects.filter(pk=Given("id", UUIDField)).only("pk"))
_THEME_TOKEN = re.compile(r"([0-9]{1,20})\.([0-9]{1,12})\.([0-9a-f]{64})")


class Proof(NamedTuple):
    subject: str
    """A pass's customer, or a token's conversation."""
    visit: str = ""
    """The sign-in that it comes from. A token from the API has none."""


def token_for(conversation_id: UUID, visit: str = "") -> str:
    return signing.dumps([str(conversation_id), visit] if visit else str(conversation_id), salt="chat")


def chat_link(conversation_id: UUID) -> str:
    """The token is in the fragment, which no server sees. Opening it shows the chat, and decides nothing."""
    return f"{settings.ADDRESS}/chat#{token_for(conversation_id)}"


def read_token(token: object) -> Proof | None:
    return _read(token, "chat", TOKEN_LASTS)


def is_signed_out(token: object) -> bool:
    """Whether a token comes from a sign-in that has been ended, however old it is."""
    proof = _unsign(token, "chat", lasts=None)
    return proof is not None and has_ended(proof.visit)


def pass_for(customer_reference: str) -> str:
    return signing.dumps([customer_reference, str(uuid4())], salt="chat pass")


def read_pass(signed: object) -> Proof | None:
    return _read(signed, "chat pass", PASS_LASTS)


def has_ended(visit: str) -> bool:
    return bool(visit and _ENDED(id=visit))


def ended(visits: Iterable[str]) -> set[str]:
    """Those of these visits whose customers have signed out."""
    if not (known := list(filter(None, visits))):
        return set()
    return {str(pk) for pk in EndedVisit.objects.filter(pk__in=known).values_list("pk", flat=True)}


def read_jwt(token: str) -> str:
    """The id of the customer whom the shop vouches for. A refusal is worded for the shop's developer."""
    if from_theme := _THEME_TOKEN.fullmatch(token):
        return _read_theme_token(*from_theme.groups())
    if len(secret := settings.SECRETS.get("WIDGET", "")) < SHORTEST_SECRET:
        raise NotPermitted(f"Set MAKEGOOD_SECRET_WIDGET to at least {SHORTEST_SECRET} characters.")
    try:
        claims = jwt.decode(
            token, secret, ["HS256"], options={"require": ["exp", "sub"]}, leeway=_LEEWAY_SECONDS
        )
    except (jwt.InvalidTokenError, ValueError, TypeError, OverflowError) as error:
        raise NotPermitted(f"The JWT was refused: {error}.") from None
    if int(claims["exp"]) > time.time() + JWT_LASTS_AT_MOST.total_seconds() + _LEEWAY_SECONDS:
        raise NotPermitted("The JWT was refused: exp must be within an hour, in seconds.")
    if not 0 < len(customer := str(claims["sub"]).strip()) <= 100 or not customer.isprintable():
        raise NotPermitted("The JWT was refused: sub must be the customer's id, of 1 to 100 characters.")
    return customer


def _read_theme_token(customer: str, expires: str, signature: str) -> str:
    """A connected shop's theme signs "ID.EXPIRY" in hex, since Liquid cannot make a JWT."""
    connection = Connection.objects.first()
    key = connection.key_for("theme").encode() if connection else b""
    expected = hmac.new(key, f"{customer}.{expires}".encode(), "sha256").hexdigest()
    if not key or not hmac.compare_digest(expected, signature):
        raise NotPermitted("The theme's token was refused. Paste the snippet again, from Connect a shop.")
    if (
        not -_LEEWAY_SECONDS
        < int(expires) - time.time()
        <= JWT_LASTS_AT_MOST.total_seconds() + _LEEWAY_SECONDS
    ):
        raise NotPermitted("The theme's token has run out. Pages for signed-in customers must not be cached.")
    return customer


def _read(signed: object, salt: str, lasts: timedelta) -> Proof | None:
    proof = _unsign(signed, salt, lasts)
    return None if proof is None or has_ended(proof.visit) else proof


def _unsign(signed: object, salt: str, lasts: timedelta | None) -> Proof | None:
    if not isinstance(signed, str) or not signed.isascii():
        return None
    try:
        value = signing.loads(signed, salt=salt, max_age=lasts)
    except signing.BadSignature:
        return None
    return Proof(value) if isinstance(value, str) else Proof(*value)
