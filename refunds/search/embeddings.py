"""Sentence embeddings from all-MiniLM-L6-v2, on the CPU."""

import hashlib
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Self

import numpy as np
import onnxruntime
from django.conf import settings
from huggingface_hub import hf_hub_download, try_to_load_from_cache
from numpy.typing import NDArray
from tokenizers import Tokenizer, Truncation

REPOSITORY = "Xenova/all-MiniLM-L6-v2"
REVISION = "751bff37182d3f1213fa05d7196b954e230abad9"
"""The reader's weights are changes to exactly these files."""
MAX_TOKENS = 128

Vectors = NDArray[np.float32]


class EmbeddingsUnavailable(Exception):
    @classmethod
    def because(cls, error: Exception) -> Self:
        return cls(f"{type(error).__name__}: {str(error).strip()[:200]}")


class Embedder:
    def __init__(self, tokenizer: Path, weights: Path) -> None:
        self.digest = hashlib.sha256(weights.read_bytes()).hexdigest()[:16]
        """Vectors can be compared only if they come from the same weights."""
        self._session = open_session(weights)
        self._tokenizer = Tokenizer.from_file(str(tokenizer)).compile()

    def embed(self, texts: Sequence[str]) -> Vectors:
        """One unit vector for each text."""
        # A batch would be padded, and its texts would sway each other's quantisation.
        return np.stack([self._embed(text) for text in texts])

    def token_ids(self, text: str) -> Sequence[int]:
        return self._tokenizer.encode(text, padding=None, truncation=Truncation(max_length=MAX_TOKENS)).ids

    def _embed(self, text: str) -> Vectors:
        vector: Vectors = token_vectors(self._session, self.token_ids(text)).mean(axis=0)
        return (vector / np.linalg.norm(vector)).astype(np.float32)


def open_session(model: Path | bytes) -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    # Chats run side by side, so more threads for one of them gain nothing.
    options.intra_op_num_threads = options.inter_op_num_threads = 1
    session = onnxruntime.InferenceSession(model, options, providers=["CPUExecutionProvider"])
    # It would keep a second copy of the model, to start again on another provider. We name no other.
    session._model_bytes = None
    return session


def token_vectors(session: onnxruntime.InferenceSession, token_ids: Sequence[int]) -> Vectors:
    ids = np.array([token_ids], dtype=np.int64)
    inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
    vectors: Vectors = np.asarray(session.run(None, inputs)[0])[0]
    return vectors


def load_embedder(*, download: bool = False) -> Embedder:
    """Load the model from the configured folder or the hub's cache, fetching it first if allowed."""
    files = model_files(download=download)
    try:
        return _open(*files)
    except Exception as error:
        # ONNX Runtime and the tokenizer share no base class for their many failures.
        raise EmbeddingsUnavailable.because(error) from error


def model_files(*, download: bool = False) -> tuple[Path, Path]:
    """The tokenizer and the weights. Raises EmbeddingsUnavailable."""
    tokenizer = _locate("tokenizer.json", download=download)
    return tokenizer, _locate("onnx/model_quantized.onnx", download=download)


_open = cache(Embedder)


def _locate(name: str, *, download: bool) -> Path:
    if folder := settings.EMBEDDING_MODEL_DIR:
        if not (path := Path(folder, name)).is_file():
            raise EmbeddingsUnavailable(f"{path} does not exist")
        return path
    return _from_hub(name, download=download)


@cache
def _from_hub(name: str, *, download: bool) -> Path:
    if isinstance(cached := try_to_load_from_cache(REPOSITORY, name, revision=REVISION), str):
        return Path(cached)
    if not download:
        raise EmbeddingsUnavailable("it has not been downloaded")
    try:
        return Path(hf_hub_download(REPOSITORY, name, revision=REVISION))
    except Exception as error:
        # The hub's client raises those of the network and the disk as they come.
        raise EmbeddingsUnavailable.because(error) from error
