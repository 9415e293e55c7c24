"""Any server that speaks OpenAI's Chat Completions."""

from collections.abc import Sequence
from functools import partial
from typing import assert_never

from agentcore.messages import Assistant, Message, System, ToolResult, User
from agentcore.model import Completion, ModelError, Usage
from agentcore.provider import Json, Provider, read_call, read_usage, write_call
from agentcore.thoughts import split_thought
from agentcore.tools import Tool


class OpenAIChat(Provider):
    async def complete(self, messages: Sequence[Message], tools: Sequence[Tool]) -> Completion:
        # OpenAI's reasoning models refuse `max_tokens`, and Ollama knows no other name for it.
        is_openai = self.client.base_url.host.endswith(("openai.com", "openai.azure.com"))
        request = {
            "messages": _alternating([_write(message) for message in messages]),
            "tools": [{"type": "function", "function": tool.declaration} for tool in tools],
            "temperature": self.temperature,
            "reasoning_effort": self.reasoning_effort,
            "max_completion_tokens" if is_openai else "max_tokens": self.max_output_tokens,
        }
        # The SDK demands this argument. The request's own messages take its place.
        create = partial(self.client.chat.completions.with_raw_response.create, messages=[])
        return await self._post(create, request, _read)


def _write(message: Message) -> Json:
    match message:
        case System():
            return {"role": "system", "content": message.text}
        case User() if message.images:
            images = [{"type": "image_url", "image_url": {"url": url}} for url in message.images]
            return {"role": "user", "content": [{"type": "text", "text": message.text}, *images]}
        case User():
            return {"role": "user", "content": message.text}
        case ToolResult():
            return {"role": "tool", "tool_call_id": message.call_id, "content": message.text}
        case Assistant():
            calls = [
                {"id": call.id, "type": "function", "function": write_call(call), **call.extra}
                for call in message.calls
            ]
            written = {"role": "assistant", "content": message.text or None, **message.extra}
            return written | ({"tool_calls": calls} if calls else {})
        case _:
            assert_never(message)


def _alternating(messages: list[Json]) -> list[Json]:
    """Join plain messages of one role, since some chat templates demand that the roles alternate."""
    joined: list[Json] = []
    for message in messages:
        if joined and joined[-1]["role"] == message["role"] and _is_plain(joined[-1]) and _is_plain(message):
            joined[-1]["content"] += f"\n\n{message['content']}"
        else:
            joined.append(message)
    return joined


def _is_plain(message: Json) -> bool:
    return len(message) == 2 and isinstance(message["content"], str)


def _read(body: Json) -> tuple[Assistant, Usage | None]:
    choice = body["choices"][0]
    message = choice["message"]
    # Gemini ends a tool call with "stop", so the calls themselves decide.
    calls = tuple(
        read_call(call.get("id"), call["function"], _pick(call, "extra_content"))
        for call in message.get("tool_calls") or ()
    )
    if (ending := choice.get("finish_reason")) in (None, "length", "content_filter", "error") and not calls:
        raise ModelError(f"The answer was cut off ({ending or 'no reason given'}).")
    content = message.get("content") or ""
    if isinstance(content, list):
        content = "".join(part.get("text", "") for part in content)
    thought, text = split_thought(content)
    reasoning = thought or message.get("reasoning") or message.get("reasoning_content") or ""
    extra = _pick(message, "reasoning_details")
    # DeepSeek refuses a history whose tool calls lack it, even if it was empty.
    if message.get("reasoning_content") is not None:
        extra["reasoning_content"] = message["reasoning_content"]
    answer = Assistant(text, calls, str(reasoning), extra)
    return answer, read_usage(body.get("usage"), "prompt_tokens", "completion_tokens")


def _pick(fields: Json, name: str) -> Json:
    return {name: fields[name]} if fields.get(name) else {}
