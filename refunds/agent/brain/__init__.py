"""The built-in brain: a fixed workflow with no key and no cost. It is not a language model."""

from refunds.agent.brain.model import BuiltInBrain
from refunds.agent.brain.way_on import with_a_way_on

__all__ = ["BuiltInBrain", "with_a_way_on"]
