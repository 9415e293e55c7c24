from typing import Any

from django.contrib import admin
from django.db.models import Case, Q, QuerySet, When
from django.http import HttpRequest
from django.urls import reverse

from refunds.models import ManualPayout, Payout
from refunds.rules.terms import GatewayName, Remedy
from refunds.services.money.conflicts import why_unpayable
from refunds.services.money.payouts import mark_failed, mark_paid
from refunds.services.permissions import DECIDE
from support_ui.admin.base import ActionForm, PageAdmin, amount_cell, staff
from support_ui.admin.desk import forms
from support_ui.templatetags.makegood import state

_DONE: dict[str, str] = {Remedy.MONEY: "paid", Remedy.CREDIT: "issued", Remedy.REPLACEMENT: "sent"}


@admin.register(ManualPayout)
class ManualPayoutAdmin(PageAdmin):
    list_display = ["__str__", "order", "customer", "remedy", "payment", "total", "standing", "sent_at"]
    search_fields = ["=payment__order__number", "=payment__reference"]
    ordering = [Case(When(status=Payout.Status.DUE, then="id")).asc(nulls_last=True), "-id"]
    when_empty = "Nothing to do. Credit, replacements and refunds of “manual” payments appear here."
    is_numbered = True
    page_template = "desk/payout.html"
    buttons = {"mark_paid": forms.ReferenceForm, "mark_failed": ActionForm}

    def has_view_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return request.user.has_perm(DECIDE)

    def get_queryset(self, request: HttpRequest) -> QuerySet[Payout]:
        payouts: QuerySet[Payout] = super().get_queryset(request)
        by_the_shop = Q(payment__gateway=GatewayName.MANUAL) | ~Q(remedy=Remedy.MONEY)
        manual = payouts.filter(by_the_shop, status__in=("due", "paid"))
        return manual.select_related("refund", "payment__order__customer")

    def order(self, payout: Payout) -> str:
        return payout.payment.order.number

    def customer(self, payout: Payout) -> str:
        return str(payout.payment.order.customer)

    @admin.display(description="Amount")
    def total(self, payout: Payout) -> str:
        return amount_cell(payout.money)

    @admin.display(description="Status")
    def standing(self, payout: Payout) -> str:
        return state(payout.status, payout.get_status_display())

    def page_context(self, request: HttpRequest, payout: Payout) -> dict[str, Any]:
        conflicts = why_unpayable(payout) if payout.status == Payout.Status.DUE else ""
        return {
            "payout": payout,
            "order": payout.payment.order,
            "conflicts": conflicts,
            "done": _DONE[payout.remedy],
        }

    def page_after(self, request: HttpRequest, payout: Payout, button: str) -> str:
        return reverse("admin:refunds_manualpayout_changelist")

    def mark_paid(self, request: HttpRequest, payout: Payout, reference: str) -> str:
        mark_paid(payout_id=payout.pk, by=staff(request), reference=reference)
        return f"{payout} of {payout.money} is marked as {_DONE[payout.remedy]}."

    def mark_failed(self, request: HttpRequest, payout: Payout) -> str:
        mark_failed(payout_id=payout.pk, by=staff(request))
        done = _DONE[payout.remedy]
        return f"{payout} is marked as not {done}. Retry or withdraw {payout.refund} from its ticket."
