"""What the process that plays scenarios is given, and what it answers."""

from decimal import Decimal
from typing import Any

from pydantic import BaseModel

from refunds.evaluation.scenarios import Scenario
from refunds.models import AgentConfig
from refunds.rules.stored import Stored


class Job(BaseModel):
    agent: AgentConfig
    scenarios: list[Scenario] = []
    trials: int = 1
    policies: list[dict[str, Any]] = []
    """The shop's policies, as Django serialises them."""
    records: list[dict[str, Any]] = []
    """The agent's capabilities and, as a debug chat starts, its customer's records."""
    built_in_only: bool = False
    customer: str = ""
    """Set for a debug chat, which plays one message and keeps its database."""
    message: dict[str, Any] | None = None


class Trial(Stored):
    scenario: str
    faults: list[str]
    wrongly_paid: dict[str, int]
    """Minor units by currency: what was paid beyond what the scenario expects."""
    calls: int
    tokens: int
    cost: Decimal | None
    turn_seconds: list[float]
    guards: list[str]
    transcript: list[str]
    left_undecided: bool = False
    """Whether the built-in brain decided a complaint because the model did not."""

    @property
    def passed(self) -> bool:
        return not self.faults
