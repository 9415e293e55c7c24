"""Files for ops and for finance."""

import csv
import json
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
    paid = Payout.objects.filter(status=Payout.Status.PAID, paid_at__date__range=(first, last))
    sums = paid.values_list(*columns).annotate(Count("refund", distinct=True), Sum("amount"))
    rows = (
        [merchant, currency, gateway, count, Money(int(minor), currency).plain]
        for merchant, currency, gateway, count, minor in sums.order_by(*columns)
    )
    heading = ["merchant", "currency", "gateway", "refunds", "amount"]
    headers = {"Content-Disposition": f'attachment; filename="refunds-by-merchant-{first}-{last}.csv"'}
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
    form = DateRangeForm(request.GET)
    if form.is_valid() and form.cleaned_data["first"] <= form.cleaned_data["last"]:
        return refunds_by_merchant_file(**form.cleaned_data)
    messages.error(request, "Give two dates, the earlier one first.")
    return redirect("admin:index")
