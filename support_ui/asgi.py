import os
from ipaddress import ip_address
from typing import Any

from django.conf import settings
from django.core.asgi import get_asgi_application

from support_ui.capacity import BoundedHandler

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "support_ui.settings")
django = get_asgi_application()

from support_ui.chat.socket import ChatSocket  # noqa: E402 (needs the apps loaded)

http = BoundedHandler(django)


async def application(scope: Any, receive: Any, send: Any) -> None:
    scope = {**scope, "client": _client(scope)}
    if scope["type"] != "websocket":
        await http(scope, receive, send)
    elif scope["path"] == "/ws/chat":
        # The socket reads no cookie, only the token in its first frame, so any origin may connect.
        await ChatSocket()(scope, receive, send)
    else:
        await send({"type": "websocket.close"})


def _client(scope: Any) -> Any:
    """The caller's address. Each proxy adds the one that it heard from, and any earlier may be forged."""
    if not settings.PROXIES:
        return scope["client"]
    named = b",".join(value for name, value in scope["headers"] if name == b"x-forwarded-for").split(b",")
    try:
        return [str(ip_address(named[-settings.PROXIES].decode().strip())), 0]
    except (IndexError, ValueError):
        return scope["client"]
