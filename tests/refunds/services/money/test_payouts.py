import pytest
from django_q.models import OrmQ, Schedule
from django_q.tasks import async_task

from refunds.models import Payout, Refund, SandboxRefund
from refunds.rules.errors import AlreadyDecided, NotPermitted
from refunds.services.money.payouts import mark_paid, pay
from tests.orders import ALL_THREE, claim, payment, put


def test_a_task_that_runs_twice_pays_once(chat, worker):
    put()
    chat.claim(*ALL_THREE)
    for payout in [*Payout.objects.all()] * 2:
        pay(payout_id=payout.pk)
    worker.drain()
    assert sorted(SandboxRefund.objects.values_list("amount", flat=True)) == [669, 2181]
    assert chat.seen.receipts == [("28.50", "processing"), ("28.50", "paid")]


def test_the_scheduled_sweep_pays_what_a_lost_task_did_not(chat, worker):
    put()
    chat.claim(claim("late"))
    OrmQ.objects.all().delete()
    schedule = Schedule.objects.get()
    async_task(schedule.func)
    worker.drain()
    assert (schedule.minutes, Refund.objects.get().status) == (1, "paid")


def test_a_manual_payout_waits_for_the_shop(chat, worker, approver, ops):
    put(payments=[payment("21.81", gateway="manual")])
    chat.claim(claim("late"))
    worker.sweep_later()
    payout = Payout.objects.get()
    assert (payout.status, payout.refund.status, SandboxRefund.objects.count()) == ("due", "processing", 0)
    with pytest.raises(NotPermitted):
        mark_paid(payout_id=payout.pk, by=ops)
    assert mark_paid(payout_id=payout.pk, by=approver, reference="TX-9").gateway_reference == "TX-9"
    with pytest.raises(AlreadyDecided):
        mark_paid(payout_id=payout.pk, by=approver)
    assert chat.seen.receipts[-1] == ("3.99", "paid")


def test_only_a_manual_payout_can_be_marked_paid(chat, approver):
    put()
    chat.claim(claim("late"))
    with pytest.raises(AlreadyDecided):
        mark_paid(payout_id=Payout.objects.get().pk, by=approver)
