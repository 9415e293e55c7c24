"""How a file writes its dates and amounts. That is settled from the whole file, and never guessed."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import UTC, datetime, time, timedelta, tzinfo
from decimal import Decimal
from typing import Literal

from dateutil import parser
from django.utils import timezone

from refunds.rules.errors import Refused

DateOrder = Literal["dmy", "mdy"]

_EITHER_WAY = re.compile(
    r"(?:(?:[^\W\d]+|\d{1,2}:[\d:]+(?: ?[APap][Mm])?),? )*"
    r"(\d{1,2})([-/. ]) ?(\d{1,2})\2 ?(?:\d{4}|\d\d)(?![\d:])"
)
_YEAR_FIRST = re.compile(r"\d{4}[-/.]\d")
_HAS_TIME = re.compile(r"\d:\d\d|\dT\d|\d ?[ap]\.?m", re.I)
_NUMBER = re.compile(
    r"(?:[A-Z]{0,3}[^\w.,-]? ?)(-?)(\d[\d.,' \u00a0\u202f’]*|[.,]\d+) ?(?:[A-Z]{3}|[^\w.,])?"
)
_EXCEL_DAYS = re.compile(r"[3-6]\d{4}([.,]\d+)?")
_EXCEL_START = datetime(1899, 12, 30, tzinfo=UTC)
_EXPONENT = re.compile(r"-?\d([.,]\d+)?E[-+]\d\d")
_NUMBERED = re.compile(r"([1-9]\d{0,2}(?:[,. ]\d{3})+|\d+)(?:[.,]00?)?")
_ZONES = {"UTC": UTC, "GMT": UTC, "Z": UTC}


class AmbiguousDates(Refused):
    code = "ambiguous_dates"


@dataclass(frozen=True, slots=True)
class Notation:
    dates: DateOrder | None
    decimal_mark: str
    """Empty if no amount in the file shows it."""
    day_columns: frozenset[str] = frozenset()
    """The columns whose every date is at midnight, which is how many programs write a day."""

    def moment(self, text: str, *, needs_time: bool = False) -> datetime | None:
        """Parse a date, in the shop's zone unless it names one. With `needs_time`, a bare date is None."""
        if not text:
            return None
        # dateutil would read GMT+2 as two hours behind, and 18.30 as no time.
        text = re.sub(r"(?<=\d )(\d\d?)\.(\d\d)$", r"\1:\2", text)
        text = re.sub(r"(?:GMT|UTC)(?=[-+])| \(.*\)$", "", text)
        # A zone's name after its offset, as in -0500 EST, adds nothing.
        text = re.sub(r"(:\d\d(?:\.\d+)? ?[-+]\d\d:?\d\d) (?:[A-Z]{1,5}|[-+]\d{2,4})$", r"\1", text)
        if _EXCEL_DAYS.fullmatch(text):
            seconds = round(float(text.replace(",", ".")) * 86_400)
            text = f"{_EXCEL_START + timedelta(seconds=seconds):%Y-%m-%d{' %X' if seconds % 86_400 else ''}}"
        try:
            moment = datetime.fromisoformat(text) if _YEAR_FIRST.match(text) and "/" not in text else None
        except ValueError:
            moment = None
        moment = moment or self._parse(text)
        if needs_time and not _HAS_TIME.search(text):
            return None
        return moment if moment.tzinfo else timezone.make_aware(moment)

    def are_days(self, texts: Iterable[str]) -> bool:
        """Whether none of these dates has a time of day other than midnight."""
        for text in texts:
            try:
                moment = self.moment(text)
            except ValueError:
                # Its own order is skipped, with the cause.
                continue
            if moment and moment.time() != time.min:
                return False
        return True

    def _parse(self, text: str) -> datetime:
        is_day_first = self.dates == "dmy" and bool(_EITHER_WAY.match(text))
        try:
            # A part that the text lacks would be taken from the default, so two defaults must agree.
            one, other = (
                parser.parse(text, default=default, dayfirst=is_day_first, tzinfos=_zone)
                for default in (datetime(2000, 1, 1), datetime(2004, 3, 2))  # noqa: DTZ001
            )
        except (ValueError, OverflowError):
            raise ValueError(f"“{text}” is not a date.") from None
        if one != other:
            raise ValueError(f"“{text}” lacks its day, month or year.")
        return one

    def amount(self, text: str) -> Decimal:
        if not text:
            return Decimal(0)
        if _EXPONENT.fullmatch(text):
            return Decimal(text.replace(",", "."))
        if not (match := _NUMBER.fullmatch(re.sub(r"^\((.*)\)$", r"-\1", text).replace("−", "-"))):
            raise ValueError(f"“{text}” is not an amount.")
        digits = re.sub(r"[^\d.,]", "", match[2])
        if not (mark := _decimal_mark(digits) or self.decimal_mark) and not digits.isdecimal():
            raise ValueError(f"“{text}” could have decimals or thousands. Write it without a thousands sign.")
        whole, _, fraction = digits.partition(mark or ".")
        is_well_grouped = re.fullmatch(r"\d*|\d{1,3}([.,]\d{2,3})*[.,]\d{3}", whole)
        if not is_well_grouped or not (fraction or "0").isdecimal():
            raise ValueError(f"“{text}” is not an amount.")
        return Decimal(f"{match[1]}{re.sub('[.,]', '', whole) or 0}.{fraction or 0}")


