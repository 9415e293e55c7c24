"""The page on which editors chat with an agent's draft."""

from typing import Any

from django import forms
from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils import timezone
from django.views.decorators.clickjacking import xframe_options_sameorigin

from refunds.evaluation.debug_chat import DebugChat
from refunds.models import Agent, Customer, Event, contents
from refunds.models.event_contents import CustomerMessage
from refunds.rules.errors import NotFound, Refused
from refunds.rules.order_data import plain_number
from support_ui.admin.base import ActionForm, basis_text, refuse_if_stale, staff, text_field
from support_ui.admin.desk.timeline import EventGroup, in_turns
from support_ui.admin.studio.publishing import agent_page, for_editors


class DebugForm(ActionForm):
    customer = text_field(250)
    order = text_field(250)
    text = forms.CharField(required=False)
    accept = forms.IntegerField(required=False)
    remedy = forms.CharField(required=False)
    decline = forms.IntegerField(required=False)
    form = forms.IntegerField(required=False)

    def message(self) -> dict[str, Any]:
        """The customer's message, as the widget would send it."""
        values = self.values()
        if values["remedy"]:
            remedy, _, offer = values["remedy"].partition(" ")
            return {"accept": offer, "remedy": remedy}
        for button in ("accept", "decline"):
            if values[button]:
                return {button: values[button]}
        if values["form"]:
            return {"form": values["form"], "answers": self.answers}
        return {"text": values["text"]}

    @property
    def answers(self) -> dict[str, str]:
        return {name: self.data[name] for name in self.data if name.startswith("field")}


@xframe_options_sameorigin
@for_editors
def debug(request: HttpRequest, agent_id: int) -> HttpResponse:
    chat = DebugChat(get_object_or_404(Agent, pk=agent_id), staff(request).pk)
    form, error = DebugForm(request), ""
    if request.method == "POST":
        try:
            if "customer" in form.data or not chat.customer:
                values = form.values()
                chat.start(_find_customer(values["customer"]), values["order"])
            else:
                refuse_if_stale(request.POST.get("basis"), _basis(chat))
                chat.send(form.message())
            # A redirect would lose the answers of a form that the chat has refused.
            if not form.answers or chat.events[-1].type != Event.Type.ERROR:
                return redirect(request.get_full_path())
        except Refused as refusal:
            error = str(refusal)
    events = chat.events
    last_turn = [event for event in events if event.turn == events[-1].turn]
    questions = (Event.Type.OFFER, Event.Type.CHOICES, Event.Type.FORM)
    asked = [event for event in last_turn if event.type in questions]
    is_still_asked = any(str(event.seq) == form.data.get("form") for event in asked if event.type == "form")
    context = {
        "chat": chat,
        "basis": basis_text(_basis(chat)),
        "error": error,
        "typed": request.POST,
        "is_test": True,
        "is_framed": "framed" in request.GET,
        "real_customer": Customer.objects.filter(reference=chat.customer).first(),
        "turns": in_turns(events),
        "whole": EventGroup(events),
        "asked": asked,
        "answers": form.answers if is_still_asked else {},
        "unsent": "" if is_still_asked else "\n".join(filter(None, form.answers.values())),
        "customers": Customer.objects.order_by("-id")[:20],
    }
    return agent_page(request, "debug", chat.agent, context)


def _basis(chat: DebugChat) -> dict[str, object]:
    """A button answers one question of one chat. On a stale page it would answer another."""
    events = chat.events
    started = [f"{timezone.localtime(event.created_at):%H:%M:%S %Z}" for event in events[:1]]
    sent = len(contents(events, CustomerMessage))
    return {"customer": chat.customer, "chat started": "".join(started), "messages sent": sent}


def _find_customer(text: str) -> Customer:
    for match in (Q(reference=text), Q(email__iexact=text), Q(orders__number=plain_number(text))):
        if text and (customer := Customer.objects.filter(match).first()):
            return customer
    raise NotFound("Give a customer's id or e-mail address, or the number of one of their orders.")
