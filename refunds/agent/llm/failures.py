"""What the transcripts say of calls to models that failed."""

from datetime import datetime

from django.db.models import Max, QuerySet

from agentcore import Outcome
from refunds.models import Event, ModelCall
from refunds.models.event_contents import GuardTrace

_FAILURES = (Outcome.KEY_REFUSED, Outcome.PROVIDER_DOWN, Outcome.MODEL_FAILED)


def failed_calls(since: datetime) -> QuerySet[Event]:
    """A call that fails costs nothing, so only its guard records it."""
    guards = Event.objects.of(GuardTrace).filter(created_at__gte=since).order_by()
    return guards.filter(data__outcome__in=[outcome.value for outcome in _FAILURES])


def latest_call_failed(since: datetime) -> bool:
    answered = ModelCall.objects.filter(created_at__gte=since).aggregate(latest=Max("created_at"))
    return failed_calls(answered["latest"] or since).exists()
