"""A form that cannot be acted on, nor shown again, still gives back what was typed into it."""

import re

from django.contrib import admin
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.text import capfirst
from django.views import csrf, defaults

from support_ui.middleware import View

_SECRET = re.compile(r"password|secret|token|key")
_NOT_TYPED = re.compile(r"_.*|do|basis|seen|shown|confirmed|edit_again|.*_FORMS|.*__.*|.*-(id|policy|agent)")


def unsent_page(request: HttpRequest, cause: str, way_on: str, url: str, status: int) -> HttpResponse:
    typed = {
        _label(name): words
        for name, values in request.POST.lists()
        if not _SECRET.search(name)
        and not _NOT_TYPED.fullmatch(name)
        and (words := "\n".join(values).strip())
    }
    context = {"cause": cause, "typed": typed, "way_on": way_on, "url": url}
    return render(request, "desk/unsent.html", admin.site.each_context(request) | context, status=status)


def _label(name: str) -> str:
    """A field's name in words: "limits-0-review_above" becomes "Limits, row 1: review above"."""
    name = re.sub(r"-([0-9]{1,4})-", lambda row: f", row {int(row[1]) + 1}: ", name)
    return capfirst(re.sub(r"[_-]", " ", name))


def after_logging_out(get_response: View) -> View:
    """The admin would send such a form to the login page, and forget it."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        leads_to = response.get("Location", "")
        if _is_admin_form(request) and leads_to.startswith(f"{reverse('admin:login')}?"):
            return unsent_page(request, "you are no longer logged in", "Log in", leads_to, 403)
        return response

    return middleware


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    """A new login voids the forms of every open tab. Another site's words are not shown."""
    if _is_admin_form(request) and request.headers.get("Sec-Fetch-Site") == "same-origin":
        cause = "that page is from an earlier login"
        return unsent_page(request, cause, "Open it afresh", request.get_full_path(), 403)
    return csrf.csrf_failure(request, reason)


def permission_denied(request: HttpRequest, exception: Exception) -> HttpResponse:
    """A role may be taken away while its page is open."""
    if not request.path.startswith("/admin/"):
        return defaults.permission_denied(request, exception)
    cause = "your roles do not allow it"
    return unsent_page(request, cause, "Go to the dashboard", reverse("admin:index"), 403)


def _is_admin_form(request: HttpRequest) -> bool:
    return request.path.startswith("/admin/") and "csrfmiddlewaretoken" in request.POST
