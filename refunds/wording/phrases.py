"""Templates by name, and how values read inside them."""

from contextlib import suppress
from datetime import datetime, timedelta
from functools import cache
from importlib.resources import files

import yaml
from babel import Locale, UnknownLocaleError, lists, units
from django.utils import dateformat, timezone, translation

from refunds.rules.terms import Reason

_FOR_CUSTOMERS = ("phrases.yaml", "widget.yaml")


def say(name: str, /, **values: object) -> str:
    """Fill the template `section.key`, in the active language."""
    return template(name).format_map({field: show(value) for field, value in values.items()})


def template(name: str) -> str:
    return translation.pgettext(name, _templates(*_FOR_CUSTOMERS, "staff.yaml")[name])


def translatable() -> dict[str, str]:
    """The English templates that customers read, by name."""
    return _templates(*_FOR_CUSTOMERS)


def explain(section: str, reason: Reason, /, **values: object) -> str:
    return say(f"{section}.{reason.code}", **(values | reason.facts))


def listed(words: list[str]) -> str:
    return lists.format_list(words, locale=_locale())


def show(value: object) -> str:
    match value:
        case datetime():
            moment = timezone.localtime(value)
            if moment.date() == timezone.localdate():
                return f"{moment:%H:%M %Z}"
            return say("time.on_day", time=f"{moment:%H:%M %Z}", day=dateformat.format(moment, "j M"))
        case timedelta():
            return _duration(value)
        case list():
            return listed(value)
        case _:
            return str(value)


def _duration(span: timedelta) -> str:
    """An exact count of one unit. Rounding would misstate a rule."""
    minutes = int(span.total_seconds() // 60)
    if minutes > 72 * 60 and not minutes % (24 * 60):
        count, unit = span.days, "day"
    elif minutes > 60 and not minutes % 60:
        count, unit = minutes // 60, "hour"
    else:
        count, unit = minutes, "minute"
    return units.format_unit(count, f"duration-{unit}", locale=_locale())


def _locale() -> Locale:
    return _locale_of(translation.get_language() or "en")


@cache
def _locale_of(language: str) -> Locale:
    with suppress(UnknownLocaleError, ValueError):
        return Locale.parse("en_GB" if language == "en" else translation.to_locale(language))
    return Locale("en", "GB")


@cache
def _templates(*names: str) -> dict[str, str]:
    tables = [yaml.safe_load((files(__package__) / name).read_bytes()) for name in names]
    return {
        f"{section}.{key}": text
        for table in tables
        for section, texts in table.items()
        for key, text in texts.items()
    }
