"""Finding the passages that answer a question, by its words and by its meaning together."""

import math
import re
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache

import numpy as np

from refunds.search.embeddings import EmbeddingsUnavailable, Vectors, load_embedder

_PIECE = re.compile(r"\S.{0,800}\Z|\S.{0,600}(?:[.!?](?=\s)|\n)|\S.{0,600}", re.S)
_FILLERS = re.compile(
    r"an?|the|i|my|me|we|our|your?|its?|is|are|was|be|do|does|did|can|could|will|would|to|of|in|on|for|at|by"
    r"|with|and|or|if|what|when|where|how|which|who|why|there|this|that|have|has|get|any|about|please"
)


def split(text: str) -> list[str]:
    """Split an article into passages, each under its heading: paragraphs where they fit, else sentences."""
    passages, heading = [], ""
    # A question or a lead-in stays with what follows it, and a list's items with each other.
    joined = re.sub(r"(?<=[:?])[ *_]*\n\s*\n(?!#)|\n\s*\n(?=[-*•] |\d+[.)] )", "\n", text)
    for paragraph in filter(None, map(str.strip, re.split(r"\n\s*\n|\n(?=#)", joined))):
        if paragraph.startswith("#"):
            heading, _, paragraph = paragraph.lstrip("# ").partition("\n")
        passages += [f"{heading}\n{piece.strip()}".strip() for piece in _PIECE.findall(paragraph)]
    return passages


def scores(query: str, texts: Sequence[str], vectors: Vectors | None = None) -> list[float]:
    """About 0 to 1 for each text: its similarity, plus the share of the query's rarer words that it holds."""
    asked, held = _words(query), [_words(text) for text in texts]
    frequency = Counter(word for words in held for word in words & asked)
    weights = {word: math.log(2 + len(texts) / (1 + frequency[word])) for word in asked}
    covered = np.array([sum(weights[word] for word in words & asked) for words in held])
    covered = covered / (sum(weights.values()) or 1)
    with suppress(EmbeddingsUnavailable):
        known = np.stack([vector_of(text) for text in texts]) if vectors is None else vectors
        if len(known):
            similarity = np.einsum("id,d->i", known, vector_of(query))
            return [float(score) for score in 0.75 * similarity + 0.35 * covered]
    return [float(score) for score in 0.7 * covered]


@lru_cache(maxsize=2000)
def vector_of(text: str) -> Vectors:
    vector: Vectors = load_embedder().embed([text])[0]
    return vector


@lru_cache(maxsize=5000)
def _words(text: str) -> frozenset[str]:
    words = {word for word in re.findall(r"\w+", text.casefold()) if not _FILLERS.fullmatch(word)}
    return frozenset(re.sub(r"(?<=\w{3})(?:ies|ing|ed|es|e|s|y)$", "", word) for word in words)
