"""Evening out how people type."""

import re
import unicodedata
from functools import cache, lru_cache

from rapidfuzz.distance import OSA

from refunds.agent import datafiles

_WORD = re.compile(r"[^\W\d_]+(?:'[a-z]+)?")
_CLAUSE_BREAK = re.compile(
    r"(?<!\d)[.,:]|[.,:](?!\d)|[!?;\n()]|\s-+\s|\b(?:and|but|also|plus|however|though)\b|&"
)


@lru_cache(maxsize=256)
def normalise(text: str) -> str:
    """Lower case, plain letters, and shorthand and common typos spelt out."""
    text = unicodedata.normalize("NFKC", text).casefold().replace("’", "'").replace("`", "'")
    text = re.sub(r"([a-z])\1{2,}", r"\1\1", without_accents(text))
    text = _WORD.sub(lambda word: _respell(word[0]), text)
    return re.sub(r"[^\S\n]+", " ", text).strip()


def without_accents(text: str) -> str:
    return re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", text))


def clauses(text: str) -> list[str]:
    return [clause for part in _CLAUSE_BREAK.split(text) if (clause := part.strip())]


def sentences(text: str) -> list[str]:
    return [sentence for part in re.split(r"(?<!\bno)[.!?\n]+(?!\d)", text) if (sentence := part.strip())]


def is_typo_of(typed: str, word: str) -> bool:
    """One slip in a word of four letters or more, or two in a long one. Ordinary words are no typos."""
    if min(len(typed), len(word)) < 4 or typed[0] != word[0] or typed in known_words():
        return False
    allowed = 2 if len(word) >= 8 else 1
    return bool(OSA.distance(typed, word, score_cutoff=allowed) <= allowed)


@cache
def known_words() -> frozenset[str]:
    spelling = datafiles.table("spelling.yaml")
    examples = re.findall(r"[a-z]+", datafiles.text("examples.yaml").lower())
    return frozenset([*examples, *spelling["keywords"].split(), *spelling["ordinary"].split()])


@lru_cache(maxsize=20_000)
def _respell(word: str) -> str:
    spelling = datafiles.table("spelling.yaml")
    if word in spelling["shorthand"]:
        return str(spelling["shorthand"][word])
    near = [keyword for keyword in spelling["keywords"].split() if is_typo_of(word, keyword)]
    return min(near, key=lambda keyword: OSA.distance(word, keyword), default=word)
