"""Tells the fields that an editor changed from those that were sent back as they were shown."""

from collections.abc import Iterable
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.crypto import salted_hmac


def marks_of(shown: Iterable[forms.BaseForm]) -> str:
    """A mark for each field's stored value. Sent back as `shown`, they tell what was left alone."""
    return " ".join(_mark(field, _stored(field)) for form in shown for field in _editable(form))


def follow_the_record(form: forms.BaseForm) -> None:
    """Give each field that was sent as it was shown the value that is stored now."""
    if not isinstance(form.data, QueryDict) or not (marks := form.data.get("shown", "").split()):
        return
    data = form.data.copy()
    for field in _editable(form):
        stored = _stored(field)
        if _mark(field, {name: data.getlist(name) for name in stored}) in marks:
            for name, values in stored.items():
                data.pop(name, None)
                for value in values:
                    data.appendlist(name, value)
    form.data = data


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
    row = getattr(field.form, "instance", None)
    # Not by its place on the page, which changes when a row above it is deleted.
    name = (type(row).__name__, row and row.pk, field.name)
    return salted_hmac("shown", repr((name, texts))).hexdigest()[:12]
