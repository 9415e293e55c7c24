"""What proves who a customer is.

The shop's JWT, or a guest's code, buys a pass. A pass opens conversations, and a token opens one.
"""

import time
from datetime import timedelta
from uuid import UUID

import jwt
from django.conf import settings
from django.core import signing

from refunds.rules.errors import NotPermitted

TOKEN_LASTS = timedelta(hours=24)
PASS_LASTS = timedelta(hours=12)
JWT_LASTS_AT_MOST = timedelta(hours=1)
SHORTEST_SECRET = 32
_LEEWAY_SECONDS = 30


def token_for(conversation_id: UUID) -> str:
    return signing.dumps(str(conversation_id), salt="chat")


def read_token(token: object) -> UUID | None:
    text = _read(token, "chat", TOKEN_LASTS)
    return UUID(text) if text else None


def pass_for(customer_reference: str) -> str:
    return signing.dumps(customer_reference, salt="chat pass")


def read_pass(signed: object) -> str | None:
    return _read(signed, "chat pass", PASS_LASTS)


def read_jwt(token: str) -> str:
    """The id of the customer whom the shop vouches for. A refusal is worded for the shop's developer."""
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


def _read(signed: object, salt: str, lasts: timedelta) -> str | None:
    if not isinstance(signed, str) or not signed.isascii():
        return None
    try:
        return str(signing.loads(signed, salt=salt, max_age=lasts))
    except signing.BadSignature:
        return None
