"""An agent's settings. Save changes only its draft."""

from typing import Any

from django import forms
from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import URLPattern, path
from unfold.admin import ModelAdmin, StackedInline
from unfold.widgets import UnfoldAdminCheckboxSelectMultipleWidget

from refunds.agent import capabilities
from refunds.agent.llm.models import Llm, all_models_of
from refunds.agent.llm.probe import probe
from refunds.evaluation.checks import start_check
from refunds.models import Agent, Capability, LanguageModel, ModelConfig
from refunds.models.agents import SHIPPED_LANGUAGES
from refunds.services.setup.agents import TEMPLATES, create_agent
from refunds.wording.languages import languages
from support_ui.admin.base import admin_page, staff
from support_ui.admin.editing import FollowingForm, FollowingRows, NoOverwriteForm, unused_name
from support_ui.admin.studio import debug_chat, publishing
from support_ui.templatetags.makegood import state

_PERSONA_FIELDS = ["name", "business", "tone", "language", "other_languages", "greeting", "remembers"]
_LIMIT_FIELDS = [
    "uses_built_in_brain",
    "uses_own_words",
    ("turn_model_calls", "errors_in_a_row"),
    ("turn_seconds", "call_seconds"),
    "context_tokens",
    *((f"{scope}_tokens", f"{scope}_cost") for scope in ("turn", "conversation", "customer_day", "shop_day")),
]


class NewAgentForm(forms.Form):
    name = forms.CharField(max_length=100)
    template = forms.ChoiceField(choices=list(TEMPLATES.items()))

    def clean_name(self) -> str:
        return unused_name(self.cleaned_data["name"], Agent.objects.filter(is_archived=False))


class CapabilitiesField(forms.ModelMultipleChoiceField):
    def label_from_instance(self, capability: Capability) -> str:
        return f"{capability} ({capabilities.kinds()[capability.kind].label}): {capability.description}"


