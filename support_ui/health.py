import shutil
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import timedelta

from django.conf import settings
from django.db import Error, OperationalError, connection, transaction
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
        worker = "stalled" if worker_has_stalled() else "ok"
        return {"database": "ok" if _database_has_room() else "full", "worker": worker}


def _database_has_room() -> bool:
    """PostgreSQL's disk may not be ours, and no query measures it. This one needs 1 MB of it for a moment."""
    if connection.vendor != "postgresql":
        return True
    try:
        with transaction.atomic(), connection.cursor() as cursor:
            cursor.execute("SET LOCAL work_mem = '64kB'")
            cursor.execute("SELECT count(*) FROM generate_series(1, 80000)")
    except OperationalError:
        return False
    return True
