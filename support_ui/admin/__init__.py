"""The desk. Its pages only read, and call services to change anything about money."""

from support_ui.admin import agents, conversations, orders, payouts, policies, refunds, system, tickets

__all__ = ["agents", "conversations", "orders", "payouts", "policies", "refunds", "system", "tickets"]
