"""Forms in the chat, and what customers answer."""

from typing import Any

from django import forms

from refunds.models import Conversation
from refunds.models.event_contents import CustomerMessage, FormCard, FormField
from refunds.rules.errors import Invalid
from refunds.wording import say


def read_answers(conversation: Conversation, seq: int, answers: dict[str, Any]) -> str:
    """Check the answers to the form that this event showed, and give them in words."""
    event = conversation.events.of(FormCard).filter(seq=seq).first()
    if event is None or conversation.events.of(CustomerMessage, form=seq).exists():
        raise Invalid({"form": say("form.unknown")})
    shown = event.content_as(FormCard)
    form = forms.Form({name: "" if value is None else str(value) for name, value in answers.items()})
    form.fields = {field.name: _field(field) for field in shown.fields}
    if not form.is_valid():
        raise Invalid({name: f"{form[name].label}: {errors[0]}" for name, errors in form.errors.items()})
    given = {name: value for name, value in form.cleaned_data.items() if value not in (None, "")}
    return "\n".join([shown.title, *(f"{form[name].label}: {value}" for name, value in given.items())])


def _field(field: FormField) -> forms.Field:
    common: dict[str, Any] = {"label": field.label, "required": field.required}
    match field.type:
        case "number":
            return forms.DecimalField(max_digits=15, **common)
        case "date":
            return forms.DateField(input_formats=["%Y-%m-%d"], **common)
        case "email":
            return forms.EmailField(max_length=254, **common)
        case "choice":
            return forms.ChoiceField(choices=[(option, option) for option in field.options], **common)
    return forms.CharField(max_length=2000 if field.type == "long text" else 200, **common)
