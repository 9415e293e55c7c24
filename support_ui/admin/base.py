import re
from collections.abc import Callable
from typing import Any, ClassVar

from django.contrib import admin, messages
from django.contrib.admin.utils import unquote
from django.contrib.auth.models import User
from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.response import TemplateResponse
from django.utils.html import format_html
from unfold.admin import ModelAdmin

from refunds.rules.errors import Invalid, NotPermitted, Refused
from refunds.rules.money import Money, to_minor
from refunds.services.chat.events import storable


class ReadOnlyAdmin(ModelAdmin):
    actions = None
    list_per_page = 50
    is_numbered = False
    when_empty = ""
    """What to do next, said on a list that has no rows."""
    list_before_template = "desk/when_empty.html"

    def get_search_results(self, request: HttpRequest, rows: Any, term: str) -> tuple[Any, bool]:
        """Also by number, as in "Ticket 7" or "#48213"."""
        found, may_repeat = super().get_search_results(request, rows, term.strip().lstrip("#"))
        if self.is_numbered and (number := re.fullmatch(r"(?:[A-Za-z]+ )?#?([0-9]{1,15})", term.strip())):
            found |= rows.filter(pk=number[1])
        return found, may_repeat

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False


class PageAdmin(ReadOnlyAdmin):
    """Shows a record on a page of its own. A POST names one of `buttons`, a method that calls a service."""

    page_template: str
    buttons: ClassVar[tuple[str, ...]] = ()

    def page_context(self, request: HttpRequest, record: Any) -> dict[str, Any]:
        return {}

    def page_after(self, request: HttpRequest, record: Any) -> str:
        return request.path

    def live_mark(self, request: HttpRequest, record: Any) -> str:
        """Changes whenever the page's `data-live` parts do. The page asks every two seconds."""
        return ""

    def change_view(
        self, request: HttpRequest, object_id: str, form_url: str = "", extra_context: Any = None
    ) -> HttpResponse:
        if not self.has_view_permission(request):
            raise PermissionDenied
        if (record := self.get_object(request, unquote(object_id))) is None:
            raise Http404
        if request.method == "POST":
            if self.press(request, record):
                return redirect(self.page_after(request, record))
            record = self.get_object(request, unquote(object_id))
        mark = self.live_mark(request, record)
        if request.GET.get("unless") == mark:
            return HttpResponse(status=204)
        context = {
            "opts": self.opts,
            "original": record,
            "title": str(record),
            "live_mark": mark,
            # After a refusal, the forms show what was typed.
            "typed": request.POST,
            **self.page_context(request, record),
        }
        return admin_page(request, self.page_template, context)

    def press(self, request: HttpRequest, record: Any) -> bool:
        if (button := request.POST.get("do")) not in self.buttons:
            raise PermissionDenied
        act: Callable[[HttpRequest, Any], str] = getattr(self, str(button))
        try:
            messages.success(request, format_html("{}", act(request, record)))
        except NotPermitted:
            raise PermissionDenied from None
        except Refused as refusal:
            messages.error(request, format_html("{}", str(refusal)[:1].upper() + str(refusal)[1:]))
            return False
        return True


def staff(request: HttpRequest) -> User:
    assert isinstance(request.user, User)
    return request.user


def typed(request: HttpRequest, name: str, limit: int = 2000) -> str:
    if len(text := request.POST.get(name, "").strip()) > limit:
        raise Invalid({name: f"Write at most {limit:,} characters."})
    return str(storable(text))


def typed_amount(request: HttpRequest, currency: str) -> int:
    try:
        return to_minor(request.POST.get("amount", ""), currency)
    except ValueError as error:
        raise Invalid({"amount": str(error)}) from None


def amount_cell(money: Money) -> str:
    return format_html('<span class="amount">{}</span>', money)


def admin_page(request: HttpRequest, template: str, context: dict[str, Any]) -> HttpResponse:
    return TemplateResponse(request, template, admin.site.each_context(request) | context)
