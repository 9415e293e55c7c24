from datetime import datetime
from typing import Any

from django.contrib import admin
from django.http import HttpRequest

from refunds.models import Notice, Shop, Webhook
from refunds.services.outbox import webhooks
from refunds.services.permissions import require
from support_ui.admin.base import ActionForm, PageAdmin, staff
from support_ui.templatetags.makegood import state


@admin.register(Webhook)
class WebhookAdmin(PageAdmin):
    list_display = ["__str__", "type", "order", "standing", "latest_attempt", "created_at"]
    list_filter = ["status"]
    search_fields = ["type", "=data__order"]
    customer_path = "customer"
    ordering = ["-id"]
    page_template = "setup/webhook.html"
    buttons = {"send_again": ActionForm}

    @property
    def when_empty(self) -> str:  # type: ignore[override]
        if Shop.objects.get().webhook_url:
            return "None has been sent yet. Each one appears here."
        return "Give an address for webhooks under Shop, and each one appears here."

    def basis(self, webhook: Webhook) -> dict[str, object]:
        return {"status": webhook.get_status_display().lower(), "attempts": len(webhook.attempts)}

    def live_mark(self, request: HttpRequest, webhook: Webhook) -> str:
        return str(list(Notice.objects.filter(key="webhooks").values_list("text", flat=True)))

    def page_context(self, request: HttpRequest, webhook: Webhook) -> dict[str, Any]:
        return {
            "facts": {name: value for name, value in webhook.data.items() if value is not None},
            "attempts": [(datetime.fromisoformat(one["at"]), one["result"]) for one in webhook.attempts],
        }

    def order(self, webhook: Webhook) -> str:
        return str(webhook.data["order"] or "")

    @admin.display(description="Status")
    def standing(self, webhook: Webhook) -> str:
        return state(webhook.status)

    def latest_attempt(self, webhook: Webhook) -> str:
        return str(webhook.attempts[-1]["result"]) if webhook.attempts else ""

    def send_again(self, request: HttpRequest, webhook: Webhook) -> str:
        require(staff(request), "refunds.change_webhook")
        webhooks.send_again(webhook_id=webhook.pk)
        return "It was queued again, under the same id."
