from dataclasses import dataclass
from decimal import Decimal
from itertools import groupby
from typing import Any

from django.contrib import admin
from django.db.models import OuterRef, QuerySet, Subquery
from django.db.models.fields.json import KT
from django.http import HttpRequest
from django.utils.text import Truncator

from refunds.models import Conversation, Event
from support_ui.admin.base import PageAdmin


@dataclass(frozen=True, slots=True)
class Stretch:
    """Some events, with what they cost."""

    events: list[Event]

    @property
    def calls(self) -> list[dict[str, Any]]:
        return [event.data for event in self.events if event.type == Event.Type.MODEL_CALL]

    @property
    def tokens(self) -> int:
        return sum(call["input_tokens"] + call["output_tokens"] for call in self.calls)

    @property
    def cost(self) -> str:
        known = sum(Decimal(call["cost"] or 0) for call in self.calls)
        if all(call["cost"] is not None for call in self.calls):
            return f"${known:.4f}"
        return f"${known:.4f} and an unknown amount" if known else "unknown"

    @property
    def seconds(self) -> float | None:
        """From the customer's message to the reply."""
        question = self.events[0]
        replies = [event for event in self.events[1:] if event.data.get("author") == "agent"]
        return (
            (replies[0].created_at - question.created_at).total_seconds()
            if replies and question.turn
            else None
        )


@admin.register(Conversation)
class ConversationAdmin(PageAdmin):
    list_display = ["__str__", "customer", "first_message", "version", "updated_at"]
    list_select_related = ["customer", "version"]
    search_fields = ["=customer__reference", "customer__name"]
    ordering = ["-updated_at"]
    when_empty = "Every chat appears here, with each step that the agent took."
    page_template = "desk/conversation.html"

    def get_queryset(self, request: HttpRequest) -> QuerySet[Conversation]:
        questions = Event.objects.filter(conversation=OuterRef("pk"), type="message", data__author="customer")
        conversations: QuerySet[Conversation] = super().get_queryset(request)
        return conversations.annotate(opening=Subquery(questions.values(text=KT("data__text"))[:1]))

    def first_message(self, conversation: Any) -> str:
        return Truncator(conversation.opening or "").chars(80)

    def page_context(self, request: HttpRequest, conversation: Conversation) -> dict[str, Any]:
        events = list(conversation.events.exclude(type=Event.Type.PROGRESS).order_by("turn", "seq"))
        turns = [Stretch(list(group)) for _, group in groupby(events, key=lambda event: event.turn)]
        return {"conversation": conversation, "whole": Stretch(events), "turns": turns}