def detect_notation(
    dates: Iterable[tuple[int, str]], amounts: Iterable[str], chosen: DateOrder | None
) -> Notation:
    """Work out the notation from a file's dates, each with its row's number, and its amounts."""
    order = _date_order(dates, chosen)
    # A spreadsheet's 1.2E+05 shows nothing of how amounts are written.
    plain = (re.sub(r"[^\d.,]", "", text) for text in amounts if not re.search(r"\dE[-+]?\d", text))
    marks = set(map(_decimal_mark, plain)) - {""}
    return Notation(order, marks.pop() if len(marks) == 1 else "")


def _date_order(dates: Iterable[tuple[int, str]], chosen: DateOrder | None) -> DateOrder | None:
    """Whether the day or the month is first. Raises AmbiguousDates if that matters and nothing says."""
    examples: dict[str, str] = {}
    question = ""
    for row, text in dates:
        if not (match := _EITHER_WAY.match(text)) or (first := int(match[1])) == (second := int(match[3])):
            continue
        if first > 12 or second > 12:
            examples.setdefault("dmy" if first > 12 else "mdy", f"row {row} has {text}")
        elif not question:
            question = f"Row {row} has the date {text}. Is the day first, or the month?"
    shown: list[DateOrder] = [order for order in ("dmy", "mdy") if order in examples]
    if question and (len(shown) == 2 or (chosen and shown not in ([], [chosen]))):
        which = "one" if len(shown) == 2 else "that"
        where = " and ".join(examples[order] for order in shown)
        raise Refused(f"The dates are not all written {which} way round: {where}.")
    if question and not shown and not chosen:
        raise AmbiguousDates(question)
    return chosen or next(iter(shown), None)


def as_id(text: str) -> str:
    """Undo what a spreadsheet does to an id that it takes for a number: 5,001 or 5001.0."""
    return re.sub(r"\D", "", match[1]) if (match := _NUMBERED.fullmatch(text)) else text


def _decimal_mark(digits: str) -> str:
    """The decimal mark that a number shows. Empty for a whole number, and for the ambiguous "1,234"."""
    if not (marks := re.findall(r"[.,]", digits)):
        return ""
    if len(set(marks)) == 2:
        return str(marks[-1])
    if len(marks) > 1:
        # A repeated mark separates thousands, so the decimal mark is the other one.
        return "." if marks[0] == "," else ","
    whole, fraction = digits.split(marks[0])
    return "" if len(fraction) == 3 and 0 < len(whole) <= 3 and whole[0] != "0" else marks[0]


def _zone(name: str | None, offset: int | None) -> tzinfo | int | None:
    if offset is None and name and name not in _ZONES:
        raise ValueError(name)
    return offset if offset is not None else _ZONES.get(name or "")
