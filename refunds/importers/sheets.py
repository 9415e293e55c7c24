"""Reading a table from a CSV or Excel file, as people save them."""

import csv
import json
import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from datetime import datetime
from decimal import Decimal
from io import BytesIO
from itertools import islice
from typing import IO
from zipfile import ZipFile

from refunds.rules.errors import Invalid

Row = tuple[int, list[str]]
"""A row's number as a spreadsheet shows it, and its cells."""

_LINE = re.compile(r"[^\r\n]*(?:\r\n?|\n)|[^\r\n]+")
_MOST_UNPACKED_BYTES = 2_000_000_000


def decode(data: bytes) -> tuple[str, str]:
    """The text, and the encoding that it was read in."""
    # Imported here, since it is slow to load and seldom needed.
    from bs4 import UnicodeDammit

    # Code pages cannot be told apart, so what is not Unicode is first tried as the Western one.
    found = UnicodeDammit(data, user_encodings=[json.detect_encoding(data), "windows-1252"])
    return found.unicode_markup or "", found.original_encoding or "utf-8"


def is_workbook(data: bytes) -> bool:
    return data.startswith(b"PK\x03\x04")


def read_rows(table: bytes | str) -> Iterator[Row]:
    """Every row that is not empty, with its cells trimmed. Bytes are a workbook, and text is CSV."""
    for number, cells in enumerate(_csv(table) if isinstance(table, str) else _workbook(BytesIO(table)), 1):
        if any(trimmed := [cell.strip() if cell.isascii() else _tidy(cell) for cell in cells]):
            yield number, trimmed


def _tidy(cell: str) -> str:
    return unicodedata.normalize("NFC", cell).replace("\N{NO-BREAK SPACE}", " ").strip()


def _csv(text: str) -> Iterator[list[str]]:
    # Excel may name its delimiter on a line of its own.
    text = re.sub(r"\Asep=. *(\r\n?|\n)", "", text, count=1)
    # A StringIO would hold four bytes for each character of a large export.
    lines = (line[0] for line in _LINE.finditer(text))
    start = [line[0] for line in islice(_LINE.finditer(text), 30) if line[0].strip()]
    last = 0
    try:
        delimiter = max(",;\t|", key=lambda sign: _width(start, sign))
        reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True)
        for row in reader:
            yield row
            last = reader.line_num
    except csv.Error as error:
        fault = f"It is not CSV after line {last}: {error}. Look for a stray quote there."
        raise Invalid({"file": fault}) from None


def _width(lines: list[str], delimiter: str) -> int:
    """How well the delimiter makes a table: the cells in rows of the commonest width."""
    widths = Counter(len(row) for row in csv.reader(lines, delimiter=delimiter) if len(row) > 1)
    return max((width * rows for width, rows in widths.items()), default=0)


def _workbook(file: IO[bytes]) -> Iterator[list[str]]:
    """The rows of the first visible sheet that holds a table."""
    # Imported here, since it is slow to load and seldom needed.
    from openpyxl import load_workbook

    try:
        if sum(entry.file_size for entry in ZipFile(file).infolist()) > _MOST_UNPACKED_BYTES:
            raise Invalid({"file": "The workbook is too large once unpacked."})
        workbook = load_workbook(file, read_only=True, data_only=True)
        sheets = [sheet for sheet in workbook if sheet.sheet_state == "visible"]
        for sheet in sheets:
            sheet.reset_dimensions()
        tables = (
            sheet
            for sheet in sheets
            if any(sum(cell is not None for cell in row) > 1 for row in islice(sheet.values, 30))
        )
        yield from ([_cell(value) for value in row] for row in next(tables, sheets[0]).values)
    except Invalid:
        raise
    except Exception as error:
        # openpyxl passes on whatever its zip and XML readers raise.
        fault = f"It is not an Excel workbook that can be read ({type(error).__name__})."
        raise Invalid({"file": fault}) from None


def _cell(value: object) -> str:
    match value:
        case None:
            return ""
        case datetime():
            # Excel has no type for a date with no time.
            return value.isoformat(sep=" ").removesuffix(" 00:00:00")
        case float():
            # Excel shows 15 digits, and what lies beyond them is noise.
            return f"{Decimal(f'{value:.15g}'):f}"
        case _:
            return str(value)
