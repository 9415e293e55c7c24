"""Files for ops and for finance."""

import csv
import json
from collections.abc import Iterable, Sequence
from datetime import date
from tempfile import SpooledTemporaryFile

from django import forms
from django.contrib import messages
from django.contrib.auth.decorators import permission_required
from django.core.serializers.json import DjangoJSONEncoder
from django.db.models import Count, QuerySet, Sum
from django.http import FileResponse, HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect

from refunds.models import Conversation, Payout
from refunds.rules.money import Money
from refunds.services.chat.transcripts import as_transcript

_FORMULA_SIGNS = ("=", "+", "-", "@", "＝", "＋", "－", "＠")


def transcripts_file(conversations: QuerySet[Conversation]) -> FileResponse:
    """JSON Lines: a conversation on each, with all of its events."""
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
    """The money that left on these days."""
    columns = ("refund__order__merchant", "refund__currency", "payment__gateway")
    paid = Payout.objects.filter(status=Payout.Status.PAID, paid_at__date__range=(first, last))
    sums = (
        paid.values_list(*columns).annotate(Count("refund", distinct=True), Sum("amount")).order_by(*columns)
    )
    rows = (
        [merchant, currency, gateway, count, Money(int(minor), currency).plain]
        for merchant, currency, gateway, count, minor in sums
    )
    heading = ["merchant", "currency", "gateway", "refunds", "amount"]
    return csv_file(f"refunds-by-merchant-{first}-{last}.csv", [heading, *rows])


def csv_file(name: str, rows: Iterable[Sequence[object]]) -> HttpResponse:
    headers = {"Content-Disposition": f'attachment; filename="{name}"'}
    # The byte-order mark tells Excel that it is UTF-8.
    response = HttpResponse("\ufeff", content_type="text/csv; charset=utf-8", headers=headers)
    csv.writer(response, quoting=csv.QUOTE_ALL).writerows([_as_text(cell) for cell in row] for row in rows)
    return response


def _as_text(cell: object) -> object:
    return f"'{cell}" if isinstance(cell, str) and cell.lstrip().startswith(_FORMULA_SIGNS) else cell


class Days(forms.Form):
    first = forms.DateField()
    last = forms.DateField()


@permission_required("refunds.view_refund", raise_exception=True)
def by_merchant(request: HttpRequest) -> HttpResponseBase:
    form = Days(request.GET)
    if form.is_valid() and form.cleaned_data["first"] <= form.cleaned_data["last"]:
        return refunds_by_merchant_file(**form.cleaned_data)
    messages.error(request, "Give two dates, the earlier one first.")
    return redirect("admin:index")
