"""What the built-in brain carries from one turn to the next."""

from typing import Literal

from pydantic import BaseModel

from refunds.agent.brain.topics import Topic
from refunds.agent.case_file import CaseFile
from refunds.models import Event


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
    everything: bool = False
    verdict: Literal["", "settled", "unsettled", "check"] = ""


class Complaint(BaseModel):
    text: str = ""
    topics: list[Topic] = []
    picks: list[Pick] | None = None
    """None until the order is known and the text has been searched for its items."""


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
    return buttons.get(case.text.casefold())
