"""The desk. Its pages only read, and call services to change anything about money."""

from support_ui.admin import (
    agents,
    approvals,
    capabilities,
    conversations,
    deliveries,
    orders,
    payouts,
    policies,
    refunds,
    samples,
    scenarios,
    shop,
    system,
    tickets,
)

__all__ = [
    "agents",
    "approvals",
    "capabilities",
    "conversations",
    "deliveries",
    "orders",
    "payouts",
    "policies",
    "refunds",
    "samples",
    "scenarios",
    "shop",
    "system",
    "tickets",
]
