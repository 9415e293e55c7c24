"""Buttons under a language model's reply, so that a poor one is no dead end."""

import re

from refunds.agent.brain.memo import Complaint, Meaning, Memo
from refunds.agent.reading.labels import Topic
from refunds.agent.reading.reading import Reading
from refunds.agent.record import TurnRecord
from refunds.services.turns import Reply
from refunds.wording import say

_LAST_QUESTION = re.compile(r"([^.!?]*)\?[^?]*\Z")
_ABOUT_THE_OFFER = re.compile(
    r"^would you like that$|accept|go ahead|proceed|is that (ok|okay|all right)|does that work"
    r"|(like|want) (me to|the|this|that|a) (\w+ )?(refund|cancel|offer)"
)


def with_buttons(text: str, reading: Reading, record: TurnRecord) -> Reply:
    """Offer the built-in brain for a complaint that the model left undecided, and a person for a no."""
    memo = Memo(order=next(reversed(record.settlements), ""))
    if _asks_something_else(text):
        memo.asked = "model"
    if reading.problems and not record.settlements:
        memo.open = Complaint.of(reading)
        memo.order = reading.named_orders[0] if len(reading.named_orders) == 1 else ""
        memo.buttons[say("button.check")] = Meaning(verdict="check")
    if record.can_appeal:
        memo.offer_appeal()
    elif memo.buttons or Topic.HUMAN in reading.topics:
        memo.offer_person()
    return Reply(text, memo.choices, memo=memo.stored())


def _asks_something_else(text: str) -> bool:
    """Whether the model's last question is not the offer's, so that a yes to it must accept nothing."""
    question = _LAST_QUESTION.search(text[-1000:].lower())
    return bool(question and (" or " in question[1] or not _ABOUT_THE_OFFER.search(question[1].strip())))
