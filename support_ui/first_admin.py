"""The one-time link with which a new installation gets its first admin."""

from datetime import timedelta

from django.contrib import messages
from django.contrib.auth import login
from django.contrib.auth.models import User
from django.core import signing
from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.views.decorators.csrf import csrf_exempt
from unfold.forms import UserCreationForm
from unfold.widgets import UnfoldAdminEmailInputWidget, UnfoldAdminTextInputWidget

from refunds.models import Shop
from support_ui.admin.base import admin_page

_SALT = "first admin"
_LASTS = timedelta(hours=24)


class FirstAdminForm(UserCreationForm):
    usable_password = None

    class Meta:
        model = User
        fields = ["username", "email"]
        widgets = {"username": UnfoldAdminTextInputWidget, "email": UnfoldAdminEmailInputWidget}


def first_admin_path() -> str:
    """The path of the set-up link. Empty once there is an admin."""
    if User.objects.filter(is_superuser=True).exists():
        return ""
    return reverse("first_admin", args=[signing.dumps(_SALT, salt=_SALT)])


# Nobody can forge this form without the link, and signing in voids a second tab's CSRF token.
@csrf_exempt
@transaction.atomic
def first_admin(request: HttpRequest, token: str) -> HttpResponse:
    try:
        signing.loads(token, salt=_SALT, max_age=_LASTS)
    except signing.BadSignature:
        raise Http404 from None
    # There is no admin's row to lock yet, so two uses of the link take turns on this one.
    Shop.objects.select_for_update(no_key=True).get()
    if not first_admin_path():
        messages.info(request, "The first admin exists already, so that link does nothing any more.")
        return redirect("admin:index")
    form = FirstAdminForm(request.POST or None, instance=User(is_staff=True, is_superuser=True))
    if form.is_valid():
        login(request, form.save(), backend="django.contrib.auth.backends.ModelBackend")
        return redirect("admin:index")
    return admin_page(request, "desk/first_admin.html", {"title": "Create the first admin", "form": form})
