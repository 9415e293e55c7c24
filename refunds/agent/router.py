"""Which messages the built-in brain keeps when there is a language model."""

from refunds.agent.brain.cues import has_cue
from refunds.agent.brain.memo import pressed
from refunds.agent.brain.text import clauses, normalise
from refunds.agent.brain.topics import Topic, phrased
from refunds.agent.case_file import CaseFile

_MOST_WORDS = 12


def is_predictable(message: str) -> bool:
    """Whether all of the message is one stock request. A misrouted complaint costs more than a model call."""
    text = normalise(message)
    # A bare "yes" to either of these would be a lie that no check of the reply could see.
    if has_cue("is_it_automated", text) or has_cue("asks_window", text):
        return True
    said = [clause for clause in clauses(text) if not has_cue("only_courtesy", clause)]
    if len(said) != 1 or len(text.split()) > _MOST_WORDS:
        return False
    topics = phrased(text, "sure")
    if has_cue("policy_question", text) and not topics:
        return True
    if topics == {Topic.DELAY}:
        return has_cue("status_question", text) and not has_cue("policy_question", text)
    return topics in ({Topic.REFUND_STATUS}, {Topic.HUMAN})


def takes_fixed_route(case: CaseFile) -> bool:
    if pressed(case) is not None:
        return True
    return case.conversation.version.config.uses_built_in_brain and is_predictable(case.text)
