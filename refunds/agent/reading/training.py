"""Learning weights.npz from the examples. Only this file needs PyTorch, and no shop ever runs it."""

import random
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import accumulate
from pathlib import Path
from typing import Any

import numpy as np
import onnx
import torch
from onnx import numpy_helper
from torch import Tensor, nn
from torch.nn import functional
from torch.nn.utils.rnn import pad_sequence
from torch.optim.lr_scheduler import LambdaLR
from tqdm import tqdm

from refunds.agent.reading.classifier import WINDOW
from refunds.agent.reading.corpus import Example, digest
from refunds.agent.reading.encoder import Tokens, matrices
from refunds.agent.reading.labels import GOODS_ROLES, LABELS, ROLES, Act, Detail, Label, Role, Topic
from refunds.agent.reading.ngrams import BUCKETS, message_features, word_features
from refunds.agent.reading.words import ITEM, SHOP
from refunds.search.embeddings import model_files

_SEED = 1
_EPOCHS, _BATCH = 5, 32
_RANK = 24
_DROPOUT = 0.1
_TYPO_CHANCE = 0.02
_JOINED_SHARE = 0.25
_MAY_BE_JOINED = {*Topic, Act.WANT_MONEY, Detail.WAITING, Detail.UNREACHABLE, Detail.EVERYTHING}
# The shape of all-MiniLM-L6-v2.
_LAYERS, _WIDTH, _HEADS = 6, 384, 12
_PADDING = -100


@dataclass(frozen=True, slots=True)
class _Sample:
    labels: frozenset[Label]
    words: list[str]
    roles: list[Role]


def train(examples: list[Example], output: Path) -> None:
    torch.manual_seed(_SEED)
    ngrams, encoder = _NgramClassifier(), _AdaptedEncoder(*model_files(download=True))
    _fit(ngrams, examples, rate=0.1, name="N-grams")
    _fit(encoder, examples, rate=0.003, name="Encoder")
    learnt = (ngrams.learnt() | encoder.learnt()).items()
    arrays: dict[str, Any] = {name: tensor.detach().numpy().astype(np.float16) for name, tensor in learnt}
    np.savez_compressed(output, **arrays, ordinary_words=_ordinary_words(examples), digest=digest(examples))


def _ordinary_words(examples: list[Example]) -> str:
    """The words that the examples use for other things more often than for goods."""
    lead: Counter[str] = Counter()
    for example in examples:
        for words, role in example.spans:
            if role in GOODS_ROLES:
                lead.subtract(words)
            elif role != Role.SHOP:
                lead.update(words)
    return " ".join(sorted(word for word, count in lead.items() if count > 0))


def _fit(model: nn.Module, examples: list[Example], *, rate: float, name: str) -> None:
    rng = random.Random(_SEED)
    epochs = [_batches(examples, rng) for _ in range(_EPOCHS)]
    steps = sum(map(len, epochs))
    optimiser = torch.optim.AdamW(model.parameters(), rate, weight_decay=0.01)
    # The rate warms up over the first steps, and then falls to zero.
    schedule = LambdaLR(optimiser, lambda step: min((step + 1) / 150, 1 - step / steps))
    for batches in tqdm(epochs, desc=name, unit="epoch"):
        for batch in batches:
            label_scores, role_scores = model([sample.words for sample in batch])
            labels = torch.tensor([[float(label in sample.labels) for label in LABELS] for sample in batch])
            roles = _padded(([ROLES.index(role) for role in sample.roles] for sample in batch), _PADDING)
            loss = functional.binary_cross_entropy_with_logits(label_scores, labels, reduction="sum")
            loss += functional.cross_entropy(role_scores.transpose(1, 2), roles, reduction="sum") / 2
            optimiser.zero_grad()
            (loss / _BATCH).backward()
            nn.utils.clip_grad_norm_(model.parameters(), 2)
            optimiser.step()
            schedule.step()


def _batches(examples: list[Example], rng: random.Random) -> list[list[_Sample]]:
    """One epoch's batches. Messages of about one length go together, so little is spent on padding."""
    samples = [_vary(example, rng) for example in (*examples, *_joined(examples, rng))]
    samples.sort(key=lambda sample: len(sample.words) + 4 * rng.random())
    batches = [samples[start : start + _BATCH] for start in range(0, len(samples), _BATCH)]
    rng.shuffle(batches)
    return batches


