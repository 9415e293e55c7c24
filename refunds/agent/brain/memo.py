"""What the built-in brain carries from one turn to the next."""

from typing import Any, Literal

from pydantic import BaseModel

from refunds.agent.brain.topics import Topic
from refunds.agent.case_file import CaseFile
from refunds.models import Event
from refunds.wording import say


class Pick(BaseModel):
    """An item that a complaint is about."""

    topic: Topic
    lines: list[str]
    """More than one until the customer has said which."""
    quantity: int | None = None


class Meaning(BaseModel):
    """What pressing a button says."""

    topic: Topic | None = None
    order: str = ""
    lines: list[str] = []
    quantity: int | None = None
    units: dict[str, int] = {}
    """By line, from a picker."""
    everything: bool = False
    verdict: Literal["", "settled", "unsettled", "check", "appeal"] = ""
    detail: str = ""
    """Shown under its label."""
    most: int | None = None
    """For an item that can be chosen together with others: how many of it."""


class Complaint(BaseModel):
    text: str = ""
    topics: list[Topic] = []
    picks: list[Pick] | None = None
    """None until the order is known and the text has been searched for its items."""
    kept: list[Pick] = []
    """What a correction left standing of the complaint before it."""


class Memo(BaseModel):
    order: str = ""
    """The order being talked about."""
    open: Complaint = Complaint()
    """What is still to be settled."""
    last: Complaint = Complaint()
    """What was last put to the policy, in case the customer corrects it."""
    asked: Literal["", "problem", "order", "items", "quantity", "billing", "person", "appeal"] = ""
    buttons: dict[str, Meaning] = {}
    misses: int = 0

    def offer_appeal(self) -> None:
        self.buttons.pop(say("button.person"), None)
        self.buttons[say("button.appeal")] = Meaning(topic=Topic.HUMAN, verdict="appeal")

    @property
    def choices(self) -> tuple[dict[str, Any], ...]:
        shown = {"detail", "most"}
        return tuple(
            {"label": label, **meaning.model_dump(include=shown, exclude_defaults=True)}
            for label, meaning in self.buttons.items()
        )


def recall(case: CaseFile) -> Memo:
    notes = [event for event in case.earlier if event.type == Event.Type.MESSAGE and event.data.get("memo")]
    if not notes:
        return Memo()
    memo = Memo.model_validate(notes[-1].data["memo"])
    # A question lapses once a language model has taken the conversation elsewhere.
    if any(event.type == Event.Type.MODEL_CALL and event.turn > notes[-1].turn for event in case.earlier):
        return Memo(order=memo.order)
    return memo


def pressed(case: CaseFile) -> Meaning | None:
    buttons = {label.casefold(): meaning for label, meaning in recall(case).buttons.items()}
    data = case.message.data
    if "order" in data:
        return Meaning()
    chosen = [(buttons.get(one["label"].casefold()), one["quantity"]) for one in data.get("choose", ())]
    if units := {button.lines[0]: quantity for button, quantity in chosen if button and button.most}:
        return Meaning(units=units)
    return buttons.get(case.text.casefold())
