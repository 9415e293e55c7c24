"""The desk's pages and actions that belong to no record."""

from collections.abc import Callable
from functools import wraps
from uuid import UUID

from django.contrib import messages
from django.contrib.auth.decorators import permission_required
from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponseBase, JsonResponse
from django.shortcuts import get_object_or_404, redirect
from django.views.decorators.http import require_POST

from refunds.models import Photo, Shop
from refunds.services.chat.presence import attend
from refunds.services.money.approval_queue import review_everything
from refunds.services.permissions import ANSWER, DECIDE
from support_ui.admin.base import staff
from support_ui.admin.desk.approvals import next_case
from support_ui.admin.desk.forms import PulseForm, SwitchForm
from support_ui.admin.navigation import counts
from support_ui.chat.views import photo_response

_View = Callable[[HttpRequest], HttpResponseBase]


def _only_by_its_button(view: _View) -> _View:
    """Back, or the login that a refused form leads to, may open a button's address as if it were a page."""

    @wraps(view)
    def guarded(request: HttpRequest) -> HttpResponseBase:
        return view(request) if request.method == "POST" else redirect("admin:index")

    return guarded


@require_POST
def pulse(request: HttpRequest) -> HttpResponseBase:
    """The heartbeat of an open page: mark its user as present, and return the navigation's counts."""
    if request.user.has_perm(ANSWER) or request.user.has_perm(DECIDE):
        form = PulseForm(request)
        refund = form.cleaned_data["refund"] if form.is_valid() and request.user.has_perm(DECIDE) else None
        attend(user=staff(request), refund_id=refund.pk if refund else None)
    return JsonResponse(counts(request))


@_only_by_its_button
@permission_required(DECIDE, raise_exception=True)
def start_deciding(request: HttpRequest) -> HttpResponseBase:
    address = next_case(request)
    if not address.endswith("/change/"):
        messages.info(request, "No case is free: each is open with a colleague, or waits for its customer.")
    return redirect(address)


@_only_by_its_button
@permission_required(DECIDE, raise_exception=True)
@transaction.atomic
def switch(request: HttpRequest) -> HttpResponseBase:
    if (form := SwitchForm(request)).is_valid():
        is_on = form.cleaned_data["to"] == "on"
        if Shop.objects.select_for_update(no_key=True).get().reviews_everything == is_on:
            messages.info(request, f"The switch was {form.cleaned_data['to']} already, so nothing was done.")
        else:
            review_everything(is_on=is_on, by=staff(request))
    return redirect("desk:connect" if "while_connecting" in request.GET else "admin:index")


@permission_required("refunds.view_photo", raise_exception=True)
def photo(request: HttpRequest, photo_id: UUID) -> HttpResponseBase:
    if not (found := get_object_or_404(Photo, pk=photo_id)).path.exists():
        raise Http404
    return photo_response(found)
