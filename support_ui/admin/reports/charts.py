"""The dashboard's charts. Each is a list of bars."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from datetime import timedelta

from django.db.models import Count, Q, Sum
from django.db.models.fields.json import KT
from django.urls import reverse
from django.utils import timezone

from refunds.agent.llm.failures import failed_calls
from refunds.models import Conversation, Payout, Refund
from refunds.models.spending import NANODOLLARS
from refunds.rules.money import Money
from support_ui.admin.reports import figures
from support_ui.admin.reports.figures import Period, link_to
from support_ui.admin.reports.outcomes import old_enough_to_judge, resolved_without_staff
from support_ui.admin.reports.paid import by_problem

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
    link: str = ""
    """To the rows behind the headline."""

    @property
    def scaled(self) -> list[tuple[Bar, int]]:
        """Each bar, with its percentage of the largest. Empty if all are zero."""
        largest = max((bar.size for bar in self.bars), default=0)
        return [(bar, round(100 * bar.size / largest)) for bar in self.bars] if largest else []


def _daily_bars(period: Period, values: Iterable[tuple[float, str]]) -> list[Bar]:
    return [Bar(f"{day.day} {day:%b}", *value) for day, value in zip(period.days, values, strict=True)]


def about_chats(period: Period) -> Iterator[Chart]:
    chats = Conversation.objects.filter(figures.written(period))
    days = period.daily(
        chats,
        "started_at",
        all=Count("pk"),
        judged=Count("pk", filter=old_enough_to_judge()),
        resolved=Count("pk", filter=resolved_without_staff()),
    )
    total = sum((Counter(day) for day in days), Counter[str]())
    bars = _daily_bars(period, [(day["all"], str(day["all"])) for day in days])
    yield Chart(
        "Conversations",
        f"{total['all']:,}",
        "In which the customer wrote.",
        bars,
        True,
        link_to("written", period),
    )

    channels = dict(chats.order_by().values_list("channel").annotate(Count("pk")))
    if by_mail := channels.get(Conversation.Channel.EMAIL):
        bars = [
            Bar(label, channels.get(name, 0), f"{channels.get(name, 0):,}")
            for name, label in Conversation.Channel.choices
        ]
        link = link_to("written", period, channel__exact=Conversation.Channel.EMAIL)
        yield Chart(
            "Conversations by channel", f"{by_mail:,} by e-mail", "By where they began.", bars, link=link
        )

    headline = f"{total['resolved'] / total['judged']:.0%}" if total["judged"] else "Not yet known"
    note = (
        f"{total['resolved']:,} of {total['judged']:,} that have been quiet for 48 hours: "
        "no person took part, all money has settled, and the customer did not come back."
    )
    shares = [
        (day["resolved"] / (day["judged"] or 1), f"{day['resolved']} of {day['judged']}") for day in days
    ]
    yield Chart(
        "Resolved without staff",
        headline,
        note,
        _daily_bars(period, shares),
        True,
        link_to("resolved", period),
    )

    rated = chats.filter(rating__isnull=False)
    stars = dict(rated.values_list("rating").annotate(Count("pk")))
    raters = sum(stars.values())
    mean = sum(rating * count for rating, count in stars.items()) / (raters or 1)
    bars = [Bar("★" * rating, stars.get(rating, 0), str(stars.get(rating, 0))) for rating in range(5, 0, -1)]
    yield Chart(
        "Ratings",
        f"{mean:.1f} of 5" if stars else "None yet",
        f"From {raters:,} customers.",
        bars,
        link=link_to("rated", period),
    )


def about_models(period: Period) -> Iterator[Chart]:
    totals = {"calls": Count("pk"), "priced": Count("nanodollars"), "cost": Sum("nanodollars", default=0)}
    days = period.daily(figures.model_calls(period), "created_at", **totals)
    total = sum((Counter(day) for day in days), Counter[str]())
    unknown = total["calls"] - total["priced"]
    note = f"{total['calls']:,} calls" + (f", {unknown:,} of them at an unknown price." if unknown else ".")
    if failed := failed_calls(period.start).count():
        note = (
            f"{note} Another {failed:,} failed."
            if total["calls"]
            else f"Every call failed: {failed:,} in all."
        )
    elif not total["calls"]:
        note = "No language model was called."
    headline = "Unknown" if unknown and not total["priced"] else f"${total['cost'] / NANODOLLARS:,.2f}"
    bars = _daily_bars(period, [(float(day["cost"]), f"${day['cost'] / NANODOLLARS:,.4f}") for day in days])
    yield Chart("Model cost", headline, note, bars, True, link_to("calls", period))

    counts = Counter(dict(figures.guards(period).values_list(KT("data__outcome")).annotate(Count("pk"))))
    bars = [Bar(name, count, f"{count:,}") for name, count in counts.most_common(_MOST_BARS)]
    yield Chart(
        "Guards tripped",
        f"{counts.total():,}",
        "Times that a model was stopped or corrected.",
        bars,
        link=link_to("guards", period),
    )


def about_money(period: Period) -> Iterator[Chart]:
    paid = Payout.objects.filter(figures.paid_in_money(period)).order_by()
    kinds: dict[tuple[bool, str], Counter[str]] = defaultdict(Counter)
    totals = paid.values_list("refund__is_test", "refund__currency", "refund__order__merchant")
    for is_test, currency, merchant, minor in totals.annotate(Sum("amount")):
        kinds[is_test, currency][merchant or "No merchant"] += int(minor)
    for is_test, currency in sorted(kinds):
        own = paid.filter(refund__is_test=is_test, refund__currency=currency)
        sums = {
            "problem": Counter(
                {name.replace("_", " ").capitalize(): minor for name, minor in by_problem(own).items()}
            ),
            "merchant": kinds[is_test, currency],
        }
        link = link_to("paid", period, refund__currency=currency, refund__is_test__exact=int(is_test))
        for name, amounts in sums.items():
            bars = [
                Bar(label, minor, str(Money(minor, currency)))
                for label, minor in amounts.most_common(_MOST_BARS)
            ]
            note = f"{'Test money' if is_test else 'Money'} paid out on these days, in {currency}."
            if len(amounts) > _MOST_BARS:
                note += f" The largest {_MOST_BARS}."
            title = f"{'Test refunds' if is_test else 'Refunds'} by {name}"
            yield Chart(title, str(Money(amounts.total(), currency)), note, bars, link=link)
    if not kinds:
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
    return Chart(
        "Age of the queue",
        f"{within[-1]:,} waiting",
        "Refunds that wait for approval now.",
        bars,
        link=reverse("admin:refunds_refund_changelist") + "?status__exact=awaiting_approval",
    )
