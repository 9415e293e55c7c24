from typing import Any

from django.contrib import admin
from django.db.models import Q, QuerySet, Sum
from django.http import HttpRequest

from agentcore import Outcome
from refunds.models import AgentVersion, Conversation, Event, ModelCall
from refunds.models.event_contents import GuardTrace
from refunds.models.spending import NANODOLLARS
from support_ui.admin.reports.outcomes import OUTCOMES, resolved_without_staff

Options = dict[str, tuple[str, Q]]
"""A filter's label and condition for each of its values."""


class _Filter(admin.SimpleListFilter):
    def options(self) -> Options:
        raise NotImplementedError

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [(value, label) for value, (label, _) in self.options().items()]

    def queryset(self, request: HttpRequest, rows: QuerySet[Conversation]) -> QuerySet[Conversation]:
        if (value := self.value()) is None:
            return rows
        return rows.filter(options[value][1]) if value in (options := self.options()) else rows.none()


class OutcomeFilter(_Filter):
    title = parameter_name = "outcome"

    def options(self) -> Options:
        return {"resolved": ("Resolved without staff", resolved_without_staff()), **OUTCOMES}


class GuardFilter(_Filter):
    title = parameter_name = "guard"

    def options(self) -> Options:
        tripped = Event.objects.of(GuardTrace).values("conversation")
        normal_endings = (Outcome.REPLIED, Outcome.ENDED_BY_TOOL)
        stops = [outcome.value for outcome in Outcome if outcome not in normal_endings]
        options = {"any": ("Any", Q(pk__in=tripped))}
        for name in ("reply_check", *stops):
            options[name] = name.replace("_", " ").capitalize(), Q(pk__in=tripped.filter(data__outcome=name))
        return options


class VersionFilter(_Filter):
    title = parameter_name = "version"

    def options(self) -> Options:
        latest = AgentVersion.objects.order_by("-id")[:30]
        return {str(version.pk): (str(version), Q(version=version)) for version in latest}


class RatingFilter(_Filter):
    title = parameter_name = "rating"

    def options(self) -> Options:
        stars = {str(count): ("★" * count, Q(rating=count)) for count in range(1, 6)}
        return {**stars, "none": ("Not rated", Q(rating=None))}


class CostFilter(_Filter):
    title = parameter_name = "cost"

    def options(self) -> Options:
        calls = ModelCall.objects.values("conversation")
        sums = calls.annotate(total=Sum("nanodollars"))
        options = {"free": ("No model call", ~Q(pk__in=calls)), "paid": ("Any model call", Q(pk__in=calls))}
        for cents in (1, 5, 25):
            dearer = sums.filter(total__gt=cents * NANODOLLARS // 100).values("conversation")
            options[f"over-{cents}"] = f"Over ${cents / 100:.2f}", Q(pk__in=dearer)
        options["unknown"] = "Unknown", Q(pk__in=calls.filter(nanodollars=None))
        return options
