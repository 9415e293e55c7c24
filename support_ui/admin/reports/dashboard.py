from typing import Any

from django.http import HttpRequest
from django.urls import reverse

from refunds.agent.llm.models import models_of
from refunds.models import Agent, Payout, Refund, Ticket
from support_ui.admin.reports.charts import Period, about_chats, about_models, about_money

_PERIODS = ("7", "30", "90")


def dashboard(request: HttpRequest, context: dict[str, Any]) -> dict[str, Any]:
    """What waits for a person, and how things have gone, as far as this one may see it."""
    refunds, status = Refund.objects.filter, Refund.Status
    queues = [
        ("Waiting for approval", refunds(status=status.AWAITING_APPROVAL), "approval", "", "decide_refund"),
        (
            "Open tickets",
            Ticket.objects.filter(status="open"),
            "ticket",
            "?status__exact=open",
            "view_ticket",
        ),
        ("Payouts to make", Payout.objects.filter(status="due"), "manualpayout", "", "decide_refund"),
        *(
            (title, refunds(status=value), "refund", f"?status__exact={value}", "view_refund")
            for title, value in (
                ("Waiting for goods", status.AWAITING_RETURN),
                ("Failed refunds", status.FAILED),
            )
        ),
    ]
    cards = [
        {"title": title, "count": rows.count(), "link": reverse(f"admin:refunds_{model}_changelist") + query}
        for title, rows, model, query, permission in queues
        if request.user.has_perm(f"refunds.{permission}")
    ]
    live = Agent.objects.get(is_default=True).live
    model_name = ", then ".join(map(str, models_of(live.config))) if live else ""
    days = int(asked) if (asked := request.GET.get("days", "")) in _PERIODS else 30
    period, charts = Period(days), []
    if request.user.has_perm("refunds.view_refund"):
        charts += [*about_chats(period), *about_money(period), *about_models(period)]
    return context | {
        "title": "Dashboard",
        "cards": cards,
        "charts": charts,
        "period": period,
        "periods": _PERIODS,
        "days": str(days),
        "model_name": model_name,
    }
