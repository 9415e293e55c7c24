"""The rows behind each figure of the dashboard. A chart adds them up, and its link lists the very same."""

from collections.abc import Callable
from datetime import date, timedelta
from typing import Any
from urllib.parse import urlencode

from django.contrib import admin
from django.db.models import Func, IntegerField, Model, Q, QuerySet
from django.http import HttpRequest
from django.urls import reverse
from django.utils import timezone

from refunds.models import Conversation, Event, ModelCall, Payout
from refunds.models.event_contents import GuardTrace
from refunds.models.hours import midnight
from refunds.rules.terms import Remedy
from support_ui.admin.reports.outcomes import resolved_without_staff
from support_ui.admin.reports.paid import paid_between

PERIODS = ("7", "30", "90")


class _DayNumber(Func):
    """Which of these days a moment falls on. SQLite's own way would call into Python for each row."""

    def __init__(self, moment: str, days: list[date]) -> None:
        super().__init__(moment, output_field=IntegerField())
        self.days = days

    def as_sql(self, compiler: Any, connection: Any, *args: Any, **kwargs: Any) -> tuple[str, Any]:
        column, _ = compiler.compile(self.source_expressions[0])
        midnights = []

        def binary_search(among: range) -> str:
            if len(among) == 1:
                return str(among[0])
            earlier, later = among[: len(among) // 2], among[len(among) // 2 :]
            midnights.append(connection.ops.adapt_datetimefield_value(midnight(self.days[later[0]])))
            return f"CASE WHEN {column} < %s THEN {binary_search(earlier)} ELSE {binary_search(later)} END"

        return binary_search(range(len(self.days))), midnights


class Period:
    """Today and the days before it."""

    def __init__(self, length: int) -> None:
        self.days = [timezone.localdate() - timedelta(days=ago) for ago in reversed(range(length))]
        self.start = midnight(self.days[0])

    def daily(self, rows: QuerySet[Any], moment: str, **totals: Any) -> list[dict[str, Any]]:
        """The `totals` for each day, by the date of the field `moment`."""
        within = rows.filter(**{f"{moment}__gte": self.start})
        by_day = within.values(day=_DayNumber(moment, self.days)).annotate(**totals)
        found = {row.pop("day"): row for row in by_day}
        return [found.get(n, dict.fromkeys(totals, 0)) for n in range(len(self.days))]


def written(period: Period) -> Q:
    return Q(asked_seq__gt=0, started_at__gte=period.start)


def guards(period: Period) -> QuerySet[Event]:
    return Event.objects.of(GuardTrace).filter(created_at__gte=period.start).order_by()


def model_calls(period: Period) -> QuerySet[ModelCall]:
    return ModelCall.objects.filter(created_at__gte=period.start)


def paid_in_money(period: Period) -> Q:
    return paid_between(period.days[0], period.days[-1]) & Q(remedy=Remedy.MONEY)


_FIGURES: dict[str, tuple[type[Model], str, Callable[[Period], Q]]] = {
    "written": (Conversation, "The customer wrote", written),
    "resolved": (
        Conversation,
        "Resolved without staff",
        lambda days: written(days) & resolved_without_staff(),
    ),
    "rated": (Conversation, "Rated", lambda days: written(days) & Q(rating__isnull=False)),
    "calls": (
        Conversation,
        "A model was called",
        lambda days: Q(pk__in=model_calls(days).values("conversation")),
    ),
    "guards": (Conversation, "A guard tripped", lambda days: Q(pk__in=guards(days).values("conversation"))),
    "paid": (Payout, "Paid in money", paid_in_money),
}


def link_to(figure: str, period: Period, **filters: object) -> str:
    query = urlencode({"figure": f"{figure}-{len(period.days)}", **filters})
    return f"{reverse(f'admin:refunds_{_FIGURES[figure][0]._meta.model_name}_changelist')}?{query}"


class FigureFilter(admin.SimpleListFilter):
    title, parameter_name = "figure of the dashboard", "figure"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        """Only the one that a link has chosen, so that it can be seen and taken off."""
        name, _, days = (self.value() or "").partition("-")
        if name not in _FIGURES or days not in PERIODS or _FIGURES[name][0] is not model_admin.model:
            return []
        return [(f"{name}-{days}", f"{_FIGURES[name][1]}, in the last {days} days")]

    def queryset(self, request: HttpRequest, rows: QuerySet[Any]) -> QuerySet[Any]:
        name, _, days = (self.value() or "").partition("-")
        return rows.filter(_FIGURES[name][2](Period(int(days))))
