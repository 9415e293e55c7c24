"""A conversation's events as ops read them, turn by turn."""

from dataclasses import dataclass
from decimal import Decimal
from itertools import groupby

from refunds.agent.brain.model import BuiltInBrain
from refunds.models import Event, contents
from refunds.models.event_contents import AgentMessage, ModelTrace

_MADE_BY_TOOLS = (Event.Type.RECEIPT, Event.Type.OFFER, Event.Type.HANDOFF)


@dataclass(frozen=True, slots=True)
class EventGroup:
    """Some events, with what they cost."""

    events: list[Event]

    @property
    def calls(self) -> list[ModelTrace]:
        """The calls to language models, leaving out the built-in brain."""
        return [call for call in contents(self.events, ModelTrace) if call.model != BuiltInBrain.name]

    @property
    def tokens(self) -> int:
        return sum(call.input_tokens + call.output_tokens for call in self.calls)

    @property
    def cost(self) -> str:
        known = sum(Decimal(call.cost or 0) for call in self.calls)
        if all(call.cost is not None for call in self.calls):
            return f"${known:.4f}"
        return f"${known:.4f} and an unknown amount" if known else "unknown"

    @property
    def seconds(self) -> float | None:
        """The time from the customer's message to the first reply."""
        question = self.events[0]
        replies = [event for event in self.events[1:] if isinstance(event.content, AgentMessage)]
        if not replies or not question.turn:
            return None
        return (replies[0].created_at - question.created_at).total_seconds()


def in_turns(events: list[Event]) -> list[EventGroup]:
    shown = sorted(filter(_tells_something, events), key=lambda event: (event.turn, event.seq))
    turns = groupby(shown, key=lambda event: event.turn)
    return [EventGroup(_causes_first(list(group))) for _, group in turns]


def _tells_something(event: Event) -> bool:
    if isinstance(event.content, ModelTrace) and event.content.model == BuiltInBrain.name:
        return bool(event.content.reasoning or event.content.calls)
    return event.type != Event.Type.PROGRESS


def _causes_first(events: list[Event]) -> list[Event]:
    """Move each tool call before the receipt, offer or handoff that it made. It is recorded after them."""
    ordered: list[Event] = []
    for event in events:
        place = len(ordered)
        while event.type == Event.Type.TOOL_CALL and place and ordered[place - 1].type in _MADE_BY_TOOLS:
            place -= 1
        follows_model_call = place and ordered[place - 1].type == Event.Type.MODEL_CALL
        ordered.insert(place if follows_model_call else len(ordered), event)
    return ordered
