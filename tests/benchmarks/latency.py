"""A turn on the built-in brain, an approval's way to the customer, and the demo's second start.

Usage: python -m tests.benchmarks.latency
"""

import asyncio
import json
import tempfile
import time
from pathlib import Path
from statistics import median

from websockets.sync.client import connect

from tests.benchmarks.bench import open_empty_shop, p95


def turns(server, how_many=60):
    """p95 seconds to the first progress and to the reply. The first few warm the server."""
    from tests.crowd import complain, seat

    tokens = seat(how_many + 5)
    progress, replies, _ = zip(
        *[asyncio.run(complain(server.port, one, delay=0.3)) for one in tokens][5:], strict=True
    )
    return p95(progress), p95(replies), median(replies)


def approvals(server, how_many=30):
    """From another process, which is the slower way."""
    from django.contrib.auth.models import User

    from refunds.services.money.approvals import approve
    from support_ui.chat.tokens import token_for
    from tests.actors import Chat
    from tests.orders import LARGE, claim, put

    boss = User.objects.create_superuser("boss")
    for number in map(str, range(how_many)):
        put(number, customer=number, **LARGE)
        refund = (chat := Chat(number)).claim(claim("missing_item", (1, 2)), order=number).refunds[0]
        with connect(f"ws://127.0.0.1:{server.port}/ws/chat", proxy=None) as socket:
            socket.send(json.dumps({"token": token_for(chat.id), "after": 1}))
            socket.recv()
            started = time.perf_counter()
            approve(refund_id=refund.pk, by=boss)
            while "approved" not in socket.recv():
                pass
            yield time.perf_counter() - started


def second_starts():
    from tests.processes import Server

    with tempfile.TemporaryDirectory() as home:
        for _ in range(4):
            started = time.perf_counter()
            with Server(
                "demo", "--no-history", program=[Path(__file__).parents[2] / "run"], MAKEGOOD_HOME=home
            ):
                yield time.perf_counter() - started


if __name__ == "__main__":
    open_empty_shop()
    from tests.processes import Server, shared_database

    with Server("serve", **shared_database()) as server:
        print("First progress p95 {:.3f} s. Reply p95 {:.3f} s, median {:.3f} s".format(*turns(server)))
        print(f"Approval to the socket: p95 {p95(list(approvals(server))):.3f} s")
    print(f"Second start: median {median(list(second_starts())[1:]):.1f} s")