class AgentForm(NoOverwriteForm):
    capabilities = CapabilitiesField(
        Capability.objects.all(),
        required=False,
        widget=UnfoldAdminCheckboxSelectMultipleWidget,
        help_text="Make more under Capabilities.",
        error_messages={"invalid_choice": "One that you ticked has been deleted meanwhile. Save again."},
    )

    other_languages = forms.MultipleChoiceField(
        label="Languages that it may switch to",
        required=False,
        choices=lambda: [(code, languages()[code]) for code in SHIPPED_LANGUAGES],
        widget=UnfoldAdminCheckboxSelectMultipleWidget,
        help_text="When a customer clearly writes in one of these, the chat goes on in it.",
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        # An earlier release let the agent have a language with no words, and its form must still save.
        own = {self.instance.language: self.instance.get_language_display()}
        if isinstance(field := self.fields.get("language"), forms.ChoiceField):
            field.choices = list((languages() | own).items())

    def clean_capabilities(self) -> QuerySet[Capability]:
        chosen: QuerySet[Capability] = self.cleaned_data["capabilities"]
        if fault := capabilities.conflict_among(capability.revision_id for capability in chosen):
            raise forms.ValidationError(fault)
        return chosen


class LanguageModelInline(StackedInline):
    model = LanguageModel
    formset = FollowingRows
    extra = 0
    fields = [
        ("name", "position"),
        "job",
        ("base_url", "secret"),
        ("api", "reasoning_effort"),
        ("temperature", "max_output_tokens"),
        ("input_price", "output_price"),
    ]

    def get_formset(self, request: HttpRequest, obj: Any = None, **kwargs: Any) -> Any:
        faults: dict[str, str] = getattr(request, "model_faults", {})

        class Probed(FollowingForm):
            def clean(self) -> None:
                super().clean()
                if fault := faults.get(str(self.prefix)):
                    self.add_error("name", fault)

        return super().get_formset(request, obj, form=Probed, **kwargs)


@admin.register(Agent)
class AgentAdmin(ModelAdmin):
    form = AgentForm
    list_display = ["name", "slug", "live_version", "draft"]
    list_select_related = ["live"]
    ordering = ["-is_default", "is_archived", "id"]
    readonly_fields = ["languages_in_words"]
    actions = None
    compressed_fields = False
    warn_unsaved_form = True
    inlines = [LanguageModelInline]
    change_form_before_template = "studio/seen.html"
    change_form_template = "studio/agent.html"
    fieldsets = [
        ("Persona", {"fields": _PERSONA_FIELDS}),
        ("Capabilities", {"fields": ["capabilities", "has_live_staff", "staff_hours"]}),
        (
            "Limits",
            {"description": "Past any of these, the built-in brain answers.", "fields": _LIMIT_FIELDS},
        ),
    ]

    def get_urls(self) -> list[URLPattern]:
        own = []
        for view in (debug_chat.debug, publishing.publish, publishing.versions):
            route = f"<int:agent_id>/{view.__name__}/"
            own.append(path(route, self.admin_site.admin_view(view), name=f"refunds_agent_{view.__name__}"))
        return [*own, *super().get_urls()]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Agent]:
        agents: QuerySet[Agent] = super().get_queryset(request)
        return agents.prefetch_related("language_models", "capabilities")

    def get_fieldsets(self, request: HttpRequest, obj: Any = None) -> Any:
        *general, limits = self.fieldsets
        if not self.has_change_permission(request, obj):
            fields = ["languages_in_words" if name == "other_languages" else name for name in _PERSONA_FIELDS]
            general[0] = ("Persona", {"fields": fields})
        # The limits are all on language models.
        return [*general, limits] if obj and all_models_of(obj.draft) else general

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def delete_view(self, request: HttpRequest, object_id: str, extra_context: Any = None) -> HttpResponse:
        messages.info(request, "An agent is kept for its transcripts. Archive it instead, under its History.")
        return redirect("admin:refunds_agent_changelist")

    def add_view(self, request: HttpRequest, form_url: str = "", extra_context: Any = None) -> HttpResponse:
        if not self.has_add_permission(request):
            raise PermissionDenied
        if (form := NewAgentForm(request.POST or None)).is_valid():
            agent = create_agent(**form.cleaned_data, by=staff(request))
            text = f"Created. Customers meet it only where the widget or the API names “{agent.slug}”."
            messages.success(request, text)
            return redirect("admin:refunds_agent_change", agent.pk)
        context = {"opts": self.opts, "title": "New agent", "form": form, "templates": TEMPLATES}
        return admin_page(request, "studio/new_agent.html", context)

    def change_view(self, request: HttpRequest, object_id: str, *args: Any, **kwargs: Any) -> Any:
        # Providers are asked before the admin's transaction opens, which on SQLite would hold up every chat.
        agent = self.get_object(request, object_id)
        if request.method == "POST" and agent and self.has_change_permission(request, agent):
            request.model_faults = self.probe(request, agent)  # type: ignore[attr-defined]
        return super().change_view(request, object_id, *args, **kwargs)

    def probe(self, request: HttpRequest, agent: Agent) -> dict[str, str]:
        """Try each changed language model, and return any fault by its form's prefix."""
        formset_class = LanguageModelInline(Agent, self.admin_site).get_formset(request, agent)
        formset = formset_class(data=request.POST, instance=agent)
        changed = [form for form in formset if form.has_changed() and form.is_valid()]
        return {
            form.prefix: probe(Llm(ModelConfig.model_validate(form.instance))).fault
            for form in changed
            if not form.cleaned_data.get("DELETE")
        }

    @admin.display(description="Languages that it may switch to")
    def languages_in_words(self, agent: Agent) -> str:
        return ", ".join(languages()[code] for code in agent.other_languages)

    def save_model(self, request: HttpRequest, agent: Agent, form: Any, change: bool) -> None:
        # Saving the whole row would also write back which version was live when it was read.
        agent.save(update_fields=set(form.fields) - {"capabilities", "seen"})

    def response_change(self, request: HttpRequest, agent: Agent) -> HttpResponse:
        if "publish" in request.POST:
            start_check(agent=Agent.objects.get(pk=agent.pk))
            return redirect("admin:refunds_agent_publish", agent.pk)
        messages.success(request, "The draft is saved. Customers still get the live version.")
        return redirect("admin:refunds_agent_change", agent.pk)

    def live_version(self, agent: Agent) -> str:
        return f"{agent.live.number if agent.live else ''}{', the default' if agent.is_default else ''}"

    def draft(self, agent: Agent) -> str:
        if agent.is_archived:
            return state("archived")
        is_live = agent.live and agent.live.config == agent.draft
        return state("closed", "As live") if is_live else state("open", "Not published")
