"""Running turns as tasks of the web process, so that they outlive the socket or request behind them."""

import asyncio
import logging
from contextlib import suppress
from uuid import UUID

from django.db.models import IntegerField, UUIDField

from refunds.agent.threads import in_db_thread
from refunds.agent.turn import answer
from refunds.models import Conversation
from refunds.models.prepared import Given, Prepared
from refunds.services.chat.turns import Turn, abandoned
from support_ui.chat.wakeups import watching

logger = logging.getLogger(__name__)

SECONDS_TO_ANSWER = 300

_ANSWERED = Prepared(
    Conversation.objects.filter(pk=Given("id", UUIDField), answered_seq__gte=Given("seq", IntegerField)).only(
        "pk"
    )
)
_tasks: set[asyncio.Task[None]] = set()


def start_answering(conversation_id: UUID, begun: Turn | None = None) -> None:
    task = asyncio.get_running_loop().create_task(_answer(conversation_id, begun))
    # The loop holds tasks only weakly.
    _tasks.add(task)
    task.add_done_callback(_tasks.discard)


async def wait_for_answer(conversation_id: UUID, seq: int) -> None:
    """Raises TimeoutError. The turn goes on all the same."""
    with watching(conversation_id) as watch:
        start_answering(conversation_id)
        async with asyncio.timeout(SECONDS_TO_ANSWER):
            while not await in_db_thread(_ANSWERED, id=conversation_id, seq=seq):
                # A turn that says nothing ends without an event.
                with suppress(TimeoutError):
                    await asyncio.wait_for(watch.changed.wait(), timeout=1)
                watch.changed.clear()


async def answer_abandoned() -> None:
    """Pick up the messages that a crash left unanswered."""
    for conversation_id in await in_db_thread(abandoned):
        start_answering(conversation_id)


async def _answer(conversation_id: UUID, begun: Turn | None) -> None:
    try:
        await answer(conversation_id, begun=begun)
    except Exception:
        logger.exception("Conversation %s will be taken up again when its lease runs out", conversation_id)
