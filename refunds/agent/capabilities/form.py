from typing import Any, Self

from django import forms

from agentcore import Tool
from refunds.agent.capabilities.base import Context, Kind, optional_arguments, text_area
from refunds.models.event_contents import FormCard, FormField
from refunds.rules.errors import Invalid
from refunds.services.chat.turns import Reply
from refunds.wording import say

_TYPES = ("text", "long text", "number", "date", "email")
_MOST_FIELDS = 12
_EXAMPLE = "Company: text\nNeeded by: date, optional\nSend it as: PDF / Paper"


class Form(Kind):
    key = "form"
    label = "Form"
    purpose = "Fields that the customer fills in. The answers go on a ticket."

    title: str
    questions: str

    @classmethod
    def form_fields(cls, earlier: Self | None) -> dict[str, forms.Field]:
        how = f"One a line, as Label: type. A type is {', '.join(_TYPES)}, or choices with / between."
        help_text = f"{how} Add “, optional” where it is."
        return {
            "title": forms.CharField(max_length=100, help_text="The customer reads it."),
            "questions": text_area("Fields", help_text, limit=4000, initial=_EXAMPLE),
        }

    @classmethod
    def from_form(cls, data: dict[str, Any], earlier: Self | None) -> Self:
        form = cls.model_validate(data)
        if len(form.fields()) > _MOST_FIELDS:
            raise Invalid({"questions": f"A form has at most {_MOST_FIELDS} fields."})
        return form

    def fields(self) -> list[FormField]:
        lines = filter(None, map(str.strip, self.questions.splitlines()))
        return [FormField(name=f"field{number}", **_field(line)) for number, line in enumerate(lines, 1)]

    def tools(self, context: Context) -> list[Tool]:
        async def show() -> str:
            card = FormCard(title=self.title, fields=self.fields())
            context.toolbox.record.question = Reply(say("form.ask"), form=card)
            return "The form is shown."

        context.toolbox.forms[self.name] = f"{self.title}. {self.description}"
        description = f"Show the customer a form, and end your turn. {self.description}"
        return [Tool.from_schema(self.name, description, optional_arguments(), show, ends_run=True)]


def _field(line: str) -> dict[str, Any]:
    parts = line.rpartition(": ") if ": " in line else line.partition(":")
    label, _, kind = map(str.strip, parts)
    plain = kind.removesuffix("optional").rstrip(", ")
    field = {"label": label, "required": plain == kind}
    if label and plain.lower() in _TYPES:
        return field | {"type": plain.lower()}
    if label and len(options := [part.strip() for part in plain.split("/") if part.strip()]) > 1:
        return field | {"type": "choice", "options": options}
    fault = f"“{line}” needs a label, a colon, and one of: {', '.join(_TYPES)}, or A / B."
    raise Invalid({"questions": fault})
