"""Tells the fields that an editor changed from those that were sent back as they were shown."""

from collections.abc import Iterable
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.crypto import salted_hmac
from django.utils.html import format_html
from django.utils.text import Truncator


def marks_of(shown: Iterable[forms.BaseForm]) -> str:
    """A mark for each field and each stored value. Sent back as `shown`, they tell what was left alone."""
    marks = []
    for field in (field for form in shown for field in _editable(form)):
        if _is_list(field):
            marks += [_digest(field, tick) for tick in _stored(field)[field.html_name]]
        marks += [_digest(field, None), _mark(field, _stored(field))]
    return " ".join(marks)


def follow_the_record(form: forms.BaseForm) -> None:
    """Put what is stored now into each field, and each tick of a list, that the editor did not change."""
    if not isinstance(form.data, QueryDict) or not (marks := set(form.data.get("shown", "").split())):
        return
    data = form.data.copy()
    for field in _editable(form):
        stored = _stored(field)
        sent = {name: data.getlist(name) for name in stored}
        was_on_the_page = _digest(field, None) in marks
        if not was_on_the_page or _mark(field, sent) in marks:
            followed = stored
        elif _is_list(field):
            followed = {field.html_name: _merged_ticks(field, marks)}
        else:
            followed = sent
            if _mark(field, stored) not in {*marks, _mark(field, sent)}:
                _quote_the_colleague(field)
        for name, values in followed.items():
            data.pop(name, None)
            for value in values:
                data.appendlist(name, value)
    form.data = data


def _merged_ticks(field: forms.BoundField, marks: set[str]) -> list[str]:
    """The stored ticks, without those that the editor took away, and with those that they added."""
    sent, stored = field.data or [], _stored(field)[field.html_name]
    was_shown = {tick for tick in (*sent, *stored) if _digest(field, tick) in marks}
    kept = [tick for tick in stored if tick in sent or tick not in was_shown]
    return [*kept, *(tick for tick in sent if tick not in was_shown and tick not in stored)]


def _quote_the_colleague(field: forms.BoundField) -> None:
    """Where two editors have changed one text, the second should see what they would replace."""
    is_typed = isinstance(field.field.widget, forms.TextInput | forms.Textarea | forms.NumberInput)
    if is_typed and field.data is not None and field.initial is not None:
        words = Truncator(str(field.initial)).chars(1000)
        field.help_text = format_html("Saving this replaces what was saved meanwhile: “{}”", words)


def _is_list(field: forms.BoundField) -> bool:
    return isinstance(field.field, forms.MultipleChoiceField | forms.ModelMultipleChoiceField)


def _editable(form: forms.BaseForm) -> list[forms.BoundField]:
    fields = form.visible_fields()
    return [one for one in fields if not one.field.disabled and not isinstance(one.field, forms.FileField)]


def _stored(field: forms.BoundField) -> dict[str, list[str]]:
    """What a browser would send for the field's stored value."""
    # The admin wraps the widget of a relation.
    widget: Any = getattr(field.field.widget, "widget", field.field.widget)
    value = field.field.prepare_value(field.initial)
    if not hasattr(widget, "widgets_names"):
        return {field.html_name: _as_sent(widget, value)}
    parts = zip(widget.widgets_names, widget.widgets, widget.decompress(value), strict=True)
    return {field.html_name + suffix: _as_sent(one, part) for suffix, one, part in parts}


def _as_sent(widget: forms.Widget, value: Any) -> list[str]:
    if isinstance(widget, forms.CheckboxInput):
        return ["on"] if value else []
    text: Any = widget.format_value(value)
    return text if isinstance(text, list) else [text or ""]


def _mark(field: forms.BoundField, sent: dict[str, list[str]]) -> str:
    # Browsers send line ends of their own, and ticked boxes in the order of the page.
    texts = [sorted("\n".join(text.strip().splitlines()) for text in values) for values in sent.values()]
    return _digest(field, texts)


def _digest(field: forms.BoundField, value: object) -> str:
    row = getattr(field.form, "instance", None)
    # Not by its place on the page, which changes when a row above it is deleted.
    name = (type(row).__name__, row and row.pk, field.name)
    return salted_hmac("shown", repr((name, value))).hexdigest()[:12]
