"""What staff type beside the desk's buttons. The services say what must not be empty."""

from typing import Any

from django import forms
from django.http import HttpRequest

from refunds.models import Refund, Ticket
from refunds.rules.errors import Invalid
from refunds.rules.money import typed_amount
from refunds.services.chat.incoming import MAX_MESSAGE_CHARACTERS
from refunds.services.permissions import ANSWER, staff_who_may
from support_ui.admin.base import ActionForm, text_field


class ReasonForm(ActionForm):
    reason = text_field()


class AmountForm(ReasonForm):
    amount = text_field()

    def clean_amount(self) -> int | None:
        if not self.cleaned_data["amount"]:
            raise forms.ValidationError("Type the amount first.")
        try:
            return typed_amount(self.cleaned_data["amount"], self.record.currency)
        except ValueError as error:
            raise forms.ValidationError(str(error)) from None


class DoubtsField(forms.MultipleChoiceField):
    def valid_value(self, value: str) -> bool:
        # A doubt may have gone since the page was shown. The service sets aside only those that stand.
        return True


class RetryForm(ReasonForm):
    despite = DoubtsField(required=False)


class ApproveLessForm(AmountForm, RetryForm):
    pass


class ApproveForm(ApproveLessForm):
    def clean_amount(self) -> None:
        if self.cleaned_data["amount"] and super().clean_amount() != self.record.amount:
            raise forms.ValidationError("You typed another amount. Press Approve less, or clear it.")


class GoodsForm(ReasonForm):
    """How many of each item have come back. A field that is left out means all of them."""

    def __init__(self, request: HttpRequest, record: Refund) -> None:
        super().__init__(request, record)
        self.lines = {f"units_{line.pk}": line for line in record.lines.all() if line.units}
        for name in self.lines:
            self.fields[name] = forms.IntegerField(min_value=0, required=name in self.data)

    def values(self) -> dict[str, Any]:
        if not self.lines.keys().isdisjoint(self.errors):
            raise Invalid({"units": "Give a whole number for each item, or 0."})
        reason = super().values()["reason"]
        typed = {line: self.cleaned_data[name] for name, line in self.lines.items()}
        came = {line.part: line.units if units is None else units for line, units in typed.items()}
        return {"units": came, "reason": reason}


class GoodwillForm(AmountForm):
    request_key = forms.UUIDField(error_messages={"required": "It is incomplete. Please send it again."})


class MessageForm(ActionForm):
    text = text_field(MAX_MESSAGE_CHARACTERS)


class NoteForm(ActionForm):
    note = text_field()


class NoNoteForm(ActionForm):
    def clean(self) -> None:
        if self.data.get("note", "").strip():
            raise forms.ValidationError("You typed what is wrong. Press Flag, or clear it.")


class ReferenceForm(ActionForm):
    reference = text_field(250)


class AssignForm(ActionForm):
    assignee = forms.ModelChoiceField(
        staff_who_may(ANSWER),
        required=False,
        to_field_name="username",
        error_messages={"invalid_choice": "They cannot answer tickets."},
    )
    priority = forms.TypedChoiceField(choices=Ticket.Priority.choices, coerce=Ticket.Priority)


class PulseForm(ActionForm):
    refund = forms.ModelChoiceField(Refund.objects.all(), required=False)


class SwitchForm(ActionForm):
    to = forms.ChoiceField(choices=[("on", "On"), ("off", "Off")])
