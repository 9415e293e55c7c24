from typing import Any

from django import forms
from unfold.widgets import UnfoldAdminCheckboxSelectMultipleWidget, UnfoldAdminTextInputWidget

from refunds.models import PolicyLimits
from refunds.models.choices import choices
from refunds.rules.money import CURRENCIES, Money, to_minor
from refunds.rules.terms import Problem
from refunds.services.setup.policies import TEMPLATES
from support_ui.admin.base import ActionForm
from support_ui.admin.studio.editing import NoOverwriteForm

_AMOUNTS = ("review_above", "daily_cap", "photo_above", "late_minimum")


class NewPolicyForm(ActionForm):
    template = forms.ChoiceField(choices=list(TEMPLATES.items()))


class PolicyForm(NoOverwriteForm):
    problems = forms.MultipleChoiceField(
        label="Problems covered",
        choices=choices(Problem),
        required=False,
        widget=UnfoldAdminCheckboxSelectMultipleWidget,
    )

    def clean(self) -> dict[str, Any]:
        if "edit_again" in self.data:
            raise forms.ValidationError("Nothing is saved yet. Your changes are below.")
        return super().clean()


def _amount_field(name: str) -> forms.CharField:
    field = PolicyLimits._meta.get_field(name)
    return forms.CharField(help_text=getattr(field, "help_text", ""), widget=UnfoldAdminTextInputWidget)


class LimitsForm(forms.ModelForm):
    """A policy's amounts in one currency. Staff type decimals, and the row holds minor units."""

    review_above, daily_cap, photo_above, late_minimum = map(_amount_field, _AMOUNTS)

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if (row := self.instance).pk:
            shown = {name: Money(getattr(row, name), row.currency).plain for name in _AMOUNTS}
            self.initial = {**self.initial, **shown}

    def clean_currency(self) -> str:
        currency: str = self.cleaned_data["currency"].upper()
        if currency not in CURRENCIES:
            raise forms.ValidationError("Give a currency by its ISO 4217 code, such as USD.")
        return currency

    def clean(self) -> dict[str, Any]:
        super().clean()
        for name in _AMOUNTS:
            text = self.cleaned_data.pop(name, None)
            if text is not None and "currency" in self.cleaned_data:
                try:
                    self.cleaned_data[name] = to_minor(text, self.cleaned_data["currency"])
                except ValueError as error:
                    self.add_error(name, str(error))
        return self.cleaned_data

    def _post_clean(self) -> None:
        # With an amount at fault, the row cannot be built for the model to check.
        if not self.errors:
            super()._post_clean()  # type: ignore[misc]
