"""Many customers at once, over real sockets, and the faults that can befall them."""

import asyncio
import json
import os
import re
import signal
import time
from contextlib import suppress
from datetime import timedelta
from itertools import count

from django.db import connection
from django.db.models import F
from django.utils import timezone
from django_q.models import OrmQ
from websockets.asyncio.client import connect
from websockets.exceptions import WebSocketException

from refunds import tasks
from refunds.models import Conversation, Event, Payout, PolicyLimits, Refund
from refunds.services.audit import audit
from refunds.services.conversations import start_conversation
from support_ui.chat.tokens import token_for
from tests.fakes.llm import refunds, says
from tests.orders import ALL_THREE, COMPLAINT, payment, put
from tests.processes import Server, wait_until

_numbers = count(100_000)


def seat(how_many, stripe=None):
    """Tokens for new customers, each with an order like 48213."""
    PolicyLimits.objects.update(daily_cap=10**9)
    tokens = []
    for number in (str(next(_numbers)) for _ in range(how_many)):
        references = [f"pi_{number}_{n}" for n in (1, 2)]
        for reference in references if stripe else ():
            stripe.charge(reference, 2181)
        gateway = "stripe" if stripe else "sandbox"
        put(
            number,
            customer=number,
            payments=[payment("21.81", reference=one, gateway=gateway) for one in references],
        )
        tokens.append(token_for(start_conversation(customer_reference=number).pk))
    return tokens


def model_that_takes(seconds):
    def answer(request):
        time.sleep(seconds)
        if request["messages"][-1]["role"] == "tool":
            return says(json.loads(request["messages"][-1]["content"])["say"])
        return refunds(*ALL_THREE, order=re.search(r'"order":"(\d+)"', request["messages"][1]["content"])[1])

    return answer


async def complain(port, token, delay=0, text=COMPLAINT):
    """Seconds to the first progress and to the reply, and the times that it had to connect again."""
    await asyncio.sleep(delay)
    after, sent, progress = 1, None, None
    for attempt in count():
        with suppress(OSError, WebSocketException):
            async with connect(
                f"ws://127.0.0.1:{port}/ws/chat", proxy=None, open_timeout=None, ping_interval=None
            ) as socket:
                await socket.send(json.dumps({"token": token, "after": after}))
                sent = sent or time.perf_counter()
                await socket.send(json.dumps({"text": text, "client_id": "once"}))
                async for frame in socket:
                    event, took = json.loads(frame), time.perf_counter() - sent
                    assert event["type"] != "error", event
                    after, progress = (
                        event["seq"],
                        progress or (took if event["type"] == "progress" else None),
                    )
                    if event.get("author") == "agent":
                        return progress, took, attempt
        await asyncio.sleep(0.5)
    return None


async def arrive(port, tokens, within):
    return await asyncio.gather(
        *(complain(port, one, within * n / len(tokens)) for n, one in enumerate(tokens))
    )


def endure(customers, llm, stripe, variables, services=(), pause=1):
    """They arrive while one thing after another fails. Asserts that each is answered once and paid once."""
    tokens, calls, stalls = seat(customers, stripe), count(), count()
    llm.will(lambda request: llm.hang(request) if next(calls) % 25 == 3 else model_that_takes(pause)(request))
    stripe.faults = ["lost", None, "down", "500_after", None, None] * (customers // 10 + 1)
    stripe.hook = lambda moment: moment == "after" and next(stalls) == 1 and stripe.closing.wait(20)
    variables = variables | llm.variables | stripe.variables
    servers = [Server("serve", **variables)]

    def misfortunes():
        wait_until(lambda: len(stripe.posts) > 1, "payouts to begin")
        for pid in servers[0].descendants():
            with suppress(ProcessLookupError):
                os.kill(pid, signal.SIGKILL)
        time.sleep(pause)
        servers[0].kill()
        servers.append(Server("serve", port=servers[0].port, **variables))
        for service in services:
            time.sleep(pause)
            service.stop()
            service.start()

    async def both():
        async with asyncio.timeout(600):
            await asyncio.gather(arrive(servers[0].port, tokens, 10 * pause), asyncio.to_thread(misfortunes))

    def is_all_paid():
        # Leases and pauses of minutes are let run out at once, but never under a call that is still going.
        Payout.objects.exclude(
            status=Payout.Status.SENDING, sent_at__gt=timezone.now() - timedelta(seconds=20)
        ).update(next_attempt_at=timezone.now())
        if not OrmQ.objects.filter(lock__lte=timezone.now()).exists():
            tasks.sweep()
        time.sleep(1)
        return not Refund.objects.exclude(status=Refund.Status.PAID).exists()

    try:
        asyncio.run(both())
        connection.close()
        wait_until(is_all_paid, "every payout", patience=300)
    finally:
        servers[-1].stop()
    said = Event.objects.filter(type=Event.Type.MESSAGE)
    assert not Conversation.objects.filter(asked_seq__gt=F("answered_seq")).exists()
    assert [said.filter(data__author=author).count() for author in ("customer", "agent")] == [
        customers,
        2 * customers,
    ]
    assert (len(stripe.paid_out()), sum(stripe.paid_out()), list(audit())) == (
        2 * customers,
        2850 * customers,
        [],
    )
