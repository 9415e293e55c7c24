"""Finding an order's items in a message, and how many of each."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from refunds.agent import datafiles
from refunds.agent.brain.cues import has_cue
from refunds.agent.brain.text import clauses, is_typo_of, normalise
from refunds.agent.brain.topics import ITEM_TOPICS, Topic, phrased
from refunds.models import OrderLine

_WHICH_ORDER = re.compile(
    r"\b(?:from|in|on|of) (?:my |the |this |that )?(?:\w+ )?order\b(?: number)?(?: \S*\d\S*)?"
)


@dataclass(frozen=True, slots=True)
class Mention:
    lines: tuple[OrderLine, ...]
    """More than one if the words fit several equally well."""
    quantity: int | None
    """None if it was not said."""


def mentions(text: str, lines: Sequence[OrderLine]) -> list[Mention]:
    """The items that normalised text names, despite case, plurals and typos."""
    words = _words(text)
    hits = {line: places for line in lines if (places := _places(words, line))}
    # In "chicken biryani", the word "chicken" does not also name the butter chicken.
    spans = {places for places in hits.values() if not any(places < other for other in hits.values())}
    found = []
    for places in sorted(spans, key=min):
        rivals = [line for line in hits if hits[line] == places]
        best = max(_fit(words, line) for line in rivals)
        chosen = tuple(line for line in rivals if _fit(words, line) == best)
        if len(chosen) > 1 and _means_each(words[: min(places)], chosen):
            found += [Mention((line,), line.quantity) for line in chosen]
        else:
            found.append(Mention(chosen, _quantity(words, places, chosen[0])))
    return found


def mentions_by_topic(
    text: str, topics: Sequence[Topic], lines: Sequence[OrderLine]
) -> dict[Topic, list[Mention]]:
    """Which items go with which of these topics: "the naan and raita were missing, and the rice was cold"."""
    found: dict[Topic, list[Mention]] = {topic: [] for topic in topics}
    unplaced: list[Mention] = []
    listed: list[Mention] = []
    current: list[Topic] = []
    parts = [(clause, _topics_of(clause, topics)) for clause in clauses(_join_names(text, lines))]
    for clause, own in parts:
        named = mentions(clause, lines)
        if own:
            for topic in own[:1]:
                found[topic] += [*listed, *named]
            listed, current = [], own
        elif named and _is_bare(clause, named):
            listed += named
        else:
            for topic in current[:1]:
                found[topic] += listed
            unplaced += [] if current else listed
            unplaced += [] if has_cue("was_fine", clause) else named
            listed, current = [], []
    if current:
        found[current[0]] += listed
    else:
        unplaced += listed
    # "I ordered raita. It wasn't in the bag."
    if empty := [topic for topic in topics if not found[topic]]:
        found[empty[0]] = unplaced
    return found


def shares_a_word(text: str, name: str) -> bool:
    """Whether normalised text holds a telling word of the name, as "bakery" is of "Corner Bakery"."""
    return bool(
        set(_words(text)) & set(_name_words(name)) - _vocabulary("too_common") - _vocabulary("fillers")
    )


def number_in(text: str) -> int | None:
    return next(filter(None, map(_number, _words(text))), None)


def _topics_of(clause: str, wanted: Sequence[Topic]) -> list[Topic]:
    named = (phrased(clause, "sure") & set(ITEM_TOPICS)) or phrased(clause, "hints")
    return [topic for topic in wanted if topic in named]


def _join_names(text: str, lines: Sequence[OrderLine]) -> str:
    """Keep "fish and chips" from being split into two clauses."""
    for line in lines:
        if pair := re.search(r"(\w+) (?:and|&) (\w+)", normalise(line.name)):
            text = re.sub(rf"\b{pair[1]} (?:and|&) {pair[2]}\b", f"{pair[1]} {pair[2]}", text)
    return text


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W\d_]+(?:'[a-z]+)?|\d+", text)


def _name_words(name: str) -> list[str]:
    words = _words(normalise(name))
    return [word for word in words if word not in _vocabulary("fillers") and not word.isdigit()] or words


def _same(typed: str, word: str) -> bool:
    if not typed.isascii() and len(word) > 1 and word in typed:
        return True
    return bool(_singulars(typed) & _singulars(word)) or any(
        is_typo_of(one, word) for one in _singulars(typed)
    )


def _singulars(word: str) -> set[str]:
    if len(word) < 4 or not word.endswith("s"):
        return {word}
    return {word, word[:-1], re.sub(r"(?<=[sxzho])es$", "", word), re.sub(r"ies$", "y", word)}


def _places(words: Sequence[str], line: OrderLine) -> frozenset[int]:
    """Where the message has words of the line's name."""
    name = _name_words(line.name)
    joined = "".join(name)
    places = {at for at, typed in enumerate(words) if any(_same(typed, word) for word in (*name, joined))}
    places |= {
        at + step for at in range(len(words) - 1) if words[at] + words[at + 1] in name for step in (0, 1)
    }
    # "Cold" alone does not name the cold brew.
    if all(words[at] in _vocabulary("too_common") for at in places) and len(places) < len(name):
        return frozenset()
    return frozenset(places)


