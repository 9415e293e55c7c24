"""The check between a language model and the customer."""

from refunds.agent.llm.reply_check.check import objection_to

__all__ = ["objection_to"]
