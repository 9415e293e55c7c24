from typing import Any

from django.http import HttpRequest
from django.urls import reverse

# A title, an icon, the model's admin name, and the permission that shows it.
_SECTIONS = {
    "Desk": [
        ("Approvals", "approval", "refunds_approval", "refunds.decide_refund"),
        ("Tickets", "support_agent", "refunds_ticket", "refunds.view_ticket"),
        ("Manual payouts", "payments", "refunds_manualpayout", "refunds.decide_refund"),
        ("Conversations", "forum", "refunds_conversation", "refunds.view_conversation"),
    ],
    "Records": [
        ("Refunds", "receipt_long", "refunds_refund", "refunds.view_refund"),
        ("Orders", "shopping_bag", "refunds_order", "refunds.view_order"),
        ("Customers", "person", "refunds_customer", "refunds.view_customer"),
        ("Audit log", "history", "refunds_auditentry", "refunds.view_auditentry"),
    ],
    "Set-up": [
        ("Policies", "gavel", "refunds_policy", "refunds.view_policy"),
        ("Agents", "smart_toy", "refunds_agent", "refunds.view_agent"),
        ("API keys", "key", "refunds_apikey", "refunds.view_apikey"),
        ("Staff", "badge", "auth_user", "auth.view_user"),
        ("Groups", "groups", "auth_group", "auth.view_group"),
    ],
}


def navigation(request: HttpRequest) -> list[dict[str, Any]]:
    sections = {
        section: [
            {"title": title, "icon": icon, "link": reverse(f"admin:{model}_changelist")}
            for title, icon, model, permission in pages
            if request.user.has_perm(permission)
        ]
        for section, pages in _SECTIONS.items()
    }
    return [{"title": section, "items": items} for section, items in sections.items() if items]
