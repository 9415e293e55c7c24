import hashlib
import secrets
from collections.abc import Sequence

from django.db import transaction

from refunds.models import ApiKey
from refunds.rules.errors import Invalid
from refunds.services.audit_log import SYSTEM, Actor, log


@transaction.atomic
def create_api_key(*, name: str, scopes: Sequence[str] = (), by: Actor = SYSTEM) -> str:
    """Return a new key. Only its digest is kept."""
    name = name.strip()
    if not 0 < len(name) <= 100:
        raise Invalid({"name": "Give a name of 1 to 100 characters."})
    secret = f"mg_{secrets.token_urlsafe(32)}"
    key = ApiKey.objects.create(name=name, prefix=secret[:9], digest=_digest(secret), scopes=list(scopes))
    log(action="api_key.created", subject=key, by=by, name=key.name)
    return secret


def find_api_key(*, secret: str) -> ApiKey | None:
    return ApiKey.objects.filter(digest=_digest(secret)).first()


def _digest(secret: str) -> str:
    # The secret has 256 random bits, so a slow hash would add nothing.
    return hashlib.sha256(secret.encode()).hexdigest()
