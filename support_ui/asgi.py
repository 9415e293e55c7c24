import os
from typing import Any

from channels.routing import ProtocolTypeRouter
from django.core.asgi import get_asgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "support_ui.settings")
http = get_asgi_application()

from support_ui.chat.socket import ChatSocket  # noqa: E402 (needs the apps loaded)


async def websocket(scope: Any, receive: Any, send: Any) -> None:
    # The socket reads no cookie, only the token in its first frame, so any origin may connect.
    if scope["path"] == "/ws/chat":
        await ChatSocket()(scope, receive, send)
    else:
        await send({"type": "websocket.close"})


application = ProtocolTypeRouter({"http": http, "websocket": websocket})
