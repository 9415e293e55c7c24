import re
from typing import Any, ClassVar
from urllib.parse import parse_qsl, urlencode

from django import forms
from django.contrib import admin, messages
from django.contrib.admin.helpers import ACTION_CHECKBOX_NAME
from django.contrib.admin.utils import lookup_spawns_duplicates, unquote
from django.contrib.auth.models import User
from django.core.exceptions import PermissionDenied
from django.db.models import Q, QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.response import TemplateResponse
from django.urls import reverse
from django.utils import timezone
from django.utils.html import conditional_escape, escape, format_html
from django.utils.safestring import SafeString
from django.utils.text import capfirst
from unfold.admin import ModelAdmin

from refunds.models import AuditEntry, Customer, Order, Shop
from refunds.models.orders import mailbox_of
from refunds.rules.errors import AlreadyDecided, Invalid, NotPermitted, Refused
from refunds.rules.money import Money
from refunds.rules.order_data import plain_number
from refunds.services.audit_log import subject_of
from support_ui.admin.unsent import unsent_page


class ActionForm(forms.Form):
    """The form that a button posts. Use this class itself for a button that has no fields."""

    def __init__(self, request: HttpRequest, record: Any = None) -> None:
        super().__init__(request.POST)
        self.record = record

    def values(self) -> dict[str, Any]:
        """The cleaned data. Raises Invalid as a service does, so that a page reports both in one way."""
        if faults := self.non_field_errors():
            raise Refused(str(faults[0]))
        if not self.is_valid():
            raise Invalid({name: str(errors[0]) for name, errors in self.errors.items()})
        return self.cleaned_data


def text_field(limit: int = 2000) -> forms.CharField:
    too_long = {"max_length": f"Write at most {limit:,} characters."}
    return forms.CharField(required=False, max_length=limit, error_messages=too_long)


def orders_named(term: str) -> QuerySet[Order]:
    number = plain_number(term)
    return Order.objects.filter(number__in={number, number.upper()})


def customers_named(term: str) -> QuerySet[Customer]:
    by_address = Q(mailbox=mailbox) if (mailbox := mailbox_of(term)) else Q(pk__in=[])
    return Customer.objects.filter(Q(reference=term.strip()) | by_address)


class RecordAdmin(ModelAdmin):
    def answer_deleted(self, request: HttpRequest) -> HttpResponse:
        """Lead to the list, by way of what was typed if the record's own form was sent."""
        url = self._list_url
        if "seen" in request.POST:
            cause = f"this {self.opts.verbose_name} has been deleted meanwhile"
            return unsent_page(request, cause, f"See the {self.opts.verbose_name_plural}", url, 404)
        messages.warning(request, f"That {self.opts.verbose_name} does not exist. It may have been deleted.")
        return redirect(url)

    def why_it_must_stay(self, record: Any) -> str:
        """What keeps a record from being deleted, whoever asks. Empty if nothing does."""
        return ""

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return not (obj and self.why_it_must_stay(obj)) and bool(super().has_delete_permission(request, obj))

    def delete_view(self, request: HttpRequest, object_id: str, extra_context: Any = None) -> Any:
        record = self.get_object(request, unquote(object_id)) if self.has_delete_permission(request) else None
        if record and (cause := self.why_it_must_stay(record)):
            messages.error(request, escape(f"Nothing was deleted. {cause}"))
            return redirect(self._list_url)
        return super().delete_view(request, object_id, extra_context)

    def response_action(self, request: HttpRequest, queryset: QuerySet[Any]) -> Any:
        """Django passes over the chosen rows that have gone, and says nothing."""
        chosen = set(request.POST.getlist(ACTION_CHECKBOX_NAME))
        left = self.get_queryset(request).filter(pk__in=chosen).count()
        if gone := len(chosen) - left:
            messages.warning(request, f"{gone} of the {len(chosen)} that you chose had been deleted already.")
        return super().response_action(request, queryset) if left else redirect(request.get_full_path())

    @property
    def _list_url(self) -> str:
        return reverse(f"admin:{self.opts.app_label}_{self.opts.model_name}_changelist")

    def _get_obj_does_not_exist_redirect(self, request: HttpRequest, *_: Any) -> HttpResponse:
        """Django's pages for changing, deleting and history all end here."""
        return self.answer_deleted(request)


