from typing import Any

from django.contrib import admin, messages
from django.contrib.admin.options import IncorrectLookupParameters
from django.contrib.admin.views.main import ChangeList
from django.core.exceptions import PermissionDenied
from django.db.models import Case, OuterRef, Q, QuerySet, Subquery, Value, When
from django.db.models.fields.json import KT
from django.http import HttpRequest, HttpResponseBadRequest, HttpResponseBase
from django.urls import URLPattern, path, reverse
from django.utils.text import Truncator

from refunds.evaluation.recording import record_scenario
from refunds.models import ClaimRecord, Conversation, Customer, Event, ModelCall, Sample
from refunds.models.conversations import NOT_TAKEN_UP
from refunds.models.event_contents import CustomerMessage
from refunds.models.spending import NANODOLLARS
from refunds.search.transcripts import MOST_MESSAGES, containing_words, is_too_common
from refunds.services.chat import staff_chat, transcripts
from refunds.services.permissions import require
from support_ui.admin.base import ActionForm, PageAdmin, after_reply, customers_named, orders_named, staff
from support_ui.admin.desk import case, forms
from support_ui.admin.desk import conversation_filters as filters
from support_ui.admin.desk.timeline import EventGroup, in_turns
from support_ui.admin.reports.exports import transcripts_file
from support_ui.admin.reports.figures import FigureFilter
from support_ui.admin.reports.outcomes import OUTCOMES


def _search_term(text: str) -> str:
    return text.strip()[:200]


