from typing import Any

from django import forms
from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from refunds.models import ApiKey
from refunds.models.api_keys import SCOPES
from refunds.services.audit_log import log
from refunds.services.setup.api_keys import create_api_key
from support_ui.admin.base import ReadOnlyAdmin, admin_page, staff, to_copy
from support_ui.admin.editing import unused_name


class NewKeyForm(forms.Form):
    name = forms.CharField(max_length=100, help_text="The program that will use it.")
    scopes = forms.MultipleChoiceField(
        label="It may",
        choices=[(scope, scope) for scope in SCOPES],
        error_messages={"required": "Tick what the program needs."},
        widget=forms.CheckboxSelectMultiple,
    )

    def clean_name(self) -> str:
        return unused_name(self.cleaned_data["name"], ApiKey.objects.all())


@admin.register(ApiKey)
class ApiKeyAdmin(ReadOnlyAdmin):
    list_display = fields = ["name", "prefix", "may", "created_at"]
    when_empty = "Add a key for each of your programs that sends orders or opens chats."

    def has_add_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("refunds.add_apikey")

    def add_view(self, request: HttpRequest, form_url: str = "", extra_context: Any = None) -> HttpResponse:
        if not self.has_add_permission(request):
            raise PermissionDenied
        if (form := NewKeyForm(request.POST or None)).is_valid():
            secret = create_api_key(**form.cleaned_data, by=staff(request))
            messages.success(request, to_copy("Copy the key now. It is not shown again.", secret))
            return redirect("admin:refunds_apikey_changelist")
        return admin_page(
            request, "setup/new_key.html", {"opts": self.opts, "title": "New API key", "form": form}
        )

    def may(self, key: ApiKey) -> str:
        return ", ".join(key.scopes) or "Everything"

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return request.user.has_perm("refunds.delete_apikey")

    def delete_model(self, request: HttpRequest, key: ApiKey) -> None:
        log(action="api_key.deleted", subject=key, by=staff(request), name=key.name)
        super().delete_model(request, key)

    def response_delete(self, request: HttpRequest, obj_display: str, obj_id: Any) -> HttpResponse:
        """Django's leads to the dashboard, since keys cannot be edited."""
        super().response_delete(request, obj_display, obj_id)
        return redirect("admin:refunds_apikey_changelist")
