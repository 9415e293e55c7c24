"""A token proves that the shop vouched for the customer of one conversation."""

from datetime import timedelta
from uuid import UUID

from django.core import signing

_SALT = "chat"
LASTS = timedelta(hours=24)


def token_for(conversation_id: UUID) -> str:
    return signing.dumps(str(conversation_id), salt=_SALT)


def read_token(token: object) -> UUID | None:
    if not isinstance(token, str) or not token.isascii():
        return None
    try:
        return UUID(signing.loads(token, salt=_SALT, max_age=LASTS))
    except signing.BadSignature:
        return None
