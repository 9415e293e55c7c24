"""A real worker, killed with SIGKILL at each point of a payout."""

import threading

import pytest
from django.utils import timezone

from refunds.models import AuditEntry, Payout, Refund
from refunds.services.money.approvals import approve
from tests.fakes.http import Hangup
from tests.orders import LARGE, claim, goods, payment, put
from tests.processes import PATIENCE, Process, shared_database, wait_until

MOMENTS = {
    "before the call": ("list", "queued", []),
    "during the call, before Stripe acts": ("before", "sending", []),
    "after Stripe has paid": ("after", "sending", [6400]),
}


@pytest.mark.parametrize(("moment", "left_as", "paid_by_then"), MOMENTS.values(), ids=MOMENTS)
def test_one_payout_and_none_lost(chat, approver, stripe, moment, left_as, paid_by_then):
    reached, killed = threading.Event(), threading.Event()

    def stall(now):
        if now == moment and not reached.is_set():
            reached.set()
            killed.wait(PATIENCE)
            raise Hangup

    stripe.hook = stall
    stripe.charge("pi_1", 13400)
    put(**LARGE | {"payments": [payment("134.00", gateway="stripe", reference="pi_1")]})
    approve(refund_id=chat.claim(claim("missing_item", (1, 2))).refunds[0].pk, by=approver)

    with Process("worker", **shared_database(), **stripe.variables) as worker:
        assert reached.wait(PATIENCE), worker.output
        worker.kill()
    killed.set()
    assert (Payout.objects.get().status, stripe.paid_out()) == (left_as, paid_by_then)

    # Time passes: the dead worker's lease runs out, and Stripe forgets the key.
    Payout.objects.update(next_attempt_at=timezone.now())
    stripe.keys.clear()
    with Process("worker", **shared_database(), **stripe.variables):
        wait_until(lambda: Refund.objects.get().status == "paid", "the payout")
    assert (stripe.paid_out(), Payout.objects.count()) == ([6400], 1)


def test_a_replacement_is_asked_for_once_and_no_money_moves(retail, chat, stripe):
    reached, killed = threading.Event(), threading.Event()

    def stall(now):
        if not reached.is_set():
            reached.set()
            killed.wait(PATIENCE)
            raise Hangup

    stripe.hook = stall
    stripe.charge("pi_1", 5100)
    put(**goods(payments=[payment("51.00", gateway="stripe", reference="pi_1")]))
    chat.claim_and_accept(claim("quality", 1), remedy="replacement")
    chat.claim_and_accept(claim("missing_item", 2), remedy="credit")
    with Process("worker", **shared_database(), **stripe.variables) as worker:
        assert reached.wait(PATIENCE), worker.output
        worker.kill()
    killed.set()

    Payout.objects.update(next_attempt_at=timezone.now())
    with Process("worker", **shared_database(), **stripe.variables):
        wait_until(lambda: Payout.objects.filter(status="due").count() == 2, "the payouts")
    assert (AuditEntry.objects.filter(action="payout.due").count(), stripe.posts) == (2, [])
