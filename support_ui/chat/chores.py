"""Everything that the web process does in the background. `serve` and `demo` start and stop it here."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

from django.conf import settings

from refunds.agent.danger import look_for_danger_in_mail
from refunds.agent.threads import in_db_thread
from refunds.services.chat import presence
from refunds.services.mail.inbox import queue_poll
from refunds.services.mail.replies import send_replies
from support_ui.chat.answering import answer_abandoned
from support_ui.chat.socket import renew_presence
from support_ui.chat.tokens import chat_link
from support_ui.chat.wakeups import Poller, listen

logger = logging.getLogger(__name__)


class Chores:
    def __init__(self, keep_worker_alive: Callable[[], Awaitable[None]]) -> None:
        self._tasks: list[asyncio.Task[None]] = []
        # Each chore, with the seconds between one run of it and the next.
        self._pauses = {
            answer_abandoned: 3,
            renew_presence: presence.LASTS.total_seconds() / 3,
            see_to_mail: 2,
            keep_worker_alive: 2,
            Poller().poll: 2 if settings.REDIS_URL else 0.2,
        }
        if settings.REDIS_URL:
            self._pauses[listen] = 2

    def start(self, loop: asyncio.AbstractEventLoop) -> None:
        self._tasks = [loop.create_task(_repeat(chore, seconds)) for chore, seconds in self._pauses.items()]

    def stop(self) -> None:
        for task in self._tasks:
            task.cancel()


async def see_to_mail() -> None:
    await in_db_thread(queue_poll)
    await in_db_thread(send_replies, link_to=chat_link, look_over=look_for_danger_in_mail)


async def _repeat(chore: Callable[[], Awaitable[None]], seconds: float) -> None:
    while True:
        try:
            await chore()
        except Exception as error:
            # The error's own text may hold a server's address and password.
            logger.warning("%s failed, and will be tried again: %s", chore.__name__, type(error).__name__)
            await asyncio.sleep(1)
        await asyncio.sleep(seconds)
