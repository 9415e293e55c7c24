from hypothesis import given
from hypothesis import strategies as st

from agentcore import Assistant, System, ToolCall, ToolResult, User
from agentcore.trimming import trim


def exchange(number, results):
    calls = tuple(ToolCall(f"{number}-{index}", "look", "{}") for index in range(results))
    return [
        User(f"{number}" * 40),
        Assistant("a" * 40, calls),
        *(ToolResult(call.id, "r" * 80) for call in calls),
    ]


@given(st.lists(st.integers(0, 3), min_size=1, max_size=8), st.integers(0, 400))
def test_a_call_never_loses_its_result(sizes, tokens):
    opening = [System("Rules"), User("Case", pinned=True)]
    exchanges = [exchange(number, size) for number, size in enumerate(sizes)]
    kept = trim([*opening, *(message for messages in exchanges for message in messages)], tokens)
    calls = [call.id for message in kept if isinstance(message, Assistant) for call in message.calls]
    assert calls == [message.call_id for message in kept if isinstance(message, ToolResult)]
    assert (kept[:2], kept[-len(exchanges[-1]) :]) == (opening, exchanges[-1])
    assert sum(len(message.text) for message in kept) <= tokens * 4 or kept == [*opening, *exchanges[-1]]
