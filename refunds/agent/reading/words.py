"""Splitting text into words, evened out so that case, accents and apostrophes make no difference."""

import re
import unicodedata
from functools import lru_cache

# These stand in for the names on the customer's orders, so that one example serves for every menu.
ITEM, SHOP, LONG_NUMBER = "merchandise", "retailer", "1234"

_ACCENTS_AND_APOSTROPHES = re.compile("[\u0300-\u036f\ufe0f'’`]")
_DRAWN_OUT_LETTER = re.compile(r"([a-z])\1{2,}")
_REPEATED_SIGN = re.compile(r"([^\w ])\1+")
_THUMBS_UP = re.compile("[👍👌✅][🏻-🏿]?")
_WORD = re.compile(r"\d+(?:[.:]\d+)?|[^\W\d_]+|[^\w\s]")


def split_words(text: str) -> list[str]:
    """The text's normalised words. Each sign of punctuation is a word too."""
    text = _ACCENTS_AND_APOSTROPHES.sub("", unicodedata.normalize("NFKD", text).casefold())
    # The classifier has no words for emoji, and these are answers.
    text = _THUMBS_UP.sub(" ok ", text)
    text = _REPEATED_SIGN.sub(r"\1", _DRAWN_OUT_LETTER.sub(r"\1\1", text))
    words = _WORD.findall(re.sub(r"(?<=\w) *[\r\n]+", ". ", text))
    return [LONG_NUMBER if word.isdecimal() and len(word) > 3 else word for word in words]


@lru_cache(maxsize=20_000)
def stem(word: str) -> str:
    """A form shared by a noun's singular and plural. It need not be a word: "berries" gives "berri"."""
    if len(word) > 3 and word.endswith("s") and not word.endswith("ss"):
        word = word[:-1]
    if word.endswith("y"):
        return f"{word[:-1]}i"
    return word[:-1] if word.endswith(("ie", "oe", "che", "she", "sse", "xe")) else word
