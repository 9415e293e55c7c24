"""Templates by name, and how values read inside them."""

from datetime import datetime, timedelta
from functools import cache
from importlib.resources import files

import yaml
from babel import lists, units
from django.utils import timezone

from refunds.rules.terms import Reason


def say(name: str, /, **values: object) -> str:
    """Fill the template `section.key` of phrases.yaml."""
    section, key = name.split(".")
    return _templates()[section][key].format_map({field: show(value) for field, value in values.items()})


def explain(section: str, reason: Reason, /, **values: object) -> str:
    return say(f"{section}.{reason.code}", **(values | reason.facts))


def listed(words: list[str]) -> str:
    return lists.format_list(words, locale="en_GB")


def show(value: object) -> str:
    match value:
        case datetime():
            moment = timezone.localtime(value)
            day = "" if moment.date() == timezone.localdate() else f" on {moment.day} {moment:%b}"
            return f"{moment:%H:%M %Z}{day}"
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
    return units.format_unit(count, f"duration-{unit}", locale="en")


@cache
def _templates() -> dict[str, dict[str, str]]:
    templates: dict[str, dict[str, str]] = yaml.safe_load((files(__package__) / "phrases.yaml").read_bytes())
    return templates
