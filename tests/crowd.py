"""Many customers at once, over real sockets."""

import asyncio
import json
import re
import time
from contextlib import suppress
from itertools import count
from uuid import uuid4

from websockets.asyncio.client import connect
from websockets.exceptions import WebSocketException

from refunds.models import PolicyLimits
from refunds.services.chat.conversations import start_conversation
from support_ui.chat.tokens import token_for
from tests.fakes.llm import refunds, says
from tests.orders import ALL_THREE, COMPLAINT, payment, put

_numbers = count(100_000)


def seat(how_many, stripe=None):
    """Tokens as the widget gets them, for new customers, each with an order like 48213."""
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
        tokens.append(token_for(start_conversation(customer_reference=number).pk, visit=str(uuid4())))
    return tokens


def model_that_takes(seconds, more_to_say=False):
    def answer(request):
        time.sleep(seconds)
        if request["messages"][-1]["role"] == "tool":
            return says("Thank you for telling us.")
        number = re.search(r'"order":"(\d+)"', request["messages"][1]["content"])[1]
        return refunds(*ALL_THREE, order=number, more_to_say=more_to_say)

    return answer


async def complain(port, token, delay=0):
    """Seconds from the message to the first progress and to the reply, and the number of reconnections."""
    await asyncio.sleep(delay)
    after, sent, progress, receipts = 1, None, None, set()
    for attempt in count():
        with suppress(OSError, WebSocketException):
            async with connect(
                f"ws://127.0.0.1:{port}/ws/chat", proxy=None, open_timeout=None, ping_interval=None
            ) as socket:
                await socket.send(json.dumps({"token": token, "after": after}))
                sent = sent or time.perf_counter()
                await socket.send(json.dumps({"text": COMPLAINT, "client_id": "once"}))
                async for frame in socket:
                    event, took = json.loads(frame), time.perf_counter() - sent
                    assert event["type"] != "error", event
                    after, progress = (
                        event["seq"],
                        progress or (took if event["type"] == "progress" else None),
                    )
                    if event["type"] == "receipt":
                        receipts.add(event["amount"])
                    if event.get("author") == "agent":
                        assert receipts == {"28.50"}, event
                        return progress, took, attempt
        await asyncio.sleep(0.5)
    return None


async def arrive(port, tokens, within):
    return await asyncio.gather(
        *(complain(port, one, within * n / len(tokens)) for n, one in enumerate(tokens))
    )
