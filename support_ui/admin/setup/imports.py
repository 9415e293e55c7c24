"""Uploading an order export, with a preview first."""

import time
from contextlib import suppress
from pathlib import Path
from typing import Any
from uuid import uuid4

from django import forms
from django.conf import settings
from django.contrib.auth.decorators import permission_required
from django.http import HttpRequest, HttpResponse

from refunds.importers.files import open_source
from refunds.importers.notation import AmbiguousDates
from refunds.importers.run import import_orders
from refunds.models import Shop
from refunds.rules.errors import Refused
from refunds.services.audit_log import log
from support_ui.admin.base import admin_page, staff

_MAX_BYTES = 20_000_000
_GONE = (
    "Nothing was done, since this page's file is no longer kept. It has been imported, "
    "you have previewed another since, or it was over an hour old. Choose a file."
)


class ImportForm(forms.Form):
    file = forms.FileField(
        required=False,
        help_text="Shopify's or WooCommerce's export, a plain table, or JSON Lines. Up to 20 MB. "
        "The command import_orders takes larger files.",
    )
    dates = forms.ChoiceField(
        required=False, choices=[("", "As the file shows"), ("dmy", "Day first"), ("mdy", "Month first")]
    )
    stripe = forms.BooleanField(required=False, label="Refund through Stripe where the file holds its ids")
    token = forms.CharField(required=False, widget=forms.HiddenInput)

    def clean_file(self) -> Any:
        if (file := self.cleaned_data["file"]) and file.size > _MAX_BYTES:
            raise forms.ValidationError("It is over 20 MB. Use the command import_orders.")
        return file


@permission_required("refunds.add_order", raise_exception=True)
def upload(request: HttpRequest) -> HttpResponse:
    """Preview an export, or import it once confirmed. In between, the file is kept under a random name."""
    form = ImportForm(request.POST or None, request.FILES or None)
    report = None
    token = form["token"].value() or ""
    # A newly chosen file is always previewed first.
    is_confirmed = "confirmed" in form.data and "file" not in form.files
    if form.is_valid():
        if file := form.cleaned_data["file"]:
            token = _keep(file, staff(request).pk)
        kept = next((path for path in _folder().glob(f"{staff(request).pk}-*") if path.name == token), None)
        try:
            if kept is None:
                was_kept, token = bool(token), ""
                raise Refused(_GONE if was_kept else "Choose a file.")
            dates = form.cleaned_data["dates"] or None
            with kept.open("rb") as opened:
                source = open_source(opened, dates=dates, use_stripe=form.cleaned_data["stripe"])
                report = import_orders(source, dry_run=not is_confirmed)
            if is_confirmed:
                kept.unlink(missing_ok=True)
                log(action="orders.imported", subject=Shop.objects.get(), by=staff(request), **report.counts)
        except Refused as refusal:
            form.add_error("dates" if isinstance(refusal, AmbiguousDates) else "file", str(refusal))
    context = {"form": form, "report": report, "is_done": is_confirmed, "token": token}
    return admin_page(request, "setup/import.html", {"title": "Import orders", **context})


def _keep(file: Any, user_id: int) -> str:
    """Store an upload and return its name. The user's earlier ones go, as do any over an hour old."""
    _folder().mkdir(exist_ok=True)
    for earlier in _folder().iterdir():
        with suppress(FileNotFoundError):  # A colleague's import has just removed it.
            if earlier.name.startswith(f"{user_id}-") or time.time() - earlier.stat().st_mtime > 3600:
                earlier.unlink()
    (path := _folder() / f"{user_id}-{uuid4().hex}").write_bytes(file.read())
    return path.name


def _folder() -> Path:
    return Path(settings.HOME, "imports")
