"""Each form of the admin and of the demo acts once, however often the browser sends it.

Django masks the CSRF token afresh for each page that it renders. So two posts with the same token and
the same fields are one form sent twice: by a double click, a reload or Back.
"""

import hashlib
import time
from collections.abc import Callable

from django.conf import settings
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse

from refunds.models import FormPost

_SECONDS_TO_WAIT = 15


def once_only(get_response: Callable[[HttpRequest], HttpResponse]) -> Callable[[HttpRequest], HttpResponse]:
    def middleware(request: HttpRequest) -> HttpResponse:
        if not _is_form(request):
            return get_response(request)
        digest = _digest(request)
        if led_to := _where_an_earlier_one_led(digest, request):
            if request.path.startswith("/admin/"):
                messages.info(request, "That form had been sent already, so it was not acted on again.")
            return redirect(led_to)
        response, post = get_response(request), FormPost.objects.filter(pk=digest)
        # A form that acts answers with a redirect. One that was refused may be sent again.
        if response.status_code == 302:
            post.update(led_to=response["Location"])
        else:
            post.delete()
        return response

    return middleware


def _is_form(request: HttpRequest) -> bool:
    if request.method != "POST":
        return False
    is_staffs = request.path.startswith("/admin/") and request.user.is_staff
    is_demos = settings.DEMO and request.path == "/mail"
    return (is_staffs or is_demos) and "csrfmiddlewaretoken" in request.POST


def _where_an_earlier_one_led(digest: str, request: HttpRequest) -> str:
    """Waits while an earlier post is being handled. Empty if there is none, and this one is to act."""
    deadline = time.monotonic() + _SECONDS_TO_WAIT
    while time.monotonic() < deadline:
        earlier, is_first = FormPost.objects.get_or_create(pk=digest)
        if is_first or earlier.led_to:
            return earlier.led_to
        time.sleep(0.1)
    return reverse("admin:index")


def _digest(request: HttpRequest) -> str:
    files = [(file.name, file.size) for _, uploads in request.FILES.lists() for file in uploads]
    return hashlib.sha256(repr((request.path, list(request.POST.lists()), files)).encode()).hexdigest()
