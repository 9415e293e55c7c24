"""Files for ops and for finance."""

import csv
import json
from collections.abc import Callable, Iterable
from datetime import date
from tempfile import SpooledTemporaryFile
from typing import Any

from django import forms
from django.contrib import messages
from django.contrib.auth.decorators import permission_required
from django.core.serializers.json import DjangoJSONEncoder
from django.db.models import Count, Q, QuerySet, Sum
from django.http import FileResponse, HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect
from django.utils import timezone

from refunds.models import Conversation, Payout, RefundLine
from refunds.rules.money import Money
from refunds.rules.terms import Remedy
from refunds.services.chat.transcripts import as_transcript
from support_ui.admin.reports.paid import lines_paid_by, paid_between

_FORMULA_SIGNS = ("=", "+", "-", "@", "＝", "＋", "－", "＠")


def transcripts_file(conversations: QuerySet[Conversation]) -> FileResponse:
    """A JSON Lines download with one conversation, and all of its events, on each line."""
    file = SpooledTemporaryFile(max_size=10_000_000)  # noqa: SIM115 (the response closes it)
    rows = conversations.select_related("customer", "version").prefetch_related("events")
    for conversation in rows.iterator(chunk_size=200):
        line = json.dumps(as_transcript(conversation), cls=DjangoJSONEncoder, ensure_ascii=False)
        file.write(f"{line}\n".encode())
    file.seek(0)
    return FileResponse(
        file, as_attachment=True, filename="transcripts.jsonl", content_type="application/jsonl"
    )


def refunds_by_merchant_file(first: date, last: date) -> HttpResponse:
    """A CSV download of what was paid out on these days, by merchant, currency and gateway."""
    columns = ("refund__order__merchant", "refund__currency", "payment__gateway")
    paid = Payout.objects.filter(paid_between(first, last), remedy=Remedy.MONEY)
    sums = paid.values_list(*columns).annotate(Count("refund", distinct=True), Sum("amount"))
    rows = (
        [merchant, currency, gateway, count, Money(int(minor), currency).plain]
        for merchant, currency, gateway, count, minor in sums.order_by(*columns)
    )
    heading = ["merchant", "currency", "gateway", "refunds", "amount"]
    return _csv_file(f"refunds-by-merchant-{first}-{last}", heading, rows)


def refund_lines_file(first: date, last: date) -> HttpResponse:
    """A CSV download with a row for each line that was paid, issued or sent on these days."""
    # A replacement that was sent has cost its goods, even if it was then refunded too.
    was_sent = Q(remedy=Remedy.REPLACEMENT, status=Payout.Status.VOID, paid_at__date__range=(first, last))
    payouts = Payout.objects.filter(paid_between(first, last) | was_sent).order_by("paid_at", "id")
    payouts = payouts.select_related("refund__order", "payment").prefetch_related(
        "refund__lines", "refund__payouts"
    )
    rows = (
        _line_row(payout, *share)
        for payout in payouts.iterator(chunk_size=500)
        for share in lines_paid_by(payout)
    )
    heading = ["paid_on", "refund", "order", "merchant", "courier", "part", "item", "units", "problem"]
    heading += ["borne_by", "remedy", "gateway", "currency", "amount", "test"]
    return _csv_file(f"refund-lines-{first}-{last}", heading, rows)


def _line_row(payout: Payout, line: RefundLine, amount: int) -> list[Any]:
    refund, order = payout.refund, payout.refund.order
    courier = order.delivery.get("courier") or order.delivery.get("carrier", "")
    # Goodwill draws on the balance of some part, but says nothing against that item.
    item = "" if refund.is_goodwill else line.name
    return [
        *(timezone.localdate(payout.paid_at), refund.pk, order.number, order.merchant, courier),
        *(line.part, item, line.units, line.problem, line.borne_by, refund.remedy, payout.gateway),
        *(refund.currency, order.money(amount).plain, "yes" if refund.is_test else "no"),
    ]


def _csv_file(name: str, heading: list[str], rows: Iterable[list[Any]]) -> HttpResponse:
    headers = {"Content-Disposition": f'attachment; filename="{name}.csv"'}
    # The byte-order mark tells Excel that it is UTF-8.
    response = HttpResponse("\ufeff", content_type="text/csv; charset=utf-8", headers=headers)
    writer = csv.writer(response, quoting=csv.QUOTE_ALL)
    writer.writerow(heading)
    writer.writerows([_as_text(cell) for cell in row] for row in rows)
    return response


def _as_text(cell: object) -> object:
    """Quote a text that a spreadsheet would run as a formula."""
    return f"'{cell}" if isinstance(cell, str) and cell.lstrip().startswith(_FORMULA_SIGNS) else cell


class DateRangeForm(forms.Form):
    first = forms.DateField()
    last = forms.DateField()


@permission_required("refunds.view_refund", raise_exception=True)
def by_merchant(request: HttpRequest) -> HttpResponseBase:
    return _for_days(request, refunds_by_merchant_file)


@permission_required("refunds.view_refund", raise_exception=True)
def by_line(request: HttpRequest) -> HttpResponseBase:
    return _for_days(request, refund_lines_file)


def _for_days(request: HttpRequest, file: Callable[[date, date], HttpResponse]) -> HttpResponseBase:
    form = DateRangeForm(request.GET)
    if form.is_valid() and form.cleaned_data["first"] <= form.cleaned_data["last"]:
        return file(form.cleaned_data["first"], form.cleaned_data["last"])
    messages.error(request, "Give two dates, the earlier one first.")
    return redirect("admin:index")
