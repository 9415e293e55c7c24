"""Waking whoever waits on a conversation."""

import asyncio
import logging
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from datetime import timedelta
from typing import Any
from uuid import UUID

from django.conf import settings
from django.dispatch import receiver
from django.utils import timezone

from refunds.agent.threads import in_pool
from refunds.models import Conversation, Event
from refunds.services.chat.events import appended

logger = logging.getLogger(__name__)

_POLL_SECONDS = 2 if settings.REDIS_URL else 0.2
_COMMIT_LAG = timedelta(seconds=30)
"""How long after its timestamp a change may still become visible."""


@dataclass(eq=False, slots=True)
class Watch:
    loop: asyncio.AbstractEventLoop
    changed: asyncio.Event = field(default_factory=asyncio.Event)
    latest: int = 0
    """The highest seq that is known to exist."""
    at_hand: dict[int, Event] = field(default_factory=dict)
    """This process's own events by seq, which need no query."""

    def hear(self, seq: int, event: Event | None) -> None:
        if event:
            self.at_hand[seq] = event
        self.latest = max(self.latest, seq)
        self.changed.set()


_waiting: dict[UUID, set[Watch]] = {}
_pollers: dict[asyncio.AbstractEventLoop, asyncio.Task[None]] = {}


@contextmanager
def watching(conversation_id: UUID) -> Iterator[Watch]:
    """It is told when the conversation gains events, from this process or any other."""
    watch = Watch(loop := asyncio.get_running_loop())
    _waiting.setdefault(conversation_id, set()).add(watch)
    if loop not in _pollers:
        _pollers[loop] = loop.create_task(_poll(loop))
    try:
        yield watch
    finally:
        _waiting[conversation_id].remove(watch)
        if not _waiting[conversation_id]:
            del _waiting[conversation_id]


@receiver(appended)
def wake(conversation_id: UUID, seq: int, event: Event | None = None, **kwargs: Any) -> None:
    for watch in _waiting.get(conversation_id, set()).copy():
        with suppress(RuntimeError):  # The loop has closed.
            watch.loop.call_soon_threadsafe(watch.hear, seq, event)


async def _poll(loop: asyncio.AbstractEventLoop) -> None:
    """Carry other processes' events across, with one query for all sockets."""
    seen: dict[UUID, int] = {}
    since = timezone.now()
    try:
        while _waiting:
            await asyncio.sleep(_POLL_SECONDS)
            started = timezone.now()
            changed = Conversation.objects.filter(updated_at__gte=since - _COMMIT_LAG)
            try:
                latest: dict[UUID, int] = await in_pool(dict, changed.values_list("pk", "last_seq"))
            except Exception as error:
                logger.warning("Cannot look for new events: %s", error)
                await asyncio.sleep(1)
                continue
            for conversation_id, seq in latest.items() - seen.items():
                wake(conversation_id, seq)
            seen, since = latest, started
    finally:
        del _pollers[loop]
