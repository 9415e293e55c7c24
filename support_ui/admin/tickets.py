from typing import Any

from django.contrib import admin
from django.core.exceptions import PermissionDenied
from django.db.models import Case, When
from django.http import HttpRequest
from django.utils.text import Truncator

from refunds.models import Event, Ticket
from refunds.services import tickets
from refunds.services.conversations import MAX_MESSAGE_CHARACTERS
from support_ui.admin.base import PageAdmin, staff, typed
from support_ui.templatetags.makegood import state

_ANSWER = "refunds.change_ticket"


@admin.register(Ticket)
class TicketAdmin(PageAdmin):
    list_display = ["__str__", "customer", "reason", "about", "urgency", "standing", "created_at"]
    list_filter = ["status", "priority", "reason"]
    list_select_related = ["customer"]
    search_fields = ["=customer__reference", "customer__name", "summary"]
    ordering = [
        "-status",
        Case(When(priority="urgent", then=0), When(priority="high", then=1), default=2).asc(),
        "id",
    ]
    when_empty = "A ticket appears here when a customer needs a person, or when a payout goes wrong."
    page_template = "desk/ticket.html"
    buttons = ("reply", "close")

    def about(self, ticket: Ticket) -> str:
        return Truncator(ticket.summary).chars(80)

    @admin.display(description="Priority")
    def urgency(self, ticket: Ticket) -> str:
        return state(ticket.priority)

    @admin.display(description="Status")
    def standing(self, ticket: Ticket) -> str:
        return state(ticket.status)

    def page_context(self, request: HttpRequest, ticket: Ticket) -> dict[str, Any]:
        chat = Event.objects.filter(conversation=ticket.conversation_id, type=Event.Type.MESSAGE)
        return {"ticket": ticket, "chat": chat, "can_answer": request.user.has_perm(_ANSWER)}

    def press(self, request: HttpRequest, record: Ticket) -> bool:
        if not request.user.has_perm(_ANSWER):
            raise PermissionDenied
        return super().press(request, record)

    def reply(self, request: HttpRequest, ticket: Ticket) -> str:
        tickets.reply(
            ticket_id=ticket.pk, text=typed(request, "text", MAX_MESSAGE_CHARACTERS), by=staff(request)
        )
        return "Sent. The agent stays out of this chat until you close the ticket."

    def close(self, request: HttpRequest, ticket: Ticket) -> str:
        if request.POST.get("text", "").strip():
            self.reply(request, ticket)
        tickets.close(ticket_id=ticket.pk, by=staff(request))
        return f"{ticket} is closed."
