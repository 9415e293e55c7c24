from typing import Any

from django.contrib import admin
from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect

from refunds.models import Sample
from refunds.services.permissions import READ
from support_ui.admin.base import ReadOnlyAdmin
from support_ui.templatetags.makegood import state


@admin.register(Sample)
class SampleAdmin(ReadOnlyAdmin):
    list_display = ["customer", "day", "standing", "read_by"]
    list_filter = ["verdict"]
    search_fields = ["conversation__customer__name"]
    customer_path = "conversation__customer"
    list_select_related = ["conversation__customer", "read_by"]
    ordering = ["-day", "id"]
    when_empty = "Each day, some of yesterday's chats are drawn at random for you to read."

    def has_view_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return request.user.has_perm(READ)

    def change_view(self, request: HttpRequest, object_id: str, *args: Any, **kwargs: Any) -> HttpResponse:
        if not self.has_view_permission(request):
            raise PermissionDenied
        if (sample := self.get_object(request, object_id)) is None:
            raise Http404
        return redirect("admin:refunds_conversation_change", sample.conversation_id)

    def customer(self, sample: Sample) -> str:
        return str(sample.conversation.customer)

    @admin.display(description="Verdict")
    def standing(self, sample: Sample) -> str:
        return state(sample.verdict, sample.get_verdict_display())