def _fit(words: Sequence[str], line: OrderLine) -> tuple[bool, int]:
    """Whether all of the name is there, and how many words of the line's options."""
    whole = all(any(_same(typed, word) for typed in words) for word in _name_words(line.name))
    values = " ".join(option.rpartition(":")[2] for option in line.options)
    return whole, len(set(_words(normalise(values))) & set(words) - _vocabulary("fillers"))


def _means_each(before: Sequence[str], namesakes: Sequence[OrderLine]) -> bool:
    """ "Both T-shirts" names the blue one and the red one, if there are no others."""
    word = next((word for word in reversed(before) if word not in ("of", "the", "my", "our")), "")
    return word == "all" or (word == "both" and sum(line.quantity for line in namesakes) == 2)


def _quantity(words: Sequence[str], places: frozenset[int], line: OrderLine) -> int | None:
    first, last = min(places), max(places)
    before = words[max(0, first - 5) : first]
    near = [word for word in before[-4:] if word not in ("of", "the", "my", "x", "our", "more")][-2:]
    counts = [count for word in near if (count := _number(word))]
    if line.quantity == 1 and max(counts, default=1) == 1:
        return 1
    if counts and has_cue("how_many_bought", " ".join(words[:first])):
        return None
    if counts and (_number(near[-1]) or len(near) == 2):
        arrived = has_cue("only_got", " ".join(words[:first]))
        return max(line.quantity - counts[0], 0) or None if arrived else counts[0]
    if {"both", "all"} & set(before[-3:]):
        return line.quantity
    if before[-1:] in (["a"], ["an"], ["another"]):
        return 1
    is_plural = words[last].endswith("s") and not line.name.lower().endswith("s")
    return line.quantity if is_plural and before[-1:] in (["the"], ["my"]) else None


def _number(word: str) -> int | None:
    if word.isdecimal():
        return int(word) if len(word) <= 3 else None
    numbers: list[str] = datafiles.table("spelling.yaml")["numbers"].split()
    return numbers.index(word) + 1 if word in numbers else None


def _is_bare(clause: str, named: Sequence[Mention]) -> bool:
    """Whether the clause only lists items."""
    words = _words(_WHICH_ORDER.sub("", clause))
    taken = {at for mention in named for line in mention.lines for at in _places(words, line)}
    options = {word for mention in named for line in mention.lines for word in _words(normalise(str(line)))}
    rest = (word for at, word in enumerate(words) if at not in taken and not _number(word))
    return all(word in _vocabulary("fillers") or word in options for word in rest)


def _vocabulary(name: str) -> frozenset[str]:
    return frozenset(datafiles.table("spelling.yaml")[name].split())
