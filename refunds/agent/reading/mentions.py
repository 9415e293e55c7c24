"""Gathering a message's words into mentions of goods, each with its role and its count."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from refunds.agent.reading.counts import Count
from refunds.agent.reading.labels import GOODS_ROLES, NUMBER_ROLES, ROLES, Role
from refunds.agent.reading.names import Word
from refunds.agent.reading.words import ITEM, SHOP

_MOST_MENTIONS = 40
_LONGEST_SPAN = 12
_ENDS_A_COUNT = {".", ":", "!", "and", "things", "items"}
_ALL_EXCEPT = re.compile(r"\b(everything|all) (except( for)?|but|besides|apart from|other than)( the| my)?$")
_MAY_BE_A_COUNT = 0.05
_NEAR = 4
"""The most words between a number and the item that it counts, as in "2 out of the six glasses"."""


@dataclass(slots=True)
class Span:
    """Words in a row that have one role."""

    role: Role
    start: int
    end: int
    typed: list[str] = field(default_factory=list)
    chances: dict[Role, float] = field(default_factory=dict)
    """How likely each role is for its last word, which says most."""
    before: list[str] = field(default_factory=list)
    """The three words before it."""
    after: list[str] = field(default_factory=list)
    count: Count = field(default_factory=Count)


def find_spans(words: Sequence[Word], chances: Sequence[dict[Role, float]]) -> list[Span]:
    spans: list[Span] = []
    for place, (word, by_role) in enumerate(zip(words, chances, strict=True)):
        # A name from the order is goods, so only its role is in question.
        possible = {ITEM: GOODS_ROLES, SHOP: (Role.SHOP,)}.get(word.text, ROLES)
        role = max(possible, key=by_role.__getitem__)
        if role == Role.NONE:
            continue
        if not spans or not _extends(spans[-1], role, place, words):
            spans.append(Span(role, place, place))
        span = spans[-1]
        span.end, span.typed, span.chances = place + 1, [*span.typed, *word.typed], by_role
    for span in spans:
        span.before = [one for word in words[max(0, span.start - 3) : span.start] for one in word.typed]
        span.after = [one for word in words[span.end : span.end + 3] for one in word.typed]
    return spans


def _extends(span: Span, role: Role, place: int, words: Sequence[Word]) -> bool:
    if span.end != place or span.role != role or len(span.typed) >= _LONGEST_SPAN:
        return False
    # Two placeholders in a row are two items: "no fries coke".
    return words[place].text != ITEM or all(word.text != ITEM for word in words[span.start : place])


def spare_exceptions(mentions: Sequence[Span], words: Sequence[Word]) -> None:
    """Mark as fine the tacos of "everything except the tacos was cold"."""
    for mention in mentions:
        before = " ".join(word.text for word in words[max(0, mention.start - 6) : mention.start])
        if _ALL_EXCEPT.search(before):
            mention.role = Role.FINE


def count_mentions(spans: Sequence[Span]) -> tuple[list[Span], Count]:
    """The mentions of goods with their numbers, and any numbers that go with none."""
    mentions = [span for span in spans if span.role in GOODS_ROLES][:_MOST_MENTIONS]
    loose = Count()
    for number in (span for span in spans if span.role in NUMBER_ROLES):
        # The 2 of "2) no naan" numbers a list, but that of "naan (2) missing" is a count.
        if number.after[:1] == [")"] and "(" not in number.before:
            continue
        if number.before[-2:] == ["all", "but"]:
            number.role = Role.CAME
        if number.before[-1:] in (["neither"], ["every"], ["each"]):
            number.typed = [*number.before[-1:], *number.typed]
        if mention := _counted_by(number, [span for span in mentions if span.role != Role.INSTEAD]):
            mention.count = mention.count.plus(number.typed, number.role)
        else:
            loose = loose.plus(number.typed, number.role)
            # With no item beside it, "so just 2" reads either way, and the two ways pay differently.
            if number.role == Role.CAME and number.chances[Role.COUNT] >= _MAY_BE_A_COUNT:
                loose = replace(loose, is_unclear=True)
    return mentions, loose


def _counted_by(number: Span, mentions: Sequence[Span]) -> Span | None:
    """The mention that the number counts, if any."""
    following = next((span for span in mentions if span.start >= number.end), None)
    preceding = next((span for span in reversed(mentions) if span.end <= number.start), None)
    # "Two things. The naan was cold" counts no naans, and "2, and the coke too" no cokes.
    if following and number.role == Role.COUNT and preceding is None:
        return following if _ENDS_A_COUNT.isdisjoint(number.after[: following.start - number.end]) else None
    if following is None or preceding is None:
        return following or preceding
    distance = following.start - number.end
    is_same_clause = {",", ".", "and", "but"}.isdisjoint(number.after[:distance])
    return following if distance <= _NEAR and is_same_clause else preceding
