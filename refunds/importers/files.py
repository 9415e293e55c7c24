"""Detecting a file's format, and reading it as orders in the API's shape."""

import json
import re
import sys
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from itertools import islice, starmap
from typing import IO

from refunds.importers import advanced_export, plain, sheets, shopify, webtoffee
from refunds.importers.base import Format, ReadOrder, Row
from refunds.importers.notation import DateOrder, as_id, detect_notation
from refunds.rules.errors import Invalid, Refused
from refunds.rules.order_data import plain_number

FORMATS = (
    shopify.FORMAT,
    webtoffee.PACKED,
    webtoffee.ROWS,
    advanced_export.FORMAT,
    advanced_export.OLDER_FORMAT,
    plain.FORMAT,
)
MAX_BYTES = 250_000_000
MOST_ROWS = 1_000_000
_TOO_MANY_ROWS = f"The file has over {MOST_ROWS:,} rows. Export it in parts."


@dataclass(frozen=True, slots=True)
class Entry:
    """One order in a file, not yet read."""

    row: int
    number: str
    read: Callable[[], ReadOrder]
    """Returns the order, or raises Invalid."""


@dataclass(frozen=True, slots=True)
class Source:
    format: str
    count: int
    entries: Iterator[Entry]
    notes: list[str]


def open_source(
    file: IO[bytes], *, dates: DateOrder | None = None, use_stripe: bool = False, encoding: str = ""
) -> Source:
    """Find a file's format and its orders. Raises Refused if the file as a whole cannot be read."""
    if file.seek(0, 2) > MAX_BYTES:
        raise Refused(f"The file is over {MAX_BYTES // 10**6} MB. Export it in parts.")
    file.seek(0)
    data = file.read()
    try:
        if sheets.is_workbook(data):
            return _table(sheets.read_rows(data), len(data), dates, use_stripe)
        text, read_as = (data.decode(encoding), "") if encoding else sheets.decode(data)
        if not text.strip():
            raise Refused("The file is empty.")
        is_json = re.match(r"\s*{", text)
        source = (
            _json_lines(text) if is_json else _table(sheets.read_rows(text), len(data), dates, use_stripe)
        )
    except UnicodeError:
        raise Refused(f"It is not {encoding}. Save it as UTF-8, or name another encoding.") from None
    except Invalid as error:
        raise Refused(error.fields["file"]) from None
    if read_as and not read_as.startswith("utf"):
        note = f"It is not UTF-8, and was read as {read_as}. If letters look wrong, use --encoding."
        source.notes.insert(0, note)
    return source


def _json_lines(text: str) -> Source:
    if max(text.count("\n"), text.count("\r")) > MOST_ROWS:
        raise Refused(_TOO_MANY_ROWS)
    # Not splitlines(), which also breaks at separators that JSON allows inside a string.
    lines = {row: line for row, line in enumerate(re.split(r"\r\n?|\n", text), 1) if line.strip()}
    return Source("JSON Lines", len(lines), starmap(_json_entry, lines.items()), [])


def _json_entry(row: int, line: str) -> Entry:
    is_too_long = len(line) > sheets.LONGEST_ROW
    try:
        order = None if is_too_long else json.loads(line)
    except (ValueError, RecursionError):
        order = None

    def read() -> ReadOrder:
        if is_too_long:
            raise Invalid({"line": f"It has over {sheets.LONGEST_ROW:,} characters."})
        if not isinstance(order, dict):
            raise Invalid({"line": "It is not one whole JSON object."})
        payments = order.get("payments")
        for payment in payments if isinstance(payments, list) else ():
            if isinstance(payment, dict):
                payment.setdefault("gateway", "manual")
        recorded = [order.get(name) for name in ("as_of", "delivered_at", "placed_at")]
        return ReadOrder(order | {"as_of": next(filter(None, recorded), None)})

    return Entry(row, str(order.get("number", "")) if isinstance(order, dict) else "", read)


