from typing import Any

from django.contrib import admin

from refunds.evaluation.scenarios import read_scenario
from refunds.models import ShopScenario
from refunds.rules.errors import Invalid
from refunds.rules.money import typed_amount
from support_ui.admin.base import RecordAdmin
from support_ui.admin.editing import NoOverwriteForm


class ScenarioForm(NoOverwriteForm):
    def clean(self) -> dict[str, Any]:
        data = super().clean()
        try:
            if "text" in data:
                read_scenario(data.get("name", "?"), data["text"]).expected_ledger(read=typed_amount)
        except Invalid as error:
            self.add_error("text", str(error).removeprefix("body: ").removeprefix("file: "))
        return data


@admin.register(ShopScenario)
class ScenarioAdmin(RecordAdmin):
    form = ScenarioForm
    fields = ["name", "text"]
    search_fields = ["name"]
    change_form_before_template = "studio/seen.html"
    list_before_template = "desk/when_empty.html"
    when_empty = (
        "Open a transcript and press “Make it a scenario”. Each is played before an agent is published."
    )
