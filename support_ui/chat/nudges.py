"""Through Redis, telling other processes at once that a conversation has new events.

Only a nudge goes this way. If it is lost, the poller in `wakeups` still finds the events.
"""

import asyncio
import logging
import time
from collections.abc import Callable
from functools import cache
from typing import Any
from uuid import UUID, uuid4

from django.conf import settings
from redis import Redis, RedisError
from redis.asyncio import Redis as AsyncRedis
from redis.backoff import NoBackoff
from redis.retry import Retry

logger = logging.getLogger(__name__)

_CHANNEL, _PAUSE_SECONDS = "makegood", 2
_SENDER = uuid4().hex


class _Publisher:
    def __init__(self) -> None:
        self.redis = Redis.from_url(settings.REDIS_URL, retry=Retry(NoBackoff(), 1), **settings.REDIS_OPTIONS)
        self.paused_until = 0.0


_publisher = cache(_Publisher)


def publish(conversation_id: UUID, seq: int, **kwargs: Any) -> None:
    if time.monotonic() >= (publisher := _publisher()).paused_until:
        try:
            publisher.redis.publish(_CHANNEL, f"{_SENDER} {conversation_id} {seq}")
        except RedisError:
            publisher.paused_until = time.monotonic() + _PAUSE_SECONDS


async def listen_forever(wake: Callable[[UUID, int], None]) -> None:
    while True:
        try:
            async with (
                AsyncRedis.from_url(settings.REDIS_URL, socket_timeout=None) as redis,
                redis.pubsub() as news,
            ):
                await news.subscribe(_CHANNEL)
                async for message in news.listen():
                    if message["type"] == "message" and not (text := message["data"].decode()).startswith(
                        _SENDER
                    ):
                        _, conversation_id, seq = text.split()
                        wake(UUID(conversation_id), int(seq))
        except (RedisError, OSError, ValueError) as error:
            logger.warning("Cannot listen to Redis: %s", type(error).__name__)
            await asyncio.sleep(_PAUSE_SECONDS)
