from typing import Any

from django.contrib import admin
from django.contrib.auth.models import User
from django.db.models import Case, QuerySet, When
from django.http import HttpRequest, QueryDict
from django.utils.html import format_html
from django.utils.text import Truncator

from refunds.models import Ticket
from refunds.services.chat import staff_chat, tickets
from refunds.services.permissions import ANSWER, staff_who_may
from support_ui.admin.base import PageAdmin, after_reply, staff
from support_ui.admin.desk import case, forms
from support_ui.templatetags.makegood import state


class AssigneeFilter(admin.SimpleListFilter):
    title = parameter_name = "assignee"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [("me", "Me"), ("nobody", "Nobody")]

    def queryset(self, request: HttpRequest, rows: QuerySet[Ticket]) -> QuerySet[Ticket]:
        assignees = {"me": staff(request), "nobody": None}
        return rows.filter(assignee=assignees[value]) if (value := self.value()) in assignees else rows


@admin.register(Ticket)
class TicketAdmin(PageAdmin):
    list_display = ["__str__", "urgency", "standing", "customer", "reason", "about", "assignee", "created_at"]
    list_filter = ["status", "priority", AssigneeFilter, "reason"]
    list_select_related = ["customer", "assignee", "conversation"]
    search_fields = ["=customer__reference", "customer__name", "summary"]
    ordering = [
        "-status",
        Case(When(priority="urgent", then=0), When(priority="high", then=1), default=2).asc(),
        "id",
    ]
    when_empty = "A ticket appears here when a customer needs a person, or when a payout goes wrong."
    number_prefix = "ticket"
    order_path, customer_path = "order", "customer"
    safe_when_stale = {"reply", "add_note"}
    page_template = "desk/ticket.html"
    buttons = {
        "reply": forms.MessageForm,
        "close": forms.MessageForm,
        "hand_back": forms.MessageForm,
        "assign": forms.AssignForm,
        "add_note": forms.NoteForm,
    }

    def about(self, ticket: Ticket) -> str:
        return Truncator(ticket.summary).chars(80)

    @admin.display(description="Priority")
    def urgency(self, ticket: Ticket) -> str:
        return state(ticket.priority)

    @admin.display(description="Status")
    def standing(self, ticket: Ticket) -> str:
        chat = ticket.conversation
        # A ticket with a key was filed for a fault.
        if ticket.status == Ticket.Status.OPEN and chat and not ticket.key:
            needs_reply = chat.asked_seq > chat.staff_seq
            own = state("open", "Needs a reply") if needs_reply else state("sent", "Replied")
            if chat.is_present:
                return format_html("{} {}", own, state("closed", "In the chat"))
            return format_html(
                "{} {}", own, state("email", "By e-mail") if chat.channel == chat.Channel.EMAIL else ""
            )
        return state(ticket.status)

    def live_mark(self, request: HttpRequest, ticket: Ticket) -> str:
        chats = filter(None, [ticket.conversation, staff_chat.chat_to_reply_in(ticket)])
        return f"{ticket.notes.count()} {[(chat.last_seq, chat.is_present) for chat in chats]}"

    def basis(self, ticket: Ticket) -> dict[str, object]:
        basis: dict[str, object] = {
            "status": ticket.status,
            "priority": ticket.priority,
            "assignee": ticket.assignee or "nobody",
        }
        if (chat := ticket.conversation) and chat.asked_at:
            basis["the customer last wrote"] = case.to_the_second(chat.asked_at)
        return basis | (case.staff_last_wrote(chat) if chat else {})

    def page_context(self, request: HttpRequest, ticket: Ticket) -> dict[str, Any]:
        recent = ticket.customer.conversations.order_by("-updated_at")[:3]
        messages = case.chat_of(*recent, ticket.conversation) if ticket.conversation else []
        return {
            "ticket": ticket,
            "conversation": ticket.conversation,
            "current": staff_chat.chat_to_reply_in(ticket),
            "chat": messages,
            "has_other_chats": len({message.conversation_id for message in messages}) > 1,
            "photos": case.photos_of(ticket.order, ticket.conversation),
            "history": case.history_of(ticket.customer),
            "notes": ticket.notes.select_related("author"),
            "colleagues": staff_who_may(ANSWER),
            "priorities": Ticket.Priority.choices,
            "chosen": (chosen := _chosen(request)),
            "assignee": chosen.get("assignee", ticket.assignee.username if ticket.assignee else ""),
            "priority": chosen.get("priority", ticket.priority),
            "can_reply": request.user.has_perm(ANSWER) and staff_chat.can_be_replied_to(ticket),
            "can_answer": request.user.has_perm(ANSWER) and ticket.status == Ticket.Status.OPEN,
        }

    def reply(self, request: HttpRequest, ticket: Ticket, text: str) -> str:
        staff_chat.reply(ticket_id=ticket.pk, text=text, by=staff(request), may_reopen=True)
        return "Sent. The agent stays silent until you hand the chat back or close the ticket."

    def close(self, request: HttpRequest, ticket: Ticket, text: str) -> str:
        if text:
            self.reply(request, ticket, text)
        tickets.close(ticket_id=ticket.pk, by=staff(request))
        return after_reply(text, f"{ticket} is closed.")

    def hand_back(self, request: HttpRequest, ticket: Ticket, text: str) -> str:
        if text:
            self.reply(request, ticket, text)
            ticket.refresh_from_db()
        if ticket.conversation_id:
            staff_chat.hand_back(conversation_id=ticket.conversation_id, by=staff(request))
        return after_reply(text, "The agent has the chat.")

    def assign(
        self, request: HttpRequest, ticket: Ticket, assignee: User | None, priority: Ticket.Priority
    ) -> str:
        # A report of danger may raise the priority in this very moment, so only a change is written.
        changed = None if priority == ticket.priority else priority
        tickets.assign(ticket_id=ticket.pk, by=staff(request), assignee=assignee, priority=changed)
        return "Saved."

    def add_note(self, request: HttpRequest, ticket: Ticket, note: str) -> str:
        tickets.add_note(ticket=ticket, text=note, by=staff(request))
        return "The note is added. The customer does not see it."


def _chosen(request: HttpRequest) -> dict[str, str]:
    """What a refused form had changed. The rest of it must show what is true now."""
    shown = QueryDict(request.POST.get("basis"))
    sent = {name: request.POST[name] for name in ("assignee", "priority") if name in request.POST}
    return {name: value for name, value in sent.items() if (value or "nobody") != shown.get(name)}
