"""Reading a table from a CSV or Excel file, as people save them."""

import codecs
import csv
import json
import re
import unicodedata
from collections import Counter, deque
from collections.abc import Iterator
from datetime import datetime
from decimal import Decimal
from io import BytesIO, TextIOWrapper
from itertools import islice
from typing import IO
from zipfile import ZipFile

from refunds.rules.errors import Invalid

Row = tuple[int, list[str]]
"""Its number as a spreadsheet shows it, and its cells."""

WINDOWS = "cp1252"
_MOST_UNPACKED_BYTES = 2_000_000_000


def as_text(data: bytes) -> str:
    try:
        return data.decode(encoding_of(BytesIO(data)))
    except UnicodeError:
        raise Invalid({"file": "It is not text. Save it as UTF-8."}) from None


def encoding_of(file: IO[bytes]) -> str:
    """Unicode if it is valid as that. Code pages cannot be told apart, so else it is the Western one."""
    encoding: str = json.detect_encoding(file.read(4))
    file.seek(0)
    try:
        deque(codecs.iterdecode(iter(lambda: file.read(1 << 20), b""), encoding), maxlen=0)
    except UnicodeError:
        encoding = WINDOWS
    file.seek(0)
    return encoding


def is_workbook(file: IO[bytes]) -> bool:
    start = file.read(4)
    file.seek(0)
    return start == b"PK\x03\x04"


def rows_of(file: IO[bytes], encoding: str = "") -> Iterator[Row]:
    """Every row that is not empty, with its cells trimmed."""
    for number, cells in enumerate(_workbook(file) if is_workbook(file) else _csv(file, encoding), 1):
        if any(trimmed := [cell.strip() if cell.isascii() else _tidy(cell) for cell in cells]):
            yield number, trimmed


def _tidy(cell: str) -> str:
    return unicodedata.normalize("NFC", cell).replace("\N{NO-BREAK SPACE}", " ").strip()


def _csv(file: IO[bytes], encoding: str) -> Iterator[list[str]]:
    text = TextIOWrapper(file, encoding or encoding_of(file), newline="")
    last = 0
    try:
        start = [line for line in islice(text, 30) if line.strip()]
        text.seek(0)
        if start and re.fullmatch(r"sep=.\s*", start[0]):
            text.readline()
        reader = csv.reader(
            text,
            delimiter=max(",;\t|", key=lambda sign: _width(start, sign)),
            skipinitialspace=True,
            strict=True,
        )
        for row in reader:
            yield row
            last = reader.line_num
    except UnicodeError:
        raise Invalid(
            {"file": "Its encoding cannot be read. Save it as UTF-8, or name it with --encoding."}
        ) from None
    except csv.Error as error:
        raise Invalid(
            {"file": f"It is not CSV after line {last}: {error}. Look for a stray quote there."}
        ) from None
    finally:
        if not file.closed:
            text.detach()


def _width(lines: list[str], delimiter: str) -> int:
    """How well the delimiter makes a table: the cells in rows of the commonest width."""
    widths = Counter(len(row) for row in csv.reader(lines, delimiter=delimiter) if len(row) > 1)
    return max((width * rows for width, rows in widths.items()), default=0)


def _workbook(file: IO[bytes]) -> Iterator[list[str]]:
    """The first sheet that holds a table."""
    # Imported here, since it is slow to load and seldom needed.
    from openpyxl import load_workbook

    try:
        if sum(entry.file_size for entry in ZipFile(file).infolist()) > _MOST_UNPACKED_BYTES:
            raise Invalid({"file": "The workbook is too large once unpacked."})
        sheets = [
            one for one in load_workbook(file, read_only=True, data_only=True) if one.sheet_state == "visible"
        ]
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
        raise Invalid(
            {"file": f"It is not an Excel workbook that can be read ({type(error).__name__})."}
        ) from None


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
