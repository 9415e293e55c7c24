"""The built-in brain: a fixed workflow with no key and no cost. It is not a language model."""

from refunds.agent.brain.model import BuiltInBrain

__all__ = ["BuiltInBrain"]
