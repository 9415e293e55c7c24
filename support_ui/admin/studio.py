"""The pages around an agent's settings: its debug chat, publishing, and its versions."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.contrib import messages
from django.contrib.auth.decorators import permission_required
from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.html import escape
from django.views.decorators.clickjacking import xframe_options_sameorigin

from refunds.agent.capabilities import fault_among
from refunds.evaluation.checks import comparisons, start_check
from refunds.evaluation.debug_chat import DebugChat
from refunds.evaluation.report import summarise
from refunds.models import Agent, AgentConfig, Customer, Event
from refunds.rules.errors import AlreadyDecided, NotFound, Refused
from refunds.rules.order_data import plain_number
from refunds.services import agents
from support_ui.admin.base import admin_page, staff, typed
from support_ui.admin.differences import differences
from support_ui.admin.timeline import Stretch, in_turns

for_editors = permission_required("refunds.change_agent", raise_exception=True)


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
    return _page(request, "debug", chat.agent, context)


@for_editors
def publish(request: HttpRequest, agent_id: int) -> HttpResponse:
    agent = get_object_or_404(Agent, pk=agent_id)
    check, draft = agent.checks.last(), agent.draft
    if request.method == "POST":
        with _reporting(request):
            if request.POST.get("do") == "check":
                start_check(agent=agent)
                return redirect(request.path)
            if fault := fault_among(draft.capabilities.values()):
                raise Refused(f"Nothing was published. {fault}")
            if check is None or str(check.pk) != request.POST.get("check"):
                raise AlreadyDecided("The draft was checked again meanwhile, so nothing was published.")
            version = agents.publish(
                agent_id=agent.pk, by=staff(request), as_seen=AgentConfig(**check.snapshot)
            )
            messages.success(request, f"Version {version.number} is live. Chats already open keep theirs.")
            return redirect("admin:refunds_agent_versions", agent.pk)
    check = check if check and AgentConfig(**check.snapshot) == draft else None
    mark = f"{check.pk} {len(check.trials)} {check.is_running}" if check else ""
    if request.GET.get("unless") == mark:
        return HttpResponse(status=204)
    rows = comparisons(check) if check else []
    context = {
        "differences": list(differences(agent.live.config, draft)) if agent.live else [],
        "check": check,
        "rows": rows,
        "worse": sum(row.is_worse for row in rows),
        "summary": summarise([row.draft for row in rows]) if rows else None,
        "live_mark": mark,
    }
    return _page(request, "publish", agent, context)


@for_editors
def versions(request: HttpRequest, agent_id: int) -> HttpResponse:
    agent = get_object_or_404(Agent, pk=agent_id)
    if request.method == "POST":
        with _reporting(request):
            if (number := request.POST.get("number", "")).isdecimal():
                version = agents.roll_back(agent_id=agent.pk, number=int(number[:9]), by=staff(request))
                messages.success(request, f"Version {version.number} is live. The draft is as you left it.")
            elif "default" in request.POST:
                agents.make_default(agent_id=agent.pk, by=staff(request))
                messages.success(request, "New chats that name no agent now get this one.")
        return redirect(request.path)
    published = list(agent.versions.select_related("published_by").order_by("-number")[:100])
    rows = [
        (version, list(differences(earlier.config, version.config)))
        for version, earlier in zip(published, [*published[1:], published[-1]], strict=True)
    ]
    return _page(request, "versions", agent, {"rows": rows})


def _page(request: HttpRequest, name: str, agent: Agent, context: dict[str, Any]) -> HttpResponse:
    about = {"opts": Agent._meta, "original": agent, "title": str(agent), "tab": name}
    return admin_page(request, f"studio/{name}.html", about | context)


@contextmanager
def _reporting(request: HttpRequest) -> Iterator[None]:
    try:
        yield
    except Refused as refusal:
        messages.error(request, escape(refusal))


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
