"""What every form for settings does: no editor overwrites another unawares, and no number is misread."""

from typing import Any

from django import forms
from django.contrib.admin.models import LogEntry
from django.contrib.contenttypes.models import ContentType
from django.db.models import Model, QuerySet

from refunds.rules.money import two_readings


def last_change(record: Model) -> LogEntry | None:
    return _changes(record).first()


def overwrite_warning(record: Model, seen: str) -> str:
    """A warning that names who has saved since log entry `seen`. Empty if nobody has."""
    since = _changes(record).filter(pk__gt=int(seen) if seen.isdecimal() and len(seen) < 18 else 0)
    told = [
        f"{change.user} at {change.action_time:%H:%M %Z}: {change.get_change_message()}"
        for change in since[:3]
    ]
    if not told:
        return ""
    advice = "Open it afresh to see that, or save again to replace it."
    return " ".join(["Nothing was saved, since this was changed meanwhile.", *told, advice])


class NoOverwriteForm(forms.ModelForm):
    """A form that refuses, once, to save over another's change. Its page must include studio/seen.html."""

    seen = forms.CharField(required=False, widget=forms.HiddenInput, label="")

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        change = last_change(self.instance) if self.instance.pk else None
        self.initial = {**self.initial, "seen": str(change.pk if change else 0)}

    def clean(self) -> dict[str, Any]:
        super().clean()
        for name in self.changed_data:
            is_number = isinstance(self.fields[name], forms.IntegerField)  # Decimal fields are among these.
            if is_number and (fault := two_readings(self[name].data or "")):
                self.add_error(name, fault)
        if self.instance.pk:
            # Saves take turns from here, so the second sees the first's entry in the log.
            list(type(self.instance).objects.select_for_update(no_key=True).filter(pk=self.instance.pk))
            if warning := overwrite_warning(self.instance, self.cleaned_data.get("seen", "")):
                self.data = self.data.copy()  # type: ignore[attr-defined]
                self.data["seen"] = str(_changes(self.instance)[0].pk)
                raise forms.ValidationError(warning)
        return self.cleaned_data


def _changes(record: Model) -> QuerySet[LogEntry]:
    kind = ContentType.objects.get_for_model(record)
    entries = LogEntry.objects.filter(content_type=kind, object_id=str(record.pk))
    return entries.select_related("user").order_by("-pk")