def _joined(examples: list[Example], rng: random.Random) -> Iterator[Example]:
    """Long messages made of short ones. Without them, the model learns that a long rant has no topic."""
    reports = [one for one in examples if one.labels & set(Topic) and one.labels <= _MAY_BE_JOINED]
    # Short reports are drawn most often, since a few words are the easiest to overlook.
    weights = list(accumulate(1 / (3 + sum(len(words) for words, _ in one.spans)) ** 2 for one in reports))
    padding = [one for one in examples if one.labels == {Act.COMPLAINT}]
    for _ in range(int(len(examples) * _JOINED_SHARE)):
        pieces = rng.choices(reports, cum_weights=weights, k=rng.choice([0, 1, 1, 1, 1, 1, 2, 2]))
        pieces += rng.sample(padding, rng.choice([1, 1, 1, 2]))
        rng.shuffle(pieces)
        labels = frozenset(label for piece in pieces for label in piece.labels)
        full_stop = [(["."], Role.NONE)] if rng.random() < 0.75 else []
        spans = tuple(span for piece in pieces for span in (*piece.spans, *full_stop))
        if sum(len(words) for words, _ in spans) <= WINDOW:
            yield Example(labels - {Act.COMPLAINT} if labels & set(Topic) else labels, spans)


def _vary(example: Example, rng: random.Random) -> _Sample:
    """The example as it might arrive: with its names found or not, with slips, and perhaps unpunctuated."""
    chance_found, is_unpunctuated = rng.choice([0, 0.7, 1]), rng.random() < 0.15
    words, roles = [], []
    for span, role in example.spans:
        if role == Role.SHOP and rng.random() < chance_found:
            span = [SHOP]
        elif role in GOODS_ROLES and rng.random() < chance_found:
            # Of "blue shirt", the order's line may hold only "shirt".
            span = [*span[:-1], ITEM] if rng.random() < 0.25 else [ITEM]
        elif role == Role.NONE:
            kept = [word for word in span if not (is_unpunctuated and word in ".,!")]
            span = [_with_typo(word, rng) for word in kept] or span
        words += span
        roles += [role] * len(span)
    return _Sample(example.labels, words, roles)


def _with_typo(word: str, rng: random.Random) -> str:
    if len(word) < 5 or rng.random() > _TYPO_CHANCE:
        return word
    place = rng.randrange(1, len(word) - 1)
    swapped = word[place + 1] + word[place]
    return word[:place] + rng.choice([swapped, word[place + 1]]) + word[place + 2 :]


def _padded(rows: Iterable[list[int]], filler: int = 0) -> Tensor:
    return pad_sequence([torch.tensor(row) for row in rows], batch_first=True, padding_value=filler)


class _NgramClassifier(nn.Module):
    """Logistic regression. classifier.py computes the same with numpy."""

    def __init__(self) -> None:
        super().__init__()
        self.labels = nn.Parameter(torch.zeros(BUCKETS, len(LABELS)))
        self.bias = nn.Parameter(torch.full([len(LABELS)], -4.0))
        self.roles = nn.Parameter(torch.zeros(BUCKETS, len(ROLES)))

    def forward(self, messages: list[list[str]]) -> tuple[Tensor, Tensor]:
        features = [message_features(words) for words in messages]
        lengths = torch.tensor([[len(row) ** 0.5] for row in features])
        roles = self._sums(self.roles, [row for words in messages for row in word_features(words)])
        by_message = roles.split([len(words) for words in messages])
        label_scores = self._sums(self.labels, features) / lengths + self.bias
        return label_scores, pad_sequence(by_message, batch_first=True)

    def learnt(self) -> dict[str, Tensor]:
        return {"ngram_labels": self.labels, "ngram_bias": self.bias, "ngram_roles": self.roles}

    @staticmethod
    def _sums(table: Tensor, rows: list[list[int]]) -> Tensor:
        starts = torch.tensor([0, *accumulate(map(len, rows[:-1]))])
        features = torch.tensor([feature for row in rows for feature in row])
        return functional.embedding_bag(features, table, starts, mode="sum")


