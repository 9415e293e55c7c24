"""Finding where an English reply says that something has been, or will be, done."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from functools import cache

from refunds.agent import datafiles

_CLAUSE_BREAK = re.compile(r"[;:,!—–]|\s-\s|\b(?:but|however|so|and(?= (?:i|we|your)\b| $))\b", re.I)


class Act(StrEnum):
    HUMAN = "human"
    WINDOW = "window"
    CREDIT = "credit"
    HAND_OFF = "hand_off"
    CANCELLED = "cancelled"
    WAITING = "waiting"
    REJECTED = "rejected"
    PAID = "paid"
    REFUNDING = "refunding"
    OFFERED = "offered"
    NAMED = "named"


@dataclass(frozen=True, slots=True)
class Statement:
    act: Act
    sentence: str


def statements_in(text: str) -> Iterator[Statement]:
    patterns = _patterns()
    text = re.sub(r"[*_`]", "", text.replace("’", "'"))
    asks_leave = patterns["asks_leave"].search(text) is not None
    for sentence in re.split(r"(?<=[.!?])\s+|\n+", text):
        # To the patterns, a full stop ends what belongs together, and a decimal point must not.
        plain = re.sub(r"(?<=\d)\.(?=\d)", "_", sentence)
        for act in Act:
            found = [match for match in patterns[act].finditer(plain) if _is_asserted(plain, match)]
            # "It will be refunded. Shall I go ahead?" proposes a refund, and announces none.
            is_proposal = asks_leave and all(patterns["future"].search(match[0]) for match in found)
            if found:
                yield Statement(Act.OFFERED if act == Act.REFUNDING and is_proposal else act, sentence)


def _is_asserted(sentence: str, match: re.Match[str]) -> bool:
    """Not denied, not asked, and not hung on a condition."""
    patterns = _patterns()
    before = sentence[: match.start()]
    clause = _CLAUSE_BREAK.split(before)[-1]
    is_question = sentence.rstrip().endswith("?") and not re.search(r"[,;—]", sentence[match.end() :])
    is_future = patterns["future"].search(clause + match[0])
    return not (
        is_question
        or (patterns["denied"].search(clause[-40:] + match[0]) and not patterns[Act.HUMAN].match(match[0]))
        or patterns["general"].search(sentence[: match.end()])
        or patterns["rule"].match(sentence, match.start())
        or patterns["supposed"].search(clause)
        or (patterns["supposed"].search(before) and not patterns["done"].search(match[0]))
        or (is_future and patterns["condition"].search(sentence))
    )


@cache
def _patterns() -> dict[str, re.Pattern[str]]:
    table = datafiles.table("reply_check.yaml")
    return {
        name: re.compile("|".join(rf"\b(?:{pattern})\b" for pattern in patterns.splitlines()), re.I)
        for name, patterns in (table["statements"] | table["hedges"]).items()
    }
