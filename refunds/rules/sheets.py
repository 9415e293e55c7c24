"""Reading a table from a CSV or Excel file, as people save them."""

import csv
import re
from collections import Counter
from collections.abc import Iterator
from datetime import datetime
from decimal import Decimal
from io import TextIOWrapper
from itertools import islice
from typing import IO
from zipfile import ZipFile

from charset_normalizer import from_bytes

from refunds.rules.errors import Invalid

Row = tuple[int, list[str]]
"""Its number as a spreadsheet shows it, and its cells."""

_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "cp1252"]
_MOST_UNPACKED_BYTES = 2_000_000_000


def as_text(data: bytes) -> str:
    if (best := from_bytes(data, cp_isolation=_ENCODINGS, threshold=1).best()) is None:
        raise Invalid({"file": "It is not text. Save it as UTF-8."})
    return str(best)


def encoding_of(file: IO[bytes]) -> str:
    """Judged from its start and from the lines that are not ASCII, wherever they are."""
    start = file.read(4096)
    file.seek(0)
    telling = b"" if b"\0" in start else b"".join(islice((line for line in file if not line.isascii()), 200))
    file.seek(0)
    best = from_bytes(telling or start, cp_isolation=_ENCODINGS, threshold=1).best()
    if best is None:
        raise Invalid({"file": "It is not text. Save it as CSV in UTF-8, or as xlsx."})
    return "utf_8_sig" if best.encoding == "utf_8" else best.encoding


def is_workbook(file: IO[bytes]) -> bool:
    start = file.read(4)
    file.seek(0)
    return start == b"PK\x03\x04"


def rows_of(file: IO[bytes]) -> Iterator[Row]:
    """Every row that is not empty, with its cells trimmed."""
    for number, cells in enumerate(_workbook(file) if is_workbook(file) else _csv(file), 1):
        if any(trimmed := [cell.strip() for cell in cells]):
            yield number, trimmed


def _csv(file: IO[bytes]) -> Iterator[list[str]]:
    text = TextIOWrapper(file, encoding_of(file), newline="")
    try:
        start = [line for line in islice(text, 30) if line.strip()]
        text.seek(0)
        if start and re.fullmatch(r"sep=.\s*", start[0]):
            text.readline()
        reader = csv.reader(
            text, delimiter=max(",;\t|", key=lambda sign: _width(start, sign)), skipinitialspace=True
        )
        yield from reader
    except UnicodeError:
        raise Invalid({"file": "It mixes encodings. Save it as UTF-8."}) from None
    except csv.Error as error:
        raise Invalid({"file": f"It is not CSV: {error}."}) from None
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
            return value.isoformat(sep=" ")
        case float():
            # Excel shows 15 digits, and what lies beyond them is noise.
            return f"{Decimal(f'{value:.15g}'):f}"
        case _:
            return str(value)
