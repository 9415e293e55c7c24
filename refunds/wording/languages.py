"""The languages that there are words for: those that ship, and those that the shop has translated."""

from pathlib import Path

from django.conf import settings
from django.utils import translation

from refunds.models.agents import SHIPPED_LANGUAGES


def languages() -> dict[str, str]:
    """The languages' English names, by code."""
    catalogues = Path(settings.LOCALE_PATHS[0]).glob("*/*/*.mo")
    own = {translation.to_language(file.parts[-3]) for file in catalogues}
    names = dict(settings.LANGUAGES)
    return {code: names[code] for code in (*SHIPPED_LANGUAGES, *sorted(own)) if code in names}


def nearest_language(tag: str) -> str:
    """The supported language for a tag such as "de-AT". Empty if there is none."""
    code, known = tag.strip().lower().replace("_", "-"), languages()
    return next((one for one in (code, base_of(code)) if one in known), "")


def base_of(code: str) -> str:
    return code.partition("-")[0]
