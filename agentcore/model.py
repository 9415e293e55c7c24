"""The interface of a model: its one method, its answer and its errors."""

from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from typing import Protocol

from agentcore.messages import Assistant, Message
from agentcore.tools import Tool


@dataclass(frozen=True, slots=True)
class Usage:
    input_tokens: int = 0
    """Cached tokens included."""
    output_tokens: int = 0
    cached_tokens: int = 0
    cost: Decimal | None = None
    """In US dollars, or None where the price is unknown."""
    cache_write_tokens: int = 0


@dataclass(frozen=True, slots=True)
class Completion:
    message: Assistant
    model: str
    usage: Usage


class ModelError(Exception):
    """The model gave no usable answer."""


class KeyRefused(ModelError):
    """The provider does not accept the API key."""


class ProviderDown(ModelError):
    """The provider cannot serve anyone just now, so other turns need not wait for it."""

    retry_after: float | None = None
    """The seconds that the provider asked us to wait."""


class NoCredit(ProviderDown):
    """The account must be topped up. Trying again does not help."""


class UnknownModel(ModelError):
    """The provider has no such model, or no longer has it."""


class Model(Protocol):
    async def complete(self, messages: Sequence[Message], tools: Sequence[Tool]) -> Completion: ...
