from typing import Any

from django.contrib import admin
from django.db.models import Prefetch, QuerySet
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html_join
from django.utils.timesince import timesince

from refunds.models import Approval, Refund
from refunds.services.chat.presence import attending
from refunds.services.money.approval_queue import take_next, waiting
from refunds.services.permissions import DECIDE
from support_ui.admin.base import staff
from support_ui.admin.desk.refunds import RefundAdmin
from support_ui.templatetags.makegood import state


@admin.register(Approval)
class ApprovalAdmin(RefundAdmin):
    list_display = ["__str__", "total", "age", "order_number", "customer", "why", "now"]
    list_filter = []
    ordering = ["created_at", "id"]
    when_empty = "Nothing is waiting. A refund appears here when the policy wants a person to decide it."
    list_before_template = "desk/approvals_start.html"

    def has_view_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return request.user.has_perm(DECIDE)

    def get_queryset(self, request: HttpRequest) -> QuerySet[Refund]:
        open_with = Prefetch("attendances", attending().exclude(user=staff(request)).select_related("user"))
        return waiting().select_related("order__customer").prefetch_related("order__payments", open_with)

    def get_object(self, request: HttpRequest, object_id: str, from_field: Any = None) -> Any:
        # Whoever comes second to a case must see how it was decided, not a missing page.
        return self.admin_site.get_model_admin(Refund).get_object(request, object_id)

    def page_after(self, request: HttpRequest, refund: Refund, button: str) -> str:
        return next_case(request, skip=refund.pk)

    def why(self, refund: Refund) -> str:
        return " ".join(signal["text"] for signal in refund.signals)

    @admin.display(ordering="-created_at")
    def age(self, refund: Refund) -> str:
        return timesince(refund.created_at, depth=1)

    def now(self, refund: Any) -> str:
        labels = [state("open", f"Open with {other.user}") for other in refund.attendances.all()]
        if not refund.is_money:
            labels.append(state(refund.remedy, f"As {refund.remedy}"))
        if refund.asked_at:
            labels.append(state("closed", "Answered") if refund.answered_at else state("asked", "Asked"))
        if refund.in_chat:
            labels.append(state("closed", "In the chat"))
        return format_html_join(" ", "{}", ([label] for label in labels))


def next_case(request: HttpRequest, skip: int | None = None) -> str:
    """Take the next waiting refund for this user, and return its address, or else the queue's."""
    if refund := take_next(by=staff(request), skip=skip):
        return reverse("admin:refunds_approval_change", args=[refund.pk])
    return reverse("admin:refunds_approval_changelist")
