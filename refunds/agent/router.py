"""Which messages the built-in brain keeps when there is a language model."""

from refunds.agent.brain.cues import has_cue
from refunds.agent.brain.memo import pressed
from refunds.agent.brain.text import normalise
from refunds.agent.case_file import CaseFile


def is_predictable(text: str) -> bool:
    """Whether the whole message is a stock request. A misrouted complaint costs more than a model call."""
    plain = normalise(text)
    return any(
        has_cue(cue, plain) for cue in ("only_where_is_order", "only_where_is_refund", "only_a_person")
    )


def takes_fixed_route(case: CaseFile) -> bool:
    return pressed(case) is not None or is_predictable(case.text)
