from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html
from django.utils.timesince import timesince

from refunds.models import Approval, AuditEntry, Event, Refund
from refunds.rules.policy import PolicyValues
from refunds.services import approvals
from refunds.services.audit_log import subject_of
from refunds.services.conflicts import conflicts_of, doubts_about, in_words
from refunds.wording.cards import itemise
from refunds.wording.policy import policy_in_words
from support_ui.admin.base import PageAdmin, amount_cell, staff, typed, typed_amount
from support_ui.templatetags.makegood import state, test_money


@admin.register(Refund)
class RefundAdmin(PageAdmin):
    list_display = ["__str__", "order_number", "customer", "total", "standing", "created_at"]
    list_filter = ["status"]
    search_fields = ["=order__number", "=order__customer__reference", "order__customer__name"]
    ordering = ["-id"]
    when_empty = "Refunds appear here as the agent decides claims. To grant one yourself, open an order."
    page_template = "desk/refund.html"
    buttons = ("approve", "reject", "receive_goods", "retry", "withdraw")

    def get_queryset(self, request: HttpRequest) -> QuerySet[Refund]:
        refunds: QuerySet[Refund] = super().get_queryset(request)
        return refunds.select_related("order__customer").prefetch_related("order__payments")

    @admin.display(description="Order")
    def order_number(self, refund: Refund) -> str:
        return format_html("{} {}", refund.order, test_money(refund.order))

    def customer(self, refund: Refund) -> str:
        return str(refund.order.customer)

    @admin.display(description="Amount", ordering="amount")
    def total(self, refund: Refund) -> str:
        return amount_cell(refund.money)

    @admin.display(description="Status", ordering="status")
    def standing(self, refund: Refund) -> str:
        return state(refund.status, refund.get_status_display())

    def page_context(self, request: HttpRequest, refund: Refund) -> dict[str, Any]:
        payouts = list(refund.payouts.select_related("payment"))
        chat = Event.objects.filter(conversation=refund.conversation_id, type=Event.Type.MESSAGE)
        others = Refund.objects.filter(order__customer=refund.order.customer_id).exclude(pk=refund.pk)
        can_decide = request.user.has_perm(approvals.DECIDE)
        return {
            "refund": refund,
            "order": refund.order,
            "lines": itemise(refund.lines.all(), refund.currency),
            "payouts": payouts,
            "conflicts": in_words(conflicts_of(refund)) if refund.status in Refund.HOLDING else "",
            "doubts": [(doubt.key, in_words([doubt])) for doubt in doubts_about(refund)],
            "rules": policy_in_words(PolicyValues.model_validate(refund.policy), refund.currency).values(),
            "chat": list(chat.order_by("-seq")[:12])[::-1] if can_decide else [],
            "refunds": others.select_related("order").order_by("-id")[:10],
            "log": AuditEntry.objects.filter(
                subject__in=[subject_of(record) for record in (refund, *payouts)]
            ),
            "can_decide": can_decide,
        }

    def approve(self, request: HttpRequest, refund: Refund) -> str:
        amount = typed_amount(request, refund.currency) if "amount" in request.POST else None
        approved = approvals.approve(
            refund_id=refund.pk,
            by=staff(request),
            amount=amount,
            note=typed(request, "reason"),
            despite=request.POST.getlist("despite"),
        )
        return f"{approved} is approved for {approved.money}."

    def reject(self, request: HttpRequest, refund: Refund) -> str:
        approvals.reject(refund_id=refund.pk, by=staff(request), reason=typed(request, "reason"))
        return f"{refund} is rejected, and the customer has been told why."

    def receive_goods(self, request: HttpRequest, refund: Refund) -> str:
        status = approvals.receive_goods(refund_id=refund.pk, by=staff(request)).get_status_display()
        return f"The goods are marked as received, and the refund of {refund.money} is {status.lower()}."

    def retry(self, request: HttpRequest, refund: Refund) -> str:
        approvals.retry(refund_id=refund.pk, by=staff(request), despite=request.POST.getlist("despite"))
        return f"{refund} is being sent again."

    def withdraw(self, request: HttpRequest, refund: Refund) -> str:
        approvals.withdraw_failed(refund_id=refund.pk, by=staff(request), reason=typed(request, "reason"))
        return f"What was unpaid of {refund} is withdrawn."


@admin.register(Approval)
class ApprovalAdmin(RefundAdmin):
    list_display = ["__str__", "order_number", "customer", "total", "why", "waiting_for"]
    list_filter = []
    ordering = ["id"]
    when_empty = "Nothing is waiting. A refund appears here when the policy wants a person to decide it."

    def has_view_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return request.user.has_perm(approvals.DECIDE)

    def get_queryset(self, request: HttpRequest) -> QuerySet[Refund]:
        return super().get_queryset(request).filter(status=Refund.Status.AWAITING_APPROVAL)

    def get_object(self, request: HttpRequest, object_id: str, from_field: Any = None) -> Any:
        # Whoever comes second to a case must see how it was decided, not a missing page.
        return self.admin_site.get_model_admin(Refund).get_object(request, object_id)

    def page_after(self, request: HttpRequest) -> str:
        return reverse("admin:refunds_approval_changelist")

    def why(self, refund: Refund) -> str:
        return " ".join(signal["text"] for signal in refund.signals)

    def waiting_for(self, refund: Refund) -> str:
        return timesince(refund.created_at, depth=1)
