from django.contrib import admin
from django.http import HttpRequest

from refunds.models import Delivery
from refunds.services import webhooks
from refunds.services.permissions import require
from support_ui.admin.base import PageAdmin, staff
from support_ui.templatetags.makegood import state


@admin.register(Delivery)
class DeliveryAdmin(PageAdmin):
    list_display = ["__str__", "type", "order", "standing", "latest_attempt", "created_at"]
    list_filter = ["status"]
    ordering = ["-id"]
    when_empty = "Give an address for webhooks under Shop, and each one appears here."
    page_template = "desk/delivery.html"
    buttons = ("send_again",)

    def order(self, delivery: Delivery) -> str:
        return str(delivery.data["order"] or "")

    @admin.display(description="Status")
    def standing(self, delivery: Delivery) -> str:
        return state(delivery.status)

    def latest_attempt(self, delivery: Delivery) -> str:
        return str(delivery.attempts[-1]["result"]) if delivery.attempts else ""

    def send_again(self, request: HttpRequest, delivery: Delivery) -> str:
        require(staff(request), "refunds.change_delivery")
        webhooks.send_again(delivery_id=delivery.pk)
        return "It is being sent again, under the same id."
