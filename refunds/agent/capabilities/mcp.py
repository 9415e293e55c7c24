import asyncio
import json
import re
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import TYPE_CHECKING, Any, Self, TypeVar

from django import forms
from httpx2 import AsyncClient

from agentcore import Tool, ToolError
from refunds.agent.capabilities.base import IDENTITY, Context, Remote, without_identity
from refunds.rules.errors import Invalid
from refunds.rules.stored import Stored

if TYPE_CHECKING:
    from mcp import Client
    from mcp.types import CallToolResult

T = TypeVar("T")
_MOST_PAGES = 20


class Listed(Stored, frozen=True):
    """A tool as the server described it when it was saved, so that a later change there adds nothing here."""

    name: str
    description: str
    arguments: dict[str, Any]


class McpServer(Remote):
    key = "mcp"
    label = "MCP server"
    purpose = "The tools that you allow of a server that speaks MCP over streamable HTTP."

    allowed: str
    read_only: str
    listed: list[Listed] = []

    @classmethod
    def form_fields(cls, earlier: Self | None) -> dict[str, forms.Field]:
        allowed_help = "Names, with commas between."
        read_only_help = "Those of them that change nothing. The customer confirms each call of any other."
        return {
            **super().form_fields(earlier),
            "allowed": forms.CharField(label="Allowed tools", required=False, help_text=allowed_help),
            "read_only": forms.CharField(label="Read-only tools", required=False, help_text=read_only_help),
        }

    @classmethod
    def from_form(cls, data: dict[str, Any], earlier: Self | None) -> Self:
        server = cls.model_validate(data)
        try:
            offered = asyncio.run(server.in_session("", _list_tools))
        except ToolError as error:
            raise Invalid({"url": str(error)}) from None
        allowed = _names(server.allowed)
        if not allowed or set(allowed) - offered.keys():
            raise Invalid({"allowed": f"Choose among the server's tools: {', '.join(offered)}."})
        if unknown := set(_names(server.read_only)) - set(allowed):
            raise Invalid({"read_only": f"{unknown.pop()} is not among the allowed tools."})
        return server.model_copy(update={"listed": [offered[name] for name in allowed]})

    def tool_names(self) -> list[str]:
        return [re.sub(r"[^A-Za-z0-9_-]", "_", f"{self.name}_{tool.name}")[:64] for tool in self.listed]

    def tools(self, context: Context) -> list[Tool]:
        named = zip(self.tool_names(), self.listed, strict=True)
        return [self._tool(name, listed, context) for name, listed in named]

    def _tool(self, name: str, listed: Listed, context: Context) -> Tool:
        async def call(**arguments: Any) -> dict[str, str]:
            own = {IDENTITY: context.customer} if IDENTITY in listed.arguments.get("properties", ()) else {}
            result = await self.in_session(
                context.customer, lambda session: session.call_tool(listed.name, arguments | own)
            )
            data = self.as_data(_as_text(result))
            if result.is_error:
                raise ToolError(f"The tool failed: {data}")
            context.toolbox.record.note_outside_text(data["outside_data"])
            return data

        description = listed.description or self.description
        schema = without_identity(listed.arguments)
        read_only = listed.name in _names(self.read_only)
        return Tool.from_schema(name, description, schema, call, read_only=read_only)

    async def in_session(self, customer: str, work: Callable[["Client"], Awaitable[T]]) -> T:
        # Imported here, since it takes a second that only agents with a server should pay.
        from mcp import Client
        from mcp.client.streamable_http import streamable_http_client

        async def connect(client: AsyncClient) -> T:
            async with Client(streamable_http_client(self.url, http_client=client)) as session:
                return await work(session)

        return await self.reach(customer, connect)


def _as_text(result: "CallToolResult") -> str:
    texts = [part.text for part in result.content if part.type == "text"]
    # A server should repeat its structured result as text, but need not, or may only sum it up.
    if (structured := result.structured_content) is not None and not _is_among(structured, texts):
        texts.append(json.dumps(structured, ensure_ascii=False))
    texts += [getattr(part.resource, "text", "") for part in result.content if part.type == "resource"]
    return "\n".join(filter(None, texts))


def _is_among(structured: Any, texts: list[str]) -> bool:
    for text in texts:
        with suppress(ValueError, RecursionError):
            if structured == {"result": text} or structured == json.loads(text):
                return True
    return False


async def _list_tools(session: "Client") -> dict[str, Listed]:
    tools, cursor = {}, None
    for _ in range(_MOST_PAGES):
        page = await session.list_tools(cursor=cursor)
        for tool in page.tools:
            description = (tool.description or "")[:1000]
            tools[tool.name] = Listed(name=tool.name, description=description, arguments=tool.input_schema)
        if not (cursor := page.next_cursor):
            break
    return tools


def _names(text: str) -> list[str]:
    return list(dict.fromkeys(text.replace(",", " ").split()))
