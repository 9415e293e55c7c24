"""Requests to a connected shop, with the same guards as any other to an address that staff typed."""

import asyncio
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import httpx2

from refunds.gateways import NotSent, Unreachable
from refunds.gateways.outside import RequestFailed, cause_of, outside_client

_MAX_BYTES = 20_000_000


class Caller:
    """Its requests share one deadline, as a customer or a task can wait only so long."""

    def __init__(self, name: str, seconds: float) -> None:
        self.name, self.deadline = name, time.monotonic() + seconds

    @property
    def seconds_left(self) -> float:
        return self.deadline - time.monotonic()

    def request(self, method: str, url: str, *, headers: dict[str, str], **options: Any) -> httpx2.Response:
        if (seconds := self.seconds_left) <= 0:
            raise NotSent(f"{self.name} is too slow just now.")

        async def send() -> httpx2.Response:
            async with asyncio.timeout(seconds), outside_client(headers, max_bytes=_MAX_BYTES) as client:
                return await client.request(method, url, timeout=seconds, **options)

        try:
            response = asyncio.run(send())
        except (httpx2.ConnectError, httpx2.ConnectTimeout) as error:
            raise NotSent(f"{self.name}: {cause_of(error)}") from None
        except (httpx2.HTTPError, httpx2.InvalidURL, RequestFailed, OSError, OverflowError) as error:
            raise Unreachable(f"{self.name}: {cause_of(error)}") from None
        if response.status_code == 429:
            raise NotSent(f"{self.name} asks us to slow down.")
        return response

    @contextmanager
    def expecting_the_shop(self) -> Iterator[None]:
        """For trying an address at which anything may answer, with JSON of any shape."""
        try:
            yield
        except (LookupError, TypeError, AttributeError):
            raise Unreachable(f"The address answers, but not as {self.name} does.") from None

    def json_of(self, response: httpx2.Response) -> Any:
        try:
            return response.json()
        except ValueError:
            fault = f"The address answers with status {response.status_code}, but not as {self.name} does."
            raise Unreachable(fault) from None
