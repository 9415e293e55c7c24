"""Reading the prompts and tables in `data/`."""

from functools import cache
from importlib.resources import files
from typing import Any

import yaml


@cache
def text(name: str) -> str:
    return (files(__package__) / "data" / name).read_text(encoding="utf-8")


@cache
def table(name: str) -> Any:
    return yaml.load(text(name), yaml.CSafeLoader)
