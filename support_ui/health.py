from datetime import timedelta

from django.db import Error
from django.http import HttpRequest, JsonResponse
from django.utils import timezone
from django.views.decorators.http import require_safe

from refunds.models import Shop

_STALLED_AFTER = timedelta(minutes=3)
"""The worker sweeps every minute, behind whatever else is queued."""


def worker_has_stalled() -> bool:
    return not Shop.objects.filter(swept_at__gte=timezone.now() - _STALLED_AFTER).exists()


@require_safe
def healthz(request: HttpRequest) -> JsonResponse:
    try:
        parts = {"database": "ok", "worker": "stalled" if worker_has_stalled() else "ok"}
    except Error:
        parts = {"database": "down", "worker": "unknown"}
    is_well = set(parts.values()) == {"ok"}
    return JsonResponse({"status": "ok" if is_well else "failing", **parts}, status=200 if is_well else 503)
