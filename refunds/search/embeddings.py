"""Sentence embeddings from all-MiniLM-L6-v2, on the CPU."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

import numpy as np
import onnxruntime
from django.conf import settings
from huggingface_hub import hf_hub_download, try_to_load_from_cache
from numpy.typing import NDArray
from tokenizers import Tokenizer, Truncation

REPOSITORY = "Xenova/all-MiniLM-L6-v2"
FILES = ("tokenizer.json", "onnx/model_quantized.onnx")
MAX_TOKENS = 128

Vectors = NDArray[np.float32]


class EmbeddingsUnavailable(Exception):
    pass


class Embedder:
    def __init__(self, tokenizer: Path, weights: Path) -> None:
        options = onnxruntime.SessionOptions()
        # Chats run side by side, so more threads for one of them gain nothing.
        options.intra_op_num_threads = options.inter_op_num_threads = 1
        self._session = onnxruntime.InferenceSession(weights, options, providers=["CPUExecutionProvider"])
        self._tokenizer = Tokenizer.from_file(str(tokenizer)).compile()

    def embed(self, texts: Sequence[str]) -> Vectors:
        """One unit vector for each text."""
        # A batch would be padded, and its texts would sway each other's quantisation.
        return np.stack([self._embed(text) for text in texts])

    def _embed(self, text: str) -> Vectors:
        encoding = self._tokenizer.encode(text, padding=None, truncation=Truncation(max_length=MAX_TOKENS))
        ids = np.array([encoding.ids], dtype=np.int64)
        inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        vector: Vectors = np.asarray(self._session.run(None, inputs)[0])[0].mean(axis=0)
        return (vector / np.linalg.norm(vector)).astype(np.float32)


def load_embedder(*, download: bool = False) -> Embedder:
    """Load the model from the configured folder or the hub's cache, fetching it first if allowed."""
    try:
        return _open(*(_locate(name, download=download) for name in FILES))
    except EmbeddingsUnavailable:
        raise
    except Exception as error:
        # The hub's client and ONNX Runtime share no base class for their many failures.
        raise EmbeddingsUnavailable(f"{type(error).__name__}: {str(error).strip()[:200]}") from error


_open = cache(Embedder)


def _locate(name: str, *, download: bool) -> Path:
    if folder := settings.EMBEDDING_MODEL_DIR:
        if not (path := Path(folder, name)).is_file():
            raise EmbeddingsUnavailable(f"{path} does not exist")
        return path
    return _from_hub(name, download=download)


@cache
def _from_hub(name: str, *, download: bool) -> Path:
    if isinstance(cached := try_to_load_from_cache(REPOSITORY, name), str):
        return Path(cached)
    if not download:
        raise EmbeddingsUnavailable("it has not been downloaded")
    return Path(hf_hub_download(REPOSITORY, name))
