"""Forms in the chat, and what customers answer."""

from typing import Any

from django import forms

from refunds.models import Conversation, Event
from refunds.rules.errors import Invalid
from refunds.wording import say


def read_answers(conversation: Conversation, seq: int, answers: dict[str, Any]) -> str:
    """Check the answers to the form that this event showed, and give them in words."""
    shown = conversation.events.filter(seq=seq, type=Event.Type.FORM).first()
    if shown is None or conversation.events.filter(type=Event.Type.MESSAGE, data__form=seq).exists():
        raise Invalid({"form": say("form.unknown")})
    form = forms.Form({name: "" if value is None else str(value) for name, value in answers.items()})
    form.fields = {field["name"]: _field(field) for field in shown.data["fields"]}
    if not form.is_valid():
        raise Invalid({name: f"{form[name].label}: {errors[0]}" for name, errors in form.errors.items()})
    given = [
        f"{form[name].label}: {value}" for name, value in form.cleaned_data.items() if value not in (None, "")
    ]
    return "\n".join([shown.data["title"], *given])


def _field(field: dict[str, Any]) -> forms.Field:
    common = {"label": field["label"], "required": field["required"]}
    match field["type"]:
        case "number":
            return forms.DecimalField(max_digits=15, **common)
        case "date":
            return forms.DateField(input_formats=["%Y-%m-%d"], **common)
        case "email":
            return forms.EmailField(max_length=254, **common)
        case "choice":
            return forms.ChoiceField(choices=[(option, option) for option in field["options"]], **common)
    return forms.CharField(max_length=2000 if field["type"] == "long text" else 200, **common)
