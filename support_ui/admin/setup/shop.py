from typing import Any

from django.conf import settings
from django.contrib import admin
from django.contrib.auth.decorators import permission_required
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect
from django.utils.html import format_html
from unfold.widgets import UnfoldAdminColorInputWidget

from refunds.models import Shop
from refunds.services.outbox.notices import clear_notice
from support_ui.admin.audited import AuditedAdmin
from support_ui.admin.base import admin_page
from support_ui.admin.editing import NoOverwriteForm
from support_ui.readiness import run_checks

_CHAT_FIELDS = ["name", "colour", "origins", "snippet", "admits_guests", "contact_note", "away_note"]


@admin.register(Shop)
class ShopAdmin(AuditedAdmin):
    form = NoOverwriteForm
    change_form_before_template = "studio/seen.html"
    readonly_fields = ["snippet"]
    fieldsets = [
        ("The chat", {"fields": _CHAT_FIELDS}),
        ("The desk", {"fields": ["overdue_minutes", "sample_size", "retention_days"]}),
        ("Your own systems", {"fields": ["webhook_url", "orders_url", "connect_refunds"]}),
    ]

    def get_form(self, request: HttpRequest, obj: Any = None, **kwargs: Any) -> Any:
        return super().get_form(request, obj, widgets={"colour": UnfoldAdminColorInputWidget}, **kwargs)

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        return redirect("admin:refunds_shop_change", 1)

    def save_model(self, request: HttpRequest, shop: Shop, form: Any, change: bool) -> None:
        # Saving the whole row would undo any press of the review switch since the row was read.
        shop.save(update_fields=set(form.changed_data) - {"seen"})
        if shop.connect_refunds:
            clear_notice(key="stripe setting")

    def snippet(self, shop: Shop) -> str:
        return format_html("<code>{}</code>", f'<script src="{settings.ADDRESS}/widget.js" defer></script>')


@permission_required("refunds.change_shop", raise_exception=True)
def going_live(request: HttpRequest) -> HttpResponseBase:
    context = {"title": "Going live", "findings": list(run_checks())}
    return admin_page(request, "setup/going_live.html", context)