@admin.register(Conversation)
class ConversationAdmin(PageAdmin):
    list_display = [
        "customer_name",
        "channel",
        "first_message",
        "outcome",
        "stars",
        "cost",
        "version",
        "updated_at",
    ]
    list_filter = [
        FigureFilter,
        "channel",
        filters.OutcomeFilter,
        filters.GuardFilter,
        filters.VersionFilter,
        filters.RatingFilter,
        filters.CostFilter,
    ]
    search_fields = ["customer__name"]
    search_help_text = "Words, a customer or an order"
    ordering = ["-updated_at"]
    when_empty = "Every chat appears here, with each step that the agent took."
    list_before_template = "desk/conversations_export.html"
    page_template = "desk/conversation.html"
    buttons = {
        "take_over": forms.MessageForm,
        "hand_back": forms.MessageForm,
        "flag": forms.NoteForm,
        "looks_fine": forms.NoNoteForm,
        "make_scenario": ActionForm,
    }
    safe_when_stale = {"take_over", "flag", "looks_fine", "make_scenario"}

    def get_urls(self) -> list[URLPattern]:
        export = path("export/", self.admin_site.admin_view(self.export), name="refunds_conversation_export")
        return [export, *super().get_urls()]

    def get_search_results(
        self, request: HttpRequest, rows: QuerySet[Conversation], term: str
    ) -> tuple[QuerySet[Conversation], bool]:
        if not (term := _search_term(term)):
            return rows, False
        customers = customers_named(term) | Customer.objects.filter(name__icontains=term)
        claims = ClaimRecord.objects.filter(order__in=orders_named(term)).values("conversation")
        return rows.filter(containing_words(term) | Q(customer__in=customers) | Q(pk__in=claims)), False

    def get_changelist_instance(self, request: HttpRequest) -> ChangeList:
        """Add the costly columns to the rows on this page only."""
        listing: ChangeList = super().get_changelist_instance(request)
        if (term := _search_term(listing.query)) and is_too_common(term):
            notice = f"Only the latest {MOST_MESSAGES:,} messages with these words were searched. Add a word."
            self.message_user(request, notice, messages.WARNING)
        questions = Event.objects.of(CustomerMessage).filter(conversation=OuterRef("pk"))
        rows = Conversation.objects.select_related("customer", "version").prefetch_related("model_calls")
        rows = rows.annotate(
            opening=Subquery(questions.values(text=KT("data__text"))[:1]),
            outcome=Case(*(When(test, Value(label)) for label, test in OUTCOMES.values()), default=Value("")),
        )
        ids = [row.pk for row in listing.result_list]
        listing.result_list = sorted(rows.filter(pk__in=ids), key=lambda row: ids.index(row.pk))
        return listing

    def export(self, request: HttpRequest) -> HttpResponseBase:
        if not self.has_view_permission(request):
            raise PermissionDenied
        try:
            return transcripts_file(super().get_changelist_instance(request).queryset)
        except IncorrectLookupParameters:
            return HttpResponseBadRequest("The list has no such filter.", content_type="text/plain")

    @admin.display(description="Customer")
    def customer_name(self, conversation: Conversation) -> str:
        return str(conversation.customer)

    def first_message(self, conversation: Any) -> str:
        return Truncator(conversation.opening or "").chars(70)

    def outcome(self, conversation: Any) -> str:
        return str(conversation.outcome)

    @admin.display(description="Rating", ordering="rating")
    def stars(self, conversation: Conversation) -> str:
        return "★" * (conversation.rating or 0)

    def cost(self, conversation: Conversation) -> str:
        calls: list[ModelCall] = list(conversation.model_calls.all())
        if any(call.nanodollars is None for call in calls):
            return "Unknown"
        return f"${sum(call.nanodollars or 0 for call in calls) / NANODOLLARS:.4f}" if calls else ""

    def basis(self, conversation: Conversation) -> dict[str, object]:
        return case.staff_last_wrote(conversation)

    def live_mark(self, request: HttpRequest, conversation: Conversation) -> str:
        return f"{conversation.last_seq} {conversation.is_present} {conversation.rating}"

    def page_context(self, request: HttpRequest, conversation: Conversation) -> dict[str, Any]:
        events = list(conversation.events.all())
        later = conversation.customer.conversations.filter(started_at__gt=conversation.started_at)
        return {
            "conversation": conversation,
            "whole": EventGroup(events),
            "turns": in_turns(events),
            "newer": later.exclude(NOT_TAKEN_UP).order_by("started_at").last(),
            # Those of the chat are in its messages.
            "photos": conversation.photos.all() if conversation.channel == Conversation.Channel.EMAIL else [],
            "sample": Sample.objects.filter(conversation=conversation).first(),
        }

    def page_after(self, request: HttpRequest, conversation: Conversation, button: str) -> str:
        if button == "make_scenario":
            return reverse("admin:refunds_shopscenario_change", args=[conversation.scenarios.get().pk])
        if button not in ("flag", "looks_fine") or not hasattr(conversation, "sample"):
            return request.path
        if unread := Sample.objects.filter(verdict=Sample.Verdict.UNREAD).order_by("-day", "id").first():
            return reverse("admin:refunds_conversation_change", args=[unread.conversation_id])
        return reverse("admin:refunds_sample_changelist")

    def take_over(self, request: HttpRequest, conversation: Conversation, text: str) -> str:
        staff_chat.take_over(conversation_id=conversation.pk, by=staff(request), text=text)
        return "Sent." if text and conversation.with_staff else "You have the chat, and the agent is silent."

    def hand_back(self, request: HttpRequest, conversation: Conversation, text: str) -> str:
        if text:
            self.take_over(request, conversation, text)
        staff_chat.hand_back(conversation_id=conversation.pk, by=staff(request))
        return after_reply(text, "The agent has the chat.")

    def flag(self, request: HttpRequest, conversation: Conversation, note: str) -> str:
        ticket = transcripts.flag(conversation_id=conversation.pk, note=note, by=staff(request))
        return f"Flagged, as {str(ticket).lower()}."

    def looks_fine(self, request: HttpRequest, conversation: Conversation) -> str:
        transcripts.pass_sample(conversation_id=conversation.pk, by=staff(request))
        return "Marked as fine."

    def make_scenario(self, request: HttpRequest, conversation: Conversation) -> str:
        require(staff(request), "refunds.add_shopscenario")
        record_scenario(conversation)
        return "It expects what the agent did. If that was wrong, mend it under “expect”."
