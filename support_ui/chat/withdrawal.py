"""The public page on which a consumer withdraws from a contract: fill in, confirm, keep the answer."""

from typing import Any
from uuid import uuid4

from django import forms
from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import translation
from django.views.decorators.cache import cache_control
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_http_methods

from refunds.models import Shop
from refunds.services.outbox.mail import can_mail
from refunds.services.people import withdrawals
from refunds.wording.languages import nearest_language
from refunds.wording.phrases import say, template, translatable
from support_ui.chat.pages import text_colour_on


class NoticeForm(forms.Form):
    """Nothing is checked against the orders, and an odd address is only pointed out: any notice counts."""

    key = forms.UUIDField(required=False, widget=forms.HiddenInput)
    name = forms.CharField(max_length=250, widget=forms.TextInput({"autocomplete": "name"}))
    contract = forms.CharField(max_length=250)
    email = forms.CharField(
        max_length=250, widget=forms.TextInput({"autocomplete": "email", "inputmode": "email"})
    )
    items = forms.CharField(max_length=2000, required=False, widget=forms.Textarea({"rows": 2}))

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for field in self.visible_fields():
            field.label = say(f"withdrawal.{field.name}")
        self["items"].help_text = say("withdrawal.items_hint")


# No session is involved, so there is nothing to forge, and a blocked cookie must not lose a notice.
@csrf_exempt
# Forward can show the acknowledgement again only if the browser was allowed to store it.
@cache_control(private=True, no_cache=True)
@require_http_methods(["GET", "HEAD", "POST"])
def withdraw(request: HttpRequest) -> HttpResponse:
    if not withdrawals.takes_withdrawals():
        raise Http404
    asked_for = request.GET.get("language") or translation.get_language_from_request(request)
    with translation.override(nearest_language(asked_for) or "en"):
        words = {key.split(".")[1]: template(key) for key in translatable() if key.startswith("withdrawal.")}
        shop = Shop.objects.get()
        context = {"shop": shop, "words": words, "continue": say("widget.continue")}
        context["on_accent"] = text_colour_on(shop.colour)
        return render(request, "chat/withdrawal.html", context | _step(request))


def _step(request: HttpRequest) -> dict[str, Any]:
    if request.method != "POST":
        return {"form": NoticeForm(initial={"contract": request.GET.get("order", "")})}
    form = NoticeForm(request.POST)
    if not form.is_valid():
        return {"form": form}
    if "confirm" in request.POST:
        key = form.cleaned_data.pop("key") or uuid4()
        notice = withdrawals.record(key=key, **form.cleaned_data)
        return {"notice": notice, "acknowledgement": withdrawals.acknowledgement(notice)}
    # A new key for each look, or going Back to give a second notice would only show the first again.
    form = NoticeForm(form.cleaned_data | {"key": uuid4()})
    is_doubtful = settings.SENDS_MAIL and not can_mail(form.data["email"])
    return {"form": form, "is_checking": "change" not in request.POST, "is_doubtful": is_doubtful}
