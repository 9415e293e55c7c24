from datetime import timedelta
from typing import Any
from uuid import uuid4

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils import timezone
from django.utils.html import format_html

from refunds.models import Conversation, Customer, Order, Refund
from refunds.rules.errors import AlreadyDecided
from refunds.services.audit_log import log
from refunds.services.chat.conversations import find_agent, start_conversation
from refunds.services.money.approvals import grant_goodwill
from refunds.services.money.ledger import ledger_of
from refunds.services.permissions import DECIDE, JOIN, require
from support_ui.admin.base import ActionForm, PageAdmin, amount_cell, staff, to_copy
from support_ui.admin.desk import forms
from support_ui.chat import tokens
from support_ui.templatetags.makegood import state, test_money

_ONE_GESTURE = timedelta(minutes=10)


@admin.register(Order)
class OrderAdmin(PageAdmin):
    list_display = ["number", "customer", "merchant", "amount", "standing", "placed_at"]
    list_filter = ["status"]
    search_fields = ["=number", "=customer__reference", "customer__name"]
    when_empty = "Import your shop's export, or send each order with PUT /api/v1/orders/{number}."
    page_template = "desk/order.html"
    buttons = {"goodwill": forms.GoodwillForm, "chat_link": ActionForm}
    safe_when_stale = {"chat_link"}
    order_path, customer_path = "pk", "customer"

    def get_queryset(self, request: HttpRequest) -> QuerySet[Order]:
        orders: QuerySet[Order] = super().get_queryset(request)
        return orders.select_related("customer").prefetch_related("payments")

    @admin.display(description="Total", ordering="total")
    def amount(self, order: Order) -> str:
        return amount_cell(order.money(order.total))

    @admin.display(description="Status", ordering="status")
    def standing(self, order: Order) -> str:
        return format_html("{} {}", state(order.status), test_money(order))

    def basis(self, order: Order) -> dict[str, object]:
        return {"left to refund": order.money(ledger_of(order).available())}

    def live_mark(self, request: HttpRequest, order: Order) -> str:
        return f"{order.received_at} {list(order.refunds.values_list('status', flat=True))}"

    def page_context(self, request: HttpRequest, order: Order) -> dict[str, Any]:
        return {
            "order": order,
            "refunds": order.refunds.all(),
            "available": order.money(ledger_of(order).available()),
            "request_key": uuid4(),
            "agent": find_agent(),
            "can_decide": request.user.has_perm(DECIDE),
        }

    def goodwill(self, request: HttpRequest, order: Order, **values: Any) -> str:
        # After Back, a browser may fill a fresh form with what was typed before.
        same = order.refunds.filter(
            granted_by=staff(request), requested=values["amount"], note=values["reason"]
        )
        recent = same.filter(status__in=Refund.HOLDING, created_at__gt=timezone.now() - _ONE_GESTURE)
        if earlier := recent.exclude(request_key=values["request_key"]).first():
            raise AlreadyDecided(
                f"You have just granted this, as {earlier}. To grant more, give another reason."
            )
        refund = grant_goodwill(order_id=order.pk, by=staff(request), **values)
        if refund.status == Refund.Status.AWAITING_APPROVAL:
            return f"{refund} of {refund.money} waits in Approvals. {refund.signals[0]['text']}"
        return f"{refund} of {refund.money} is granted."

    def chat_link(self, request: HttpRequest, order: Order) -> str:
        require(staff(request), JOIN)
        unused = order.customer.conversations.filter(
            version=find_agent().live,
            channel=Conversation.Channel.CHAT,
            asked_seq=0,
            staff_seq=0,
            blanked_seq=0,
        )
        chat = unused.last() or start_conversation(
            customer_reference=order.customer.reference, is_opened_for_them=True
        )
        log(action="conversation.link_made", subject=chat, by=staff(request), order=order)
        text = f"For 24 hours, whoever has this link can chat as {order.customer}. Send it only to them."
        return to_copy(text, tokens.chat_link(chat.pk))


@admin.register(Customer)
class CustomerAdmin(PageAdmin):
    list_display = ["reference", "name", "email"]
    search_fields = ["=reference", "name", "email"]
    ordering = ["-id"]
    order_path, customer_path = "orders", "pk"
    when_empty = "Customers arrive with their orders."
    page_template = "desk/customer.html"

    def page_context(self, request: HttpRequest, customer: Customer) -> dict[str, Any]:
        refunds = Refund.objects.filter(order__customer=customer).select_related("order").order_by("-id")
        return {
            "customer": customer,
            "orders": customer.orders.prefetch_related("payments")[:50],
            "refunds": refunds[:50],
            "conversations": customer.conversations.order_by("-started_at")[:50],
        }
