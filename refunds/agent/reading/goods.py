"""The word lists of goods.yaml."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cache
from importlib.resources import files

import yaml

from refunds.agent.reading.words import stem


@dataclass(frozen=True, slots=True)
class Goods:
    """Terms for goods. Each is a stem, with the spaces taken out: "Hash Browns" is "hashbrown"."""

    synonyms: dict[str, set[str]]
    members: dict[str, set[str]]
    """The goods of each kind, by the kind's name."""
    parts: set[str]
    bundles: set[str]
    fillings: set[str]
    fillers: set[str]
    known: set[str]
    """Every term for goods in these lists."""


@cache
def goods() -> Goods:
    lists = yaml.load((files(__package__) / "goods.yaml").read_bytes(), yaml.CSafeLoader)
    synonyms: dict[str, set[str]] = defaultdict(set)
    for names in map(_terms, lists["same"]):
        for name in names:
            synonyms[name] |= names
    members: dict[str, set[str]] = defaultdict(set)
    for names, of_the_kind in lists["kinds"].items():
        for name in _terms(names):
            members[name] |= _terms(of_the_kind)
    plain = {name: _terms(lists[name]) for name in ("parts", "bundles", "fillings", "fillers")}
    known = {*synonyms, *members, *plain["parts"]}.union(*members.values())
    return Goods(dict(synonyms), dict(members), **plain, known=known)


def _terms(text: str) -> set[str]:
    return {stem("".join(term.split())) for term in text.split(",")}
