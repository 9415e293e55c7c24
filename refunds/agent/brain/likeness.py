"""How much a message resembles each topic's examples."""

import hashlib
import os
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np
from django.conf import settings

from refunds.agent import datafiles
from refunds.agent.brain.text import clauses, normalise, sentences
from refunds.search.embeddings import Embedder, EmbeddingsUnavailable, Vectors, load_embedder

_MAX_PASSAGES = 10
_SHARPNESS = 2.0
_SMOOTHING = 0.3


@dataclass(frozen=True, slots=True)
class Likeness:
    passage: str
    topic: str
    score: float
    """About 0 to 1."""


def likenesses(text: str) -> list[Likeness]:
    """The passages of normalised text that are more like a topic than none. Empty without the model."""
    try:
        embedder = load_embedder()
    except EmbeddingsUnavailable:
        return []
    topics, examples, weights = _fit(embedder)
    parts = [part for sentence in sentences(text) for part in _passages(sentence)]
    passages = list(dict.fromkeys([text, *parts]))[:_MAX_PASSAGES]
    scores = _kernel(embedder.embed(passages), examples) @ weights
    # A clause is read in the light of the whole message.
    scores = (scores + scores[0]) / 2
    found = [
        Likeness(passage, topics[row.argmax()], float(row.max()))
        for passage, row in zip(passages, scores, strict=True)
    ]
    return [likeness for likeness in found if likeness.topic != "none"]


def _passages(sentence: str) -> list[str]:
    """A sentence, in clauses if they are long enough to mean something alone."""
    parts = [clause for clause in clauses(sentence) if len(clause.split()) >= 3]
    return parts if len(parts) > 1 else [sentence]


def _kernel(left: Vectors, right: Vectors) -> Vectors:
    # Not `@`: that wakes BLAS's threads, which then spin for as long as the rest of the message takes.
    return np.asarray(np.exp(_SHARPNESS * (np.einsum("id,jd->ij", left, right) - 1)), dtype=np.float32)


@cache
def _fit(embedder: Embedder) -> tuple[list[str], Vectors, Vectors]:
    """Kernel ridge regression from the examples' vectors to their topics."""
    by_topic: dict[str, list[str]] = datafiles.table("examples.yaml")
    topics = list(by_topic)
    vectors = _embed_once(embedder, [normalise(text) for texts in by_topic.values() for text in texts])
    labels = np.array(
        [[name == topic for topic in topics] for name, texts in by_topic.items() for _ in texts]
    )
    gram = _kernel(vectors, vectors) + _SMOOTHING * np.eye(len(vectors))
    return topics, vectors, np.linalg.solve(gram, labels.astype(float)).astype(np.float32)


def _embed_once(embedder: Embedder, texts: list[str]) -> Vectors:
    """Embedding the examples takes seconds, so their vectors are kept between starts."""
    digest = hashlib.sha256("\n".join([settings.EMBEDDING_MODEL_DIR, *texts]).encode()).hexdigest()[:16]
    path = Path(settings.CACHE_DIR, f"examples-{digest}.npy")
    if not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        np.save(draft := path.with_suffix(f".{os.urandom(4).hex()}.npy"), embedder.embed(texts))
        draft.replace(path)
    vectors: Vectors = np.load(path)
    return vectors
