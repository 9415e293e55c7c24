"""Buttons under a language model's reply, so that a poor one is no dead end."""

from refunds.agent.brain.memo import Complaint, Meaning, Memo
from refunds.agent.brain.text import normalise
from refunds.agent.brain.topics import NEED_NO_ORDER, Topic, phrased
from refunds.agent.case_file import CaseFile
from refunds.agent.tools import Toolbox
from refunds.services.turns import Reply
from refunds.wording import say


def with_a_way_on(reply: str, case: CaseFile, toolbox: Toolbox) -> Reply:
    """Offer the built-in brain for a plain complaint that the model left undecided, and a person for a no."""
    text = normalise(case.text)
    found = phrased(text, "sure")
    problems = [topic for topic in Topic if topic in found and topic not in NEED_NO_ORDER]
    memo = Memo(order=next(reversed(toolbox.settlements), ""))
    if problems and not toolbox.settlements:
        memo.open = Complaint(text=text, topics=problems)
        memo.buttons[say("button.check")] = Meaning(verdict="check")
    if toolbox.can_appeal:
        memo.offer_appeal()
    elif memo.buttons or found & {Topic.HUMAN, Topic.SAFETY}:
        memo.buttons[say("button.person")] = Meaning(topic=Topic.HUMAN)
    return Reply(reply, memo.choices, memo=memo.model_dump(mode="json", exclude_defaults=True))
