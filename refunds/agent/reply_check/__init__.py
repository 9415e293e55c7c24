"""The check between a language model and the customer."""

from refunds.agent.reply_check.check import objection_to

__all__ = ["objection_to"]
