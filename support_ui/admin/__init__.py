"""The staff's pages. They only read, and call services to change anything about money.

Importing a module registers its pages.
"""

from support_ui.admin.desk import (
    approvals,
    conversations,
    orders,
    payouts,
    refunds,
    samples,
    tickets,
    withdrawals,
)
from support_ui.admin.reports import audit_log
from support_ui.admin.setup import api_keys, shop, users, webhooks
from support_ui.admin.studio import agents, capabilities, policies, scenarios
