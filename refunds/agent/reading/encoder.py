"""The embedding model, adapted to complaints.

Training leaves the downloaded weights as they are, and learns a small low-rank change to each matrix (LoRA).
Only those changes are shipped. They are added in here, so a message costs one pass of the plain model.
"""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from pathlib import Path

import numpy as np
import onnx
from onnx import numpy_helper
from tokenizers import Tokenizer

from refunds.search.embeddings import Vectors, open_session, token_vectors

_MOST_TOKENS_A_WORD = 6
_LARGEST_WEIGHT = 64
"""The model's weights are whole numbers up to this. Larger ones overflow on processors without VNNI."""


class Tokens:
    """Words as the model's token ids."""

    def __init__(self, file: Path) -> None:
        self._tokenizer = Tokenizer.from_file(str(file)).compile()
        self._start, self._unknown, self._end = self._tokenizer.encode("[UNK]", padding=None).ids
        self.of_word = lru_cache(maxsize=20_000)(self._of_word)

    def of(self, words: Sequence[str]) -> tuple[list[int], list[int]]:
        """The ids, and where among them each word starts."""
        ids, starts = [self._start], []
        for word in words:
            starts.append(len(ids))
            ids += self.of_word(word)
        return [*ids, self._end], starts

    def _of_word(self, word: str) -> list[int]:
        ids = self._tokenizer.encode(word[:50].encode(errors="replace").decode(), padding=None).ids
        return list(ids[1:-1][:_MOST_TOKENS_A_WORD]) or [self._unknown]


class Encoder:
    def __init__(self, tokenizer: Path, model: Path, changes: Mapping[str, Vectors]) -> None:
        self.tokens = Tokens(tokenizer)
        graph = onnx.load(model)
        for name, weights, scales in matrices(graph):
            change = changes[f"{name}.down"] @ changes[f"{name}.up"]
            adapted = numpy_helper.to_array(weights) * numpy_helper.to_array(scales) + change
            new_scales = np.abs(adapted).max(axis=0) / _LARGEST_WEIGHT
            quantised = np.rint(adapted / new_scales).astype(np.int8)
            weights.CopyFrom(numpy_helper.from_array(quantised, weights.name))
            scales.CopyFrom(numpy_helper.from_array(new_scales, scales.name))
        self._session = open_session(graph.SerializeToString())

    def encode(self, words: Sequence[str]) -> Vectors:
        """A vector for each word, in the light of the others."""
        ids, starts = self.tokens.of(words)
        return token_vectors(self._session, ids)[starts]


def matrices(model: onnx.ModelProto) -> Iterator[tuple[str, onnx.TensorProto, onnx.TensorProto]]:
    """Each weight matrix: a name like "encoder.layer.0.output.dense", its whole numbers and their scales."""
    tensors = {tensor.name: tensor for tensor in model.graph.initializer}
    for node in model.graph.node:
        if node.op_type == "MatMulInteger":
            name = node.name.removesuffix("/MatMul_quant").strip("/").replace("/", ".")
            yield name, tensors[node.input[1]], tensors[node.input[1].replace("_quantized", "_scale")]
