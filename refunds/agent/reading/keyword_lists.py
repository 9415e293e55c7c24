"""The lists in keywords/, with which the reader gets by in languages that it was not trained on.

A phrase matches whole words in a row, whatever their case and accents. A `*` stands for any ending.
"""

import re
from functools import cache
from importlib.resources import files

import yaml

from refunds.agent.reading.words import split_words


def bare_words(text: str) -> tuple[str, ...]:
    return tuple(word for word in split_words(text) if word.isalnum())


@cache
def keywords() -> dict[str, dict[str, re.Pattern[str]]]:
    """A pattern for each list of each language. It is for bare words with spaces between them."""
    found = {}
    for file in (files(__package__) / "keywords").iterdir():
        lists = yaml.load(file.read_bytes(), yaml.CSafeLoader)
        found[file.name.removesuffix(".yaml")] = {name: _pattern(text) for name, text in lists.items()}
    return found


def _pattern(phrases: str) -> re.Pattern[str]:
    split = map(split_words, phrases.split(","))
    bare = (" ".join(word for word in words if word.isalnum() or word == "*") for words in split)
    return re.compile(r"\b(?:{})\b".format("|".join(filter(None, bare)).replace(" *", r"\w*")))
