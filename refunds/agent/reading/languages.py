"""Which language a message is in."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from py3langid.langid import MODEL_FILE, LanguageIdentifier

from refunds.agent.reading.classifier import ordinary_words
from refunds.agent.reading.goods import goods
from refunds.agent.reading.keyword_lists import bare_words, keywords
from refunds.agent.reading.names import with_placeholders, words_of
from refunds.agent.reading.reading import Basket
from refunds.agent.reading.words import split_words, stem

# Italian and Dutch are here so that they are not taken for their neighbours.
_TOLD_APART = ("en", "es", "de", "fr", "pt", "it", "nl")
_CLEAR = 0.75
_FEWEST_WORDS, _A_NAME_AND_A_WORD, _SHORT, _MOST_CHARACTERS = 3, 4, 8, 600
_PLAINLY_ENGLISH = 0.7
_WORD = re.compile(r"[^\W\d_]+(?:['’][^\W\d_]+)?")


@dataclass(frozen=True, slots=True)
class Language:
    code: str
    is_clear: bool = False
    """Whether it is certain enough for the chat to go on in this language."""


def language_of(text: str, baskets: Sequence[Basket], expected: str) -> Language:
    """The message's language. Unless it is clearly another, that is the chat's language or English."""
    if expected not in _TOLD_APART:
        return Language("en")
    text = text[:_MOST_CHARACTERS]
    bare = " ".join(bare_words(text))
    for code, lists in keywords().items():
        if lists["greetings"].fullmatch(bare):
            return Language(code, is_clear=True)
    # "3 tamales didn't arrive" is English, so the names of goods and shops don't count.
    names = {basket.merchant for basket in baskets}
    names |= {line.name for basket in baskets for line in basket.lines}
    in_names = {stem(word) for name in names for word in words_of(name) if len(word) > 3}
    # The "au" of "coq au vin" goes with the rest of its name.
    for word in with_placeholders(split_words(text), baskets):
        in_names.update(map(stem, word.typed) if len(word.typed) > 1 else ())
    evened = {word: "".join(split_words(word)) for word in _WORD.findall(text.lower())}
    known = goods().known
    words = [word for word, even in evened.items() if stem(even) not in in_names and stem(even) not in known]
    if len(words) <= _SHORT and (code := _by_common_words([evened[word] for word in words])):
        return Language(code, is_clear=True)
    # The identifier would take a short English message with a foreign word or two for foreign.
    english = sum(evened[word] in ordinary_words() and word.isascii() for word in words)
    if not words or (expected == "en" and (len(words) == 1 or english >= _PLAINLY_ENGLISH * len(words))):
        return Language(expected)
    chances = dict(load_identifier().rank(" ".join(words)))
    likeliest = max(chances, key=chances.__getitem__)
    # In "cafe au lait leaked", the one English word is all that is said, and the rest is a name.
    common = keywords().get(likeliest, {}).get("common")
    only_english = [one for one in words if common and one in ordinary_words() and not common.fullmatch(one)]
    if expected == "en" and only_english and len(words) <= _A_NAME_AND_A_WORD:
        return Language("en")
    if chances[likeliest] >= _CLEAR and len(words) > 1:
        return Language(likeliest, is_clear=len(words) >= _FEWEST_WORDS or likeliest != "en")
    return Language("en" if chances["en"] > 2 * chances[expected] else expected)


def _by_common_words(words: list[str]) -> str:
    """The language whose common words best fit a short message. Empty for English, and on a tie."""
    scores = {"en": sum(word in ordinary_words() for word in words)}
    for code, lists in keywords().items():
        own = [word for word in words if lists["common"].fullmatch(word)]
        # One foreign word may be an English speaker's "merci".
        scores[code] = len(own) if len(own) > 1 else 0
    best, second = sorted(scores, key=scores.__getitem__, reverse=True)[:2]
    return best if best != "en" and scores[best] > scores[second] else ""


@cache
def load_identifier() -> LanguageIdentifier:
    whole = LanguageIdentifier.from_model_file(MODEL_FILE)
    whole.set_languages(_TOLD_APART)
    # A new one from its parts, since that one keeps the tables of every other language in memory.
    tables = (whole.nb_ptc, whole.nb_pc, whole.nb_classes, whole.tk_nextmove, whole.tk_output)
    return LanguageIdentifier(*tables, norm_probs=True, tk_row=whole.tk_row)
