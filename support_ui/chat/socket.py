import asyncio
import json
import logging
from collections import Counter
from typing import Any
from uuid import UUID

from channels.generic.websocket import AsyncWebsocketConsumer
from django.conf import settings
from django.db import Error as DatabaseError
from django.db.models import UUIDField

from refunds.agent.threads import in_db_thread
from refunds.models import Conversation, EndedVisit
from refunds.models.prepared import Given, Prepared
from refunds.rules.errors import NotPermitted, Refused, TooMany
from refunds.services.chat import presence
from refunds.services.chat.conversations import report_error
from refunds.services.chat.languages import in_language_of
from refunds.services.chat.turns import Turn, receive_and_begin
from refunds.wording import say
from support_ui.capacity import SECONDS_AT_WORK
from support_ui.chat.answering import start_answering
from support_ui.chat.public import only_public, public_events_after
from support_ui.chat.tokens import ended, has_ended, is_signed_out, read_token
from support_ui.chat.wakeups import wake, watching
from support_ui.limits import within_rate

logger = logging.getLogger(__name__)

BAD_TOKEN, TRY_AGAIN = 4401, 4500
_SECONDS_TO_JOIN = 10
_CONVERSATION = Prepared(Conversation.objects.filter(pk=Given("id", UUIDField)).only("customer", "last_seq"))
_sockets: Counter[UUID] = Counter()
_joined: set["ChatSocket"] = set()
_addresses: Counter[str] = Counter()


def _count_down(counter: Counter[Any], key: object) -> int:
    """Take one off a count and return what is left. A key that reaches zero is removed."""
    counter[key] -= 1
    return counter[key] or counter.pop(key)


async def renew_presence() -> None:
    """Mark all of this process's connected customers as present, and drop those who have signed out."""
    if _sockets:
        signed_out = await in_db_thread(ended, [socket.visit for socket in _joined])
        for socket in [socket for socket in _joined if socket.visit in signed_out]:
            await socket.close(BAD_TOKEN)
        await in_db_thread(presence.mark_all_present, conversation_ids=list(_sockets))


def sign_out(visit: str) -> None:
    """End a sign-in. This process's sockets learn of it now, and others' when they next ask the database."""
    EndedVisit.objects.get_or_create(pk=visit)
    for socket in _joined.copy():
        if socket.conversation_id and socket.visit == visit:
            socket.has_signed_out = True
            wake(socket.conversation_id, seq=0)


def _admit(token: object) -> tuple[Conversation, str] | None:
    """The chat that a token opens, and the sign-in that it comes from. Its customer is now present."""
    if (proof := read_token(token)) and (found := _CONVERSATION.first(id=proof.subject)):
        presence.mark_present(conversation_id=found.pk)
        return found, proof.visit
    return None