def _table(rows: Iterator[sheets.Row], size: int, dates: DateOrder | None, use_stripe: bool) -> Source:
    format, heading = _find_heading(rows)
    places = [place for place, column in enumerate(heading) if format.reads(column)]
    columns = [heading[place] for place in places]
    if twice := [column for column in columns if columns.count(column) > 1]:
        raise Refused(f"Two columns are called {twice[0]}.")
    # An order's rows need not be together, so all are kept: as tuples, with each text stored once.
    orders: dict[str, list[tuple[int, tuple[str, ...]]]] = {}
    too_wide = set()
    number, number_at = "", columns.index(format.number_column)
    # A short row is filled up to the heading's width, at no cost to the file's size.
    most_filled_rows = (3_000_000 + 5 * size) // len(places)
    for count, (row, cells) in enumerate(rows):
        if count > most_filled_rows:
            raise Refused(f"Its {len(places):,} columns are nearly all empty. Remove those that are.")
        if row > MOST_ROWS:
            raise Refused(_TOO_MANY_ROWS)
        kept = tuple(sys.intern(cells[place]) if place < len(cells) else "" for place in places)
        is_repeated_heading = _column(kept[number_at]) == format.number_column
        if any(kept) and not is_repeated_heading:
            if kept[number_at] or not format.has_continuation_rows:
                number = as_id(plain_number(kept[number_at]))
            orders.setdefault(number, []).append((row, kept))
        if any(cells[len(heading) :]):
            too_wide.add(row)

    def cells_under(names: tuple[str, ...]) -> Iterator[tuple[int, str]]:
        wanted = [place for place, column in enumerate(columns) if column in names]
        return ((row, kept[at]) for own in orders.values() for row, kept in own for at in wanted if kept[at])

    amounts = {text for _, text in cells_under(format.amounts)}
    notation = detect_notation(cells_under(format.dates), amounts, dates)
    days = [name for name in format.dates if notation.are_days(text for _, text in cells_under((name,)))]
    notation = replace(notation, day_columns=frozenset(days))

    def read(number: str, own: list[tuple[int, tuple[str, ...]]]) -> ReadOrder:
        if not number:
            raise Invalid({format.number_column: f"It is empty. Rows like this: {len(own)}."})
        if wide := too_wide.intersection(row for row, _ in own):
            raise Invalid({f"row {min(wide)}": "It has more cells than the heading."})
        filled = [{name: text for name, text in zip(columns, kept, strict=True) if text} for _, kept in own]
        return format.read([Row(cells, notation) for cells in filled], use_stripe)

    entries = (Entry(own[0][0], number, partial(read, number, own)) for number, own in orders.items())
    unread = ", ".join(column for column in heading if column and not format.reads(column))
    notes = [f"These columns are not read: {unread}."] if unread and format is plain.FORMAT else []
    return Source(format.name, len(orders), entries, notes)


def _find_heading(rows: Iterator[sheets.Row]) -> tuple[Format, list[str]]:
    """Consume rows up to the heading. Without one, the refusal names the format that came closest."""
    headings = []
    for _, cells in islice(rows, 30):
        heading = [_column(cell) for cell in cells]
        for format in FORMATS:
            if format.required <= set(heading):
                return format, heading
        headings.append(set(heading))
    gaps = [(format.required - seen, format) for seen in headings or [set()] for format in reversed(FORMATS)]
    lacking, format = min(gaps, key=lambda gap: len(gap[0]) / len(gap[1].required))
    columns = ", ".join(sorted(lacking))
    raise Refused(f"The format is not known. To be read as “{format.name}”, it lacks the columns {columns}.")


def _column(name: str) -> str:
    """A column's name in snake_case."""
    return re.sub(r"[\W_]+", "_", re.sub(r"(?<=[a-z])(?=[A-Z])", "_", name).lower()).strip("_")
