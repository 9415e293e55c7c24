"""Finding what could be read as an amount of money, in any language."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal
from functools import cache

from refunds.agent import datafiles
from refunds.rules.money import CURRENCIES

_NUMBER = re.compile(r"\d{1,3}(?:[ ']\d{3})+(?:[.,]\d+)?(?!\d)|\d+(?:[.,]\d+)*")
_ARABIC_SEPARATORS = str.maketrans("٫٬", ".,")
_THREE_CAPITALS = re.compile(r"(?<![A-Z])[A-Z]{3}(?![A-Z])")
_LARGEST_COUNT = 12


@dataclass(frozen=True, slots=True)
class Figure:
    text: str
    readings: frozenset[Decimal]
    """The values that it may stand for: "1.250" is 1250 in one country and 1.25 in another."""
    is_money: bool
    """Whether a currency or two decimal places mark it as money. Otherwise it may be an id or a count."""
    currency: str = ""
    """The sign or code beside it."""


def figures_in(text: str) -> Iterator[Figure]:
    """Every number that is not plainly a time, a date, a duration, a percentage or a small count."""
    text = unicodedata.normalize("NFKC", text).translate(_ARABIC_SEPARATORS)
    text = "".join(sign for sign in text if unicodedata.category(sign) != "Cf" and sign not in "*_`")
    patterns = _patterns()
    explained = [match.span() for match in patterns["not_money"].finditer(text)]
    currencies = list(_currencies_in(text))
    for match in _NUMBER.finditer(text):
        start, end = match.span()
        beside = [span for span in currencies if start - 1 <= span[1] <= start or end <= span[0] <= end + 1]
        scaled = patterns["scale"].match(text, end)
        readings = frozenset() if scaled else _readings(match[0])
        if beside or scaled:
            currency = text[slice(*beside[0])] if beside else ""
            yield Figure(match[0], readings, is_money=True, currency=currency)
        elif not any(left <= start and end <= right for left, right in explained):
            is_money = bool(re.search(r"[.,]\d\d$", match[0]))
            if is_money or max(readings, default=_LARGEST_COUNT + 1) > _LARGEST_COUNT:
                yield Figure(match[0], readings, is_money)
    for match in patterns["in_words"].finditer(text):
        yield Figure(match[0], frozenset(), is_money=True)


def _currencies_in(text: str) -> Iterator[tuple[int, int]]:
    yield from ((at, at + 1) for at, sign in enumerate(text) if unicodedata.category(sign) == "Sc")
    yield from (code.span() for code in _THREE_CAPITALS.finditer(text) if code[0] in CURRENCIES)
    yield from (word.span() for word in _patterns()["currency"].finditer(text))


def _readings(number: str) -> frozenset[Decimal]:
    *groups, last = re.split(r"[.,]", re.sub(r"[ ']", "", number))
    if not groups:
        return frozenset({Decimal(last)})
    as_fraction = Decimal(f"{''.join(groups)}.{last}")
    return frozenset({as_fraction, Decimal("".join(groups) + last)} if len(last) == 3 else {as_fraction})


@cache
def _patterns() -> dict[str, re.Pattern[str]]:
    table = datafiles.table("figures.yaml")
    sources = {name: "|".join(lines.splitlines()) for name, lines in table.items()}
    words = sources["currency_words"]
    sources["currency"] = rf"(?<![a-z])(?:{words}|{sources['abbreviations']})(?![a-z])"
    country, mark = sources["country"], r"(?:usd|eur|gbp|inr|jpy|cad|aud|[$€£¥₹])(?!\W{0,2}\d)"
    number = rf"(?<!\w)(?!(?:{sources['no_number']}|{country})\b)[^\W\d]+"
    sources["in_words"] = rf"{number}[ -](?:{country} )?(?:{words}|{mark})(?![a-z])|{sources['spelt_out']}"
    return {name: re.compile(source, re.I) for name, source in sources.items()}