class ReadOnlyAdmin(RecordAdmin):
    actions = None
    list_per_page = 50
    number_prefix = ""
    """What its records are called before their number, such as "ticket"."""
    when_empty = ""
    """What to do next, said on a list that has no rows."""
    list_before_template = "desk/when_empty.html"

    order_path = customer_path = ""
    """The lookups from a row to its order and its customer, by which every list can be searched."""

    def get_search_results(self, request: HttpRequest, rows: Any, term: str) -> tuple[Any, bool]:
        """Search by order, by customer and by the record's own number too, as in "Ticket 7" or "#48213"."""
        found, may_repeat = super().get_search_results(request, rows, term.strip().lstrip("#"))
        for path, named in ((self.order_path, orders_named), (self.customer_path, customers_named)):
            if term.strip() and path:
                found |= rows.filter(**{f"{path}__in": named(term)})
                may_repeat |= lookup_spawns_duplicates(self.opts, path)
        if self.number_prefix and (
            number := re.fullmatch(rf"(?:{self.number_prefix} ?)?#?([0-9]{{1,15}})", term.strip().lower())
        ):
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

    safe_when_stale: ClassVar[set[str]] = set()
    """The buttons that do the same whatever has happened since the page was shown."""

    def basis(self, record: Any) -> dict[str, object]:
        """What a decision on this page rests on, by names for staff. If it has changed, none is taken."""
        return {}

    def page_context(self, request: HttpRequest, record: Any) -> dict[str, Any]:
        return {}

    def page_after(self, request: HttpRequest, record: Any, button: str) -> str:
        return request.path

    def live_mark(self, request: HttpRequest, record: Any) -> str:
        """A text that changes when more of the page does than its basis. The page polls every two seconds."""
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
        basis = basis_text(self.basis(record))
        mark = basis + self.live_mark(request, record)
        if request.GET.get("unless") == mark:
            return HttpResponse(status=204)
        context = {
            "opts": self.opts,
            "original": record,
            "title": str(record),
            "live_mark": mark,
            "basis": basis,
            # After a refusal, the forms show what was typed.
            "typed": request.POST,
            "refused_words": self._words_in(request),
            **self.page_context(request, record),
        }
        return admin_page(request, self.page_template, context)

    def _words_in(self, request: HttpRequest) -> dict[str, str]:
        """What was typed into text fields, which the page may no longer have."""
        return {
            name: request.POST[name]
            for form in self.buttons.values()
            for name, field in form.base_fields.items()
            if type(field) is forms.CharField and name in request.POST
        }

    def press(self, request: HttpRequest, record: Any, button: str) -> bool:
        """Run a button's method and show its message or its refusal. Returns whether it succeeded."""
        if button not in self.buttons:
            raise PermissionDenied
        try:
            shown, basis = request.POST.get("basis"), self.basis(record)
            if button not in self.safe_when_stale:
                refuse_if_stale(shown, basis)
            values = self.buttons[button](request, record).values()
            messages.success(request, conditional_escape(getattr(self, button)(request, record, **values)))
            if changes := _changes_since(shown, basis):
                messages.warning(request, escape(f"You may have missed a change before that ({changes})."))
        except NotPermitted:
            raise PermissionDenied from None
        except Refused as refusal:
            messages.error(request, escape(capfirst(str(refusal))))
            return False
        return True


def basis_text(basis: dict[str, object]) -> str:
    return urlencode({name: str(value) for name, value in basis.items()})


def _changes_since(shown: str | None, basis: dict[str, object]) -> str:
    before = dict(parse_qsl(shown or "", keep_blank_values=True))
    changes = [f"{name}: {now}" for name, now in basis.items() if before.get(name, str(now)) != str(now)]
    return "; ".join(changes)


def refuse_if_stale(shown: str | None, basis: dict[str, object]) -> None:
    if changes := _changes_since(shown, basis):
        advice = "The page now shows how it stands."
        raise AlreadyDecided(f"Nothing was done, since this has changed meanwhile ({changes}). {advice}")


def is_stale_post(request: HttpRequest, basis: dict[str, object]) -> bool:
    """Whether a form comes from a page that is out of date. If so, staff are told what has changed."""
    try:
        refuse_if_stale(request.POST.get("basis"), basis)
    except AlreadyDecided as refusal:
        messages.error(request, escape(str(refusal)))
        return True
    return False


def setting_basis(name: str, value: object, *actions: str) -> dict[str, object]:
    """The basis of a page that sets one thing of the shop's: what it is, and who last took these actions."""
    last = AuditEntry.objects.filter(subject=subject_of(Shop.objects.get()), action__in=actions).last()
    by = f", by {last.actor} at {timezone.localtime(last.at):%H:%M:%S %Z}" if last else ""
    return {name: f"{value or 'none'}{by}"}


def after_reply(reply: str, outcome: str) -> str:
    """What staff are told by a button that also sends what is in the reply box."""
    return f"Your reply was sent. {outcome}" if reply else outcome


def to_copy(text: str, value: str) -> SafeString:
    """A message with a value that is shown only this once."""
    field = format_html('<input readonly value="{}" aria-label="To copy">', value)
    return format_html('{} <span class="desk copy">{}<button data-copy>Copy</button></span>', text, field)


def staff(request: HttpRequest) -> User:
    assert isinstance(request.user, User)
    return request.user


def amount_cell(money: Money) -> str:
    return format_html('<span class="amount">{}</span>', money)


def admin_page(request: HttpRequest, template: str, context: dict[str, Any]) -> HttpResponse:
    return TemplateResponse(request, template, admin.site.each_context(request) | context)
