"""The page on which an owner gives the mailbox that customers write to."""

from typing import Any
from urllib.parse import urlsplit

from django import forms
from django.conf import settings
from django.contrib import messages
from django.contrib.auth.decorators import permission_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils import timezone

from refunds.models import Inbox, Notice, Shop
from refunds.models.sealing import seal
from refunds.services.audit_log import log
from refunds.services.mail.inbox import InboxFault, check_inbox
from refunds.services.outbox.notices import clear_notice
from support_ui.admin.base import admin_page, basis_text, is_stale_post, setting_basis, staff
from support_ui.admin.editing import secret_help

_WHERE_A_SECRET_GOES = {"host", "port", "username", "token_url"}


def _secret_field(label: str) -> forms.CharField:
    widget = forms.PasswordInput({"autocomplete": "new-password"})
    return forms.CharField(label=label, required=False, max_length=8000, widget=widget)


class InboxForm(forms.ModelForm):
    secret = _secret_field("Password or token")
    client_secret = _secret_field("OAuth client secret")
    field_order = ["address", "host", "port", "username", "secret"]

    class Meta:
        model = Inbox
        fields = ["address", "host", "port", "username", "uses_oauth", "token_url", "client_id"]
        labels = {
            "address": "The address that customers write to",
            "host": "IMAP server",
            "username": "User name",
            "uses_oauth": "It is an OAuth token",
            "token_url": "OAuth address for tokens",
            "client_id": "OAuth client ID",
        }
        help_texts = {
            "token_url": "With this, give a refresh token above. An access token lasts only an hour."
        }

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for name, variable in (("secret", "MAKEGOOD_SECRET_MAILBOX"), ("client_secret", "")):
            is_stored = bool(getattr(self.instance, f"sealed_{name}"))
            self[name].help_text = secret_help(self[name], is_stored, variable)

    def clean_port(self) -> int:
        if not 0 < (port := int(self.cleaned_data["port"])) < 2**16:
            raise forms.ValidationError("Give a port, such as 993.")
        return port

    def clean_token_url(self) -> str:
        url: str = self.cleaned_data["token_url"]
        if url and not url.startswith("https://") and urlsplit(url).hostname not in settings.PRIVATE_HOSTS:
            raise forms.ValidationError("Give an https address.")
        return url

    def tried(self) -> Inbox:
        """The mailbox as typed, once it has let us in. Raises InboxFault."""
        inbox: Inbox = self.instance
        # A stored secret stays with its own server, or anyone who may edit this could have it sent elsewhere.
        is_another = not inbox.pk or not _WHERE_A_SECRET_GOES.isdisjoint(self.changed_data)
        for name in ("secret", "client_secret"):
            if (typed := self.cleaned_data[name]) or is_another:
                setattr(inbox, f"sealed_{name}", seal(typed) if typed else "")
        if inbox.pk and is_another and not inbox.secret:
            raise InboxFault("Type the password or token anew, since its server or user name has changed.")
        validity, latest = check_inbox(inbox)
        if not inbox.pk or {"host", "username"} & set(self.changed_data):
            inbox.pk, inbox.connected_at, inbox.uid_validity, inbox.last_uid = (
                1,
                timezone.now(),
                validity,
                latest,
            )
        inbox.next_poll_at = timezone.now()
        return inbox


@permission_required("refunds.change_shop", raise_exception=True)
def mailbox(request: HttpRequest) -> HttpResponse:
    inbox = Inbox.objects.first()
    basis = setting_basis("mailbox", inbox, "shop.mailbox_set", "shop.mailbox_removed")
    is_stale = is_stale_post(request, basis)
    if "disconnect" in request.POST:
        if is_stale:
            return redirect(request.path)
        Inbox.objects.all().delete()
        clear_notice(key="inbox")
        log(action="shop.mailbox_removed", subject=Shop.objects.get(), by=staff(request))
        messages.success(request, "The mailbox is no longer read.")
        return redirect(request.path)
    form = InboxForm(request.POST or None, instance=Inbox.objects.first())
    try:
        if not is_stale and form.is_valid():
            form.tried().save()
            log(
                action="shop.mailbox_set",
                subject=Shop.objects.get(),
                by=staff(request),
                host=form.instance.host,
            )
            is_then = "answered" if settings.SENDS_MAIL else "read"
            messages.success(request, f"The mailbox can be read. Mail that comes from now on is {is_then}.")
            return redirect(request.path)
    except InboxFault as fault:
        form.add_error(None, str(fault))
    context = {
        "title": "Mailbox",
        "form": form,
        "inbox": inbox,
        "is_failing": Notice.objects.filter(key="inbox").exists(),
        "basis": basis_text(basis),
        "sends_mail": settings.SENDS_MAIL,
    }
    return admin_page(request, "setup/inbox.html", context)
