from dataclasses import replace
from typing import Any

from django.http import HttpRequest
from django.urls import reverse

from refunds.agent.llm.failures import latest_call_failed
from refunds.agent.llm.models import models_of, notice_key
from refunds.models import Agent, Notice, Payout, Refund, Ticket
from refunds.services.permissions import READ
from support_ui.admin.reports.charts import about_chats, about_models, about_money
from support_ui.admin.reports.figures import PERIODS, Period


def dashboard(request: HttpRequest, context: dict[str, Any]) -> dict[str, Any]:
    """The home page's context: the queues and the charts that this user may see."""
    approvals = Refund.objects.filter(status=Refund.Status.AWAITING_APPROVAL)
    returns = Refund.objects.filter(status=Refund.Status.AWAITING_RETURN)
    failed = Refund.objects.filter(status=Refund.Status.FAILED)
    tickets = Ticket.objects.filter(status="open")
    queues = [
        ("Waiting for approval", approvals, "approval", "", "decide_refund"),
        ("Open tickets", tickets, "ticket", "?status__exact=open", "view_ticket"),
        (
            "Payouts to make",
            Payout.objects.filter(status="due"),
            "manualpayout",
            "?status__exact=due",
            "decide_refund",
        ),
        ("Waiting for goods", returns, "refund", "?status__exact=awaiting_return", "view_refund"),
        ("Failed refunds", failed, "refund", "?status__exact=failed", "view_refund"),
    ]
    cards = [
        {"title": title, "count": rows.count(), "link": reverse(f"admin:refunds_{model}_changelist") + query}
        for title, rows, model, query, permission in queues
        if request.user.has_perm(f"refunds.{permission}")
    ]
    live = Agent.objects.get(is_default=True).live
    model_name = ", then ".join(map(str, models_of(live.config))) if live else ""
    days = int(asked) if (asked := request.GET.get("days", "")) in PERIODS else 30
    period = Period(days)
    charts = []
    if request.user.has_perm("refunds.view_refund"):
        charts += [*about_chats(period), *about_money(period), *about_models(period)]
    if not request.user.has_perm(READ):
        charts = [replace(chart, link="") if "/conversation/" in chart.link else chart for chart in charts]
    return context | {
        "title": "Dashboard",
        "cards": cards,
        "charts": charts,
        "period": period,
        "periods": PERIODS,
        "days": str(days),
        "model_name": model_name,
        "agent": live.config.name if live and Agent.objects.filter(is_archived=False).count() > 1 else "",
        "is_model_failing": bool(model_name)
        and (Notice.objects.filter(key=notice_key(model_name)).exists() or latest_call_failed(period.start)),
    }
