"""The dashboard's charts. Each is a list of bars."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from datetime import timedelta
from typing import Any

from django.db.models import Case, Count, Q, QuerySet, Sum, When
from django.db.models.fields.json import KT
from django.utils import timezone

from refunds.models import Conversation, Event, ModelCall, Refund, RefundLine
from refunds.models.event_contents import GuardTrace
from refunds.models.hours import midnight
from refunds.models.spending import NANODOLLARS
from refunds.rules.money import Money
from support_ui.admin.reports.outcomes import old_enough_to_judge, resolved_without_staff

_MOST_BARS = 8
_AGES = {"Under 15 minutes": 15, "15 to 60 minutes": 60, "1 to 4 hours": 240, "4 to 24 hours": 1440}


@dataclass(frozen=True, slots=True)
class Bar:
    label: str
    size: float
    text: str


@dataclass(frozen=True, slots=True)
class Chart:
    title: str
    headline: str
    note: str = ""
    bars: list[Bar] = field(default_factory=list)
    by_day: bool = False

    @property
    def scaled(self) -> list[tuple[Bar, int]]:
        """Each bar, with its percentage of the largest. Empty if all are zero."""
        largest = max((bar.size for bar in self.bars), default=0)
        return [(bar, round(100 * bar.size / largest)) for bar in self.bars] if largest else []


class Period:
    """Today and the days before it."""

    def __init__(self, length: int) -> None:
        self.days = [timezone.localdate() - timedelta(days=ago) for ago in reversed(range(length))]
        self.start = midnight(self.days[0])

    def daily(self, rows: QuerySet[Any], moment: str, **totals: Any) -> list[dict[str, Any]]:
        """The `totals` for each day, by the date of the field `moment`."""
        # Rows are compared with each midnight, since SQLite would call into Python for each row's date.
        days = [When(**{f"{moment}__gte": midnight(day)}, then=n) for n, day in enumerate(self.days)]
        within = rows.filter(**{f"{moment}__gte": self.start})
        found = {row.pop("day"): row for row in within.values(day=Case(*reversed(days))).annotate(**totals)}
        return [found.get(n, dict.fromkeys(totals, 0)) for n in range(len(days))]

    def bars(self, values: Iterable[tuple[float, str]]) -> list[Bar]:
        return [Bar(f"{day.day} {day:%b}", *value) for day, value in zip(self.days, values, strict=True)]


def about_chats(period: Period) -> Iterator[Chart]:
    chats = Conversation.objects.filter(asked_seq__gt=0)
    days = period.daily(
        chats,
        "started_at",
        all=Count("pk"),
        judged=Count("pk", filter=old_enough_to_judge()),
        resolved=Count("pk", filter=resolved_without_staff()),
    )
    total = sum((Counter(day) for day in days), Counter[str]())
    bars = period.bars((day["all"], str(day["all"])) for day in days)
    yield Chart("Conversations", f"{total['all']:,}", "In which the customer wrote.", bars, by_day=True)

    headline = f"{total['resolved'] / total['judged']:.0%}" if total["judged"] else "Not yet known"
    note = (
        f"{total['resolved']:,} of {total['judged']:,} that have been quiet for 48 hours: "
        "no person took part, all money has settled, and the customer did not come back."
    )
    shares = [
        (day["resolved"] / (day["judged"] or 1), f"{day['resolved']} of {day['judged']}") for day in days
    ]
    yield Chart("Resolved without staff", headline, note, period.bars(shares), by_day=True)

    rated = chats.filter(started_at__gte=period.start, rating__isnull=False)
    stars = dict(rated.values_list("rating").annotate(Count("pk")))
    raters = sum(stars.values())
    mean = sum(rating * count for rating, count in stars.items()) / (raters or 1)
    bars = [Bar("★" * rating, stars.get(rating, 0), str(stars.get(rating, 0))) for rating in range(5, 0, -1)]
    yield Chart("Ratings", f"{mean:.1f} of 5" if stars else "None yet", f"From {raters:,} customers.", bars)


def about_models(period: Period) -> Iterator[Chart]:
    totals = {"calls": Count("pk"), "priced": Count("nanodollars"), "cost": Sum("nanodollars", default=0)}
    days = period.daily(ModelCall.objects.all(), "created_at", **totals)
    total = sum((Counter(day) for day in days), Counter[str]())
    unknown = total["calls"] - total["priced"]
    note = f"{total['calls']:,} calls" + (f", {unknown:,} of them at an unknown price." if unknown else ".")
    if not total["calls"]:
        note = "No language model was called."
    headline = "Unknown" if unknown and not total["priced"] else f"${total['cost'] / NANODOLLARS:,.2f}"
    bars = period.bars((float(day["cost"]), f"${day['cost'] / NANODOLLARS:,.4f}") for day in days)
    yield Chart("Model cost", headline, note, bars, by_day=True)

    guards = Event.objects.of(GuardTrace).filter(created_at__gte=period.start).order_by()
    counts = Counter(dict(guards.values_list(KT("data__outcome")).annotate(Count("pk"))))
    bars = [Bar(name, count, f"{count:,}") for name, count in counts.most_common(_MOST_BARS)]
    yield Chart("Guards tripped", f"{counts.total():,}", "Times that a model was stopped or corrected.", bars)


def about_money(period: Period) -> Iterator[Chart]:
    paid = RefundLine.objects.filter(refund__status=Refund.Status.PAID, refund__created_at__gte=period.start)
    groups = paid.order_by().values_list("refund__currency", "problem", "refund__order__merchant")
    sums = list(groups.annotate(Sum("amount")))
    for currency in sorted({row[0] for row in sums}):
        problems, merchants = Counter[str](), Counter[str]()
        for _, problem, merchant, minor in (row for row in sums if row[0] == currency):
            problems[problem.replace("_", " ").capitalize()] += int(minor)
            merchants[merchant or "No merchant"] += int(minor)
        for name, amounts in (("problem", problems), ("merchant", merchants)):
            largest = amounts.most_common(_MOST_BARS)
            bars = [Bar(label, minor, str(Money(minor, currency))) for label, minor in largest]
            note = f"Paid, in {currency}."
            if len(amounts) > _MOST_BARS:
                note += f" The largest {_MOST_BARS}."
            yield Chart(f"Refunds by {name}", str(Money(amounts.total(), currency)), note, bars)
    if not sums:
        yield Chart("Refunds", "None yet", "Paid refunds appear here, by problem and by merchant.")
    yield _queue()


def _queue() -> Chart:
    now = timezone.now()
    younger = {label: Q(created_at__gt=now - timedelta(minutes=minutes)) for label, minutes in _AGES.items()}
    waiting = Refund.objects.filter(status=Refund.Status.AWAITING_APPROVAL)
    # Each count includes the younger ones, so a bar is its count less the one before.
    within = [waiting.filter(test).count() for test in (*younger.values(), Q())]
    counts = [count - before for count, before in zip(within, [0, *within], strict=False)]
    labels = [*_AGES, "Over a day"]
    bars = [Bar(label, count, str(count)) for label, count in zip(labels, counts, strict=True)]
    return Chart("Age of the queue", f"{within[-1]:,} waiting", "Refunds that wait for approval now.", bars)
