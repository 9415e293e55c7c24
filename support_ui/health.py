import shutil
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import timedelta

from django.conf import settings
from django.db import Error, connection
from django.db.models import F
from django.http import HttpRequest, JsonResponse
from django.utils import timezone
from django.views.decorators.http import require_safe

from refunds.models import Shop

_STALLED_AFTER = timedelta(minutes=3)
"""The worker sweeps every minute, behind whatever else is in its lane."""
_SECONDS_TO_ANSWER = 4
_LEAST_FREE_BYTES = 20_000_000

# One thread, so that checks of a frozen database do not pile up.
_asker = ThreadPoolExecutor(1, thread_name_prefix="health")


def worker_has_stalled() -> bool:
    return not Shop.objects.filter(swept_at__gte=timezone.now() - _STALLED_AFTER).exists()


@require_safe
def healthz(request: HttpRequest) -> JsonResponse:
    asked = _asker.submit(_ask_the_database)
    try:
        parts = asked.result(_SECONDS_TO_ANSWER)
    except TimeoutError:
        asked.cancel()
        parts = {"database": "frozen", "worker": "unknown"}
    except Error:
        parts = {"database": "down", "worker": "unknown"}
    parts["disk"] = "ok" if shutil.disk_usage(settings.HOME).free >= _LEAST_FREE_BYTES else "full"
    is_well = set(parts.values()) == {"ok"}
    return JsonResponse({"status": "ok" if is_well else "failing", **parts}, status=200 if is_well else 503)


def _ask_the_database() -> dict[str, str]:
    with closing(connection):
        # A write, since a database that is locked or read-only still answers reads.
        Shop.objects.update(swept_at=F("swept_at"))
        return {"database": "ok", "worker": "stalled" if worker_has_stalled() else "ok"}
