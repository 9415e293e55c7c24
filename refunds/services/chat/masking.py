"""Hiding the payment card numbers that people type."""

import re
from collections.abc import Collection, Iterator

_RUN = re.compile(r"\d+(?:(?:[\s\u200b]{1,3}|\s{0,3}[-\u2010-\u2015\u2212./_,·*]\s{0,3})\d+)*")
_SECURITY_CODE = re.compile(r"\b(cv[cv]2?|security code)(\W{0,3}(?:is\W{1,3})?)\d{3,4}(?!\d)", re.I)
_LENGTHS = range(13, 20)
_AS_PRINTED = ([4, 4, 4, 4], [4, 6, 5])


def mask_cards(text: str, *, spare: Collection[str] = ()) -> str:
    """Blank all but each card's last four digits. `spare` holds order numbers that look like cards."""
    characters = list(text)
    for run in _RUN.finditer(text):
        groups = list(re.compile(r"\d+").finditer(text, *run.span()))
        for card in _cards_in(groups):
            if text[card[0].start() : card[-1].end()] not in spare:
                for place in [place for group in card for place in range(*group.span())][:-4]:
                    characters[place] = "•"
    return _SECURITY_CODE.sub(r"\1\2•••", "".join(characters))


def _cards_in(groups: list[re.Match[str]]) -> Iterator[list[re.Match[str]]]:
    """The stretches of digit groups that make a card's number, which may run on into an expiry date."""
    for first in range(len(groups)):
        for last in range(first + 1, min(first + max(_LENGTHS), len(groups)) + 1):
            stretch = groups[first:last]
            sizes = [len(group[0]) for group in stretch]
            digits = "".join(group[0] for group in stretch)
            # A mistyped number fails the checksum, and still gives the card away.
            if sizes in _AS_PRINTED or (_could_be_card(sizes, digits) and _passes_luhn(digits)):
                yield stretch


def _could_be_card(sizes: list[int], digits: str) -> bool:
    """Whether the digits are as many as a card's and grouped like one, unlike three order numbers."""
    is_amex = len(digits) == 15 and digits.startswith(("34", "37"))
    return len(digits) in _LENGTHS and (len(sizes) == 1 or is_amex or sizes[0] in (1, 2, 4, 6, 8))


def _passes_luhn(digits: str) -> bool:
    values = [int(digit) for digit in reversed(digits)]
    return (sum(values[::2]) + sum(sum(divmod(2 * value, 10)) for value in values[1::2])) % 10 == 0
