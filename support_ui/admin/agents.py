from typing import Any

from django.contrib import admin, messages
from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpRequest
from unfold.admin import ModelAdmin, StackedInline
from unfold.decorators import action

from refunds.models import Agent, LanguageModel
from refunds.services.agents import publish
from support_ui.admin.base import staff


class LanguageModelInline(StackedInline):
    model = LanguageModel
    extra = 0
    fields = [
        ("name", "position"),
        ("base_url", "secret"),
        ("api", "reasoning_effort"),
        ("temperature", "max_output_tokens"),
        ("input_price", "output_price"),
    ]


@admin.register(Agent)
class AgentAdmin(ModelAdmin):
    list_display = ["name", "live", "has_unpublished_changes"]
    list_select_related = ["live"]
    ordering = ["id"]
    readonly_fields = ["live"]
    actions_submit_line = ["save_and_publish"]
    inlines = [LanguageModelInline]
    fieldsets = [
        (
            None,
            {
                "fields": [
                    "live",
                    "name",
                    "business",
                    "tone",
                    "language",
                    "greeting",
                    "uses_built_in_brain",
                    "remembers",
                ]
            },
        ),
        ("Guards", {"fields": [("turn_model_calls", "errors_in_a_row"), ("turn_seconds", "context_tokens")]}),
        (
            "Budgets",
            {
                "description": "Over budget, the built-in brain answers.",
                "fields": [
                    (f"{scope}_tokens", f"{scope}_cost")
                    for scope in ("turn", "conversation", "customer_day", "shop_day")
                ],
            },
        ),
    ]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Agent]:
        agents: QuerySet[Agent] = super().get_queryset(request)
        return agents.prefetch_related("language_models")

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    @admin.display(boolean=True)
    def has_unpublished_changes(self, agent: Agent) -> bool:
        return agent.live is None or agent.live.config != agent.draft

    @action(description="Save and publish", permissions=["change"])
    def save_and_publish(self, request: HttpRequest, agent: Agent) -> None:
        def publish_saved() -> None:
            version = publish(agent_id=agent.pk, by=staff(request))
            messages.success(request, f"Version {version.number} is live. Chats already open keep theirs.")

        # Unfold runs this before it saves the models.
        transaction.on_commit(publish_saved)
