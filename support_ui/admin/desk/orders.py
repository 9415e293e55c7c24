from typing import Any
from uuid import uuid4

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.html import format_html

from refunds.models import Customer, Order, Refund
from refunds.services.money.approvals import grant_goodwill
from refunds.services.money.ledger import ledger_of
from refunds.services.permissions import DECIDE
from support_ui.admin.base import PageAdmin, amount_cell, staff
from support_ui.admin.desk import forms
from support_ui.templatetags.makegood import state, test_money


@admin.register(Order)
class OrderAdmin(PageAdmin):
    list_display = ["number", "customer", "merchant", "amount", "standing", "placed_at"]
    list_filter = ["status"]
    search_fields = ["=number", "=customer__reference", "customer__name"]
    when_empty = "Import your shop's export, or send each order with PUT /api/v1/orders/{number}."
    page_template = "desk/order.html"
    buttons = {"goodwill": forms.GoodwillForm}

    def get_queryset(self, request: HttpRequest) -> QuerySet[Order]:
        orders: QuerySet[Order] = super().get_queryset(request)
        return orders.select_related("customer").prefetch_related("payments")

    @admin.display(description="Total", ordering="total")
    def amount(self, order: Order) -> str:
        return amount_cell(order.money(order.total))

    @admin.display(description="Status", ordering="status")
    def standing(self, order: Order) -> str:
        return format_html("{} {}", state(order.status), test_money(order))

    def page_context(self, request: HttpRequest, order: Order) -> dict[str, Any]:
        return {
            "order": order,
            "refunds": order.refunds.all(),
            "available": order.money(ledger_of(order).available()),
            "request_key": uuid4(),
            "can_decide": request.user.has_perm(DECIDE),
        }

    def goodwill(self, request: HttpRequest, order: Order, **values: Any) -> str:
        refund = grant_goodwill(order_id=order.pk, by=staff(request), **values)
        if refund.status == Refund.Status.AWAITING_APPROVAL:
            return f"{refund} of {refund.money} waits in Approvals. {refund.signals[0]['text']}"
        return f"{refund} of {refund.money} is granted."


@admin.register(Customer)
class CustomerAdmin(PageAdmin):
    list_display = ["reference", "name", "email"]
    search_fields = ["=reference", "name", "email"]
    ordering = ["-id"]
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
