"""Reading a table from a CSV or Excel file, as people save them."""

import csv
import json
import re
import unicodedata
from collections import Counter
from collections.abc import Generator, Iterator
from contextlib import closing
from datetime import datetime
from decimal import Decimal
from io import BytesIO
from itertools import islice
from typing import IO, Any
from xml.parsers import expat
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from refunds.rules.errors import Invalid

Row = tuple[int, list[str]]
"""A row's number as a spreadsheet shows it, and its cells."""

_LINE = re.compile(r"[^\r\n]*(?:\r\n?|\n)|[^\r\n]+")
LONGEST_ROW = 2_000_000
_LAST_ROW, _MOST_COLUMNS = 1_048_576, 2_000
_MOST_UNPACKED_BYTES, _MOST_HELD_ELEMENTS = 2_000_000_000, 100_000
_TOO_LARGE = "The workbook is too large once unpacked. Save its table as CSV."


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
    rows = enumerate(_csv(table), 1) if isinstance(table, str) else _workbook(table)
    for number, cells in rows:
        if number > _LAST_ROW:
            raise Invalid({"file": f"It has over {_LAST_ROW:,} rows. Export it in parts."})
        if not any(cells):
            continue
        if any(cell.strip() for cell in filter(None, cells[_MOST_COLUMNS:])):
            raise _too_wide(number)
        trimmed = [cell.strip() if cell.isascii() else _tidy(cell) for cell in cells[:_MOST_COLUMNS]]
        if any(trimmed):
            yield number, trimmed


def _too_wide(number: int) -> Invalid:
    return Invalid({"file": f"Row {number} has a value beyond column {_MOST_COLUMNS:,}."})


def _tidy(cell: str) -> str:
    return unicodedata.normalize("NFC", cell).replace("\N{NO-BREAK SPACE}", " ").strip()


def _csv(text: str) -> Iterator[list[str]]:
    # Excel may name its delimiter on a line of its own.
    text = re.sub(r"\Asep=. *(\r\n?|\n)", "", text, count=1)
    start = [line[0] for line in islice(_LINE.finditer(text), 30) if line[0].strip()]
    start = [line for line in start if len(line) <= LONGEST_ROW]
    last = length = 0

    def lines() -> Iterator[str]:
        nonlocal length
        # A StringIO would hold four bytes for each character of a large export.
        for line in _LINE.finditer(text):
            if (length := length + len(line[0])) > LONGEST_ROW:
                raise Invalid({"file": f"The row at line {last + 1} has over {LONGEST_ROW:,} characters."})
            yield line[0]

    try:
        delimiter = max(",;\t|", key=lambda sign: _width(start, sign))
        reader = csv.reader(lines(), delimiter=delimiter, skipinitialspace=True, strict=True)
        for row in reader:
            yield row
            last, length = reader.line_num, 0
    except csv.Error as error:
        fault = f"It is not CSV after line {last}: {error}. Look for a stray quote there."
        raise Invalid({"file": fault}) from None


def _width(lines: list[str], delimiter: str) -> int:
    """How well the delimiter makes a table: the cells in rows of the commonest width."""
    widths = Counter(len(row) for row in csv.reader(lines, delimiter=delimiter) if len(row) > 1)
    return max((width * rows for width, rows in widths.items()), default=0)


