"""The remedy that a message asks for, and other subjects that the classifier lacks. It goes by phrases."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from enum import StrEnum, auto
from functools import lru_cache

from refunds.agent.reading.keyword_lists import bare_words
from refunds.rules.terms import Remedy

_LONGEST_CHOICE = 16
_CLAUSE_END = re.compile(r"[,.;:!?\n]| [-–—] ")
_REACH_OF_A_NEGATION = 6


class Subject(StrEnum):
    WITHDRAWAL = auto()  # The legal right, and not the taking back of a refund.
    TRACKING = auto()
    SENDING_BACK = auto()
    DELIVERY_FEE = auto()
    THE_REST = auto()


@dataclass(frozen=True, slots=True)
class Wish:
    remedy: Remedy | None = None
    """None if the message asks for none, or for several."""
    spurned: frozenset[Remedy] = frozenset()
    is_firm: bool = False
    """The message is short, and no question."""
    is_question: bool = False
    is_mixed: bool = False
    """It asks for several remedies."""
    subjects: frozenset[Subject] = frozenset()


def wish_in(text: str, lists: Mapping[str, str]) -> Wish:
    """`lists` has phrases, with commas between, for each remedy and subject, "negation" and "contrast"."""
    known = _meanings(*lists.items())
    wanted: set[Remedy] = set()
    spurned: set[Remedy] = set()
    subjects: set[Subject] = set()
    is_firm = "?" not in text and len(text.split()) <= _LONGEST_CHOICE
    for clause in _CLAUSE_END.split(text):
        words, negated_until = bare_words(clause), -1
        found = list(_phrases_in(words, known))
        # As in "einen Gutschein will ich nicht".
        ends_in_not = (len(words) - 1, "negation") in found
        for place, meaning in found:
            if meaning == "negation":
                negated_until = place + _REACH_OF_A_NEGATION
            elif meaning == "contrast":
                negated_until = -1
            elif meaning in list(Subject):
                subjects.add(Subject(meaning))
            else:
                (spurned if place <= negated_until or ends_in_not else wanted).add(Remedy(meaning))
        # "Store credit is not what I asked for" must accept nothing.
        if len(found) > 1 and found[-1][1] == "negation":
            is_firm = False
    # "Refund it as store credit" asks for credit.
    if Remedy.CREDIT in wanted:
        wanted.discard(Remedy.MONEY)
    remedy = next(iter(wanted)) if len(wanted) == 1 and wanted.isdisjoint(spurned) else None
    return Wish(remedy, frozenset(spurned), is_firm, "?" in text, len(wanted) > 1, frozenset(subjects))


@lru_cache
def _meanings(*lists: tuple[str, str]) -> dict[tuple[str, ...], str]:
    return {bare_words(phrase): meaning for meaning, phrases in lists for phrase in phrases.split(",")}


def _phrases_in(words: tuple[str, ...], known: Mapping[tuple[str, ...], str]) -> Iterator[tuple[int, str]]:
    """The place and the meaning of each phrase. Of those that start at one word, the longest counts."""
    place, longest = 0, max(map(len, known))
    while place < len(words):
        starts = (words[place : place + size] for size in range(longest, 0, -1))
        if phrase := next((start for start in starts if start in known), ()):
            yield place, known[phrase]
        place += len(phrase) or 1
