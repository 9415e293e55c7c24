"""200 chats within 10 s on a model that takes 2 s a call, and then 2,000 idle sockets.

Usage: python -m tests.benchmarks.load [--postgres] [--within SECONDS]  (Linux only)
"""

import asyncio
import json
import os
import re
import resource
import time
from argparse import ArgumentParser
from pathlib import Path
from statistics import median

from websockets.asyncio.client import connect

from tests.benchmarks.bench import chosen_stack, p95


def cpu_seconds(pid):
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def status_of(pid):
    return dict(line.split(":\t", 1) for line in Path(f"/proc/{pid}/status").read_text().splitlines())


def megabytes_of(pids):
    """Pages that processes share are counted once."""
    sums = (Path(f"/proc/{pid}/smaps_rollup").read_text() for pid in pids)
    return sum(int(re.search(r"Pss: +(\d+)", one)[1]) for one in sums) / 1024


def connections_of(pid):
    """On PostgreSQL, those of all processes."""
    from django.db import connection

    if connection.vendor == "sqlite":
        return sum(file.resolve().name.endswith("-wal") for file in Path(f"/proc/{pid}/fd").iterdir())
    with connection.cursor() as cursor:
        cursor.execute("SELECT count(*) FROM pg_stat_activity WHERE backend_type = 'client backend'")
        return cursor.fetchone()[0]


async def idle(server, tokens):
    sockets, pid = [], server.popen.pid
    for token in tokens:
        sockets.append(await connect(f"ws://127.0.0.1:{server.port}/ws/chat", proxy=None, ping_interval=None))
        await sockets[-1].send(json.dumps({"token": token}))
        await sockets[-1].recv()
    before = cpu_seconds(pid)
    await asyncio.sleep(30)
    busy = (cpu_seconds(pid) - before) / 30
    await asyncio.gather(*[await socket.ping() for socket in sockets])
    print(
        f"{len(sockets)} idle sockets: {megabytes_of([pid]):.0f} MB, "
        f"and {megabytes_of(server.descendants()):.0f} MB for the worker, "
        f"{busy:.1%} of a core, {status_of(pid)['Threads']} threads, "
        f"{await asyncio.to_thread(connections_of, pid)} database connections"
    )
    await asyncio.gather(*(socket.close() for socket in sockets))


def main(variables, within):
    from refunds.models import Event, Refund
    from refunds.services.chat.conversations import start_conversation
    from refunds.services.money.audit import audit
    from support_ui.chat.tokens import token_for
    from tests.crowd import arrive, complain, model_that_takes, seat
    from tests.fakes.llm import FakeLLM
    from tests.processes import Server, shared_database, wait_until

    resource.setrlimit(resource.RLIMIT_NOFILE, (8192, resource.getrlimit(resource.RLIMIT_NOFILE)[1]))
    lone, crowd = seat(3), seat(200)
    waiting = [token_for(start_conversation(customer_reference="idle").pk) for _ in range(2000)]
    with FakeLLM() as llm, Server("serve", **shared_database(), **llm.variables, **variables) as server:
        llm.will(model_that_takes(2))
        alone = median(asyncio.run(complain(server.port, token))[1] for token in lone)
        before, started = cpu_seconds(server.popen.pid), time.perf_counter()
        _, turns, drops = zip(*asyncio.run(arrive(server.port, crowd, within)), strict=True)
        cpu = (cpu_seconds(server.popen.pid) - before) / len(crowd)
        busy = cpu * len(crowd) / (time.perf_counter() - started)
        wait_until(lambda: Refund.objects.filter(status="paid").count() == 203, "the payouts", patience=200)
        print(
            f"A lone turn takes {alone:.2f} s. "
            f"Among 200: p95 {p95(turns):.2f} s, {p95(turns) / alone:.2f} times, "
            f"at {cpu * 1000:.0f} ms of CPU each and {busy:.0%} of a core. Drops: {sum(drops)}, guards: "
            f"{Event.objects.filter(type='guard').count()}, audit findings: {len(list(audit()))}"
        )
        asyncio.run(idle(server, waiting))


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--postgres", action="store_true")
    parser.add_argument("--within", type=float, default=10)
    within = parser.parse_args().within
    with chosen_stack() as (_, variables):
        main(variables, within)
