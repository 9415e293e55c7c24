"""Finding the names of a customer's merchants and items, and putting placeholders in their place.

"Pizza Palace" is then no pizza and "gummy worms" no danger, whatever the classifier makes of such words.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

from refunds.agent.reading.classifier import ordinary_words
from refunds.agent.reading.goods import goods
from refunds.agent.reading.reading import Basket
from refunds.agent.reading.words import ITEM, SHOP, split_words, stem

_JOINERS = {"and": "and", "n": "and", "&": "and", "-": "-", "with": "with", "of": "of", "on": "on"}
_LONGEST_NAME = 12


@dataclass(frozen=True, slots=True)
class Word:
    text: str
    """What the classifier reads."""
    typed: tuple[str, ...]
    """The words that it stands for."""


@lru_cache(maxsize=5000)
def words_of(name: str) -> tuple[str, ...]:
    return tuple(split_words(name)[:60])


def is_content_word(word: str) -> bool:
    return word.isalpha() and stem(word) not in goods().fillers


def with_placeholders(words: Sequence[str], baskets: Sequence[Basket]) -> list[Word]:
    stems = [_JOINERS.get(word) or stem(word) for word in words]
    items = _Items({line.name for basket in baskets for line in basket.lines})
    merchants = {_stems(basket.merchant) for basket in baskets}
    found, start = [], 0
    while start < len(words):
        rest = stems[start : start + _LONGEST_NAME]
        merchant = max((len(name) for name in merchants if tuple(rest[: len(name)]) == name), default=0)
        item = items.length_at(rest)
        length = max(merchant, item, 1)
        typed = tuple(words[start : start + length])
        # One everyday word is no name by itself: "cold" is not the cold brew, nor "glass" the wine glass.
        if length == 1 and typed[0] in ordinary_words():
            text = typed[0]
        elif item >= max(merchant, 1):
            text = ITEM
        else:
            text = SHOP if merchant else typed[0]
        found.append(Word(text, typed))
        start += length
    return found


def orders_of_merchant(names: Sequence[Sequence[str]], baskets: Sequence[Basket]) -> list[str]:
    """The orders whose merchant shares the most words with these names of shops."""
    typed = {stem(word) for name in names for word in name if is_content_word(word)}
    shared = {basket.number: len(typed.intersection(_stems(basket.merchant))) for basket in baskets}
    return [number for number, count in shared.items() if count and count == max(shared.values())]


@lru_cache(maxsize=5000)
def _stems(name: str) -> tuple[str, ...]:
    stems = tuple(_JOINERS.get(word) or stem(word) for word in words_of(name))
    return stems[1:] if stems[:1] == ("the",) else stems


class _Items:
    """Which words belong to the items' names, and which follow each other there."""

    def __init__(self, names: set[str]) -> None:
        self._words: set[str] = set()
        self._links: set[tuple[str, ...]] = set()
        for name in names:
            stems = _stems(name)
            telling = [word for word in stems if is_content_word(word)]
            self._words.update(telling, (stem(first + second) for first, second in pairwise(telling)))
            # People leave words out: "chicken masala" for the chicken tikka masala.
            self._links.update(pairwise(telling), zip(telling, telling[2:], strict=False))
            triples = zip(stems, stems[1:], stems[2:], strict=False)
            self._links.update(triple for triple in triples if triple[1] in _JOINERS)

    def length_at(self, stems: Sequence[str]) -> int:
        """How many of the first words run together as an item's name."""
        if stems[0] not in self._words:
            return 0
        length = 1
        while length < len(stems):
            if tuple(stems[length - 1 : length + 1]) in self._links:
                length += 1
            elif length + 1 < len(stems) and tuple(stems[length - 1 : length + 2]) in self._links:
                length += 2
            else:
                break
        return length
