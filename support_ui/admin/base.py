import re
from typing import Any, ClassVar

from django import forms
from django.contrib import admin, messages
from django.contrib.admin.utils import unquote
from django.contrib.auth.models import User
from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.response import TemplateResponse
from django.utils.html import escape, format_html
from django.utils.text import capfirst
from unfold.admin import ModelAdmin

from refunds.rules.errors import Invalid, NotPermitted, Refused
from refunds.rules.money import Money


class ActionForm(forms.Form):
    """The form that a button posts. Use this class itself for a button that has no fields."""

    def __init__(self, request: HttpRequest, record: Any = None) -> None:
        super().__init__(request.POST)
        self.record = record

    def values(self) -> dict[str, Any]:
        """The cleaned data. Raises Invalid as a service does, so that a page reports both in one way."""
        if not self.is_valid():
            raise Invalid({name: str(errors[0]) for name, errors in self.errors.items()})
        return self.cleaned_data


def text_field(limit: int = 2000) -> forms.CharField:
    too_long = {"max_length": f"Write at most {limit:,} characters."}
    return forms.CharField(required=False, max_length=limit, error_messages=too_long)


class ReadOnlyAdmin(ModelAdmin):
    actions = None
    list_per_page = 50
    is_numbered = False
    when_empty = ""
    """What to do next, said on a list that has no rows."""
    list_before_template = "desk/when_empty.html"

    def get_search_results(self, request: HttpRequest, rows: Any, term: str) -> tuple[Any, bool]:
        """Search by the record's number too, as in "Ticket 7" or "#48213"."""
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
    """Shows a record on a page of its own."""

    page_template: str
    buttons: ClassVar[dict[str, type[ActionForm]]] = {}
    """Each button's form. The method of its name gets the form's values, and returns what staff are told."""

    def page_context(self, request: HttpRequest, record: Any) -> dict[str, Any]:
        return {}

    def page_after(self, request: HttpRequest, record: Any, button: str) -> str:
        return request.path

    def live_mark(self, request: HttpRequest, record: Any) -> str:
        """A text that changes whenever the page's `data-live` parts do. The page polls every two seconds."""
        return ""

    def change_view(
        self, request: HttpRequest, object_id: str, form_url: str = "", extra_context: Any = None
    ) -> HttpResponse:
        if not self.has_view_permission(request):
            raise PermissionDenied
        if (record := self.get_object(request, unquote(object_id))) is None:
            raise Http404
        if request.method == "POST":
            button = request.POST.get("do", "")
            if self.press(request, record, button):
                return redirect(self.page_after(request, record, button))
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

    def press(self, request: HttpRequest, record: Any, button: str) -> bool:
        """Run a button's method and show its message or its refusal. Returns whether it succeeded."""
        if button not in self.buttons:
            raise PermissionDenied
        try:
            values = self.buttons[button](request, record).values()
            messages.success(request, escape(getattr(self, button)(request, record, **values)))
        except NotPermitted:
            raise PermissionDenied from None
        except Refused as refusal:
            messages.error(request, escape(capfirst(str(refusal))))
            return False
        return True


def staff(request: HttpRequest) -> User:
    assert isinstance(request.user, User)
    return request.user


def amount_cell(money: Money) -> str:
    return format_html('<span class="amount">{}</span>', money)


def admin_page(request: HttpRequest, template: str, context: dict[str, Any]) -> HttpResponse:
    return TemplateResponse(request, template, admin.site.each_context(request) | context)