class _Archive(ZipFile):
    """A workbook whose parts are measured before openpyxl gets them.

    What they may unpack to grows with their packed size, so that a small file costs little.
    """

    def __init__(self, data: bytes) -> None:
        super().__init__(BytesIO(data))
        # A large logo earns the table no room.
        xml = (part for part in self.infolist() if part.filename.lower().endswith(".xml"))
        size = min(len(data), sum(part.compress_size for part in xml))
        self.most_bytes = min(20_000_000 + 40 * size, _MOST_UNPACKED_BYTES)
        self._bytes_left, self._elements_left = self.most_bytes, 500_000 + 2 * size
        self._measured: set[str] = set()
        # The shared strings stay in memory, at up to four bytes a character, so they get less room.
        self._most_string_bytes = 20_000_000 + 10 * size

    def open(self, name: Any, *args: Any, **options: Any) -> IO[bytes]:
        """A sheet or the shared strings, of which openpyxl holds one row or string at a time."""
        if name not in self._measured:
            self._measure(name, units=("row", "si"))
            self._measured.add(name)
        return super().open(name)

    def read(self, name: Any, pwd: bytes | None = None) -> bytes:
        """A part that openpyxl holds whole, such as the styles."""
        self._measure(name, units=())
        with super().open(name) as part:
            # Without a size, zipfile unpacks more than the archive declares before it cuts that off.
            return part.read(self.getinfo(name).file_size)

    def _measure(self, name: str, units: tuple[str, ...]) -> None:
        entry = self.getinfo(name)
        self._bytes_left -= entry.file_size
        if entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
            raise ValueError("Excel packs in no other way, and zipfile unpacks the others without a bound.")
        if self._bytes_left < 0:
            raise Invalid({"file": _TOO_LARGE})
        elements = unit_at = element_at = 0

        def count(tag: str, attributes: list[str]) -> None:
            nonlocal elements, unit_at
            elements += 1 + len(attributes) // 20
            if elements - unit_at > _MOST_HELD_ELEMENTS:
                raise Invalid({"file": _TOO_LARGE})
            kind = tag.rpartition(":")[2]
            if kind == "si" and entry.file_size > self._most_string_bytes:
                raise Invalid({"file": _TOO_LARGE})
            if kind in units:
                # A row or a string costs openpyxl several times what a cell does.
                unit_at = elements = elements + 4

        def refuse_entities(*declaration: object) -> None:
            raise ValueError("A workbook has no DTD, whose entities could expand without a bound.")

        parser = expat.ParserCreate()
        parser.ordered_attributes = True
        parser.StartElementHandler, parser.StartDoctypeDeclHandler = count, refuse_entities
        with super().open(name) as part:
            while chunk := part.read(2**16):
                before = elements
                parser.Parse(chunk)
                element_at = part.tell() if elements > before else element_at
                if elements > self._elements_left or part.tell() - element_at > LONGEST_ROW:
                    raise Invalid({"file": _TOO_LARGE})
        self._elements_left -= elements


def _workbook(data: bytes) -> Iterator[Row]:
    """The rows of the first visible sheet that holds a table."""
    # Imported here, since it is slow to load and seldom needed.
    from openpyxl.reader.excel import ExcelReader
    from openpyxl.styles.stylesheet import Stylesheet
    from openpyxl.worksheet._reader import WorkSheetParser
    from openpyxl.xml.constants import ARC_STYLE
    from openpyxl.xml.functions import fromstring

    # load_workbook() would fill in every missing row and cell, and read parts that hold no table.
    def rows(path: str) -> Generator[Row, None, None]:
        characters = 0
        with archive.open(path) as part:
            parser = WorkSheetParser(part, book.shared_strings, True, book.wb.epoch, dates, durations)
            for number, cells in parser.parse():
                parser.row_dimensions.clear()
                filled = {cell["column"]: text for cell in cells if (text := _cell(cell["value"]))}
                if (width := max(filled, default=0)) > _MOST_COLUMNS:
                    raise _too_wide(number)
                # A shared string is stored once, however many cells show it.
                if (characters := characters + width + sum(map(len, filled.values()))) > archive.most_bytes:
                    raise Invalid({"file": _TOO_LARGE})
                row = [""] * width
                for column, text in filled.items():
                    row[column - 1] = text
                yield number, row

    def holds_table(path: str) -> bool:
        with closing(rows(path)) as start:
            return any(number <= 30 and sum(map(bool, row)) > 1 for number, row in islice(start, 30))

    try:
        book: Any = ExcelReader(BytesIO(data), read_only=True, data_only=True, keep_links=False)
        book.archive = archive = _Archive(data)
        book.read_manifest()
        book.read_strings()
        book.read_workbook()
        dates, durations = set[int](), set[int]()
        parts = set(archive.namelist())
        if ARC_STYLE in parts:
            tree: Any = fromstring(archive.read(ARC_STYLE))
            styles: Any = Stylesheet.from_tree(tree)
            dates, durations = styles.date_formats, styles.timedelta_formats
        sheets = dict.fromkeys(
            link.target
            for sheet, link in book.parser.find_sheets()
            if sheet.state == "visible" and link.target in parts and "chartsheet" not in link.Type
        )
        yield from rows(next(filter(holds_table, sheets), None) or next(iter(sheets)))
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
