"""Publishing an agent's draft, and going back to an earlier version."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django import forms
from django.contrib import messages
from django.contrib.auth.decorators import permission_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.html import escape

from refunds.agent.capabilities import conflict_among
from refunds.evaluation.checks import basis_of, comparisons, is_current, start_check, warnings
from refunds.evaluation.report import summarise
from refunds.models import Agent, AgentConfig, AuditEntry
from refunds.rules.errors import AlreadyDecided, Refused
from refunds.services.audit_log import subject_of
from refunds.services.chat.conversations import find_agent
from refunds.services.setup import agents
from support_ui.admin.base import ActionForm, admin_page, basis_text, refuse_if_stale, staff
from support_ui.admin.desk.case import to_the_second
from support_ui.admin.studio.differences import differences

for_editors = permission_required("refunds.change_agent", raise_exception=True)


class PublishForm(ActionForm):
    do = forms.CharField(required=False)
    check = forms.IntegerField(required=False)


class VersionForm(ActionForm):
    number = forms.IntegerField(required=False, min_value=0, max_value=10**9)


@for_editors
def publish(request: HttpRequest, agent_id: int) -> HttpResponse:
    agent = get_object_or_404(Agent, pk=agent_id)
    check = agent.checks.last()
    draft = agent.draft
    if request.method == "POST":
        with _showing_refusals(request):
            sent = PublishForm(request).values()
            if fault := conflict_among(draft.capabilities.values()):
                raise Refused(f"Nothing was {'played' if sent['do'] == 'check' else 'published'}. {fault}")
            if sent["do"] == "check":
                start_check(agent=agent)
                return redirect(request.path)
            if check is None or check.pk != sent["check"]:
                raise AlreadyDecided("The draft was checked again meanwhile, so nothing was published.")
            if agent.live and agent.live.config == draft:
                raise AlreadyDecided(f"This draft is live already, as version {agent.live.number}.")
            refuse_if_stale(request.POST.get("basis"), _standing(agent))
            if not is_current(check, agent):
                changed = "The draft" if AgentConfig(**check.snapshot) != draft else "A policy or a scenario"
                raise AlreadyDecided(f"{changed} has changed since you looked, so nothing was published.")
            checked = AgentConfig(**check.snapshot)
            version = agents.publish(agent_id=agent.pk, by=staff(request), as_seen=checked)
            text = f"You made version {version.number} live. Chats already open keep theirs."
            messages.success(request, text)
            return redirect("admin:refunds_agent_versions", agent.pk)
    is_stale = check is not None and not is_current(check, agent)
    check = None if is_stale else check
    progress = check and (check.pk, len(check.trials), check.is_running)
    basis = basis_text(_standing(agent))
    mark = f"{basis} {basis_of(agent)} {progress}"
    if request.GET.get("unless") == mark:
        return HttpResponse(status=204)
    rows = comparisons(check) if check else []
    context = {
        "differences": list(differences(agent.live.config, draft)) if agent.live else [],
        "check": check,
        "rows": rows,
        "is_stale": is_stale,
        "warnings": list(warnings(check, agent)) if check and check.is_done else [],
        "worse": sum(row.is_worse for row in rows),
        "summary": summarise([row.draft for row in rows]) if rows else None,
        "basis": basis,
        "live_mark": mark,
    }
    return agent_page(request, "publish", agent, context)


@for_editors
def versions(request: HttpRequest, agent_id: int) -> HttpResponse:
    agent = get_object_or_404(Agent, pk=agent_id)
    if request.method == "POST":
        with _showing_refusals(request):
            refuse_if_stale(request.POST.get("basis"), _standing(agent))
            form = VersionForm(request)
            if (number := form.values()["number"]) is not None:
                version = agents.roll_back(agent_id=agent.pk, number=number, by=staff(request))
                text = f"You made version {version.number} live. The draft is as you left it."
                messages.success(request, text)
            elif "default" in form.data:
                agents.make_default(agent_id=agent.pk, by=staff(request))
                messages.success(request, "New chats that name no agent now get this one.")
            elif "archive" in form.data:
                is_archived = form.data["archive"] == "yes"
                agents.archive(agent_id=agent.pk, by=staff(request), is_archived=is_archived)
                messages.success(request, "It is archived." if is_archived else "It takes chats again.")
        return redirect(request.path)
    basis = basis_text(_standing(agent))
    if request.GET.get("unless") == basis:
        return HttpResponse(status=204)
    published = list(agent.versions.select_related("published_by").order_by("-number")[:100])
    rows = [
        (version, list(differences(earlier.config, version.config)))
        for version, earlier in zip(published, [*published[1:], published[-1]], strict=True)
    ]
    context = {
        "rows": rows,
        "going_back": _going_back(agent),
        "default": find_agent(),
        "basis": basis,
        "live_mark": basis,
    }
    return agent_page(request, "versions", agent, context)


def _going_back(agent: Agent) -> AuditEntry | None:
    """The log's entry for the live version, if that was made live again rather than published."""
    changes = ("agent.published", "agent.rolled_back")
    last = AuditEntry.objects.filter(subject=subject_of(agent), action__in=changes).last()
    return last if last and last.action == "agent.rolled_back" else None


def _standing(agent: Agent) -> dict[str, object]:
    going_back = _going_back(agent)
    again = f", made live again by {going_back.actor} at {to_the_second(going_back.at)}" if going_back else ""
    return {
        "live version": f"{agent.live and agent.live.number}{again}",
        "default agent": Agent.objects.get(is_default=True).slug,
        "archived": "yes" if agent.is_archived else "no",
    }


def agent_page(request: HttpRequest, name: str, agent: Agent, context: dict[str, Any]) -> HttpResponse:
    about = {"opts": Agent._meta, "original": agent, "title": str(agent), "tab": name}
    return admin_page(request, f"studio/{name}.html", about | context)


@contextmanager
def _showing_refusals(request: HttpRequest) -> Iterator[None]:
    try:
        yield
    except Refused as refusal:
        messages.error(request, escape(refusal))
