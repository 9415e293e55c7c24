"""The files of labelled messages from which the reader learns."""

import hashlib
import re
from dataclasses import dataclass
from pathlib import Path

from refunds.agent.reading.labels import LABELS, Label, Role
from refunds.agent.reading.words import split_words

FOLDER = Path(__file__).parent / "examples"
_MARK = re.compile(r"\[([^\[\]]+):(\w+)\]")
_LABELS = {label.value: label for label in LABELS}


@dataclass(frozen=True, slots=True)
class Example:
    labels: frozenset[Label]
    spans: tuple[tuple[list[str], Role], ...]
    """The message in pieces, marked and unmarked."""


def load_examples(folder: Path = FOLDER) -> list[Example]:
    """Parse every example file. Raises ValueError with the file and line at fault."""
    examples = []
    for file in sorted(folder.glob("*.txt")):
        for number, line in enumerate(file.read_text(encoding="utf-8-sig").splitlines(), 1):
            if not line.strip() or line.startswith("#"):
                continue
            try:
                examples.append(_parse(line))
            except ValueError as error:
                raise ValueError(f"{file.name}, line {number}: {error}") from None
    return examples


def digest(examples: list[Example]) -> str:
    """A hash of the examples and labels, which tells whether the weights were trained on them."""
    lines = [
        f"{sorted(map(str, one.labels))} {[(words, str(role)) for words, role in one.spans]}"
        for one in examples
    ]
    return hashlib.sha256("\n".join([*LABELS, *Role, *lines]).encode()).hexdigest()


def _parse(line: str) -> Example:
    names, _, text = line.partition(" | ")
    if not text.strip():
        raise ValueError("Write the labels, then ' | ', then the message.")
    if unknown := set(names.split()) - {*_LABELS, "none"}:
        raise ValueError(f"There is no label {unknown.pop()!r}.")
    spans, end = [], 0
    for mark in _MARK.finditer(text):
        spans += [(split_words(text[end : mark.start()]), Role.NONE), (split_words(mark[1]), Role(mark[2]))]
        end = mark.end()
    spans.append((split_words(text[end:]), Role.NONE))
    labels = frozenset(_LABELS[name] for name in names.split() if name != "none")
    return Example(labels, tuple(span for span in spans if span[0]))
