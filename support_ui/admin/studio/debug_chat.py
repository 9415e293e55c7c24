"""The page on which editors chat with an agent's draft."""

from typing import Any

from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.views.decorators.clickjacking import xframe_options_sameorigin

from refunds.evaluation.debug_chat import DebugChat
from refunds.models import Agent, Customer, Event
from refunds.rules.errors import NotFound, Refused
from refunds.rules.order_data import plain_number
from support_ui.admin.base import staff, typed
from support_ui.admin.desk.timeline import Stretch, in_turns
from support_ui.admin.studio.publishing import agent_page, for_editors


@xframe_options_sameorigin
@for_editors
def debug(request: HttpRequest, agent_id: int) -> HttpResponse:
    chat, error = DebugChat(get_object_or_404(Agent, pk=agent_id), staff(request).pk), ""
    if request.method == "POST":
        try:
            if "customer" in request.POST or not chat.customer:
                chat.start(_find_customer(typed(request, "customer", 250)))
            else:
                chat.send(_debug_message(request))
            return redirect(request.path)
        except Refused as refusal:
            error = str(refusal)
    events = chat.events
    last_turn = [event for event in events if event.turn == events[-1].turn]
    context = {
        "chat": chat,
        "error": error,
        "typed": request.POST,
        "is_test": True,
        "turns": in_turns(events),
        "whole": Stretch(events),
        "asked": [
            one for one in last_turn if one.type in (Event.Type.OFFER, Event.Type.CHOICES, Event.Type.FORM)
        ],
        "customers": Customer.objects.order_by("-id")[:20],
    }
    return agent_page(request, "debug", chat.agent, context)


def _find_customer(text: str) -> Customer:
    for way in (Q(reference=text), Q(email__iexact=text), Q(orders__number=plain_number(text))):
        if text and (customer := Customer.objects.filter(way).first()):
            return customer
    raise NotFound("Give a customer's id or e-mail address, or the number of one of their orders.")


def _debug_message(request: HttpRequest) -> dict[str, Any]:
    post = request.POST
    if "form" in post:
        return {
            "form": post["form"],
            "answers": {name: post[name] for name in post if name.startswith("field")},
        }
    return next(
        ({name: post[name]} for name in ("accept", "decline") if name in post), {"text": post.get("text", "")}
    )
