"""Which lines of an order some words mean: by spelling, by other names for the same goods, or by meaning."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise, takewhile

from rapidfuzz import fuzz, process

from refunds.agent.reading.classifier import ordinary_words
from refunds.agent.reading.goods import goods
from refunds.agent.reading.names import is_content_word, words_of
from refunds.agent.reading.reading import Basket, Line
from refunds.agent.reading.words import stem
from refunds.search.embeddings import EmbeddingsUnavailable
from refunds.search.passages import vector_of

# How well a word fits a name, by the way in which it does.
_SAME_WORD, _SYNONYM, _NEAR_SPELLING, _OF_ITS_KIND = 1.0, 0.9, 0.8, 0.6
_AMONG_EXTRAS = 0.55
_LEAST_SPELLING, _LEAST_SOUND = 76, 65
_LEAST_SIMILARITY, _LEAST_LEAD = 0.5, 0.07
_MOST_WORDS = 6
_WATTS_OR_PACK = re.compile(r"\b\d+(?:w|[ -]?pack)\b", re.I)
"""The "W" of a "20W charger" is no "with", and "Batteries 8-pack" are batteries."""
_MOST_LINES_WEIGHED = 3000
"""The limit for one message. Past it, further items stay unlinked, and are asked about."""
# Each name or mention to embed costs some milliseconds.
_MOST_LINES_BY_MEANING, _MOST_MENTIONS_BY_MEANING = 10, 3


@dataclass(frozen=True, slots=True)
class Name:
    """A line's name as stems. Two words in a row also count as one, so "hashbrown" finds the hash browns."""

    words: tuple[str, ...]
    terms: frozenset[str]
    head: frozenset[str]
    """What the item is: "burger" in "Bacon burger with fries"."""
    extras: frozenset[str]
    """What it comes with, and its options."""


@dataclass(frozen=True, slots=True)
class Link:
    lines: tuple[Line, ...] = ()
    """The lines that fit the words best."""
    score: float = 0
    is_by_head: bool = False
    """The words name what the item is."""
    is_by_extras: bool = False
    """They name only what it comes with."""


@lru_cache(maxsize=5000)
def name_of(line: Line) -> Name:
    words = words_of(_WATTS_OR_PACK.sub(" ", line.name)) or words_of(line.name)
    main = [*words[:1], *takewhile(lambda word: word not in ("with", "w", "(", ",", "["), words[1:])]
    telling = [word for word in main if is_content_word(word)] or main
    options = words_of(" , ".join(option.rpartition(":")[2] for option in line.options))
    rest = (*words[len(main) :], *options)
    extras = _terms([word for word in rest if word.isalnum() and word not in goods().fillers])
    head = [term for term, places in _terms_at(telling) if len(telling) - 1 in places]
    return Name(tuple(map(stem, telling)), _terms(telling), frozenset(head), extras)


