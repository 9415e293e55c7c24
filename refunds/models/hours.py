"""The shop's clock: when its day begins, and working hours such as "Mon-Fri 09:00-17:00"."""

import re
from datetime import date, datetime, time

from django.utils import timezone

_DAYS = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")
_DAY, _TIME = f"({'|'.join(_DAYS)})[a-z]*", r"([01]?\d|2[0-3]|24(?=:00)):([0-5]\d)"
_SPAN = re.compile(rf"{_DAY}(?: ?[-–] ?{_DAY})? {_TIME} ?[-–] ?{_TIME}")
_A_DAY = 24 * 60


def read_hours(text: str) -> list[range]:
    """Parse hours into ranges of minutes from Monday's midnight. A span may run into the next day."""
    spans = []
    for part in filter(None, map(str.strip, text.split(","))):
        if not (match := _SPAN.fullmatch(" ".join(part.lower().split()))):
            raise ValueError(f"“{part}” is not like Mon-Fri 09:00-17:00.")
        first, last = _DAYS.index(match[1]), _DAYS.index(match[2] or match[1])
        start, end = int(match[3]) * 60 + int(match[4]), int(match[5]) * 60 + int(match[6])
        for day in range(first, first + (last - first) % 7 + 1):
            offset = day % 7 * _A_DAY
            spans.append(range(offset + start, offset + end + (_A_DAY if end <= start else 0)))
    return spans


def is_within(text: str, moment: datetime) -> bool:
    """Whether the moment falls within the working hours. No hours mean always."""
    minute, spans = moment.weekday() * _A_DAY + moment.hour * 60 + moment.minute, read_hours(text)
    # Sunday's hours may run on into Monday, past the end of the week.
    return not spans or any(minute in span or minute + 7 * _A_DAY in span for span in spans)


def midnight(day: date | None = None) -> datetime:
    """When a day begins in the shop's time zone. By default, today."""
    return timezone.make_aware(datetime.combine(day or timezone.localdate(), time()))
