import time
from typing import TYPE_CHECKING, Any

from django.conf import settings
from rest_framework.authentication import BaseAuthentication, get_authorization_header
from rest_framework.exceptions import AuthenticationFailed
from rest_framework.permissions import SAFE_METHODS, BasePermission
from rest_framework.request import Request
from rest_framework.throttling import BaseThrottle

from refunds.models import ApiKey
from refunds.rules.errors import NotPermitted
from refunds.services.setup.api_keys import find_api_key
from support_ui.limits import within_rate

if TYPE_CHECKING:
    from rest_framework.views import APIView


class KeyAuthentication(BaseAuthentication):
    def authenticate(self, request: Request) -> tuple[Any, ApiKey]:
        scheme, _, secret = get_authorization_header(request).decode("latin-1").partition(" ")
        if scheme.lower() != "bearer":
            raise AuthenticationFailed("Send the header Authorization: Bearer KEY.")
        if key := find_api_key(secret=secret.strip()):
            return None, key
        raise AuthenticationFailed("There is no such API key.")

    def authenticate_header(self, request: Request) -> str:
        return "Bearer"


def scope_for(subject: str, method: str | None) -> str:
    return f"{subject}:{'read' if method in SAFE_METHODS else 'write'}"


class HasScope(BasePermission):
    def has_permission(self, request: Request, view: "APIView") -> bool:
        if not isinstance(request.auth, ApiKey):
            return False
        subject = getattr(view, "subject", "")
        scope = scope_for(subject, request.method)
        if subject and not request.auth.may(scope):
            raise NotPermitted(f"This key lacks the scope {scope}.")
        return True


class KeyRate(BaseThrottle):
    def allow_request(self, request: Request, view: "APIView") -> bool:
        return not isinstance(request.auth, ApiKey) or within_rate(settings.API_RATE, "key", request.auth.pk)

    def wait(self) -> float:
        return 60 - time.time() % 60
