"""Database work for async code, on a bounded pool of threads that keep their connections."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from typing import ParamSpec, TypeVar

from django.db import Error, connection
from django.utils import translation

P = ParamSpec("P")
R = TypeVar("R")

THREADS = 8
_pool = ThreadPoolExecutor(THREADS, thread_name_prefix="database")
_network = ThreadPoolExecutor(2 * THREADS, thread_name_prefix="network")


async def in_db_thread(function: Callable[P, R], /, *args: P.args, **kwargs: P.kwargs) -> R:
    language = translation.get_language()

    def call() -> R:
        try:
            with translation.override(language):
                return function(*args, **kwargs)
        except Error:
            # The server may have restarted. The next call on this thread connects afresh.
            connection.close()
            raise

    return await asyncio.get_running_loop().run_in_executor(_pool, call)


async def in_network_thread(function: Callable[P, R], /, *args: P.args, **kwargs: P.kwargs) -> R:
    """Run work that waits on another server in its own pool, so that it blocks no chat's database work."""

    def call() -> R:
        with closing(connection):
            return function(*args, **kwargs)

    return await asyncio.get_running_loop().run_in_executor(_network, call)
