"""The interface of a kind of capability."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from typing import Any, ClassVar, Self, TypeVar
from urllib.parse import quote

from django import forms
from django.conf import settings
from django.core.validators import RegexValidator
from httpx2 import AsyncClient
from pydantic import ConfigDict

from agentcore import Tool, ToolError
from refunds.agent.tools import Toolbox
from refunds.gateways import outside
from refunds.models.validators import validate_secret
from refunds.rules.stored import Stored

T = TypeVar("T")
IDENTITY = "customer_id"
"""The argument that the server fills in for an outside tool. The model never sees it."""


@dataclass(frozen=True, slots=True)
class Context:
    toolbox: Toolbox
    tools: dict[str, Tool] = field(default_factory=dict)
    """The agent's other tools, before any is put behind a confirmation."""

    @property
    def customer(self) -> str:
        return self.toolbox.conversation.customer.reference


class Kind(Stored):
    """A kind of capability. Its fields are stored, and a subclass with a `key` registers itself."""

    model_config = ConfigDict(frozen=True)

    known: ClassVar[dict[str, type["Kind"]]] = {}
    do_not_call_in_templates: ClassVar[bool] = True
    key: ClassVar[str]
    label: ClassVar[str]
    purpose: ClassVar[str]

    name: str
    description: str

    def __init_subclass__(cls, **options: Any) -> None:
        super().__init_subclass__(**options)
        if "key" in vars(cls):
            Kind.known[cls.key] = cls

    @classmethod
    def form_fields(cls, earlier: Self | None) -> dict[str, forms.Field]:
        """What staff fill in, besides the name and the description."""
        raise NotImplementedError

    @classmethod
    def from_form(cls, data: dict[str, Any], earlier: Self | None) -> Self:
        """Build the capability from the form's data. Raises Invalid, by field, for what cannot work."""
        return cls.model_validate(data)

    def tools(self, context: Context) -> list[Tool]:
        """Its tools. The customer must confirm any that is not read-only and does not end the turn."""
        raise NotImplementedError

    def needs(self) -> set[str]:
        """The names of other tools that it calls."""
        return set()

    def action_of(self, tool_name: str) -> str:
        """What a customer is asked to confirm."""
        return tool_name.removeprefix(f"{self.name}_").replace("_", " ").capitalize()

    def tool_names(self) -> list[str]:
        return [self.name]


class Remote(Kind):
    """A kind that calls a server."""

    url: str
    secret: str = ""

    @classmethod
    def form_fields(cls, earlier: Self | None) -> dict[str, forms.Field]:
        pattern = r"^https?://[^\s/@{}?#]+([/?][^\s#]*)?\Z"
        address = RegexValidator(pattern, "Give an http or https address with no key in it.")
        secret_help = "CRM sends MAKEGOOD_SECRET_CRM as a bearer token."
        return {
            "url": forms.CharField(label="Address", max_length=500, validators=[address]),
            "secret": forms.CharField(required=False, validators=[validate_secret], help_text=secret_help),
        }

    async def reach(self, customer: str, work: Callable[[AsyncClient], Awaitable[T]]) -> T:
        """Run `work` with an HTTP client for the server, under a time limit. Any failure is a ToolError."""
        headers = {"X-Customer-Id": quote(customer)} if customer else {}
        if self.secret:
            if self.secret not in settings.SECRETS:
                raise ToolError(f"MAKEGOOD_SECRET_{self.secret} is not set.")
            headers["Authorization"] = f"Bearer {settings.SECRETS[self.secret]}"
        try:
            async with asyncio.timeout(outside.SECONDS), outside.outside_client(headers) as client:
                return await work(client)
        except Exception as error:
            raise ToolError(outside.cause_of(error)) from None

    def as_data(self, text: str) -> dict[str, str]:
        """Mark a server's answer as outside data, and mask its key, which no transcript may hold."""
        secret = settings.SECRETS.get(self.secret)
        return {"outside_data": text.replace(secret, "•••") if secret else text}


def text_area(
    label: str, help_text: str, *, rows: int = 8, limit: int = 20_000, **options: Any
) -> forms.CharField:
    widget = forms.Textarea({"rows": rows})
    return forms.CharField(label=label, help_text=help_text, max_length=limit, widget=widget, **options)


def optional_arguments(**properties: dict[str, Any]) -> dict[str, Any]:
    """The schema of a tool with these arguments, all of them optional."""
    return {"type": "object", "properties": properties, "additionalProperties": False}


def without_identity(schema: dict[str, Any]) -> dict[str, Any]:
    properties = {name: spec for name, spec in schema.get("properties", {}).items() if name != IDENTITY}
    required = [name for name in schema.get("required", ()) if name != IDENTITY]
    return {**schema, "properties": properties, "required": required, "additionalProperties": False}
