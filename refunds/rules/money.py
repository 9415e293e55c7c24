"""Amounts are integers in a currency's minor unit."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from functools import lru_cache

from babel import numbers

# ISO 4217. Babel's own digits follow everyday use and change between its releases,
# which would change the meaning of every stored amount.
_DIGITS = {
    **dict.fromkeys(["BIF", "CLP", "DJF", "GNF", "ISK", "JPY", "KMF", "KRW", "PYG"], 0),
    **dict.fromkeys(["RWF", "UGX", "UYI", "VND", "VUV", "XAF", "XOF", "XPF"], 0),
    **dict.fromkeys(["BHD", "IQD", "JOD", "KWD", "LYD", "OMR", "TND"], 3),
    **dict.fromkeys(["CLF", "UYW"], 4),
}
CURRENCIES = frozenset(numbers.list_currencies()) - {"XTS", "XXX"}
LARGEST = 10**15
"""The largest amount. It leaves room for any sum of amounts in a 64-bit column."""


def digits(currency: str) -> int:
    return _DIGITS.get(currency, 2)


@lru_cache
def symbol(currency: str) -> str:
    return numbers.get_currency_symbol(currency, locale="en")


@dataclass(frozen=True, slots=True)
class Money:
    minor: int
    currency: str

    @classmethod
    def of(cls, text: str, currency: str) -> "Money":
        return cls(to_minor(text, currency), currency)

    @property
    def decimal(self) -> Decimal:
        return Decimal(self.minor).scaleb(-digits(self.currency))

    @property
    def plain(self) -> str:
        """As the API and files carry it: "28.50"."""
        return f"{self.decimal:f}"

    def __str__(self) -> str:
        """As people read it: "$28.50"."""
        sign = symbol(self.currency)
        space = "\N{NO-BREAK SPACE}" if sign[-1].isalpha() else ""
        return f"{sign}{space}{self.decimal:,f}"


@lru_cache(maxsize=4096)
def to_minor(text: str, currency: str) -> int:
    """Read a decimal string exactly, or raise a ValueError that says what is wrong with it."""
    match = re.fullmatch(r"(-?)([0-9]{1,20})(?:\.([0-9]{1,20}))?", text.strip())
    if not match:
        raise ValueError('Write the amount as a decimal, such as "12.50".')
    places = digits(currency)
    sign, whole, fraction = match[1], match[2], (match[3] or "").rstrip("0")
    if len(fraction) > places:
        raise ValueError(f"{currency} amounts have {places or 'no'} decimal places.")
    minor = int(whole + fraction.ljust(places, "0"))
    if sign and minor:
        raise ValueError("The amount cannot be negative.")
    if minor > LARGEST:
        raise ValueError("The amount is too large.")
    return minor


def two_readings(text: str) -> str:
    """Why a number such as "1.000" is refused: its mark may stand before decimals or thousands."""
    if not (match := re.fullmatch(r"([1-9][0-9]{0,2})[.,]([0-9]{3})", text.strip())):
        return ""
    small = Decimal(f"{match[1]}.{match[2]}").normalize()
    return f"“{match[0]}” can be read as {small:f} or as {match[1]}{match[2]}. Write the one that you mean."


def typed_amount(text: str, currency: str) -> int:
    """Read an amount that a person has typed, or raise a ValueError that says what is wrong with it."""
    # In a currency with three places, a point before three digits is how we show every amount.
    is_as_shown = digits(currency) == 3 and "." in text
    if not is_as_shown and (fault := two_readings(text)):
        raise ValueError(fault)
    return to_minor(text, currency)


def share(amount: int, weights: Sequence[int], step: int = 1) -> list[int]:
    """Split an amount by largest remainder, in multiples of `step` as far as it allows."""
    if not any(weights):
        weights = [1] * len(weights)
    steps, odd = divmod(amount, step)
    exact = [divmod(steps * weight, sum(weights)) for weight in weights]
    shares = [whole * step for whole, _ in exact]
    by_remainder = sorted(range(len(weights)), key=lambda index: -exact[index][1])
    for index in by_remainder[: steps - sum(whole for whole, _ in exact)]:
        shares[index] += step
    if odd:
        shares[weights.index(max(weights))] += odd
    return shares


def fraction_of(amount: int, part: int, whole: int, step: int = 1) -> int:
    """`part`/`whole` of an amount, to the nearest step. The whole of it is always exact."""
    if part >= whole:
        return amount
    return min(amount, (2 * amount * part + whole * step) // (2 * whole * step) * step)


def fill(amount: int, rooms: Sequence[int]) -> list[int]:
    """Pour an amount into each room in turn. What does not fit is left out."""
    taken = []
    for room in rooms:
        taken.append(max(0, min(amount, room)))
        amount -= taken[-1]
    return taken
