"""What a message does in the conversation, as opposed to what it reports."""

import re
from functools import cache

from refunds.agent import datafiles


def has_cue(name: str, text: str) -> bool:
    """Whether normalised text matches that entry of cues.yaml."""
    return _cue(name).search(text) is not None


def after_cue(name: str, text: str) -> str:
    """What follows the cue in normalised text, or nothing if it is absent."""
    return text[match.end() :] if (match := _cue(name).search(text)) else ""


def compile_any(patterns: str) -> re.Pattern[str]:
    """One expression for those on these lines, in which <name> stands for a term of cues.yaml."""
    terms: dict[str, str] = datafiles.table("cues.yaml")["terms"]
    source = "|".join(rf"(?<!\w)(?:{pattern})(?!\w)" for pattern in patterns.splitlines())
    while (expanded := re.sub(r"<([a-z_]+)>", lambda name: f"(?:{terms[name[1]]})", source)) != source:
        source = expanded
    return re.compile(source)


@cache
def _cue(name: str) -> re.Pattern[str]:
    return compile_any(datafiles.table("cues.yaml")["cues"][name])
