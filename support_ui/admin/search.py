"""The search box in the header. It asks the lists, so it finds what they find."""

from typing import Any

from django.contrib import admin
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.http import urlencode

from refunds.models import Customer, Order, Refund, Ticket, Withdrawal
from support_ui.admin.base import admin_page

_MOST_ROWS = 10


def search(request: HttpRequest) -> HttpResponse:
    term, sections = request.GET.get("q", "").strip()[:200], []
    for model in (Order, Customer, Refund, Ticket, Withdrawal) if term else ():
        listing = admin.site.get_model_admin(model)
        if listing.has_view_permission(request):
            found = listing.get_search_results(request, listing.get_queryset(request), term)[0]
            if records := list(found.distinct().order_by("-pk")[: _MOST_ROWS + 1]):
                sections.append(_section(records, term))
    if len(sections) == 1 and len(rows := sections[0]["rows"]) == 1:
        return redirect(rows[0]["link"])
    return admin_page(request, "desk/search.html", {"title": "Search", "term": term, "sections": sections})


def _section(records: list[Any], term: str) -> dict[str, Any]:
    meta = records[0]._meta
    route = f"admin:refunds_{meta.model_name}"
    rows = [
        {"link": reverse(f"{route}_change", args=[record.pk]), "name": str(record), "about": _about(record)}
        for record in records[:_MOST_ROWS]
    ]
    more = f"{reverse(f'{route}_changelist')}?{urlencode({'q': term})}" if len(records) > _MOST_ROWS else ""
    return {"title": meta.verbose_name_plural, "rows": rows, "more": more}


def _about(record: Order | Customer | Refund | Ticket | Withdrawal) -> str:
    match record:
        case Order():
            return f"{record.customer}, {record.money(record.total)}, {record.get_status_display().lower()}"
        case Refund():
            what = f"{record.money} {record.remedy_in_kind}".strip()
            return f"Order {record.order}, {what}, {record.get_status_display().lower()}"
        case Ticket():
            return f"{record.get_reason_display()}, {record.status}"
        case Withdrawal():
            return f"{record.name}, {record.contract}"
        case _:
            return record.email
