"""The demo's own mail: a page that writes one as a customer would, and shows the answers."""

import time
from email.message import EmailMessage
from email.utils import make_msgid
from pathlib import Path
from typing import Any

from django import forms
from django.conf import settings
from django.core.mail.backends import console
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache

from refunds.services.mail.letters import take_letter
from refunds.services.mail.parsing import parse
from support_ui.demo.shop import customers


class PrintedAndKept(console.EmailBackend):
    def write_message(self, message: Any) -> None:
        super().write_message(message)
        _keep(message.message().as_bytes())


class MailForm(forms.Form):
    sender = forms.EmailField(
        label="From", initial="customer@example.com", widget=forms.EmailInput({"list": "senders"})
    )
    subject = forms.RegexField(r"^[^\r\n]*$", max_length=200, initial="Order 48213")
    text = forms.CharField(widget=forms.Textarea({"rows": 4}), initial="Hello, the biryani was cold.")
    photo = forms.FileField(required=False)


@never_cache
def mail(request: HttpRequest) -> HttpResponse:
    form = MailForm(request.POST or None, request.FILES or None)
    if form.is_valid():
        raw = _letter(**form.cleaned_data).as_bytes()
        _keep(raw)
        take_letter(raw=raw)
        return redirect(request.path)
    senders = [entry["customer"]["email"] for entry in customers()]
    return render(request, "demo/mail.html", {"form": form, "senders": senders, "letters": _letters()})


def _letter(sender: str, subject: str, text: str, photo: Any) -> EmailMessage:
    letter = EmailMessage()
    letter["From"], letter["To"], letter["Subject"] = sender, "help@example.com", subject
    letter["Message-ID"] = make_msgid(domain="example.com")
    letter.set_content(text)
    if photo:
        letter.add_attachment(photo.read(), "image", "jpeg", filename="photo.jpg")
    return letter


def _letters() -> list[dict[str, str]]:
    letters = []
    for file in sorted(_folder().glob("*.eml"), reverse=True)[:10]:
        letter = parse(file.read_bytes())
        body = letter.get_body(("plain",))
        headers = {name.lower(): str(letter[name]) for name in ("From", "To", "Subject")}
        letters.append(headers | {"text": body.get_content() if body else ""})
    return letters


def _keep(raw: bytes) -> None:
    _folder().mkdir(exist_ok=True)
    (_folder() / f"{time.time_ns()}.eml").write_bytes(raw)


def _folder() -> Path:
    return Path(settings.HOME, "mail")
