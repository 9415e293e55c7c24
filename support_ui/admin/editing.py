"""What every form for settings does: no editor overwrites another unawares, and no number is misread."""

import re
from typing import Any

from django import forms
from django.contrib.admin.models import LogEntry
from django.contrib.contenttypes.models import ContentType
from django.db.models import Model, QuerySet
from django.http import QueryDict
from unfold.forms import PaginationInlineFormSet

from refunds.rules.money import two_readings
from support_ui.field_marks import follow_the_record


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
    advice = "The fields that you left alone now show that. Save again to add your own changes."
    return " ".join(["Nothing was saved, since this was changed meanwhile.", *told, advice])


def unused_name(name: str, others: QuerySet[Any]) -> str:
    """Refuse a new record's name if it is taken, as it is when a second tab sends the same form."""
    if others.filter(name__iexact=name).exists():
        kind = others.model._meta.verbose_name
        raise forms.ValidationError(f"Another {kind} is called “{name}”. Give this one a name of its own.")
    return name


def secret_help(field: forms.BoundField, is_stored: bool, variable: str = "") -> str:
    """What to say under a secret, which no page shows again: not even the one that refuses its form."""
    if field.data:
        return "What you typed was not saved, so type it again."
    if is_stored:
        return "It is stored encrypted. Leave it empty to keep it."
    return "It will be stored encrypted." + (f" Or set {variable}." if variable else "")


class FollowingForm(forms.ModelForm):
    """A form that saves only what its editor changed. Its page must include studio/seen.html."""

    def has_changed(self) -> bool:
        # A formset asks this before it validates, and the answer is cached.
        if self.instance.pk:
            follow_the_record(self)
        return super().has_changed()

    def full_clean(self) -> None:
        if self.instance.pk:
            follow_the_record(self)
        super().full_clean()


class FollowingRows(PaginationInlineFormSet):
    """Leaves out the rows that were deleted since the page was shown, and takes in those that were added."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        sent: Any = getattr(self, "data", None)
        if not isinstance(sent, QueryDict) or not self.management_form.is_valid():
            return
        ids = [sent.get(f"{self.prefix}-{place}-id", "") for place in range(self.total_form_count())]
        stored = [str(row.pk) for row in self.get_queryset()]
        # Without marks, nothing would fill in a row that the page did not have.
        stored = [pk for pk in stored if pk in ids or "shown" in sent]
        new_places = {place: stored.index(pk) for place, pk in enumerate(ids) if pk in stored}
        unsaved = [place for place, pk in enumerate(ids) if not pk]
        new_places |= {place: len(stored) + number for number, place in enumerate(unsaved)}
        data = QueryDict(mutable=True)
        for name, values in sent.lists():
            if not (cell := re.fullmatch(rf"{self.prefix}-([0-9]{{1,4}})-(.+)", name)):
                data.setlist(name, values)
            elif int(cell[1]) in new_places:
                data.setlist(f"{self.prefix}-{new_places[int(cell[1])]}-{cell[2]}", values)
        for place, pk in enumerate(stored):
            data[f"{self.prefix}-{place}-id"] = pk
        data[f"{self.prefix}-TOTAL_FORMS"] = str(len(stored) + len(unsaved))
        data[f"{self.prefix}-INITIAL_FORMS"] = str(len(stored))
        self.data = data
        del self.management_form


class NoOverwriteForm(FollowingForm):
    """A form that refuses, once, to save after another's change."""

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
    # A save that changed nothing leaves an entry too.
    return entries.exclude(change_message="[]").select_related("user").order_by("-pk")
