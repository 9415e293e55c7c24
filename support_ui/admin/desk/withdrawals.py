from typing import Any

from django.contrib import admin
from django.http import HttpRequest

from refunds.models import Withdrawal
from support_ui.admin.base import ReadOnlyAdmin


@admin.register(Withdrawal)
class WithdrawalAdmin(ReadOnlyAdmin):
    """The record of each notice. The work on it is its return or its ticket."""

    list_display = ["__str__", "received_at", "contract", "name", "is_acknowledged", "refund", "ticket"]
    fields = ["received_at", "name", "contract", "email", "items", "is_acknowledged", "refund", "ticket"]
    list_select_related = ["refund", "ticket"]
    search_fields = ["contract", "name", "email"]
    ordering = ["-id"]
    number_prefix = "notice"
    order_path, customer_path = "refund__order", "customer"
    when_empty = "Notices from the page /withdraw appear here, if a policy has the right of withdrawal."

    def has_view_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return request.user.has_perm("refunds.view_ticket")
