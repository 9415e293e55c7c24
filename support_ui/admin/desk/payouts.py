from typing import Any

from django.contrib import admin
from django.core.exceptions import PermissionDenied
from django.db.models import Case, Q, QuerySet, Sum, When
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse

from refunds.models import ManualPayout, Payout
from refunds.rules.money import Money
from refunds.rules.terms import GatewayName, Remedy
from refunds.services.money.conflicts import why_unpayable
from refunds.services.money.payouts import mark_failed, mark_paid
from refunds.services.permissions import DECIDE
from refunds.shops.base import mark_of
from support_ui.admin.base import PageAdmin, amount_cell, staff
from support_ui.admin.desk import forms
from support_ui.admin.reports.figures import FigureFilter
from support_ui.templatetags.makegood import state

_SETTLED = (Payout.Status.PAID, Payout.Status.FAILED, Payout.Status.VOID)
_DONE: dict[str, str] = {Remedy.MONEY: "paid", Remedy.CREDIT: "issued", Remedy.REPLACEMENT: "sent"}


class _PayoutList(PageAdmin):
    search_fields = ["=payment__reference", "=gateway_reference", "payment__order__customer__name"]
    order_path, customer_path = "payment__order", "payment__order__customer"
    number_prefix = "payout"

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


@admin.register(Payout)
class PayoutAdmin(_PayoutList):
    """Every payout, with the sums of those that are listed."""

    list_display = ["__str__", "order", "customer", "remedy", "payment", "total", "standing", "paid_at"]
    list_filter = [FigureFilter, "status", "remedy", "refund__currency", "refund__is_test"]
    list_select_related = ["refund", "payment__order__customer"]
    list_before_template = "desk/payout_sums.html"
    ordering = ["-id"]
    when_empty = "Each refund's payouts appear here."

    def has_view_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return request.user.has_perm("refunds.view_refund")

    def get_changelist_instance(self, request: HttpRequest) -> Any:
        listing = super().get_changelist_instance(request)
        paid = listing.queryset.filter(status=Payout.Status.PAID, remedy=Remedy.MONEY).order_by()
        sums = paid.values_list("refund__currency", "refund__is_test").annotate(Sum("amount"))
        listing.sums = [(Money(int(minor), currency), is_test) for currency, is_test, minor in sorted(sums)]
        return listing

    def change_view(self, request: HttpRequest, object_id: str, *args: Any, **kwargs: Any) -> HttpResponse:
        if not self.has_view_permission(request):
            raise PermissionDenied
        if (payout := self.get_object(request, object_id)) is None:
            raise Http404
        return redirect("admin:refunds_refund_change", payout.refund_id)


@admin.register(ManualPayout)
class ManualPayoutAdmin(_PayoutList):
    list_display = ["__str__", "order", "customer", "remedy", "payment", "total", "standing", "created_at"]
    list_filter = ["status", "remedy"]
    ordering = [Case(When(~Q(status__in=_SETTLED), then="id")).asc(nulls_last=True), "-id"]
    when_empty = "Nothing to do. Credit, replacements and refunds of “manual” payments appear here."
    page_template = "desk/payout.html"
    buttons = {"mark_paid": forms.ReferenceForm, "mark_failed": forms.ReferenceForm}

    def has_view_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return request.user.has_perm(DECIDE)

    def get_queryset(self, request: HttpRequest) -> QuerySet[Payout]:
        payouts: QuerySet[Payout] = super().get_queryset(request)
        by_the_shop = Q(payment__gateway=GatewayName.MANUAL) | ~Q(remedy=Remedy.MONEY)
        in_doubt = Q(payment__gateway=GatewayName.WOOCOMMERCE, status=Payout.Status.UNKNOWN)
        # One that has failed becomes void when its refund is retried or withdrawn.
        has_failed = Q(status__in=_SETTLED) & ~Q(failure="")
        manual = payouts.filter(by_the_shop & (Q(status__in=("due", "paid")) | has_failed) | in_doubt)
        return manual.select_related("refund", "payment__order__customer")

    def get_object(self, request: HttpRequest, object_id: str, from_field: Any = None) -> Any:
        # One that has left the list since must show what became of it, and not a missing page.
        return self.admin_site.get_model_admin(Payout).get_object(request, object_id)

    def basis(self, payout: Payout) -> dict[str, object]:
        return {"status": payout.get_status_display().lower(), "doubts": _conflicts(payout) or "none"}

    def page_context(self, request: HttpRequest, payout: Payout) -> dict[str, Any]:
        return {
            "payout": payout,
            "order": payout.payment.order,
            "conflicts": _conflicts(payout),
            "done": _DONE[payout.remedy],
            "mark": mark_of(payout),
        }

    def page_after(self, request: HttpRequest, payout: Payout, button: str) -> str:
        return reverse("admin:refunds_manualpayout_changelist")

    def mark_paid(self, request: HttpRequest, payout: Payout, reference: str) -> str:
        mark_paid(payout_id=payout.pk, by=staff(request), reference=reference)
        return f"{payout} of {payout.money} is marked as {_DONE[payout.remedy]}."

    def mark_failed(self, request: HttpRequest, payout: Payout, reference: str) -> str:
        mark_failed(payout_id=payout.pk, by=staff(request), cause=reference)
        done = _DONE[payout.remedy]
        return f"{payout} is marked as not {done}. Open {payout.refund} to retry or withdraw it."


def _conflicts(payout: Payout) -> str:
    return why_unpayable(payout) if payout.status == Payout.Status.DUE else ""
