"""A crowd that arrives while one thing after another fails."""

import asyncio
import os
import signal
import time
from contextlib import suppress
from datetime import timedelta
from itertools import count
from threading import Event as Flag

from django.db import connection
from django.db.models import F
from django.utils import timezone
from django_q.models import OrmQ

from refunds import tasks
from refunds.models import Conversation, Event, Payout, Refund
from refunds.services.money.audit import audit
from tests.crowd import arrive, complain, model_that_takes, seat
from tests.processes import Server, wait_until


def endure(customers, llm, stripe, variables, services=(), pause=1):
    """Asserts that the faults struck, and that each customer is answered once and paid once."""
    cut_off, kept_waiting, *crowd = seat(customers, stripe)
    answer, calls, stalls, is_calling = model_that_takes(pause, more_to_say=True), count(), count(), Flag()
    its_order = f'"order":"{Conversation.objects.earliest("started_at").customer.reference}"'

    def model(request, one_in=25):
        if its_order in request["messages"][1]["content"] and not is_calling.is_set():
            is_calling.set()
            return llm.hang(request)
        # A first call that hung would have the model skipped, and so spare it the rest of the crowd.
        is_second = request["messages"][-1]["role"] == "tool"
        return llm.hang(request) if is_second and next(calls) % one_in == 0 else answer(request)

    llm.will(model)
    stripe.faults = ["lost", None, "down", "500_after", None, None] * (customers // 10 + 1)
    stripe.hook = lambda moment: moment == "after" and next(stalls) == 1 and stripe.closing.wait(20)
    variables = variables | llm.variables | stripe.variables
    servers = [Server("serve", **variables)]
    port = servers[0].port

    def kill_the_worker():
        wait_until(lambda: len(stripe.posts) > 1, "payouts to begin")
        for pid in servers[0].descendants():
            with suppress(ProcessLookupError):
                os.kill(pid, signal.SIGKILL)

    def restart_the_rest():
        wait_until(is_calling.is_set, "a turn to cut off")
        servers[0].kill()
        servers.append(Server("serve", port=port, **variables))
        for service in services:
            time.sleep(pause)
            service.stop()
            service.start()

    async def misfortunes():
        await asyncio.to_thread(kill_the_worker)
        (*_, drops), _ = await asyncio.gather(complain(port, cut_off), asyncio.to_thread(restart_the_rest))
        assert drops

    async def all_of_it():
        async with asyncio.timeout(600):
            await asyncio.gather(arrive(port, crowd, 10 * pause), misfortunes())
            llm.will(lambda request: model(request, one_in=1))
            await complain(port, kept_waiting)

    try:
        asyncio.run(all_of_it())
        connection.close()
        wait_until(_is_all_paid, "every payout", patience=300)
    finally:
        servers[-1].stop()
    assert Event.objects.filter(type=Event.Type.GUARD, data__outcome="out_of_time").exists()
    assert not stripe.faults
    assert not Conversation.objects.filter(asked_seq__gt=F("answered_seq")).exists()
    said = Event.objects.filter(type=Event.Type.MESSAGE)
    assert said.filter(data__author="customer").count() == customers
    assert said.filter(data__author="agent").count() == 2 * customers, "A greeting and one reply each"
    assert (len(stripe.paid_out()), sum(stripe.paid_out())) == (2 * customers, 2850 * customers)
    assert list(audit()) == []


def _is_all_paid():
    """Leases, pauses and the minute between sweeps are cut short, but never under a call that is going."""
    Payout.objects.exclude(
        status=Payout.Status.SENDING, sent_at__gt=timezone.now() - timedelta(seconds=20)
    ).update(next_attempt_at=timezone.now())
    if not OrmQ.objects.filter(lock__lte=timezone.now()).exists():
        tasks.sweep()
    time.sleep(1)
    return not Refund.objects.exclude(status=Refund.Status.PAID).exists()
