"""Waking whoever waits on a conversation.

This process's events wake them at once. Another's come through the channel layer, if there is a Redis,
and the poller finds them in any case.
"""

import asyncio
import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from functools import cache
from threading import Thread
from typing import Any
from uuid import UUID

from channels.layers import channel_layers
from django.dispatch import receiver
from django.utils import timezone

from refunds.agent.threads import in_db_thread
from refunds.models import Conversation, Event
from refunds.services.chat.events import appended

_GROUP = "events"
_COMMIT_LAG = timedelta(seconds=30)
"""How long after its timestamp a change may still become visible."""


@dataclass(eq=False, slots=True)
class Watch:
    loop: asyncio.AbstractEventLoop
    changed: asyncio.Event = field(default_factory=asyncio.Event)
    latest: int = 0
    """The highest seq that is known to exist."""
    local_events: dict[int, Event] = field(default_factory=dict)
    """This process's own events by seq, which need no query."""

    def notify(self, seq: int, events: Sequence[Event]) -> None:
        self.local_events |= {event.seq: event for event in events}
        self.latest = max(self.latest, seq)
        self.changed.set()


_waiting: dict[UUID, set[Watch]] = {}


@contextmanager
def watching(conversation_id: UUID) -> Iterator[Watch]:
    """Yield a Watch that is woken when the conversation gains events, in this process or any other."""
    watch = Watch(asyncio.get_running_loop())
    _waiting.setdefault(conversation_id, set()).add(watch)
    try:
        yield watch
    finally:
        _waiting[conversation_id].remove(watch)
        if not _waiting[conversation_id]:
            del _waiting[conversation_id]


@receiver(appended)
def wake(conversation_id: UUID, seq: int, events: Sequence[Event] = (), **kwargs: Any) -> None:
    for watch in _waiting.get(conversation_id, set()).copy():
        with suppress(RuntimeError):  # The loop has closed.
            watch.loop.call_soon_threadsafe(watch.notify, seq, events)


def publish(conversation_id: UUID, seq: int, **kwargs: Any) -> None:
    """Tell the other processes. Nobody waits for Redis, and if it fails, their pollers make up for it."""
    news = {"type": "appended", "conversation": str(conversation_id), "seq": seq}
    sending = channel_layers["default"].group_send(_GROUP, news)
    asyncio.run_coroutine_threadsafe(sending, _sending_loop(os.getpid()))


async def listen() -> None:
    layer = channel_layers["default"]
    channel = await layer.new_channel()
    await layer.group_add(_GROUP, channel)
    while news := await layer.receive(channel):
        wake(UUID(news["conversation"]), news["seq"])


@cache
def _sending_loop(process_id: int) -> asyncio.AbstractEventLoop:
    """The loop that a process, even a forked one, sends on. The layer connects anew for each loop."""
    loop = asyncio.new_event_loop()
    Thread(target=loop.run_forever, daemon=True).start()
    return loop


@dataclass(slots=True)
class Poller:
    """Looks in the database for other processes' events, with one query for all sockets."""

    seen: dict[UUID, int] = field(default_factory=dict)
    since: datetime = field(default_factory=timezone.now)

    async def poll(self) -> None:
        started, latest = timezone.now(), {}
        if _waiting:
            changed = Conversation.objects.filter(updated_at__gte=self.since - _COMMIT_LAG)
            latest = await in_db_thread(dict, changed.values_list("pk", "last_seq"))
        for conversation_id, seq in latest.items() - self.seen.items():
            wake(conversation_id, seq)
        self.seen, self.since = latest, started
