"""Real threads on real connections. Only PostgreSQL shows that the row locks are right."""

import threading
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import pytest
from django.db import connections

from refunds.models import Order, Payout, PolicyLimits, Refund, SandboxRefund
from refunds.rules.errors import AlreadyDecided
from refunds.services.money.approvals import approve, reject
from refunds.services.money.offers import withdraw_waiting
from refunds.services.money.payouts import pay
from tests.actors import Chat
from tests.orders import ALL_THREE, COMPLAINT, LARGE, claim, line, payment, plain, put

pytestmark = pytest.mark.usefixtures("shop")
ROUNDS = [str(number) for number in range(8)]


def race(*actions):
    """Start the actions together. Returns those that were not refused as too late."""
    start = threading.Barrier(len(actions))

    def run(action):
        start.wait()
        try:
            action()
        except AlreadyDecided:
            return None
        finally:
            connections.close_all()
        return action

    with ThreadPoolExecutor(len(actions)) as pool:
        return [action for action in pool.map(run, actions) if action]


def statuses(**filters):
    return sorted(Refund.objects.filter(**filters).values_list("status", flat=True))


def test_twenty_conversations_on_one_claim_pay_once(worker):
    put()
    race(*(partial(Chat().claim, *ALL_THREE) for _ in range(20)))
    worker.drain()
    assert sum(row.amount for row in SandboxRefund.objects.all()) == Refund.objects.get().amount == 2850


def test_twenty_whole_turns_on_one_complaint_are_all_answered_and_pay_once():
    put()
    chats = [Chat() for _ in range(20)]
    race(*(partial(chat.say, COMPLAINT) for chat in chats))
    assert Refund.objects.get().amount == 2850
    assert all("$28.50" in chat.seen.text for chat in chats)


def test_approve_against_reject_and_withdraw_has_one_winner(approver, worker):
    for number in ROUNDS:
        put(number, customer=number, **LARGE)
        chat = Chat(number)
        (refund,) = chat.claim(claim("missing_item", (1, 2)), order=number).refunds
        endings = {
            partial(approve, refund_id=refund.pk, by=approver): "paid",
            partial(reject, refund_id=refund.pk, by=approver, reason="No"): "rejected",
            partial(withdraw_waiting, conversation=chat.conversation, refund_id=refund.pk): "withdrawn",
        }
        (winner,) = race(*endings)
        worker.drain()
        assert statuses(pk=refund.pk) == [endings[winner]]
        assert SandboxRefund.objects.filter(order=number).count() == (endings[winner] == "paid")


def test_two_claims_that_only_together_pass_the_limit():
    lines = [line(name, "30.00", missing=1) for name in ("Cake", "Pie")]
    for number in ROUNDS:
        put(number, customer=number, **plain(*lines, paid="60.00"))
        race(*(partial(Chat(number).claim, claim("missing_item", item), order=number) for item in (1, 2)))
        assert statuses(order__number=number) == ["awaiting_approval", "processing"]


def test_claims_on_many_orders_meet_the_customers_limit_one_by_one():
    for number in ROUNDS:
        put(number)
    race(*(partial(Chat().claim, claim("late"), order=number) for number in ROUNDS))
    assert statuses() == ["awaiting_approval"] * 5 + ["processing"] * 3


def test_many_customers_do_not_pass_the_daily_cap_together():
    PolicyLimits.objects.update(daily_cap=1000)
    for number in ROUNDS:
        put(number, customer=number)
    race(*(partial(Chat(number).claim, claim("late"), order=number) for number in ROUNDS))
    assert statuses(status="processing") == ["processing"] * 2


def test_a_double_click_on_accept_refunds_once(chat):
    put()
    (offer,) = chat.claim(claim("quality", 2)).offers
    assert len(race(*(partial(chat.accept, offer) for _ in range(5)))) == Refund.objects.count() == 1


def test_many_workers_on_one_payout_send_it_once(chat, stripe):
    stripe.charge("pi_1", 2181)
    put(payments=[payment("21.81", gateway="stripe", reference="pi_1")])
    chat.claim(claim("late"))
    race(*[partial(pay, payout_id=Payout.objects.get().pk)] * 6)
    assert len(stripe.posts) == 1


def test_one_new_order_sent_many_times_is_stored_once():
    race(*[put] * 6)
    order = Order.objects.get()
    assert (order.lines.count(), order.payments.count()) == (2, 2)
