"""Waking whoever waits on a conversation. The events themselves always come from the database."""

import asyncio
import logging
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import timedelta
from typing import Any
from uuid import UUID

from django.conf import settings
from django.dispatch import receiver
from django.utils import timezone

from refunds.agent.database import in_pool
from refunds.models import Conversation
from refunds.services.events import appended

logger = logging.getLogger(__name__)

_POLL_SECONDS = 2 if settings.REDIS_URL else 0.2
_COMMIT_LAG = timedelta(seconds=30)
"""How long after its timestamp a change may still become visible."""

_waiting: dict[UUID, dict[asyncio.Event, asyncio.AbstractEventLoop]] = {}
_pollers: dict[asyncio.AbstractEventLoop, asyncio.Task[None]] = {}


@contextmanager
def watching(conversation_id: UUID) -> Iterator[asyncio.Event]:
    """A flag that is set when the conversation gains events, from this process or any other."""
    flag, loop = asyncio.Event(), asyncio.get_running_loop()
    _waiting.setdefault(conversation_id, {})[flag] = loop
    if loop not in _pollers:
        _pollers[loop] = loop.create_task(_poll(loop))
    try:
        yield flag
    finally:
        del _waiting[conversation_id][flag]
        if not _waiting[conversation_id]:
            del _waiting[conversation_id]


@receiver(appended)
def wake(conversation_id: UUID, **kwargs: Any) -> None:
    for flag, loop in _waiting.get(conversation_id, {}).copy().items():
        with suppress(RuntimeError):  # The loop has closed.
            loop.call_soon_threadsafe(flag.set)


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
            for conversation_id, _ in latest.items() - seen.items():
                wake(conversation_id)
            seen, since = latest, started
    finally:
        del _pollers[loop]
