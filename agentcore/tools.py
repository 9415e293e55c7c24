"""Typed functions that a model may call."""

import inspect
import json
import logging
from collections.abc import Awaitable, Callable, Iterable
from dataclasses import dataclass
from functools import cache, partial
from typing import Any, Self, get_type_hints

from pydantic import BaseModel, ConfigDict, TypeAdapter, ValidationError, create_model

from agentcore.messages import ToolCall, ToolResult

logger = logging.getLogger(__name__)

_ANYTHING: TypeAdapter[Any] = TypeAdapter(Any)


class ToolError(Exception):
    """A refusal whose text tells the model how to mend its call."""


@dataclass(frozen=True, slots=True)
class Signature:
    parse: Callable[[str], dict[str, Any]]
    """Turns a call's JSON into keyword arguments. Raises ToolError, with the faults."""
    result: TypeAdapter[Any]
    schema: dict[str, Any]


@dataclass(frozen=True, slots=True)
class Tool:
    name: str
    description: str
    signature: Signature
    function: Callable[..., Awaitable[Any]]
    read_only: bool = False
    ends_run: bool = False

    @classmethod
    def of(
        cls, function: Callable[..., Awaitable[Any]], *, read_only: bool = False, ends_run: bool = False
    ) -> Self:
        """Describe an async function or method by its name, docstring and type annotations."""
        description = " ".join((function.__doc__ or "").split())
        signature = _signature(getattr(function, "__func__", function))
        return cls(function.__name__, description, signature, function, read_only, ends_run)

    @classmethod
    def from_schema(
        cls,
        name: str,
        description: str,
        schema: dict[str, Any],
        function: Callable[..., Awaitable[Any]],
        *,
        read_only: bool = False,
        ends_run: bool = False,
    ) -> Self:
        """A tool whose arguments are known only at run time, as a JSON Schema."""
        signature = Signature(partial(_parse_by_schema, schema), _ANYTHING, schema)
        return cls(name, description, signature, function, read_only, ends_run)

    @property
    def declaration(self) -> dict[str, Any]:
        return {"name": self.name, "description": self.description, "parameters": self.signature.schema}

    async def call(self, call: ToolCall, *, max_characters: int) -> ToolResult:
        """Run the call. Whatever goes wrong comes back as a result, for the model to read."""
        try:
            value = await self.function(**self._parse(call.arguments))
            checked = self.signature.result.validate_python(value)
            text = self.signature.result.dump_json(checked, exclude_none=True).decode()
        except ToolError as error:
            return ToolResult(call.id, _cut(str(error), max_characters), is_error=True)
        except Exception:
            # The exception's text may hold anything, so the model does not get it.
            logger.exception("Tool %s failed", self.name)
            return ToolResult(call.id, f"{self.name} failed through no fault of the call.", is_error=True)
        return ToolResult(call.id, _cut(text, max_characters), value=checked)

    def _parse(self, arguments: str) -> dict[str, Any]:
        try:
            return self.signature.parse(arguments.strip() or "{}")
        except ToolError as faults:
            usage = f"{self.name}({', '.join(self.signature.schema.get('properties', ()))})"
            raise ToolError(f"Invalid arguments. {faults}. Call {usage} again with these mended.") from None


def _parse_by_model(model: type[BaseModel], arguments: str) -> dict[str, Any]:
    try:
        return dict(model.model_validate_json(arguments))
    except ValidationError as error:
        raise _faults((fault["loc"], fault["msg"]) for fault in error.errors()) from None


def _parse_by_schema(schema: dict[str, Any], arguments: str) -> dict[str, Any]:
    # Imported here, since it is slow to load and most runs have no such tool.
    from jsonschema import Draft202012Validator
    from referencing import Registry

    try:
        value = json.loads(arguments)
    except (ValueError, RecursionError):
        value = None
    if not isinstance(value, dict):
        raise ToolError("They must be a JSON object")
    # With an empty registry, a $ref never fetches anything.
    if errors := list(Draft202012Validator(schema, registry=Registry()).iter_errors(value)):
        raise _faults((error.path, error.message) for error in errors)
    return value


def _faults(faults: Iterable[tuple[Iterable[object], str]]) -> ToolError:
    return ToolError("; ".join(f"{'.'.join(map(str, path)) or 'arguments'}: {text}" for path, text in faults))


@cache
def _signature(function: Callable[..., Any]) -> Signature:
    types = get_type_hints(function, include_extras=True)
    fields: dict[str, Any] = {
        name: (types[name], ... if parameter.default is parameter.empty else parameter.default)
        for name, parameter in inspect.signature(function).parameters.items()
        if name != "self"
    }
    config = ConfigDict(extra="forbid", coerce_numbers_to_str=True)
    arguments = create_model(function.__name__, __config__=config, **fields)
    schema = arguments.model_json_schema()
    definitions = schema.pop("$defs", {})
    result: TypeAdapter[Any] = TypeAdapter(types.get("return", Any))
    return Signature(partial(_parse_by_model, arguments), result, _flatten(schema, definitions))


def _flatten(node: Any, definitions: dict[str, Any]) -> Any:
    """Inline references, which some servers drop, and omit titles, which only cost tokens."""
    if isinstance(node, list):
        return [_flatten(item, definitions) for item in node]
    if not isinstance(node, dict):
        return node
    if isinstance(reference := node.get("$ref"), str):
        node = definitions[reference.rsplit("/", 1)[1]] | node
    return {
        key: _flatten(value, definitions)
        for key, value in node.items()
        if not (key in ("$ref", "title") and isinstance(value, str))
    }


def _cut(text: str, limit: int) -> str:
    if len(text) <= limit:
        return text
    return f"{text[:limit]}\n[Cut: {len(text) - limit} more characters. Ask for something narrower.]"
