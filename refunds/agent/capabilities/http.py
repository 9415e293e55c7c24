import asyncio
import json
import re
from typing import Any, Self
from urllib.parse import quote

from django import forms
from httpx2 import URL, AsyncClient
from jsonschema import Draft202012Validator, SchemaError

from agentcore import Tool, ToolError
from refunds.agent.capabilities.base import IDENTITY, Context, Remote, text_area, without_identity
from refunds.rules.errors import Invalid

_PLACEHOLDER = re.compile(r"{(\w+)}")
_HELP = f"A JSON Schema. {IDENTITY} is added by Makegood, and {{name}} in the address takes an argument."
_EXAMPLE = '{"type": "object", "properties": {"code": {"type": "string"}}, "required": ["code"]}'


class HttpTool(Remote):
    key = "http"
    label = "HTTP tool"
    purpose = "A call to your own server, described by a JSON Schema."

    method: str
    arguments: str
    read_only: bool

    @classmethod
    def form_fields(cls, earlier: Self | None) -> dict[str, forms.Field]:
        read_only_help = "Otherwise the customer confirms each call."
        return {
            **super().form_fields(earlier),
            "method": forms.ChoiceField(choices=[("GET", "GET, with a query"), ("POST", "POST, with JSON")]),
            "arguments": text_area("Arguments", _HELP, initial=_EXAMPLE),
            "read_only": forms.BooleanField(required=False, help_text=read_only_help),
        }

    @classmethod
    def from_form(cls, data: dict[str, Any], earlier: Self | None) -> Self:
        tool = cls.model_validate(data)
        _check_schema(tool.arguments)
        required = json.loads(tool.arguments).get("required", ())
        if unknown := set(_PLACEHOLDER.findall(tool.url)) - {IDENTITY, *required}:
            raise Invalid({"url": f"{{{unknown.pop()}}} is not a required argument."})
        try:
            # OPTIONS changes nothing, and any answer to it shows that the server is there.
            asyncio.run(tool.reach("", lambda client: client.options(_PLACEHOLDER.sub("0", tool.url))))
        except ToolError as error:
            raise Invalid({"url": str(error)}) from None
        return tool

    def tools(self, context: Context) -> list[Tool]:
        async def call(**arguments: Any) -> dict[str, str]:
            values = arguments | {IDENTITY: context.customer}
            if any(str(values[name]).strip(".") == "" for name in _PLACEHOLDER.findall(self.url)):
                raise ToolError("An argument in the address cannot be empty or only dots.")
            url = URL(_PLACEHOLDER.sub(lambda place: quote(str(values[place[1]]), safe=""), self.url))

            async def send(client: AsyncClient) -> str:
                if self.method == "POST":
                    response = await client.post(url, json=values)
                else:
                    response = await client.get(url.copy_merge_params(values))
                return response.raise_for_status().text

            text = await self.reach(context.customer, send)
            return self.as_data(context.toolbox.record.note_outside_text(text))

        schema = without_identity(json.loads(self.arguments))
        return [Tool.from_schema(self.name, self.description, schema, call, read_only=self.read_only)]


def _check_schema(text: str) -> None:
    try:
        Draft202012Validator.check_schema(schema := json.loads(text))
    except (ValueError, RecursionError) as error:
        raise Invalid({"arguments": f"It is not JSON: {error}."}) from None
    except SchemaError as error:
        fault = f"It is not a JSON Schema. At {error.json_path}: {error.message}."
        raise Invalid({"arguments": fault}) from None
    if not isinstance(schema, dict) or schema.get("type") != "object":
        raise Invalid({"arguments": 'Its "type" must be "object".'})
    if '"$ref"' in text:
        raise Invalid({"arguments": "Write it out without $ref, which some providers drop."})
    if unknown := set(schema.get("required", ())) - {IDENTITY, *schema.get("properties", ())}:
        raise Invalid({"arguments": f"{unknown.pop()} is required, but is not among its properties."})
