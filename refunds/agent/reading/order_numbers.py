"""Finding order numbers in a message, by patterns."""

import re
from collections.abc import Iterable

from refunds.agent.reading.words import LONG_NUMBER

_NUMBER_LIKE = re.compile(
    r"(?:#\s?|\border\s(?:(?:number|no|id|is)\b\W{0,3}){0,3}#?)"
    # "My order is 45mins late" names none.
    r"(?![\d-]+\s?(?:%|min|hour|hr|day|week|[ap]m\b))([a-z]{0,8}-?\d[\w-]{2,})"
    r"|(?<![\w$€£₹¥.,:])([a-z]{0,3}\d{5,})(?![\w.,]\d|\w)",
    re.I,
)


def find_numbers(text: str, numbers: Iterable[str]) -> tuple[list[str], str]:
    """Which of these numbers the text names, and the text with a placeholder for each."""
    found, folded = [], text.casefold()
    for number in numbers:
        if number.casefold() not in folded:
            continue  # To compile its pattern would cost far more.
        # A short number is as likely a count, so it needs "order" or "#" before it.
        lead = r"(?<![\w$€£₹¥])()" if len(number) > 3 else r"(#|\border\s(?:number\s|no\.?\s)?)"
        pattern = rf"{lead}{re.escape(number)}(?![\w-]|[.,]\d)"
        text, times = re.subn(pattern, rf"\g<1>{LONG_NUMBER}", text, flags=re.I)
        if times:
            found.append(number)
    return found, text


def unknown_number(text: str) -> str:
    """What reads as an order's number, in a text that names none of the customer's."""
    match = _NUMBER_LIKE.search(text)
    return (match[1] or match[2])[:40] if match else ""
