from typing import Any

from django.http import HttpRequest
from unfold.admin import ModelAdmin

from refunds.services.audit_log import log
from support_ui.admin.base import staff


class AuditedAdmin(ModelAdmin):
    """Copies Django's own record of each change, which no page shows, into the audit log."""

    def log_addition(self, request: HttpRequest, obj: Any, message: Any) -> Any:
        self._audit(request, obj, "added")
        return super().log_addition(request, obj, message)

    def log_change(self, request: HttpRequest, obj: Any, message: Any) -> Any:
        change = super().log_change(request, obj, message)
        if message:
            self._audit(request, obj, "changed", what=change.get_change_message())
        return change

    def log_deletions(self, request: HttpRequest, queryset: Any) -> Any:
        for record in queryset:
            self._audit(request, record, "deleted")
        return super().log_deletions(request, queryset)

    def _audit(self, request: HttpRequest, record: Any, verb: str, **details: str) -> None:
        log(
            action=f"{self.opts.model_name}.{verb}", subject=record, by=staff(request), name=record, **details
        )
