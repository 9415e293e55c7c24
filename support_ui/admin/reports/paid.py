"""What "paid" means on every screen and in every file: a payout that is paid, on the day that it was."""

from collections import Counter
from collections.abc import Iterator
from datetime import date, timedelta

from django.db.models import F, Max, Q, QuerySet, Sum

from refunds.models import Payout, RefundLine
from refunds.models.hours import midnight
from refunds.rules.money import fill
from refunds.rules.terms import OVERCHARGE


def paid_between(first: date, last: date) -> Q:
    # The calendar's very ends have no time in UTC.
    first, last = (min(max(day, date(2, 1, 1)), date(9998, 1, 1)) for day in (first, last))
    # As moments, since SQLite would call Python to find each row's local date.
    start, end = midnight(first), midnight(last + timedelta(days=1))
    return Q(status=Payout.Status.PAID, paid_at__gte=start, paid_at__lt=end)


def lines_paid_by(payout: Payout) -> Iterator[tuple[RefundLine, int]]:
    """How much of each of its refund's lines this payout carries. A refund's payouts take them in turn."""
    lines = list(payout.refund.lines.all())
    earlier = [
        one for one in payout.refund.payouts.all() if one.pk < payout.pk and one.status != Payout.Status.VOID
    ]
    for is_overcharge in (True, False):
        own = [line for line in lines if (line.part == OVERCHARGE) == is_overcharge]
        before = sum(_of_kind(one, is_overcharge) for one in earlier)
        rooms = [line.amount for line in own]
        taken = zip(
            own, fill(before, rooms), fill(before + _of_kind(payout, is_overcharge), rooms), strict=True
        )
        yield from ((line, after - already) for line, already, after in taken if after > already)


def by_problem(payouts: QuerySet[Payout]) -> Counter[str]:
    # Nearly every refund is paid whole within a period, and those the database can add up.
    by_refund = payouts.order_by().values("refund").annotate(paid=Sum("amount"), owed=Max("refund__amount"))
    in_part = list(by_refund.exclude(paid=F("owed")).values_list("refund", flat=True))
    lines = RefundLine.objects.filter(refund__in=payouts.values("refund")).exclude(refund__in=in_part)
    sums = Counter(
        {
            problem: int(amount)
            for problem, amount in lines.order_by().values_list("problem").annotate(Sum("amount"))
        }
    )
    # Joined, since SQLite refuses Django's prefetch of over 1,000 rows through a foreign key.
    rest = payouts.filter(refund__in=in_part).select_related("refund")
    for payout in rest.prefetch_related("refund__lines", "refund__payouts"):
        for line, amount in lines_paid_by(payout):
            sums[line.problem] += amount
    return sums


def _of_kind(payout: Payout, is_overcharge: bool) -> int:
    return payout.overcharge if is_overcharge else payout.amount - payout.overcharge
