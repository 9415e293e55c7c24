"""The desk. Its pages only read, and call services to change anything about money."""

from support_ui.admin import (
    agents,
    approvals,
    conversations,
    orders,
    payouts,
    policies,
    refunds,
    samples,
    shop,
    system,
    tickets,
)

__all__ = [
    "agents",
    "approvals",
    "conversations",
    "orders",
    "payouts",
    "policies",
    "refunds",
    "samples",
    "shop",
    "system",
    "tickets",
]
