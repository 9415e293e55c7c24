"""Limits on callers. What they do is counted in Redis if there is one, and else in this process."""

import logging
import time
from hashlib import sha256

from django.core.cache import cache

logger = logging.getLogger(__name__)

MAX_REQUEST_BYTES = 25_000_000


def within_rate(limit: int, *caller: object) -> bool:
    """Count one more request by this caller, and say whether this minute's are within the limit."""
    key = sha256(repr((caller, int(time.time() // 60))).encode()).hexdigest()
    try:
        return cache.add(key, 1, timeout=120) or cache.incr(key) <= limit
    except Exception as error:
        # A limit that cannot be counted must not stop the shop.
        logger.warning("Cannot count towards a limit: %s", type(error).__name__)
        return True
