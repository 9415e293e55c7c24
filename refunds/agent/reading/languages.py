"""Which language a message is in."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from py3langid.langid import MODEL_FILE, LanguageIdentifier

from refunds.agent.reading.classifier import ordinary_words
from refunds.agent.reading.goods import goods
from refunds.agent.reading.names import words_of
from refunds.agent.reading.reading import Basket
from refunds.agent.reading.words import split_words, stem

# Italian and Dutch are here so that they are not taken for their neighbours.
_TOLD_APART = ("en", "es", "de", "fr", "pt", "it", "nl")
_CLEAR = 0.75
_FEWEST_WORDS, _MOST_CHARACTERS = 3, 600
_PLAINLY_ENGLISH = 0.7
_WORD = re.compile(r"[^\W\d_]+(?:['’][^\W\d_]+)?")


@dataclass(frozen=True, slots=True)
class Language:
    code: str
    is_clear: bool = False
    """Enough so for the chat to go on in it."""


def language_of(text: str, baskets: Sequence[Basket], expected: str) -> Language:
    """Unless it is clearly another, a message is in the chat's language or in English."""
    if expected not in _TOLD_APART:
        return Language("en")
    # "3 tamales didn't arrive" is English, so the names of goods and shops don't count.
    names = {basket.merchant for basket in baskets} | {
        line.name for basket in baskets for line in basket.lines
    }
    in_names = {stem(word) for name in names for word in words_of(name) if len(word) > 3}
    evened = {word: "".join(split_words(word)) for word in _WORD.findall(text[:_MOST_CHARACTERS].lower())}
    words = [
        word
        for word, even in evened.items()
        if stem(even) not in in_names and stem(even) not in goods().known
    ]
    # The identifier would take a short English message with a foreign word or two for foreign.
    english = sum(evened[word] in ordinary_words() and word.isascii() for word in words)
    if not words or (expected == "en" and (len(words) == 1 or english >= _PLAINLY_ENGLISH * len(words))):
        return Language(expected)
    chances = dict(load_identifier().rank(" ".join(words)))
    likeliest = max(chances, key=chances.__getitem__)
    if chances[likeliest] >= _CLEAR and len(words) > 1:
        return Language(likeliest, is_clear=len(words) >= _FEWEST_WORDS or likeliest != "en")
    return Language("en" if chances["en"] > 2 * chances[expected] else expected)


@cache
def load_identifier() -> LanguageIdentifier:
    identifier = LanguageIdentifier.from_model_file(MODEL_FILE, norm_probs=True)
    identifier.set_languages(_TOLD_APART)
    return identifier