class _AdaptedEncoder(nn.Module):
    """The embedding model with its own weights frozen, a low-rank change to each matrix, and three heads."""

    def __init__(self, tokenizer: Path, model: Path) -> None:
        super().__init__()
        self.tokens, self.frozen = Tokens(tokenizer), dict(_base_weights(model))
        self.changes: dict[str, Tensor] = {}
        for name in [name.removesuffix(".matrix") for name in self.frozen if name.endswith(".matrix")]:
            inputs, outputs = self.frozen[f"{name}.matrix"].shape
            self.changes[f"{name}.down"] = nn.Parameter(torch.randn(inputs, _RANK) / inputs**0.5)
            self.changes[f"{name}.up"] = nn.Parameter(torch.zeros(_RANK, outputs))
        self.registered = nn.ParameterList(self.changes.values())
        sizes = {"strongest": len(LABELS), "overall": len(LABELS), "roles": len(ROLES)}
        self.heads = nn.ModuleDict({name: nn.Linear(_WIDTH, size) for name, size in sizes.items()})
        # Most labels are absent from most messages, so training starts from there.
        nn.init.constant_(self.heads["strongest"].bias, -4)

    def forward(self, messages: list[list[str]]) -> tuple[Tensor, Tensor]:
        encoded = [self.tokens.of(words) for words in messages]
        ids, starts = _padded(ids for ids, _ in encoded), _padded(starts for _, starts in encoded)
        vectors = self._encode(ids).gather(1, starts[..., None].expand(-1, -1, _WIDTH))
        is_word = (starts > 0)[..., None]
        vectors = functional.dropout(vectors, _DROPOUT)
        strongest = self.heads["strongest"](vectors).masked_fill(~is_word, -99).amax(1)
        overall = self.heads["overall"]((vectors * is_word).sum(1) / is_word.sum(1))
        return strongest + overall, self.heads["roles"](vectors)

    def learnt(self) -> dict[str, Tensor]:
        return self.changes | dict(self.heads.named_parameters())

    def _encode(self, ids: Tensor) -> Tensor:
        """BERT's forward pass."""
        count, length = ids.shape
        states = self.frozen["word_embeddings"][ids] + self.frozen["position_embeddings"][:length]
        states = self._norm("embeddings", states + self.frozen["token_type_embeddings"][0])
        states, visible = functional.dropout(states, _DROPOUT), (ids > 0)[:, None, None, :]
        for layer in (f"encoder.layer.{number}" for number in range(_LAYERS)):
            names = [f"{layer}.attention.self.{name}" for name in ("query", "key", "value")]
            flat = (self._linear(name, states) for name in names)
            query, key, value = (part.view(count, length, _HEADS, -1).transpose(1, 2) for part in flat)
            attended = functional.scaled_dot_product_attention(query, key, value, attn_mask=visible)
            states = self._add(f"{layer}.attention.output", attended.transpose(1, 2).flatten(2), states)
            widened = functional.gelu(self._linear(f"{layer}.intermediate.dense", states))
            states = self._add(f"{layer}.output", widened, states)
        return states

    def _add(self, name: str, inputs: Tensor, states: Tensor) -> Tensor:
        return self._norm(name, states + functional.dropout(self._linear(f"{name}.dense", inputs), _DROPOUT))

    def _linear(self, name: str, inputs: Tensor) -> Tensor:
        change = inputs @ self.changes[f"{name}.down"] @ self.changes[f"{name}.up"]
        return inputs @ self.frozen[f"{name}.matrix"] + self.frozen[f"{name}.bias"] + change

    def _norm(self, name: str, states: Tensor) -> Tensor:
        weight, bias = self.frozen[f"{name}.LayerNorm.weight"], self.frozen[f"{name}.LayerNorm.bias"]
        return functional.layer_norm(states, [_WIDTH], weight, bias, 1e-12)


def _base_weights(file: Path) -> Iterator[tuple[str, Tensor]]:
    """The frozen weights, from the very file that shops run, so changes are learnt against its rounding."""
    model = onnx.load(file)
    arrays = {tensor.name: numpy_helper.to_array(tensor) for tensor in model.graph.initializer}
    for name, array in arrays.items():
        if name.endswith((".bias", ".LayerNorm.weight")):
            yield name, torch.tensor(array)
    for name, weights, scales in matrices(model):
        yield f"{name}.matrix", torch.tensor(arrays[weights.name] * arrays[scales.name])
    for name in ("word_embeddings", "position_embeddings", "token_type_embeddings"):
        prefix = f"embeddings.{name}.weight"
        table, zero, scale = (arrays[f"{prefix}_{part}"] for part in ("quantized", "zero_point", "scale"))
        yield name, torch.tensor((table.astype(np.float32) - zero) * scale)
