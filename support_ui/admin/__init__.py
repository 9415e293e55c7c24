"""The desk. Its pages only read, and call services to change anything about money."""

from support_ui.admin import (
    agents,
    api_keys,
    approvals,
    audit_log,
    capabilities,
    conversations,
    orders,
    payouts,
    policies,
    refunds,
    samples,
    scenarios,
    shop,
    tickets,
    users,
    webhooks,
)

__all__ = [
    "agents",
    "api_keys",
    "approvals",
    "audit_log",
    "capabilities",
    "conversations",
    "orders",
    "payouts",
    "policies",
    "refunds",
    "samples",
    "scenarios",
    "shop",
    "tickets",
    "users",
    "webhooks",
]
