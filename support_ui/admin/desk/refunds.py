from typing import Any

from django.contrib import admin
from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.html import format_html

from refunds.models import Attendance, AuditEntry, Conversation, Payout, Refund
from refunds.models.refunds import in_return
from refunds.rules.errors import Invalid
from refunds.rules.policy import PolicyValues
from refunds.services.audit_log import subject_of
from refunds.services.chat.languages import latest_conversation
from refunds.services.chat.presence import attending
from refunds.services.money import approvals, returns
from refunds.services.money.approvals import ask_customer
from refunds.services.money.conflicts import conflicts_of, doubts_about, in_words
from refunds.services.orders.feed import refresh_orders
from refunds.services.permissions import DECIDE, READ, has_another_approver
from refunds.wording.cards import receipt_card
from refunds.wording.policy import policy_in_words
from support_ui.admin.base import PageAdmin, amount_cell, staff
from support_ui.admin.desk import case, forms
from support_ui.templatetags.makegood import refund_state, test_money


@admin.register(Refund)
class RefundAdmin(PageAdmin):
    list_display = ["__str__", "order_number", "customer", "total", "standing", "created_at"]
    list_filter = ["status", "remedy"]
    search_fields = ["=order__number", "=order__customer__reference", "order__customer__name"]
    search_help_text = "An order, a customer, a payout's reference, or a return's such as RMA-12."
    ordering = ["-id"]
    when_empty = "Refunds appear here as the agent decides claims. To grant one yourself, open an order."
    number_prefix = "refund"
    order_path, customer_path = "order", "order__customer"
    page_template = "desk/refund.html"
    buttons = {
        "approve": forms.ApproveForm,
        "approve_less": forms.ApproveLessForm,
        "reject": forms.ReasonForm,
        "ask": forms.ReasonForm,
        "receive_goods": forms.GoodsForm,
        "refund_instead": forms.ReasonForm,
        "retry": forms.RetryForm,
        "withdraw": forms.ReasonForm,
    }

    def get_queryset(self, request: HttpRequest) -> QuerySet[Refund]:
        refunds: QuerySet[Refund] = super().get_queryset(request)
        return refunds.select_related("order__customer").prefetch_related("order__payments")

    def get_search_results(self, request: HttpRequest, rows: Any, term: str) -> tuple[Any, bool]:
        if returned := rows.filter(in_return(term)):
            return returned, False
        found, may_repeat = super().get_search_results(request, rows, term)
        if reference := term.strip():
            found |= rows.filter(pk__in=Payout.objects.filter(gateway_reference=reference).values("refund"))
        return found, may_repeat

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
        return refund_state(refund)

    def basis(self, refund: Refund) -> dict[str, object]:
        decided = f", decided by {refund.decided_by}" if refund.decided_by else ""
        asked = case.to_the_second(refund.asked_at) if refund.asked_at else "never"
        return {
            "status": f"{refund.get_status_display().lower()}{decided}",
            "amount": refund.money,
            "the customer was last asked": asked,
        }

    def live_mark(self, request: HttpRequest, refund: Refund) -> str:
        chats = [(chat.last_seq, chat.is_present) for chat in _chats(refund)]
        others = [other.user_id for other in _others_on(refund, request)]
        return f"{refund.asked_at} {refund.answered_at} {refund.order.received_at} {chats} {others}"

    def page_context(self, request: HttpRequest, refund: Refund) -> dict[str, Any]:
        payouts = list(refund.payouts.select_related("payment"))
        chats = _chats(refund)
        can_decide = request.user.has_perm(DECIDE)
        return {
            "refund": refund,
            "order": refund.order,
            "lines": receipt_card(refund).lines,
            "counts": [
                (line, request.POST.get(f"units_{line.pk}", line.units)) for line in refund.lines.all()
            ],
            "payouts": payouts,
            "same_return": Refund.objects.filter(in_return(refund.return_reference)).exclude(pk=refund.pk),
            "needs_a_colleague": refund.granted_by == request.user and has_another_approver(staff(request)),
            "conflicts": in_words(conflicts_of(refund)) if refund.status in Refund.HOLDING else "",
            "doubts": [(doubt.key, in_words([doubt])) for doubt in doubts_about(refund)],
            "rules": policy_in_words(PolicyValues.model_validate(refund.policy), refund.currency).values(),
            "chat": case.chat_of(*chats) if can_decide or request.user.has_perm(READ) else [],
            "is_present": any(chat.is_present for chat in chats),
            "photos": case.photos_of(refund.order, refund.conversation),
            "history": case.history_of(refund.order.customer, without=refund),
            "others": _others_on(refund, request),
            "log": AuditEntry.objects.filter(subject__in=[subject_of(row) for row in (refund, *payouts)]),
            "can_decide": can_decide,
        }

    def press(self, request: HttpRequest, record: Refund, button: str) -> bool:
        if not request.user.has_perm(DECIDE):
            raise PermissionDenied
        return super().press(request, record, button)

    def approve(
        self, request: HttpRequest, refund: Refund, amount: int | None, reason: str, despite: list[str]
    ) -> str:
        if refund.cancels:
            refresh_orders(customer=refund.order.customer.reference)
        approved = approvals.approve(
            refund_id=refund.pk, by=staff(request), amount=amount, note=reason, despite=despite
        )
        return f"{approved} is approved for {approved.money}."

    approve_less = approve

    def reject(self, request: HttpRequest, refund: Refund, reason: str) -> str:
        approvals.reject(refund_id=refund.pk, by=staff(request), reason=reason, status_seen=refund.status)
        told = "never heard of it" if refund.is_goodwill else "has been told why"
        return f"{refund} is rejected, and the customer {told}."

    def ask(self, request: HttpRequest, refund: Refund, reason: str) -> str:
        if not reason:
            raise Invalid({"message": "Write your question first."})
        ask_customer(refund_id=refund.pk, question=reason, by=staff(request))
        return f"The customer has your question. {refund} comes up again when they answer."

    def receive_goods(self, request: HttpRequest, refund: Refund, units: dict[str, int], reason: str) -> str:
        received = returns.receive_goods(refund_id=refund.pk, by=staff(request), units=units, remark=reason)
        status = received.get_status_display().lower()
        rest = (
            f" The rest of {refund.return_reference} still waits." if received.amount < refund.amount else ""
        )
        return f"The goods are marked as received, and the refund of {received.money} is {status}.{rest}"

    def refund_instead(self, request: HttpRequest, refund: Refund, reason: str) -> str:
        money = approvals.refund_instead(refund_id=refund.pk, by=staff(request), remark=reason)
        return f"{money} pays {money.money} in place of the {refund.remedy}."

    def retry(self, request: HttpRequest, refund: Refund, reason: str, despite: list[str]) -> str:
        approvals.retry(refund_id=refund.pk, by=staff(request), despite=despite, remark=reason)
        return f"{refund} is being sent again."

    def withdraw(self, request: HttpRequest, refund: Refund, reason: str) -> str:
        approvals.withdraw_failed(refund_id=refund.pk, by=staff(request), reason=reason)
        return f"What was unpaid of {refund} is withdrawn."


def _chats(refund: Refund) -> list[Conversation]:
    """The conversation in which the refund was claimed, and the customer's latest one."""
    latest = latest_conversation(refund.order.customer_id)
    return list(dict.fromkeys(filter(None, [refund.conversation, latest])))


def _others_on(refund: Refund, request: HttpRequest) -> list[Attendance]:
    return list(attending().filter(refund=refund).exclude(user=staff(request)).select_related("user"))
