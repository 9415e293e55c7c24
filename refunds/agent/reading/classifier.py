"""How likely each label is for a message, and each role for each of its words."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from refunds.agent.reading.labels import LABELS, ROLES, Label, Role, Topic
from refunds.agent.reading.ngrams import message_features, word_features
from refunds.search.embeddings import EmbeddingsUnavailable, Vectors, model_files

if TYPE_CHECKING:
    from refunds.agent.reading.encoder import Encoder

WEIGHTS = Path(__file__).parent / "weights.npz"
WINDOW = 100
"""The most words read together. The examples are no longer than this."""
_MOST_TOKENS = 1100
"""What the encoder reads of one message, about 4,000 characters of prose. N-grams read the rest."""
_NGRAMS_SHARE = np.array([0.3 if isinstance(label, Topic) else 0 for label in LABELS])
"""The two classifiers miss different topics, so together they find more. Elsewhere n-grams add nothing."""


@dataclass(frozen=True, slots=True)
class Chances:
    """The classifier's probabilities, each from 0 to 1."""

    labels: dict[Label, float]
    roles: list[dict[Role, float]]
    """For each word."""


def classify(words: Sequence[str]) -> Chances:
    encoder = None
    with suppress(EmbeddingsUnavailable):
        encoder = load_encoder()
    labels, roles, tokens = [], [], 0
    for window in _windows(words):
        label_scores = _labels_by_ngrams(window)
        if encoder and (tokens := tokens + len(encoder.tokens.of(window)[0])) <= _MOST_TOKENS:
            by_encoder, role_scores = _by_encoder(encoder.encode(window))
            label_scores = _NGRAMS_SHARE * label_scores + (1 - _NGRAMS_SHARE) * by_encoder
        else:
            role_scores = _roles_by_ngrams(window)
        labels.append(label_scores)
        roles.append(role_scores)
    chances = 1 / (1 + np.exp(-np.max(labels, axis=0).astype(float)))
    odds = np.exp(np.concatenate(roles).astype(float))
    by_word = (odds / odds.sum(axis=1, keepdims=True)).tolist()
    by_label = dict(zip(LABELS, chances.tolist(), strict=True))
    return Chances(labels=by_label, roles=[dict(zip(ROLES, row, strict=True)) for row in by_word])


def load_encoder() -> "Encoder":
    """Raises EmbeddingsUnavailable."""
    return _open_encoder(*model_files())


@cache
def ordinary_words() -> frozenset[str]:
    """The words that the examples mostly use for something other than goods, such as "cold" and "glass"."""
    with np.load(WEIGHTS) as file:
        return frozenset(str(file["ordinary_words"]).split())


def trained_on() -> str:
    """The digest of the examples behind the weights."""
    with np.load(WEIGHTS) as file:
        return str(file["digest"])


@cache
def _weights() -> dict[str, Vectors]:
    with np.load(WEIGHTS) as file:
        arrays = dict(file)
    return {name: array.astype(np.float32) for name, array in arrays.items() if array.dtype == np.float16}


@cache
def _open_encoder(tokenizer: Path, model: Path) -> "Encoder":
    # Imported here, since onnx takes over a second that the worker and most commands need not pay.
    from refunds.agent.reading.encoder import Encoder

    try:
        return Encoder(tokenizer, model, _weights())
    except Exception as error:
        # A folder may hold anything, and ONNX, its runtime and the tokenizer share no base class for errors.
        raise EmbeddingsUnavailable.because(error) from error


def _windows(words: Sequence[str]) -> Iterator[Sequence[str]]:
    """A long message in pieces, which end with a sentence where they can."""
    while len(words) > WINDOW:
        ends = [place + 1 for place in range(WINDOW // 2, WINDOW) if words[place] in ".!?"]
        end = max(ends, default=WINDOW)
        yield words[:end]
        words = words[end:]
    yield words


def _labels_by_ngrams(words: Sequence[str]) -> Vectors:
    features = message_features(words)
    scores: Vectors = _weights()["ngram_labels"][features].sum(axis=0) / np.sqrt(len(features))
    return scores + _weights()["ngram_bias"]


def _roles_by_ngrams(words: Sequence[str]) -> Vectors:
    return np.array([_weights()["ngram_roles"][row].sum(axis=0) for row in word_features(words)])


def _by_encoder(vectors: Vectors) -> tuple[Vectors, Vectors]:
    """A label's score is that of the word which speaks most for it, plus that of the message as a whole."""

    def head(name: str) -> Vectors:
        # Not `@`: that wakes BLAS's threads, which then spin for as long as the rest of the message takes.
        scores: Vectors = np.einsum("wd,ld->wl", vectors, _weights()[f"{name}.weight"])
        return scores + _weights()[f"{name}.bias"]

    return head("strongest").max(axis=0) + head("overall").mean(axis=0), head("roles")
