"""Database work for async code, on a bounded pool of threads that keep their connections."""

import asyncio
import threading
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from typing import ParamSpec, TypeVar
from weakref import WeakValueDictionary

from django.db import Error, InterfaceError, OperationalError, connection
from django.utils import translation

P = ParamSpec("P")
R = TypeVar("R")

CONNECTION_FAULTS = (OperationalError, InterfaceError)
THREADS = 8
# A pool takes its threads in turn. One that is used again and again keeps its connection's caches warm.
_first, _first_is_taken = ThreadPoolExecutor(1, thread_name_prefix="database"), threading.Lock()
_others = ThreadPoolExecutor(THREADS - 1, thread_name_prefix="database")
_network = ThreadPoolExecutor(2 * THREADS, thread_name_prefix="network")
_thread = threading.local()
_customers_locks: WeakValueDictionary[tuple[object, int], asyncio.Lock] = WeakValueDictionary()


async def in_db_thread(function: Callable[P, R], /, *args: P.args, **kwargs: P.kwargs) -> R:
    language = translation.get_language() or "en"

    def call() -> R:
        _drop_a_dead_connection()
        translation.activate(language)
        try:
            return function(*args, **kwargs)
        except Error:
            # The server may have restarted. The next call on this thread connects afresh.
            connection.close()
            raise
        finally:
            _thread.worked_at = time.monotonic()

    if _first_is_taken.acquire(blocking=False):
        work = _first.submit(call)
        work.add_done_callback(lambda _: _first_is_taken.release())
    else:
        work = _others.submit(call)
    return await asyncio.wrap_future(work)


def one_at_a_time(customer_id: int) -> asyncio.Lock:
    """Hold this for costly work, so that a customer with many chats gets one thread's share of the core."""
    return _customers_locks.setdefault((asyncio.get_running_loop(), customer_id), asyncio.Lock())


def _drop_a_dead_connection() -> None:
    """Only after a pause that a restart of the server could fit in, since asking costs a round trip."""
    has_paused = time.monotonic() - getattr(_thread, "worked_at", 0) > 0.1
    if has_paused and connection.connection and not connection.is_usable():
        connection.close()


async def in_network_thread(function: Callable[P, R], /, *args: P.args, **kwargs: P.kwargs) -> R:
    """Run work that waits on another server in its own pool, so that it blocks no chat's database work."""

    def call() -> R:
        with closing(connection):
            return function(*args, **kwargs)

    return await asyncio.get_running_loop().run_in_executor(_network, call)
