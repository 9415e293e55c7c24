"""What a model reads and writes, in no provider's format."""

from dataclasses import dataclass, field
from typing import Any


@dataclass(frozen=True, slots=True)
class System:
    text: str


@dataclass(frozen=True, slots=True)
class User:
    text: str
    pinned: bool = False
    """Kept when the conversation is trimmed."""
    images: tuple[str, ...] = ()
    """Each is a data URL."""


@dataclass(frozen=True, slots=True)
class ToolCall:
    id: str
    name: str
    arguments: str
    """JSON as the model wrote it, so possibly broken."""
    extra: dict[str, Any] = field(default_factory=dict)
    """Fields that the provider wants back unchanged."""


@dataclass(frozen=True, slots=True)
class Assistant:
    text: str = ""
    calls: tuple[ToolCall, ...] = ()
    reasoning: str = ""
    extra: dict[str, Any] = field(default_factory=dict)
    """Fields that the provider wants back unchanged."""


@dataclass(frozen=True, slots=True)
class ToolResult:
    call_id: str
    text: str
    """What a language model is shown: JSON cut to a limit, or how to mend the call."""
    is_error: bool = False
    value: Any = None
    """The tool's return value, uncut."""


Message = System | User | Assistant | ToolResult
