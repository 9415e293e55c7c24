"""What the table formats share: reading a row's cells, checking sums and building a payment."""

import re
from collections.abc import Callable, Sequence, Set
from dataclasses import dataclass, field
from datetime import datetime
from decimal import ROUND_HALF_UP, Decimal
from functools import lru_cache
from typing import Any, TypeVar

from refunds.importers.caveats import Caveat
from refunds.importers.notation import Notation
from refunds.rules.errors import Invalid
from refunds.rules.money import Money, digits, to_minor
from refunds.rules.terms import NO_REFERENCE

T = TypeVar("T")
_STRIPE_ID = re.compile(r"(?:pi|ch|py)_[A-Za-z0-9]+")


@dataclass(frozen=True, slots=True)
class Row:
    """A table's row, keyed by snake_case column name. A bad cell raises Invalid, naming its column."""

    cells: dict[str, str]
    notation: Notation

    def __getitem__(self, column: str) -> str:
        return self.cells.get(column, "")

    def moment(self, column: str, *, needs_time: bool = False) -> datetime | None:
        return self.read(column, lambda text: self.notation.moment(text, needs_time=needs_time))

    def number(self, column: str) -> Decimal:
        return self.read(column, self.notation.amount)

    def rounded(self, currency: str, *columns: str) -> int:
        """Add columns up and only then round, since WooCommerce keeps more places than the currency."""
        return rounded(sum(map(self.number, columns), Decimal(0)), currency)

    def minor(self, column: str, currency: str) -> int:
        """The unsigned amount in minor units: exports differ on whether a refund has a minus."""
        return abs(self.signed(column, currency))

    def signed(self, column: str, currency: str) -> int:
        return self.read(column, lambda text: _minor(text, currency, self.notation)) if self[column] else 0

    def positive(self, column: str, currency: str) -> int:
        if (minor := self.signed(column, currency)) < 0:
            raise Invalid({column: "The amount cannot be negative."})
        return minor

    def count(self, column: str, default: int = 0) -> int:
        if len(text := self[column]) < 10 and text.isdecimal():
            return int(text)
        number = self.read(column, self.notation.amount) if self[column] else Decimal(default)
        if number % 1:
            raise Invalid({column: f"“{self[column]}” is not a whole number."})
        return int(number)

    def one_of(self, column: str, meanings: dict[str, str]) -> str:
        if (word := re.sub(r"[ -]", "_", self[column].lower()).removeprefix("wc_")) not in meanings:
            raise Invalid({column: f"“{self[column]}” is none of: {', '.join(filter(None, meanings))}."})
        return meanings[word]

    def currency(self, column: str) -> str:
        if not re.fullmatch("[A-Za-z]{3}", self[column]):
            raise Invalid({column: "Give a currency by its code, such as USD."})
        return self[column].upper()

    def read(self, column: str, convert: Callable[[str], T]) -> T:
        try:
            return convert(self[column])
        except ValueError as error:
            raise Invalid({column: str(error)}) from None


@dataclass(frozen=True, slots=True)
class ReadOrder:
    data: dict[str, Any]
    """In the API's shape."""
    caveats: Set[Caveat] = frozenset()
    line_refunds: dict[str, int] = field(default_factory=dict)
    """What the shop shows as refunded on each line, by its id. Makegood's own refunds may be among it."""


@dataclass(frozen=True, slots=True)
class Format:
    """One kind of export: how to recognise it, which columns it uses, and how to read an order."""

    name: str
    required: frozenset[str]
    """A heading with all of these columns is of this format."""
    number_column: str
    dates: tuple[str, ...]
    amounts: tuple[str, ...]
    others: str
    """A pattern for the other columns that it reads. The rest are not kept in memory."""
    read: Callable[[Sequence[Row], bool], ReadOrder]
    """Reads an order's rows. The flag asks for Stripe where there are its ids."""
    has_continuation_rows: bool = False
    """A row with no order number belongs to the order above it."""

    def reads(self, column: str) -> bool:
        listed = (self.number_column, *self.dates, *self.amounts)
        return column in listed or bool(re.fullmatch(self.others, column))


@lru_cache(maxsize=50_000)
def _minor(text: str, currency: str, notation: Notation) -> int:
    amount = notation.amount(text)
    minor = to_minor(f"{abs(amount):f}", currency)
    return -minor if amount < 0 else minor


@lru_cache(maxsize=50_000)
def plain(minor: int, currency: str) -> str:
    return Money(minor, currency).plain


def rounded(amount: Decimal, currency: str) -> int:
    return int(amount.scaleb(digits(currency)).to_integral_value(ROUND_HALF_UP))


def merged(rows: Sequence[Row], *, skip: Set[str]) -> Row:
    """The order's own columns, gathered from all of its rows."""
    cells: dict[str, str] = {}
    for row in rows:
        for column in row.cells.keys() - skip:
            if cells.setdefault(column, row[column]) != row[column]:
                raise Invalid({column: f"The order's rows disagree: “{cells[column]}” and “{row[column]}”."})
    return Row(cells, rows[0].notation)


def units_of(row: Row, column: str, default: int = 1) -> tuple[int, list[str]]:
    """A line's units, and its options. Goods by weight are one unit, with the measure as an option."""
    if row[column] and not row[column].isdecimal() and row.number(column) % 1:
        return 1, [f"quantity: {row[column]}"]
    return row.count(column, default), []


def check_sum(column: str, parts: int, stated: int, currency: str) -> None:
    if parts != stated:
        fault = f"The parts add up to {plain(parts, currency)}, not {plain(stated, currency)}."
        raise Invalid({column: fault})


def payment(
    references: Sequence[str], status: str, paid: int, refunded: int, currency: str, use_stripe: bool
) -> dict[str, Any]:
    """A payment in the API's shape. A Stripe id is preferred as its reference."""
    stripe_id = next((reference for reference in references if _STRIPE_ID.fullmatch(reference)), "")
    if refunded > paid:
        fault = f"{plain(refunded, currency)} is refunded of the {plain(paid, currency)} paid."
        raise Invalid({"refunds": fault})
    return {
        "reference": stripe_id or next(filter(None, references), NO_REFERENCE)[:100],
        "gateway": "stripe" if stripe_id and use_stripe else "manual",
        "status": status,
        "amount": plain(paid, currency),
        "refunded": plain(refunded, currency) if refunded else None,
    }


def latest(*moments: datetime | None) -> datetime | None:
    """The last of an order's moments, for `as_of`: the file is only known to have been true then."""
    return max(filter(None, moments), default=None)
