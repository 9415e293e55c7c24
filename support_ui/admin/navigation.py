from typing import Any

from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html

from refunds.models import Refund, Sample, Ticket

# A title, an icon, a route or a model's admin name, and the permission that shows it.
_SECTIONS = {
    "Desk": [
        ("Approvals", "approval", "refunds_approval", "refunds.decide_refund"),
        ("Tickets", "support_agent", "refunds_ticket", "refunds.view_ticket"),
        ("Manual payouts", "payments", "refunds_manualpayout", "refunds.decide_refund"),
        ("Conversations", "forum", "refunds_conversation", "refunds.view_conversation"),
        ("Daily sample", "fact_check", "refunds_sample", "refunds.view_conversation"),
    ],
    "Records": [
        ("Refunds", "receipt_long", "refunds_refund", "refunds.view_refund"),
        ("Payouts", "account_balance", "refunds_payout", "refunds.view_refund"),
        ("Withdrawals", "undo", "refunds_withdrawal", "refunds.view_ticket"),
        ("Orders", "shopping_bag", "refunds_order", "refunds.view_order"),
        ("Customers", "person", "refunds_customer", "refunds.view_customer"),
        ("Audit log", "history", "refunds_auditentry", "refunds.view_auditentry"),
    ],
    "Studio": [
        ("Agents", "smart_toy", "refunds_agent", "refunds.view_agent"),
        ("Capabilities", "extension", "refunds_capability", "refunds.view_capability"),
        ("Scenarios", "checklist", "refunds_shopscenario", "refunds.view_shopscenario"),
        ("Policies", "gavel", "refunds_policy", "refunds.view_policy"),
    ],
    "Set-up": [
        ("Shop", "storefront", "refunds_shop", "refunds.view_shop"),
        ("Connect a shop", "link", "desk:connect", "refunds.change_shop"),
        ("Mailbox", "mail", "desk:mailbox", "refunds.change_shop"),
        ("Going live", "rocket_launch", "desk:going_live", "refunds.change_shop"),
        ("Import orders", "upload_file", "desk:upload", "refunds.add_order"),
        ("Webhooks", "webhook", "refunds_webhook", "refunds.view_webhook"),
        ("API keys", "key", "refunds_apikey", "refunds.view_apikey"),
        ("Staff", "badge", "auth_user", "auth.view_user"),
        ("Groups", "groups", "auth_group", "auth.view_group"),
    ],
}


def counts(request: HttpRequest) -> dict[str, int]:
    """How much waits on each page that the user may see."""
    queues = {
        "refunds_approval": Refund.objects.filter(status=Refund.Status.AWAITING_APPROVAL),
        "refunds_ticket": Ticket.objects.filter(status=Ticket.Status.OPEN),
        "refunds_sample": Sample.objects.filter(verdict=Sample.Verdict.UNREAD),
    }
    allowed = {model for _, _, model, permission in _SECTIONS["Desk"] if request.user.has_perm(permission)}
    return {model: rows.count() for model, rows in queues.items() if model in allowed}


def navigation(request: HttpRequest) -> list[dict[str, Any]]:
    waiting = counts(request)

    def item(title: str, icon: str, page: str) -> dict[str, str]:
        if page in waiting:
            count = waiting[page] or ""
            title = format_html('{} <b class="count" data-count="{}">{}</b>', title, page, count)
        route = page if ":" in page else f"admin:{page}_changelist"
        return {"title": title, "icon": icon, "link": reverse(route)}

    sections = {
        section: [item(*page) for *page, permission in pages if request.user.has_perm(permission)]
        for section, pages in _SECTIONS.items()
    }
    home = {"items": [{"title": "Dashboard", "icon": "monitoring", "link": reverse("admin:index")}]}
    return [home, *({"title": section, "items": items} for section, items in sections.items() if items)]