class Linker:
    def __init__(self, baskets: Sequence[Basket]) -> None:
        self._baskets, self._embedded, self._lines_weighed = baskets, 0, 0
        self._holders: dict[str, list[tuple[str, Line, Name]]] = defaultdict(list)
        for basket in baskets:
            for line in basket.lines:
                name = name_of(line)
                for term in name.terms | name.extras:
                    self._holders[term].append((basket.number, line, name))

    def link(self, typed: Sequence[str], nearby: Sequence[str]) -> dict[str, Link]:
        """The best lines, by order number. Words nearby only settle a tie, as "blue" does between shirts."""
        if self._lines_weighed > _MOST_LINES_WEIGHED:
            return {}
        words = [word for word in typed if is_content_word(word)][-_MOST_WORDS:]
        fits: dict[tuple[str, Line], dict[int, tuple[float, str]]] = defaultdict(dict)
        for typed_term, places in _terms_at(words):
            for term, weight in self._readings_of(typed_term, is_pair=len(places) > 1).items():
                for number, line, name in self._holders.get(term, ()):
                    fit = (weight if term in name.terms else weight * _AMONG_EXTRAS, term)
                    by_place = fits[number, line]
                    for place in places:
                        by_place[place] = max(by_place.get(place, fit), fit)
        self._lines_weighed += len(fits)
        around = {stem(word) for word in (*typed, *nearby)}
        ranked: dict[str, list[tuple[tuple[float, ...], Line, set[str]]]] = defaultdict(list)
        for (number, line), by_place in fits.items():
            # The last word says what the thing is, so it counts double.
            last = len(words) - 1
            score = sum(weight * (2 if place == last else 1) for place, (weight, _) in by_place.items())
            terms = {term for _, term in by_place.values()}
            rank = (round(score, 2), *_tie_breaks(name_of(line), terms, around))
            ranked[number].append((rank, line, terms))
        return {number: _best(rivals) for number, rivals in ranked.items()}

    def link_by_sound(self, typed: Sequence[str]) -> dict[str, Link]:
        """Link a non-word, such as "kesadiya", by a loose similarity of spelling."""
        term = stem(typed[-1])
        if len(term) < 5 or typed[-1] in ordinary_words() or term in goods().known:
            return {}
        near = process.extractOne(term, list(self._holders), scorer=fuzz.ratio, score_cutoff=_LEAST_SOUND)
        return self.link([near[0]], ()) if near else {}

    def link_by_meaning(self, typed: Sequence[str]) -> dict[str, Link]:
        """Link words that no spelling or list explains by their embeddings, within the likeliest orders."""
        self._embedded += 1
        if self._embedded > _MOST_MENTIONS_BY_MEANING:
            return {}
        links, lines_left = {}, _MOST_LINES_BY_MEANING
        for basket in self._baskets:
            lines_left -= len(basket.lines)
            if lines_left < 0:
                break
            try:
                meaning = vector_of(" ".join(typed[:_MOST_WORDS]))
                similarity = {line: float((vector_of(line.name) * meaning).sum()) for line in basket.lines}
            except EmbeddingsUnavailable:
                break
            if (best := max(similarity.values(), default=0)) >= _LEAST_SIMILARITY:
                alike = tuple(line for line in basket.lines if similarity[line] > best - _LEAST_LEAD)
                links[basket.number] = Link(alike, best, is_by_head=True)
        return links

    def _readings_of(self, term: str, *, is_pair: bool) -> dict[str, float]:
        """The terms that this one may stand for, with how well each fits."""
        listed = term if is_pair or term in self._holders else _as_listed(term)
        synonyms = goods().synonyms.get(listed, set())
        members = {member for name in (listed, *synonyms) for member in goods().members.get(name, ())}
        readings = dict.fromkeys(members, _OF_ITS_KIND)
        if len(term) >= 4 and not is_pair and term not in self._holders:
            readings |= dict.fromkeys(self._spelt_like(term), _NEAR_SPELLING)
        return readings | dict.fromkeys(synonyms, _SYNONYM) | {term: _SAME_WORD}

    def _spelt_like(self, term: str) -> Iterator[str]:
        """The orders' terms for which this one is a typo or a clipping, as "burger" is of "cheeseburger"."""
        yield from (known for known in self._holders if known.startswith(term) or known.endswith(term))
        # A word that the lists know is no slip for another: "lime" is not the lamb.
        if term not in goods().known:
            near = process.extract(term, list(self._holders), scorer=fuzz.ratio, score_cutoff=_LEAST_SPELLING)
            yield from (known for known, _, _ in near if known[0] == term[0])


@lru_cache(maxsize=5000)
def _as_listed(term: str) -> str:
    """The term of the word lists that this one is, or is a slip for."""
    near = process.extractOne(term, [*goods().synonyms, *goods().members], scorer=fuzz.ratio, score_cutoff=87)
    return near[0] if near else term


def _terms_at(words: Sequence[str]) -> Iterator[tuple[str, tuple[int, ...]]]:
    """Each word and each pair as a term, with the places that it covers."""
    yield from ((stem(word), (place,)) for place, word in enumerate(words))
    for place, (first, second) in enumerate(pairwise(words)):
        yield stem(first + second), (place, place + 1)


def _terms(words: Sequence[str]) -> frozenset[str]:
    return frozenset(term for term, _ in _terms_at(words))


def _tie_breaks(name: Name, terms: set[str], around: set[str]) -> tuple[float, ...]:
    is_whole_name = around.issuperset(name.words)
    is_by_head = not terms.isdisjoint(name.head - goods().fillings)
    return len(around & (name.terms | name.extras)), is_whole_name, is_by_head


def _best(rivals: list[tuple[tuple[float, ...], Line, set[str]]]) -> Link:
    top = max(rank for rank, _, _ in rivals)
    winners = {line: terms for rank, line, terms in rivals if rank == top}
    line, terms = next(iter(winners.items()))
    name = name_of(line)
    is_by_head = not terms.isdisjoint(name.head)
    return Link(tuple(winners), top[0], is_by_head=is_by_head, is_by_extras=terms.isdisjoint(name.terms))
