from typing import Any

from django.contrib import admin, messages
from django.http import HttpRequest
from unfold.admin import ModelAdmin
from unfold.decorators import action

from refunds.models import Agent
from refunds.services.agents import publish
from support_ui.admin.base import staff


@admin.register(Agent)
class AgentAdmin(ModelAdmin):
    list_display = ["name", "live", "has_unpublished_changes"]
    list_select_related = ["live"]
    readonly_fields = ["live"]
    actions_submit_line = ["save_and_publish"]
    fieldsets = [
        (None, {"fields": ["live", "name", "business", "tone", "greeting"]}),
        (
            "Guards",
            {"fields": ["turn_model_calls", "errors_in_a_row", "turn_seconds", "turn_tokens", "turn_cost"]},
        ),
    ]

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    @admin.display(boolean=True)
    def has_unpublished_changes(self, agent: Agent) -> bool:
        return agent.live is None or agent.live.config != agent.draft

    @action(description="Save and publish", permissions=["change"])
    def save_and_publish(self, request: HttpRequest, agent: Agent) -> None:
        version = publish(agent_id=agent.pk, by=staff(request))
        messages.success(request, f"Version {version.number} is live. Chats already open keep theirs.")
