"""Any server that speaks OpenAI's Chat Completions."""

import json
import secrets
from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from typing import Any, assert_never

import genai_prices
import openai

from agentcore.messages import Assistant, Message, System, ToolCall, ToolResult, User
from agentcore.model import Completion, KeyRefused, ModelError, Usage
from agentcore.tools import Tool


@dataclass(frozen=True, slots=True)
class OpenAIChat:
    client: openai.AsyncOpenAI
    name: str

    async def complete(self, messages: Sequence[Message], tools: Sequence[Tool]) -> Completion:
        request: dict[str, Any] = {"model": self.name, "messages": [_write(message) for message in messages]}
        if tools:
            request["tools"] = [_describe(tool) for tool in tools]
        try:
            response = await self.client.chat.completions.with_raw_response.create(**request)
        except (openai.AuthenticationError, openai.PermissionDeniedError) as error:
            # Providers quote the key in their message, so it is not passed on.
            raise KeyRefused(f"The provider refused the API key (HTTP {error.status_code}).") from None
        except openai.OpenAIError as error:
            raise ModelError(self._excerpt(str(error))) from None
        try:
            # The SDK validates nothing, so the body is read as the untrusted JSON that it is.
            body = json.loads(response.text)
            message = _read(body["choices"][0])
            return Completion(message, self.name, self._usage(body.get("usage"), request, message))
        except (AttributeError, LookupError, TypeError, ValueError):
            raise ModelError(f"Not a chat completion: {self._excerpt(response.text)}") from None

    def _usage(self, reported: dict[str, Any] | None, request: dict[str, Any], message: Assistant) -> Usage:
        if not reported:
            # Four characters a token is rough, but keeps the token limit in force.
            return Usage(len(str(request)) // 4, len(str(message)) // 4)
        sent, received = int(reported.get("prompt_tokens") or 0), int(reported.get("completion_tokens") or 0)
        cached = min(sent, int((reported.get("prompt_tokens_details") or {}).get("cached_tokens") or 0))
        return Usage(sent, received, cached, self._cost(sent, received, cached))

    def _cost(self, sent: int, received: int, cached: int) -> Decimal | None:
        usage = genai_prices.Usage(input_tokens=sent, output_tokens=received, cache_read_tokens=cached)
        try:
            price = genai_prices.calc_price(usage, self.name, provider_api_url=str(self.client.base_url))
        except LookupError:
            return None
        return price.total_price

    def _excerpt(self, text: str) -> str:
        return text.replace(self.client.api_key, "[key]")[:300]


def _describe(tool: Tool) -> dict[str, Any]:
    function = {"name": tool.name, "description": tool.description, "parameters": tool.signature.schema}
    return {"type": "function", "function": function}


def _write(message: Message) -> dict[str, Any]:
    match message:
        case System():
            return {"role": "system", "content": message.text}
        case User():
            return {"role": "user", "content": message.text}
        case ToolResult():
            return {"role": "tool", "tool_call_id": message.call_id, "content": message.text}
        case Assistant():
            calls = {"tool_calls": [_write_call(call) for call in message.calls]} if message.calls else {}
            return {"role": "assistant", "content": message.text or None, **calls, **message.extra}
        case _:
            assert_never(message)


def _write_call(call: ToolCall) -> dict[str, Any]:
    # Some servers refuse a history that holds broken arguments, even their own model's.
    function = {"name": call.name, "arguments": call.arguments if _is_object(call.arguments) else "{}"}
    return {"id": call.id, "type": "function", "function": function, **call.extra}


def _is_object(text: str) -> bool:
    try:
        return isinstance(json.loads(text), dict)
    except (ValueError, RecursionError):
        return False


def _read(choice: dict[str, Any]) -> Assistant:
    message = choice["message"]
    calls = tuple(_read_call(call) for call in message.get("tool_calls") or ())
    if choice.get("finish_reason") in ("length", "content_filter") and not calls:
        raise ModelError(f"The answer was cut off ({choice['finish_reason']}).")
    content = message.get("content") or ""
    if isinstance(content, list):
        content = "".join(part.get("text", "") for part in content)
    reasoning = message.get("reasoning") or message.get("reasoning_content") or ""
    return Assistant(content.strip(), calls, str(reasoning), _pick(message, "reasoning_details"))


def _read_call(call: dict[str, Any]) -> ToolCall:
    arguments = call["function"].get("arguments") or ""
    return ToolCall(
        # Mistral's templates demand nine letters or digits.
        id=str(call.get("id") or secrets.token_hex(5)[:9]),
        name=str(call["function"].get("name") or "unnamed"),
        arguments=arguments if isinstance(arguments, str) else json.dumps(arguments),
        extra=_pick(call, "extra_content"),
    )


def _pick(fields: dict[str, Any], name: str) -> dict[str, Any]:
    return {name: fields[name]} if fields.get(name) else {}
