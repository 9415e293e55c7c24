"""Templates by name, and how values read inside them."""

from contextlib import nullcontext, suppress
from copy import copy
from datetime import date, datetime, timedelta
from functools import cache, lru_cache
from importlib.resources import files
from typing import Literal

import yaml
from babel import Locale, UnknownLocaleError, dates, lists, numbers, units
from django.utils import dateformat, timezone, translation
from django.utils.translation import trans_real

from refunds.models.agents import SHIPPED_LANGUAGES
from refunds.rules.money import Money, digits
from refunds.rules.terms import Days, Reason
from refunds.wording.languages import base_of

_FOR_CUSTOMERS = ("phrases.yaml", "widget.yaml")


def say(name: str, /, **values: object) -> str:
    """Fill the template `section.key`, in the active language. Those for staff are always in English."""
    with translation.override("en") if name in _templates("staff.yaml") else nullcontext():
        return template(name).format_map({field: show(value) for field, value in values.items()})


def template(name: str) -> str:
    """The shop's own translation, or else the one that ships, or else the English."""
    return _template(name, trans_real.catalog())


@lru_cache(maxsize=10_000)
def _template(name: str, catalogue: object) -> str:
    """The active catalogue is only the cache's key. Django has one for each language."""
    english = _templates(*_FOR_CUSTOMERS, "staff.yaml")[name]
    if (own := translation.pgettext(name, english)) != english:
        return own
    language = active_language()
    return shipped(language).get(name, english) if language in SHIPPED_LANGUAGES else english


def active_language() -> str:
    """The active language's code, without its region."""
    return base_of(translation.get_language() or "en")


def shipped(language: str) -> dict[str, str]:
    return translatable() if language == "en" else _templates(f"translations/{language}.yaml")


def translatable() -> dict[str, str]:
    """The English templates that customers read, by name."""
    return _templates(*_FOR_CUSTOMERS)


def explain(section: str, reason: Reason, /, **values: object) -> str:
    return say(f"{section}.{reason.code}", **(values | reason.facts))


def listed(words: list[str], style: Literal["standard", "or"] = "standard") -> str:
    return lists.format_list(words, style, locale=_locale())


def show(value: object) -> str:
    match value:
        case datetime():
            moment = timezone.localtime(value)
            if moment.date() == timezone.localdate():
                return f"{moment:%H:%M %Z}"
            return say("time.on_day", time=f"{moment:%H:%M %Z}", day=day_of(moment))
        case date():
            return dates.format_date(value, "long", locale=_locale())
        case timedelta():
            return _duration(value, _locale())
        case Money() if active_language() != "en":
            return _money(value)
        case list():
            return listed(value)
        case _:
            return str(value)


def number(value: int) -> str:
    return numbers.format_decimal(value, locale=_locale())


def day_of(moment: datetime) -> str:
    local = timezone.localtime(moment)
    if active_language() == "en":
        return dateformat.format(local, "j M")
    return dates.format_skeleton("MMMd", local.replace(tzinfo=None), locale=_locale())


def _money(money: Money) -> str:
    """Format money in the language's own pattern, with all of the decimal places that the ledger keeps."""
    pattern, places = copy(_locale().currency_formats["standard"]), digits(money.currency)
    pattern.frac_prec = (places, places)
    return numbers.format_currency(money.decimal, money.currency, pattern, _locale(), currency_digits=False)


@lru_cache(typed=True)
def _duration(span: timedelta, locale: Locale) -> str:
    """Format a duration as an exact count of one unit. Rounding would misstate a rule."""
    minutes = int(span.total_seconds() // 60)
    if isinstance(span, Days) or (minutes > 72 * 60 and not minutes % (24 * 60)):
        count, unit = span.days, "day"
    elif minutes > 60 and not minutes % 60:
        count, unit = minutes // 60, "hour"
    else:
        count, unit = minutes, "minute"
    return units.format_unit(count, f"duration-{unit}", locale=locale)


def _locale() -> Locale:
    return _locale_of(translation.get_language() or "en")


@cache
def _locale_of(language: str) -> Locale:
    with suppress(UnknownLocaleError, ValueError):
        return Locale.parse("en_GB" if language == "en" else translation.to_locale(language))
    return Locale("en", "GB")


@cache
def _templates(*names: str) -> dict[str, str]:
    tables = [yaml.load((files(__package__) / name).read_bytes(), yaml.CSafeLoader) for name in names]
    sections = [section for table in tables for section in table.items()]
    return {f"{section}.{key}": text for section, texts in sections for key, text in texts.items()}
