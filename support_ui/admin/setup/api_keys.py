from typing import Any

from django.contrib import admin
from django.http import HttpRequest

from refunds.models import ApiKey
from refunds.services.audit_log import log
from support_ui.admin.base import ReadOnlyAdmin, staff


@admin.register(ApiKey)
class ApiKeyAdmin(ReadOnlyAdmin):
    list_display = fields = ["name", "prefix", "may", "created_at"]
    when_empty = "Make a key with the command create_api_key."

    def may(self, key: ApiKey) -> str:
        return ", ".join(key.scopes) or "Everything"

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return request.user.has_perm("refunds.delete_apikey")

    def delete_model(self, request: HttpRequest, key: ApiKey) -> None:
        log(action="api_key.deleted", subject=key, by=staff(request), name=key.name)
        super().delete_model(request, key)
