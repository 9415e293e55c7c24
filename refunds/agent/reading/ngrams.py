"""Hashed n-grams: the features of the linear classifier, which needs no downloaded model."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from zlib import crc32

BUCKETS = 2**14
_REACH = 5
"""How many words on each side bear on a word's role."""


def message_features(words: Sequence[str]) -> list[int]:
    pairs = [_bucket(f"{first} {second}") for first, second in pairwise(["<", *words, ">"])]
    return sorted({*pairs, *(feature for word in words for feature in _spelling(word))})


def word_features(words: Sequence[str]) -> list[list[int]]:
    """For each word: its spelling, its neighbours in their places, and the words further off by side."""
    padded = ["<", "<", *words, ">", ">"]
    rows = []
    for place, word in enumerate(words):
        before2, before, _, after, after2 = padded[place : place + 5]
        context = [f"-1 {before}", f"+1 {after}", f"-2 {before2} {before}", f"+2 {after} {after2}"]
        context += [f"- {other}" for other in words[max(0, place - _REACH) : place]]
        context += [f"+ {other}" for other in words[place + 1 : place + 1 + _REACH]]
        rows.append([*_spelling(word), *map(_bucket, context)])
    return rows


@lru_cache(maxsize=20_000)
def _spelling(word: str) -> tuple[int, ...]:
    marked = f"<{word[:20]}>"
    return tuple(map(_bucket, [marked, *(marked[start : start + 4] for start in range(len(marked) - 3))]))


def _bucket(feature: str) -> int:
    # Not hash(), which differs from one process to the next.
    return crc32(feature.encode(errors="replace")) % BUCKETS
