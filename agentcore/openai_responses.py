"""OpenAI's Responses API, used without state: the provider stores nothing."""

from collections.abc import Sequence
from typing import assert_never

from agentcore.messages import Assistant, Message, System, ToolResult, User
from agentcore.model import Completion, ModelError, Usage
from agentcore.provider import Json, Provider, read_call, read_usage, write_call
from agentcore.thoughts import split_thought
from agentcore.tools import Tool


class OpenAIResponses(Provider):
    async def complete(self, messages: Sequence[Message], tools: Sequence[Tool]) -> Completion:
        request = {
            "input": [item for message in messages for item in _write(message)],
            # Strict schemas, the default here, allow no optional argument.
            "tools": [{"type": "function", "strict": False, **tool.declaration} for tool in tools],
            "store": False,
            "include": ["reasoning.encrypted_content"],
            "temperature": self.temperature,
            "reasoning": {"effort": self.reasoning_effort} if self.reasoning_effort else None,
            "max_output_tokens": self.max_output_tokens,
        }
        return await self._post(self.client.responses.with_raw_response.create, request, _read)


def _write(message: Message) -> list[Json]:
    match message:
        case System():
            return [{"role": "system", "content": message.text}]
        case User() if message.images:
            images = [{"type": "input_image", "image_url": url} for url in message.images]
            return [{"role": "user", "content": [{"type": "input_text", "text": message.text}, *images]}]
        case User():
            return [{"role": "user", "content": message.text}]
        case ToolResult():
            return [{"type": "function_call_output", "call_id": message.call_id, "output": message.text}]
        case Assistant(text=text, calls=calls, extra=extra):
            said = [{"role": "assistant", "content": text}] if text else []
            called = [{"type": "function_call", "call_id": call.id, **write_call(call)} for call in calls]
            return [*extra.get("reasoning_items", ()), *extra.get("phased_messages", said), *called]
        case _:
            assert_never(message)


def _read(body: Json) -> tuple[Assistant, Usage | None]:
    def items(kind: str) -> list[Json]:
        return [item for item in body["output"] if item["type"] == kind]

    calls = tuple(read_call(item.get("call_id"), item) for item in items("function_call"))
    if body["status"] != "completed" and not calls:
        raise ModelError(f"The answer was cut off ({body['status']}).")
    messages = [
        {"role": "assistant", "content": "".join(part.get("text", "") for part in item["content"])}
        | ({"phase": item["phase"]} if item.get("phase") else {})
        for item in items("message")
    ]
    commentary = [message["content"] for message in messages if message.get("phase") == "commentary"]
    spoken = [message["content"] for message in messages if message.get("phase") != "commentary"]
    thought, text = split_thought("".join(spoken))
    summaries = [part["text"] for item in items("reasoning") for part in item.get("summary") or ()]
    wanted_back = {
        # With nothing stored, reasoning can be sent back only in its encrypted form.
        "reasoning_items": [item for item in items("reasoning") if item.get("encrypted_content")],
        "phased_messages": messages if any("phase" in message for message in messages) else [],
    }
    reasoning = "\n".join(filter(None, [*summaries, *commentary, thought]))
    answer = Assistant(text, calls, reasoning, {name: back for name, back in wanted_back.items() if back})
    return answer, read_usage(body.get("usage"), "input_tokens", "output_tokens")
