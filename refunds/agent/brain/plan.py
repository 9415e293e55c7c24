from dataclasses import dataclass, field
from typing import Any

from refunds.agent.brain.memo import Memo


@dataclass(slots=True)
class Plan:
    """What the built-in brain will do in a turn."""

    memo: Memo
    calls: list[tuple[str, dict[str, Any]]] = field(default_factory=list)
    statements: list[str] = field(default_factory=list)
    afterword: str = ""
    question: str = ""
    understood: bool = True
    reasoning: str = ""
