"""The dialogue's state, which is stored with each reply."""

from collections.abc import Collection
from typing import Any, Literal, Self

from pydantic import Field, model_validator

from refunds.agent.reading.labels import Detail, Topic
from refunds.agent.reading.reading import Pick, Reading
from refunds.models.event_contents import Choice
from refunds.rules.stored import Stored
from refunds.rules.terms import Remedy
from refunds.wording import say

Asked = Literal[
    "",
    "problem",  # What went wrong?
    "guess",  # Is this what went wrong?
    "order",
    "items",
    "quantity",
    "remedy",  # The money, or a person who may send the goods?
    "offer",  # The open offer, once more.
    "withdraw",
    "billing",
    "person",
    "appeal",
    "model",  # Something in a language model's own words.
]
FOR_DETAILS: tuple[Asked, ...] = ("order", "items", "quantity", "remedy")
"""The questions that a complaint waits on."""


class Button(Stored):
    """What pressing a button says."""

    topic: Topic | None = None
    order: str = ""
    lines: list[str] = []
    quantity: int | None = None
    everything: bool = False
    verdict: Literal["", "settled", "unsettled", "check", "appeal", "yes", "no", "tracking"] = ""
    """An answer to our question. With "check", the customer asks us to look into a refund."""
    detail: str = ""
    """Shown under its label."""
    most: int | None = None
    """For an item that can be chosen together with others: how many of it."""


class Complaint(Stored):
    topics: list[Topic] = []
    picks: list[Pick] = []
    fine: list[Pick] = []
    """Items said to be all right, as in "everything but the rice"."""
    details: set[Detail] = set()
    text: str = ""
    """The customer's words. Only format version 1 has them, in place of picks, until the order is known."""

    @classmethod
    def of(cls, reading: Reading) -> Self:
        picks, fine = list(reading.picks), list(reading.fine)
        return cls(topics=reading.problems, picks=picks, fine=fine, details=set(reading.details))

    @classmethod
    def about(cls, picks: list[Pick]) -> Self:
        return cls(topics=list(dict.fromkeys(pick.topic for pick in picks if pick.topic)), picks=picks)

    def plus(self, other: Self) -> Self:
        topics = list(dict.fromkeys([*self.topics, *other.topics]))
        picks, fine = [*self.picks, *other.picks], [*self.fine, *other.fine]
        return type(self)(topics=topics, picks=picks, fine=fine, details=self.details | other.details)

    def without_topics(self, topics: Collection[Topic]) -> Self:
        return self.model_copy(update={"topics": [topic for topic in self.topics if topic not in topics]})

    def replace_topic(self, old: Topic, new: Topic) -> Self:
        topics = list(dict.fromkeys(new if topic == old else topic for topic in self.topics))
        picks = [pick.with_topic(new) if pick.topic == old else pick for pick in self.picks]
        return self.model_copy(update={"topics": topics, "picks": picks})


class DialogueState(Stored):
    order: str = ""
    """The order being talked about."""
    open: Complaint = Field(default_factory=Complaint)
    """What is still to be settled."""
    last: Complaint = Field(default_factory=Complaint)
    """What was last put to the policy, in case the customer corrects it or adds to it."""
    asked: Asked = ""
    about: int | None = None
    """The id of the offer or the refund that was asked about."""
    buttons: dict[str, Button] = {}
    misses: int = 0
    """Messages in a row that were not understood."""
    wants_goods: bool = False
    wants_credit: bool = False
    call: dict[str, str] | None = None
    """The name and arguments of an outside tool's call that the customer is asked to confirm."""

    @model_validator(mode="after")
    def _picks_have_their_order(self) -> Self:
        """In format version 1, every pick was on the order being talked about."""
        for complaint in (self.open, self.last):
            complaint.picks = [
                pick if pick.order else pick.model_copy(update={"order": self.order})
                for pick in complaint.picks
            ]
        return self

    @property
    def wants(self) -> Remedy:
        if self.wants_goods:
            return Remedy.REPLACEMENT
        return Remedy.CREDIT if self.wants_credit else Remedy.MONEY

    def want(self, remedy: Remedy) -> None:
        self.wants_goods, self.wants_credit = remedy == Remedy.REPLACEMENT, remedy == Remedy.CREDIT

    def offer_person(self) -> None:
        self.buttons[say("button.person")] = Button(topic=Topic.HUMAN)

    def offer_alarm(self) -> None:
        self.buttons[say("button.danger")] = Button(topic=Topic.SAFETY)

    def offer_appeal(self) -> None:
        self.buttons.pop(say("button.person"), None)
        self.buttons[say("button.appeal")] = Button(topic=Topic.HUMAN, verdict="appeal")

    @property
    def choices(self) -> tuple[Choice, ...]:
        shown = {"detail", "most"}
        return tuple(
            Choice(label=label, **button.model_dump(include=shown, exclude_defaults=True))
            for label, button in self.buttons.items()
        )

    def stored(self) -> dict[str, Any]:
        return self.model_dump(mode="json", exclude_defaults=True)
