"""What the reader is given, and what it makes of a message."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from pydantic import ConfigDict

from refunds.agent.reading.counts import Count
from refunds.agent.reading.labels import NEED_NO_ORDER, Act, Detail, Question, Topic
from refunds.agent.reading.wishes import Wish
from refunds.rules.stored import Stored


@dataclass(frozen=True, slots=True)
class Line:
    id: str
    name: str
    quantity: int = 1
    options: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Basket:
    """One of the customer's orders, reduced to what a message can name."""

    number: str
    merchant: str
    lines: tuple[Line, ...]


class Pick(Stored):
    """An item that the customer named, as it stands on one order."""

    model_config = ConfigDict(frozen=True)

    order: str = ""
    lines: tuple[str, ...] = ()
    """Several if the words fit them equally well, and none if they fit nothing on this order."""
    topic: Topic | None = None
    """None if it was named with no problem."""
    quantity: int | None = None
    """None if it was not said."""
    is_plural: bool = False
    """With no number, "the naans" are all of them, unless something else tells how many."""
    is_part: bool = False
    mention: int = 0
    """Where it stands in its message. Picks on different orders share it."""
    fit: float = 0
    """How well the words fit the lines, to choose between orders. More is better."""

    def with_topic(self, topic: Topic | None) -> Self:
        return self.model_copy(update={"topic": topic})

    def with_quantity(self, quantity: int | None) -> Self:
        return self.model_copy(update={"quantity": quantity})


@dataclass(frozen=True, slots=True)
class Reading:
    language: str = "en"
    topics: tuple[Topic, ...] = ()
    """The likeliest first."""
    guesses: tuple[Topic, ...] = ()
    """What looked like a complaint, but not surely enough to act on."""
    may_be_danger: bool = False
    may_withdraw: bool = False
    may_refuse: bool = False
    """These three are not sure enough to act on either, but cost too much to pass over."""
    acts: frozenset[Act] = frozenset()
    questions: frozenset[Question] = frozenset()
    details: frozenset[Detail] = frozenset()
    named_orders: tuple[str, ...] = ()
    """Named by number or by merchant."""
    is_named_by_number: bool = False
    unknown_order: str = ""
    """A number that is none of the customer's."""
    picks: tuple[Pick, ...] = ()
    """Each item is here once for each order, since the order may be settled only later."""
    fine: tuple[Pick, ...] = ()
    """Items said to be all right."""
    count: Count = Count()  # noqa: RUF009 (it is frozen)
    """Numbers that go with no item, as in "only two of them"."""
    wish: Wish = Wish()  # noqa: RUF009 (it is frozen)
    is_sure: bool = False
    """Each of its topics is beyond doubt."""
    is_plain: bool = False
    """It is short, and the reader has no doubt about any of it."""

    @property
    def problems(self) -> list[Topic]:
        """The topics that are about an order."""
        return [topic for topic in self.topics if topic not in NEED_NO_ORDER]

    @property
    def needs_staff_at_once(self) -> bool:
        return Topic.SAFETY in self.topics or Topic.FRAUD in self.topics

    @property
    def asks_for_a_person(self) -> bool:
        return Topic.HUMAN in self.topics and Detail.UNREACHABLE not in self.details

    @property
    def corrects_a_claim(self) -> bool:
        return Act.CORRECT in self.acts and bool(self.picks or self.count or self.named_orders)

    def lines_named(self, order: str) -> set[str]:
        return {line for pick in self.picks if pick.order == order for line in pick.lines}

    def lines_fine(self, order: str) -> set[str]:
        return {line for pick in self.fine if pick.order == order for line in pick.lines}

    def in_words(self, baskets: Sequence[Basket]) -> str:
        """A summary of the reading, for staff to see in the transcript."""
        names = {(basket.number, line.id): line.name for basket in baskets for line in basket.lines}
        lists = {
            "Language": [] if self.language == "en" else [self.language],
            "Topics": self.topics,
            "Unsure of": self.guesses,
            "Acts": sorted(self.acts),
            "Questions": sorted(self.questions),
            "Details": sorted(self.details),
            "Wants": [self.wish.remedy] if self.wish.remedy else [],
            "Orders": self.named_orders,
            "Items": [_describe(pick, names) for pick in self.picks if pick.lines][:20],
            "Fine": [_describe(pick, names) for pick in self.fine if pick.lines][:20],
        }
        sentences = [f"{name}: {', '.join(values)}." for name, values in lists.items() if values]
        return " ".join(sentences) or "Nothing understood."


def _describe(pick: Pick, names: dict[tuple[str, str], str]) -> str:
    what = " or ".join(names[pick.order, line] for line in pick.lines[:5])
    if pick.quantity:
        what = f"{pick.quantity} × {what}"
    if pick.is_part:
        what = f"a part of {what}"
    return f"{what} on {pick.order} ({pick.topic})" if pick.topic else f"{what} on {pick.order}"