class ChatSocket(AsyncWebsocketConsumer):
    """A customer's WebSocket. Its first frame is {"token", "after"}, and later ones are what they say."""

    conversation_id: UUID | None = None
    visit = ""
    has_signed_out = False

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        # Channels' own loop would give each socket a channel, though one listener in `wakeups` serves all.
        # For each frame it would also queue on one shared thread, to close connections that we never open.
        self.scope, self.base_send = scope, send
        try:
            while (message := await receive())["type"] != "websocket.disconnect":
                async with asyncio.timeout(SECONDS_AT_WORK):
                    await getattr(self, message["type"].replace(".", "_"))(message)
        except (TimeoutError, DatabaseError) as error:
            # The client sends its message again, and that is stored once.
            logger.warning("Closing a socket, which its client will open again: %s", type(error).__name__)
            await self.close(TRY_AGAIN)
        await self.leave()

    async def connect(self) -> None:
        self.address = address = str((self.scope["client"] or [""])[0])
        _addresses[address] += 1
        self.task = asyncio.create_task(self.close_unless_joined())
        is_limited = settings.LIMITS_LOOPBACK or address not in ("127.0.0.1", "::1")
        if is_limited and _addresses[address] > settings.SOCKETS_PER_ADDRESS:
            await self.close()
        else:
            await self.accept()

    async def leave(self) -> None:
        self.task.cancel()
        _joined.discard(self)
        _count_down(_addresses, self.address)
        if self.conversation_id and not _count_down(_sockets, self.conversation_id):
            await in_db_thread(presence.mark_gone, conversation_id=self.conversation_id)

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        try:
            body = json.loads(text_data or "")
        except (ValueError, RecursionError):
            body = None
        if self.conversation_id is None:
            await self.join(body)
            return
        if isinstance(body, dict) and isinstance(seq := body.get("seen"), int) and 0 <= seq < 2**31:
            await in_db_thread(presence.mark_seen, conversation_id=self.conversation_id, seq=seq)
            return
        try:
            turn = await in_db_thread(self.store, self.conversation_id, body)
        except TooMany as error:
            # Storing each refusal would let a flood fill the database after all.
            client_id = body.get("client_id") if isinstance(body, dict) else None
            await self.refuse(error.code, str(error), client_id=client_id)
        except NotPermitted:
            await self.close(BAD_TOKEN)
        except Refused as error:
            await in_db_thread(report_error, conversation_id=self.conversation_id, error=error, body=body)
        else:
            start_answering(self.conversation_id, turn)

    def store(self, conversation_id: UUID, body: object) -> Turn | None:
        if has_ended(self.visit):
            raise NotPermitted(say("widget.expired"))
        if not within_rate(settings.MESSAGE_RATE, "customer", self.customer_id):
            with in_language_of(Conversation.objects.select_related("version").get(pk=conversation_id)):
                raise TooMany(say("chat.too_fast"))
        return receive_and_begin(conversation_id=conversation_id, body=body)

    async def join(self, body: Any) -> None:
        after = (body.get("after") or 0) if isinstance(body, dict) else None
        if not isinstance(after, int) or after < 0:
            await self.refuse("invalid", 'The first frame must be {"token": TOKEN, "after": SEQ}.')
            return
        if admitted := await in_db_thread(_admit, body.get("token")):
            found, self.visit = admitted
            _joined.add(self)
            self.task.cancel()
            self.conversation_id, self.customer_id = found.pk, found.customer_id
            _sockets[found.pk] += 1
            self.task = asyncio.create_task(self.relay(found.pk, min(after, found.last_seq), found.last_seq))
        elif await in_db_thread(is_signed_out, body.get("token")):
            await self.close(BAD_TOKEN)
        else:
            text = "This chat's link is wrong or has expired. Please open a new chat."
            await self.refuse("bad_token", text)
            await self.close(BAD_TOKEN)

    async def relay(self, conversation_id: UUID, after: int, latest: int) -> None:
        """Send each event once and in order: first those that the client missed, then new ones."""
        try:
            with watching(conversation_id) as watch:
                events = await in_db_thread(self.stored_events, conversation_id, after)
                while True:
                    if self.has_signed_out:
                        await self.close(BAD_TOKEN)
                        return
                    for event in events:
                        await self.send(json.dumps(event))
                    after = max(after, latest, *(event["seq"] for event in events))
                    while watch.latest <= after and not self.has_signed_out:
                        watch.changed.clear()
                        await watch.changed.wait()
                    latest = watch.latest
                    local_events, watch.local_events = watch.local_events, {}
                    unsent = range(after + 1, latest + 1)
                    if all(seq in local_events for seq in unsent):
                        events = only_public(local_events[seq] for seq in unsent)
                    else:
                        events = await in_db_thread(self.stored_events, conversation_id, after)
        except Exception as error:
            logger.warning("Closing a socket, which its client will open again: %s", error)
            await self.close(TRY_AGAIN)

    def stored_events(self, conversation_id: UUID, after: int) -> list[dict[str, Any]]:
        if has_ended(self.visit):
            self.has_signed_out = True
        return public_events_after(conversation_id, after)

    async def refuse(self, code: str, text: str, **more: object) -> None:
        await self.send(json.dumps({"seq": 0, "type": "error", "code": code, "text": text, **more}))

    async def close_unless_joined(self) -> None:
        await asyncio.sleep(_SECONDS_TO_JOIN)
        await self.close(TRY_AGAIN)
