"""Django gives each request a thread and a database connection of its own. This bounds their number."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from threading import BoundedSemaphore

from django.db import connection
from django.http import HttpRequest, HttpResponse, JsonResponse

MOST_AT_WORK = 20
MOST_WAITING_FOR_A_TURN = 200
_SECONDS_IN_LINE = 10

_at_work = BoundedSemaphore(MOST_AT_WORK)
waiting_for_a_turn = BoundedSemaphore(MOST_WAITING_FOR_A_TURN)


def bounded(get_response: Callable[[HttpRequest], HttpResponse]) -> Callable[[HttpRequest], HttpResponse]:
    def middleware(request: HttpRequest) -> HttpResponse:
        if request.path == "/healthz":
            return get_response(request)
        if not _at_work.acquire(timeout=_SECONDS_IN_LINE):
            return unavailable("busy", "The server is busy. Nothing was done.")
        try:
            return get_response(request)
        finally:
            _at_work.release()

    return middleware


@contextmanager
def stepping_aside() -> Iterator[None]:
    """Give up this request's connection, and its place, while it only waits."""
    connection.close()
    _at_work.release()
    try:
        yield
    finally:
        _at_work.acquire()


def unavailable(code: str, message: str) -> JsonResponse:
    return JsonResponse(
        {"error": {"code": code, "message": message}}, status=503, headers={"Retry-After": "5"}
    )
