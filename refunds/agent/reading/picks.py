"""Turning mentions of goods into picks: which line of each order, how many units, and whole or a part."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import pairwise

from refunds.agent.reading.counts import Count
from refunds.agent.reading.goods import goods
from refunds.agent.reading.labels import TOPIC_OF_ROLE, Role
from refunds.agent.reading.linking import Link, Linker, name_of
from refunds.agent.reading.mentions import Span
from refunds.agent.reading.names import words_of
from refunds.agent.reading.reading import Basket, Line, Pick
from refunds.agent.reading.words import stem

_SOME = {"some", "several", "few", "fewer", "less", "many", "most", "enough"}
_BELONGS_TO = {"with", "w", "on", "off", "for", "in", "from"}
_PIECES = {"pc", "pcs", "piece", "pieces", "pack", "pk", "ct", "count", "x", ")"}
_MAY_BE_A_HOST = 0.03
_FIT_OF_A_GUESS = 0.1
_MOST_OF_A_NAME = 2.5
"""The score of a link by two words or more."""


@dataclass(frozen=True, slots=True)
class _Mention:
    span: Span
    link: Link
    """The lines that the span names on one order."""


def find_picks(spans: Sequence[Span], baskets: Sequence[Basket]) -> tuple[list[Pick], list[Pick]]:
    """The items that are named or complained of, and those said to be fine."""
    spans = [span for span in spans if span.role != Role.INSTEAD]
    if not spans:
        return [], []
    linker = Linker(baskets)
    links = [_link(span, linker) for span in spans]
    _find_hosts(spans, links)
    picks: list[Pick] = []
    fine: list[Pick] = []
    for basket in baskets:
        on_this_order = [link.get(basket.number, Link()) for link in links]
        mentions = list(map(_Mention, spans, on_this_order))
        is_only_hosts = all(mention.span.role in (Role.HOST, Role.FINE) for mention in mentions)
        for mention in mentions:
            if mention.span.role == Role.FINE:
                fine += _picks_of(mention, mentions, basket)
            elif mention.span.role != Role.HOST:
                picks += _picks_of(mention, mentions, basket)
            elif is_only_hosts:
                # The part itself was not recognised, but it is clear whose part it is.
                picks.append(Pick(order=basket.number, lines=_ids(mention.link.lines, basket), is_part=True))
    return list(dict.fromkeys(picks)), list(dict.fromkeys(fine))


def find_by_count(count: Count, baskets: Sequence[Basket]) -> Iterator[Pick]:
    """The item of "only 2 of the 4 came", if just one was bought four times."""
    for basket in baskets:
        lines = [line for line in basket.lines if line.quantity == count.bought]
        if len(lines) == 1 and lines[0].quantity > 1:
            yield Pick(order=basket.number, lines=(lines[0].id,), quantity=count.units(lines[0].quantity))


def _link(span: Span, linker: Linker) -> dict[str, Link]:
    links = linker.link(span.typed, [*span.before, *span.after])
    if links or _is_usually_a_part(span):
        return links
    return linker.link_by_sound(span.typed) or linker.link_by_meaning(span.typed)


def _find_hosts(spans: Sequence[Span], links: Sequence[dict[str, Link]]) -> None:
    """Mark the item that lacked its sauce as the host. Taking it for missing itself is the costliest slip."""
    for span, following in pairwise(spans):
        is_attached = following.start - span.end <= 2 and not _BELONGS_TO.isdisjoint(span.after[:1])
        if is_attached and _is_usually_a_part(span) and following.role == span.role == Role.MISSING:
            following.role = Role.HOST
    on_the_order = [span for span, link in zip(spans, links, strict=True) if link]
    has_stray_part = any(span.role == Role.MISSING and span not in on_the_order for span in spans)
    if has_stray_part and on_the_order and all(span.role != Role.HOST for span in spans):
        likeliest = max(on_the_order, key=lambda span: span.chances[Role.HOST])
        if likeliest.chances[Role.HOST] >= _MAY_BE_A_HOST:
            likeliest.role = Role.HOST


def _picks_of(mention: _Mention, mentions: Sequence[_Mention], basket: Basket) -> list[Pick]:
    span = mention.span
    # A host is the item that a part belongs to: the burger of "no bacon on my burger".
    hosts = [other for other in mentions if other.span.role == Role.HOST]
    host = min(hosts, key=lambda other: abs(other.span.start - span.start), default=None)
    lines, is_part = _lines_meant(mention, host, basket)
    fit = mention.link.score or _FIT_OF_A_GUESS
    pick = partial(Pick, order=basket.number, topic=TOPIC_OF_ROLE.get(span.role), fit=fit, mention=span.start)
    if len(lines) > 1 and not is_part and _means_each(span):
        return [pick(lines=(line.id,), quantity=line.quantity) for line in lines]
    quantity, is_plural = span.count.affected, False
    if len(lines) == 1:
        is_part = is_part or _is_some_of_a_pack(span, lines[0]) or _is_half_of_a_pair(mention, mentions)
        # It is the burgers that are counted in "no bacon on both burgers".
        counted = host if host and is_part else mention
        quantity = _quantity(counted, mentions, lines[0], is_part=is_part)
        is_plural = not counted.span.count and _means_all_units(counted.span, lines[0])
    # Nobody sends back a part: "the charger" in a return is the item itself, or else it is asked about.
    is_part = is_part and span.role != Role.RETURN
    return [pick(lines=_ids(lines, basket), quantity=quantity, is_plural=is_plural, is_part=is_part)]


def _lines_meant(mention: _Mention, host: _Mention | None, basket: Basket) -> tuple[Sequence[Line], bool]:
    """The lines, and whether only a part of them is meant."""
    span, link = mention.span, mention.link
    # Whoever gives an item's whole name means the item, whatever else seems to hold it.
    is_whole_name = any({*map(stem, span.typed)} >= {*name_of(line).words} for line in link.lines)
    if host and host.link.lines and not (is_whole_name and link.lines == host.link.lines):
        # "No fries with my burger" is a whole item if the fries have a line of their own.
        own_lines = [line for line in link.lines if line not in host.link.lines]
        if own_lines and (link.is_by_head or not (link.is_by_extras or _is_usually_a_part(span))):
            return own_lines, False
        return [line for line in link.lines if line in host.link.lines] or host.link.lines, True
    if link.is_by_extras:
        # "The blue one" is the shirt itself, and "the Pepsi" is a part of the meal.
        return link.lines, {"one", "ones", "pair"}.isdisjoint([*span.typed, *span.after[:1]])
    if link.lines:
        # The bacon of a bacon burger, but not the "cheese dip" that is a "Blue cheese dip, large".
        is_topping = _is_usually_a_part(span) and not link.is_by_head and link.score < _MOST_OF_A_NAME
        return link.lines, is_topping and span.role == Role.MISSING
    bundles = [line for line in basket.lines if not goods().bundles.isdisjoint(name_of(line).words)]
    if bundles and span.role == Role.MISSING:
        return bundles, True
    return (), host is not None or _is_usually_a_part(span)


def _is_usually_a_part(span: Span) -> bool:
    pair = stem("".join(span.typed[-2:]))
    # Cream is a part, but ice cream is goods of its own.
    return pair in goods().parts or (stem(span.typed[-1]) in goods().parts and pair not in goods().synonyms)


def _is_half_of_a_pair(mention: _Mention, mentions: Sequence[_Mention]) -> bool:
    """Whether it is the missing half of a line like "Chips and guacamole", whose other half came."""
    if mention.span.role != Role.MISSING or mention.span.count:
        return False
    stems = set(map(stem, mention.span.typed))
    same_line = [other.span for other in mentions if other.link.lines == mention.link.lines]
    return any(span.role == Role.FINE and stems.isdisjoint(map(stem, span.typed)) for span in same_line)


def _is_some_of_a_pack(span: Span, line: Line) -> bool:
    """Whether it counts pieces within one pack, such as two wings of one "10 pc wings"."""
    size = _pack_size(words_of(line.name))
    return line.quantity == 1 and any(0 < (one or 0) < size for one in (span.count.affected, span.count.came))


def _pack_size(name: Sequence[str]) -> int:
    """How many pieces a pack has, or 0. The number in "Coke 330ml" or "12 inch pizza" counts no pieces."""
    for before, word, after in zip(("", *name), name, (*name[1:], ""), strict=False):
        leads_a_plural = not before and name[-1].endswith("s") and len(after) > 2
        if word.isdecimal() and (after in _PIECES or before in ("x", "of") or leads_a_plural):
            return int(word)
    return 0


def _means_each(span: Span) -> bool:
    """Whether words that fit several lines mean them all, as "both T-shirts" and "the drinks" do."""
    is_definite = span.before[-1:] in (["the"], ["my"])
    return span.count.is_all or (not span.count and _is_plural(span) and is_definite)


def _quantity(mention: _Mention, mentions: Sequence[_Mention], line: Line, *, is_part: bool) -> int | None:
    span = mention.span
    # "Ordered 3 naans, got 2 naans" names one line twice, and counts it once.
    same_line = [other.span for other in mentions if other.link.lines == (line,)]
    others = [other for other in same_line if other.role == span.role or other.role not in TOPIC_OF_ROLE]
    count = span.count or next((other.count for other in others if other.count), span.count)
    units = count.units(line.quantity)
    if line.quantity == 1 and (is_part or units is None or str(units) in words_of(line.name)):
        return 1
    if count:
        return units
    return 1 if span.before[-1:] in (["a"], ["an"]) else None


def _means_all_units(span: Span, line: Line) -> bool:
    """Whether a plural means every unit, as "the naans" does. "The fries" and "some naans" may not."""
    is_some = not _SOME.isdisjoint(span.before) or ("out", "of") in pairwise(span.before)
    return _is_plural(span) and span.typed[-1] not in words_of(line.name) and not is_some


def _is_plural(span: Span) -> bool:
    return span.typed[-1].endswith("s") and not span.typed[-1].endswith(("ss", "us"))


def _ids(lines: Sequence[Line], basket: Basket) -> tuple[str, ...]:
    """The lines' ids, in the order's own sequence."""
    chosen = {line.id for line in lines}
    return tuple(line.id for line in basket.lines if line.id in chosen)
