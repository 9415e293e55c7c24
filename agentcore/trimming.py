"""Keeping a conversation within a budget of tokens."""

from collections.abc import Sequence

from agentcore.messages import Assistant, Message, System, ToolResult, User

CHARACTERS_A_TOKEN = 4


def trim(messages: Sequence[Message], tokens: int) -> list[Message]:
    """Drop the oldest messages until the rest fit. A call and its results stay or go together.

    The instructions, pinned messages, the latest question and the latest step stay, whatever their size.
    """
    steps: list[list[Message]] = []
    for message in messages:
        if isinstance(message, ToolResult) and steps:
            steps[-1].append(message)
        else:
            steps.append([message])
    question = next((step for step in reversed(steps) if isinstance(step[0], User)), None)
    excess = sum(map(_size, messages)) - tokens * CHARACTERS_A_TOKEN
    kept = []
    for step in steps:
        first = step[0]
        stays = isinstance(first, System) or (isinstance(first, User) and first.pinned)
        if excess <= 0 or stays or step is question or step is steps[-1]:
            kept += step
        else:
            excess -= sum(map(_size, step))
    return kept


def _size(message: Message) -> int:
    calls = message.calls if isinstance(message, Assistant) else ()
    return len(message.text) + sum(len(call.name) + len(call.arguments) for call in calls)
