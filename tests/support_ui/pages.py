"""The admin, through Django's test client."""

from django.forms import MultiWidget
from django.test import Client
from django.urls import reverse


def page(model, record=None):
    if record is None:
        return reverse(f"admin:refunds_{model}_changelist")
    return reverse(f"admin:refunds_{model}_change", args=[record.pk])


def signed_in(user, **options):
    client = Client(**options)
    client.force_login(user)
    return client


def form_of(client, url):
    """The values that the browser would send for an admin form left as it is."""
    context = client.get(url).context
    forms = [context["adminform"].form]
    for inline in context["inline_admin_formsets"]:
        forms += [inline.formset.management_form, *inline.formset.forms]
    values = {}
    for field in (field for form in forms for field in form if field.value() is not None):
        if isinstance(widget := field.field.widget, MultiWidget):
            names = [field.html_name + suffix for suffix in widget.widgets_names]
            values |= zip(names, widget.decompress(field.value()), strict=True)
        else:
            values[field.html_name] = field.value()
    return values
