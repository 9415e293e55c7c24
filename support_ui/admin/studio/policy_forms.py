from typing import Any

from django import forms
from django.db import models
from django.utils.text import capfirst
from unfold.widgets import (
    UnfoldAdminCheckboxSelectMultipleWidget,
    UnfoldAdminSelectWidget,
    UnfoldAdminTextInputWidget,
)

from refunds.models import PolicyLimits
from refunds.models.choices import choices
from refunds.rules.money import CURRENCIES, Money, typed_amount
from refunds.rules.terms import Bearer, Problem
from refunds.services.setup.policies import TEMPLATES
from support_ui.admin.base import ActionForm
from support_ui.admin.editing import FollowingForm, NoOverwriteForm

_AMOUNTS = ("review_above", "daily_cap", "photo_above", "late_minimum", "standard_delivery")


class NewPolicyForm(ActionForm):
    template = forms.ChoiceField(choices=list(TEMPLATES.items()))


class BearersWidget(forms.MultiWidget):
    template_name = "studio/bearers.html"

    def __init__(self) -> None:
        super().__init__(
            {
                problem: UnfoldAdminSelectWidget({"aria-label": label}, choices(Bearer))
                for problem, label in choices(Problem)
            }
        )

    def decompress(self, value: dict[str, str] | None) -> list[str]:
        return [(value or {}).get(problem, Bearer.SHOP) for problem in Problem]


class BearersField(forms.MultiValueField):
    """A table of who is charged for each problem."""

    def __init__(self) -> None:
        fields = [forms.ChoiceField(choices=choices(Bearer), required=False) for _ in Problem]
        help_text = "It shows in the finance export. It moves no money between you and them."
        super().__init__(
            fields, widget=BearersWidget, required=False, label="Charged to", help_text=help_text
        )

    def compress(self, bearers: list[str]) -> dict[str, str]:
        return {
            problem: bearer
            for problem, bearer in zip(Problem, bearers, strict=False)
            if bearer not in ("", Bearer.SHOP)
        }


class PolicyForm(NoOverwriteForm):
    problems = forms.MultipleChoiceField(
        label="Problems covered",
        choices=choices(Problem),
        required=False,
        widget=UnfoldAdminCheckboxSelectMultipleWidget,
    )

    borne_by = BearersField()

    def clean(self) -> dict[str, Any]:
        if "edit_again" in self.data:
            raise forms.ValidationError("Nothing is saved yet. Your changes are below.")
        return super().clean()


def _amount_field(name: str) -> forms.CharField:
    field = PolicyLimits._meta.get_field(name)
    assert isinstance(field, models.Field)
    return forms.CharField(
        label=capfirst(field.verbose_name),
        required=not field.has_default(),
        help_text=field.help_text,
        widget=UnfoldAdminTextInputWidget,
    )


class LimitsForm(FollowingForm):
    """A policy's amounts in one currency. Staff type decimals, and the row holds minor units."""

    review_above, daily_cap, photo_above, late_minimum, standard_delivery = map(_amount_field, _AMOUNTS)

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
                    self.cleaned_data[name] = typed_amount(text or "0", self.cleaned_data["currency"])
                except ValueError as error:
                    self.add_error(name, str(error))
        return self.cleaned_data

    def _post_clean(self) -> None:
        # With an amount at fault, the row cannot be built for the model to check.
        if not self.errors:
            super()._post_clean()  # type: ignore[misc]
