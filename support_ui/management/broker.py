"""django-q2's database broker, with lanes. A cluster for each lane would cost three more processes each."""

import time
from collections import Counter
from contextlib import suppress
from datetime import datetime, timedelta
from typing import Any

from django.db import Error
from django.db.models import F
from django.dispatch import receiver
from django.utils import timezone
from django_q.brokers.orm import ORM
from django_q.conf import Conf
from django_q.models import OrmQ
from django_q.signals import post_execute_in_worker

from refunds.lanes import AT_ONCE

_SECONDS_BEHIND_A_TASK = 0.05


class LaneBroker(ORM):
    """A task's lane is its `cluster`, which django-q2 stores as the row's key."""

    def __init__(self, list_key: str | None = None) -> None:
        super().__init__(list_key)
        self._handed_out: dict[int, datetime] = {}
        """The lock that we set on each task that may still be running."""

    def queue_size(self) -> int:
        return int(self.get_connection().filter(lock__lte=timezone.now()).count())

    def dequeue(self) -> list[tuple[int, str]]:
        running = self._running()
        free = [lane for lane, most in AT_ONCE.items() if running[lane] < most]
        task = self.get_connection().filter(key__in=free, lock__lt=timezone.now()).order_by("pk").first()
        if task is None:
            time.sleep(_SECONDS_BEHIND_A_TASK if running else Conf.POLL)
            return []
        lock = self.timeout(task)
        # Another worker may have been faster.
        if not OrmQ.objects.filter(pk=task.pk, lock=task.lock).update(lock=lock):
            return []
        self._handed_out[task.pk] = lock
        return [(task.pk, task.payload)]

    def _running(self) -> Counter[str]:
        """A task has ended once its row is gone or has another lock, or once it has had all its time."""
        out_of_time = timezone.now() + timedelta(seconds=Conf.RETRY - Conf.TIMEOUT)
        rows = self.get_connection().filter(pk__in=self._handed_out, lock__gt=out_of_time)
        running = [row for row in rows.defer("payload") if row.lock == self._handed_out[row.pk]]
        self._handed_out = {row.pk: row.lock for row in running}
        return Counter(row.key for row in running)


@receiver(post_execute_in_worker)
def _free_the_lane_of_a_failure(task: dict[str, Any], **_: object) -> None:
    """Its row stays, to be tried again. It must not count as running meanwhile."""
    if task["success"]:
        return
    # If the database is the trouble, the lane is freed when the task's time is up.
    with suppress(Error):
        OrmQ.objects.filter(pk=task["ack_id"]).update(lock=F("lock") + timedelta(seconds=1))
