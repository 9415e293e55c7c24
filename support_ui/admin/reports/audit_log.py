from django.contrib import admin

from refunds.models import AuditEntry
from support_ui.admin.base import ReadOnlyAdmin


@admin.register(AuditEntry)
class AuditEntryAdmin(ReadOnlyAdmin):
    list_display = fields = ["at", "actor", "action", "subject", "particulars"]
    list_display_links = None
    search_fields = ["=subject", "actor", "action"]
    ordering = ["-id"]

    def particulars(self, entry: AuditEntry) -> str:
        return ", ".join(f"{name}: {value}" for name, value in entry.details.items())
