"""How many requests are at work at once, and how one waits without counting among them.

Left alone, Django gives each request a new thread and a new database connection, without limit.
"""

import asyncio
from collections.abc import Awaitable, Callable
from contextvars import Context, copy_context
from typing import Any

from asgiref.sync import ThreadSensitiveContext, async_to_sync
from django.core.handlers.asgi import ASGIHandler
from django.http import HttpRequest, HttpResponse, JsonResponse

MOST_AT_WORK = 20
MOST_WAITING = 200
_SECONDS_IN_LINE = 10
SECONDS_AT_WORK = 40
"""For the API and the widget. Staff's pages have no limit, since an import may take minutes."""

Finish = Callable[[], Awaitable[HttpResponse]]
_waiting: set[Finish] = set()


class BoundedHandler:
    """Runs Django's requests in a fixed number of places. Each is a thread that keeps its connection."""

    def __init__(self, django: ASGIHandler) -> None:
        self._django = django
        self._room = asyncio.Semaphore(MOST_AT_WORK)
        self._free: list[Context] = []

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        if scope["path"] == "/healthz":
            await self._django(scope, receive, send)
            return
        try:
            await asyncio.wait_for(self._room.acquire(), _SECONDS_IN_LINE)
        except TimeoutError:
            await self._django.send_response(
                unavailable("busy", "The server is busy. Nothing was done."), send
            )
            return
        is_api = scope["path"].startswith(("/api/", "/chat/"))
        if scope["method"] == "POST" and not is_api:
            receive = _without_hanging_up(receive)
        reply = _Reply(send)
        work = asyncio.create_task(self._in_a_place({**scope, "later": reply.later}, receive, reply.send))
        # A thread that waits on a frozen database cannot be stopped, so it keeps its place until it ends.
        work.add_done_callback(lambda _: self._room.release())
        await asyncio.wait([work], timeout=SECONDS_AT_WORK if is_api else None)
        if not (reply.has_begun or work.done()):
            reply.is_given_up = True
            message = f"No answer came in {SECONDS_AT_WORK} seconds. The request may yet take effect."
            await self._django.send_response(unavailable("unavailable", message), send)
            return
        await work
        if response := await reply.made_later(receive):
            await self._django.send_response(response, send)

    async def _in_a_place(self, scope: Any, receive: Any, send: Any) -> None:
        place = self._free.pop() if self._free else await asyncio.create_task(_new_place())
        try:
            await asyncio.create_task(self._django(scope, receive, send), context=place.copy())
        finally:
            self._free.append(place)


class _Reply:
    """Passes on what Django sends, unless that comes too late, or only stands in for a later response."""

    def __init__(self, send: Any) -> None:
        self._send = send
        self._stand_in: list[Any] = []
        self.later: list[Finish] = []
        """Filled by `answer_later`."""
        self.has_begun = self.is_given_up = False

    async def send(self, message: Any) -> None:
        self.has_begun = True
        if self.later:
            self._stand_in.append(message)
        elif not self.is_given_up:
            await self._send(message)

    async def made_later(self, receive: Any) -> HttpResponse | None:
        if not self._stand_in or (response := await _unless_hung_up(self.later[0], receive)) is None:
            return None
        # The middleware has put its headers on the stand-in.
        for name, value in self._stand_in[0]["headers"]:
            if name.lower() != b"content-length":
                response.setdefault(name.decode(), value.decode())
        return response


def _without_hanging_up(receive: Any) -> Any:
    """A double click hangs up on its first post. Django would cut that short, and its outcome be unknown."""
    has_whole_body = False

    async def receive_body() -> Any:
        nonlocal has_whole_body
        if has_whole_body:
            await asyncio.Event().wait()  # Django cancels this once it has answered.
        message = await receive()
        has_whole_body = not message.get("more_body")
        return message

    return receive_body


async def _new_place() -> Context:
    # Django runs a request's code on the thread of the outermost such context. This one is never left.
    await ThreadSensitiveContext().__aenter__()  # type: ignore[no-untyped-call]
    return copy_context()


async def _unless_hung_up(finish: Finish, receive: Any) -> HttpResponse | None:
    finishing, hung_up = asyncio.ensure_future(finish()), asyncio.ensure_future(receive())
    _waiting.add(finish)
    try:
        await asyncio.wait([finishing, hung_up], return_when=asyncio.FIRST_COMPLETED)
        return finishing.result() if finishing.done() else None
    finally:
        _waiting.remove(finish)
        finishing.cancel()
        hung_up.cancel()


def may_wait() -> bool:
    return len(_waiting) < MOST_WAITING


def answer_later(request: HttpRequest, finish: Finish) -> HttpResponse:
    """For a view to return. `finish` makes the real response, once the request has given up its place."""
    if (later := getattr(request, "scope", {}).get("later")) is None:
        # No BoundedHandler is in front, as with Django's test client.
        return async_to_sync(finish)()
    later.append(finish)
    return JsonResponse({})


def unavailable(code: str, message: str) -> JsonResponse:
    return JsonResponse(
        {"error": {"code": code, "message": message}}, status=503, headers={"Retry-After": "5"}
    )
