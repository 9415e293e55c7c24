import asyncio
import json
import logging
from collections import Counter
from typing import Any
from uuid import UUID

from channels.generic.websocket import AsyncWebsocketConsumer

from refunds.agent.database import in_pool
from refunds.models import Conversation
from refunds.rules.errors import Refused
from refunds.services import presence
from refunds.services.conversations import receive, report_error
from support_ui.chat.answering import start_answering
from support_ui.chat.public import public_events
from support_ui.chat.tokens import read_token
from support_ui.chat.wakeups import watching

logger = logging.getLogger(__name__)

BAD_TOKEN, TRY_AGAIN = 4401, 4500
_SECONDS_TO_JOIN = 10
_sockets: Counter[UUID] = Counter()


async def keep_present() -> None:
    """Renew the presence of all of this process's customers, in one query."""
    while True:
        await asyncio.sleep(presence.LASTS.total_seconds() / 3)
        try:
            if _sockets:
                await in_pool(presence.mark_present, conversation_ids=list(_sockets))
        except Exception as error:
            logger.warning("Cannot record who is in the chat: %s", error)


class ChatSocket(AsyncWebsocketConsumer):
    """The first frame is {"token", "after"}. Each later one is something that the customer says."""

    conversation_id: UUID | None = None

    async def connect(self) -> None:
        await self.accept()
        self.task = asyncio.create_task(self.close_unless_joined())

    async def disconnect(self, code: int) -> None:
        self.task.cancel()
        if self.conversation_id:
            _sockets[self.conversation_id] -= 1
            if not _sockets[self.conversation_id]:
                del _sockets[self.conversation_id]
                await in_pool(presence.mark_gone, conversation_id=self.conversation_id)

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        try:
            body = json.loads(text_data or "")
        except (ValueError, RecursionError):
            body = None
        if self.conversation_id is None:
            await self.join(body)
            return
        if isinstance(body, dict) and isinstance(seq := body.get("seen"), int) and 0 <= seq < 2**31:
            await in_pool(presence.mark_seen, conversation_id=self.conversation_id, seq=seq)
            return
        try:
            await in_pool(receive, conversation_id=self.conversation_id, body=body)
        except Refused as error:
            await in_pool(report_error, conversation_id=self.conversation_id, error=error, body=body)
        else:
            start_answering(self.conversation_id)

    async def join(self, body: Any) -> None:
        after = (body.get("after") or 0) if isinstance(body, dict) else None
        if not isinstance(after, int) or after < 0:
            await self.refuse("invalid", 'The first frame must be {"token": TOKEN, "after": SEQ}.')
            return
        conversation = Conversation.objects.filter(pk=read_token(body.get("token")))  # type: ignore[misc]
        if found := await in_pool(conversation.first):
            self.task.cancel()
            self.conversation_id = found.pk
            _sockets[found.pk] += 1
            self.task = asyncio.create_task(self.relay(found.pk, min(after, found.last_seq)))
            await in_pool(presence.mark_present, conversation_ids=[found.pk])
        else:
            await self.refuse(
                "bad_token", "This chat's link is wrong or has expired. Please open a new chat."
            )
            await self.close(BAD_TOKEN)

    async def relay(self, conversation_id: UUID, after: int) -> None:
        """Send each event once and in order: first those that the client missed, then new ones."""
        try:
            with watching(conversation_id) as changed:
                while True:
                    changed.clear()
                    for event in await in_pool(public_events, conversation_id, seq__gt=after):
                        await self.send(json.dumps(event))
                        after = event["seq"]
                    await changed.wait()
        except Exception as error:
            logger.warning("Closing a socket, which its client will open again: %s", error)
            await self.close(TRY_AGAIN)

    async def refuse(self, code: str, text: str) -> None:
        await self.send(json.dumps({"seq": 0, "type": "error", "code": code, "text": text}))

    async def close_unless_joined(self) -> None:
        await asyncio.sleep(_SECONDS_TO_JOIN)
        await self.close(TRY_AGAIN)
