"""HTTP to addresses that staff typed: no private network, no redirect, and only so much of an answer."""

import asyncio
import socket
import ssl
from collections.abc import AsyncIterator
from contextlib import suppress
from functools import cache
from ipaddress import IPv6Address, ip_address, ip_network

import httpx2
from django.conf import settings

SECONDS = 10
MAX_BYTES = 1_000_000


class RequestFailed(Exception):
    """A request gave no usable answer. The text names the cause, and holds nothing of the request."""


def outside_client(headers: dict[str, str], *, max_bytes: int = MAX_BYTES) -> httpx2.AsyncClient:
    """A client with this module's guards. Its time-out is for each read, so callers add an overall one."""
    return httpx2.AsyncClient(
        transport=_GuardedTransport(max_bytes),
        headers={"Accept-Encoding": "identity", "User-Agent": "Makegood", **headers},
        timeout=SECONDS,
        trust_env=False,
    )


def cause_of(error: BaseException) -> str:
    if isinstance(error, BaseExceptionGroup):
        return cause_of(error.exceptions[0])
    if isinstance(error, RequestFailed):
        return str(error)
    if isinstance(error, TimeoutError | httpx2.TimeoutException):
        return "The server did not answer in time."
    if isinstance(error, httpx2.HTTPStatusError):
        return f"The server answered with status {error.response.status_code}."
    if isinstance(error, httpx2.TransportError | OSError):
        return "The server cannot be reached."
    if isinstance(error, OverflowError | httpx2.InvalidURL):
        return "The address is not valid."
    if type(error).__name__ == "MCPError":
        return "The server refused, or does not speak MCP at this address."
    return f"The server's answer cannot be used ({type(error).__name__})."


async def allowed_addresses(host: str, port: int) -> list[str]:
    try:
        found = await asyncio.get_running_loop().getaddrinfo(host, port, type=socket.SOCK_STREAM)
    except (OSError, ValueError):
        raise RequestFailed(f"There is no host {host}.") from None
    addresses = list(dict.fromkeys(str(entry[4][0]) for entry in found))
    if host not in settings.PRIVATE_HOSTS and not all(map(_is_allowed, addresses)):
        raise RequestFailed(
            f"{host} is a private address. The operator can allow it in MAKEGOOD_PRIVATE_HOSTS."
        )
    return addresses


def _is_allowed(text: str) -> bool:
    address = ip_address(text)
    if isinstance(address, IPv6Address):
        # An IPv6 address may only wrap an IPv4 one.
        nat64 = ip_address(address.packed[-4:]) if address in ip_network("64:ff9b::/96") else None
        address = address.ipv4_mapped or address.sixtofour or nat64 or address
    for allowed in settings.PRIVATE_HOSTS:
        with suppress(ValueError):
            if address in ip_network(allowed):
                return True
    return address.is_global and not address.is_multicast


@cache
def _ssl_context() -> ssl.SSLContext:
    """One context for all requests, since loading the certificates takes longer than most of them."""
    return httpx2.create_ssl_context()


class _GuardedTransport(httpx2.AsyncHTTPTransport):
    def __init__(self, max_bytes: int) -> None:
        super().__init__(verify=_ssl_context())
        self.max_bytes = max_bytes

    async def handle_async_request(self, request: httpx2.Request) -> httpx2.Response:
        response = await self._send(request)
        fault = ""
        if 300 <= response.status_code < 400:
            fault = "The server redirects, which is not followed."
        elif response.headers.get("Content-Encoding", "identity") != "identity":
            fault = "The server compressed its answer unasked."
        if fault:
            await response.aclose()
            raise RequestFailed(fault)
        assert isinstance(response.stream, httpx2.AsyncByteStream)
        response.stream = _LimitedStream(response.stream, self.max_bytes)
        return response

    async def _send(self, request: httpx2.Request) -> httpx2.Response:
        """Connect to the address that was checked, so that a second look-up cannot give another."""
        url = request.url
        *others, last = await allowed_addresses(url.host, url.port or 443)
        request.extensions["sni_hostname"] = url.raw_host.decode()
        try:
            for address in others:
                request.url = url.copy_with(host=address)
                with suppress(httpx2.ConnectError):
                    return await super().handle_async_request(request)
            request.url = url.copy_with(host=last)
            return await super().handle_async_request(request)
        finally:
            request.url = url


class _LimitedStream(httpx2.AsyncByteStream):
    def __init__(self, stream: httpx2.AsyncByteStream, max_bytes: int) -> None:
        self.stream, self.max_bytes = stream, max_bytes

    async def __aiter__(self) -> AsyncIterator[bytes]:
        size = 0
        async for chunk in self.stream:
            if (size := size + len(chunk)) > self.max_bytes:
                raise RequestFailed(f"The server's answer is over {self.max_bytes:,} bytes.")
            yield chunk

    async def aclose(self) -> None:
        await self.stream.aclose()
