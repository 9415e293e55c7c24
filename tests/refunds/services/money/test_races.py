"""Real threads on real connections. Only PostgreSQL shows that the row locks are right."""

import threading
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import pytest
from django.db import connections, transaction

from refunds.models import Conversation, Order, Payout, PolicyLimits, Refund, SandboxRefund
from refunds.rules.errors import AlreadyDecided
from refunds.rules.terms import Remedy
from refunds.services.chat.events import tell
from refunds.services.chat.presence import mark_all_present
from refunds.services.money import owed, returns
from refunds.services.money.approvals import approve, refund_instead, reject
from refunds.services.money.offers import withdraw_waiting
from refunds.services.money.payouts import mark_paid, pay
from refunds.services.money.returns import receive_goods
from tests.actors import Chat
from tests.orders import ALL_THREE, COMPLAINT, LARGE, ago, claim, goods, line, payment, plain, put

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


def test_one_unit_is_made_good_once_whichever_remedies_race(retail, worker):
    for number in ROUNDS:
        put(number, customer=number, **goods())
        chats = [Chat(number) for _ in Remedy]
        offers = [chat.claim(claim("quality", 1), order=number).offers[0] for chat in chats]
        race(*(partial(chat.accept, *choice) for chat, *choice in zip(chats, offers, Remedy, strict=True)))
        worker.drain()
        assert Refund.objects.get(order__number=number).amount == 2800


def test_a_replacement_is_refunded_instead_once(retail, chat, approver, worker):
    put(**goods())
    refund = chat.claim_and_accept(claim("quality", 1), remedy="replacement")
    worker.drain()
    mark_paid(payout_id=refund.payouts.get().pk, by=approver)
    assert len(race(*(partial(refund_instead, refund_id=refund.pk, by=approver) for _ in range(4)))) == 1
    worker.drain()
    assert SandboxRefund.objects.get().amount == 2800


def test_goods_that_come_as_their_return_lapses_are_paid_or_lapse_whole(retail, approver, worker):
    for number in ROUNDS:
        put(number, customer=number, **goods())
        refund = Chat(number).claim_and_accept(claim("return", (2, 2)), order=number)
        Refund.objects.filter(pk=refund.pk).update(return_by=ago(days=30), chased_at=ago(days=20))
        receive = partial(receive_goods, refund_id=refund.pk, by=approver, units={"line:2": 1})
        race(receive, receive, returns.sweep)
        returns.sweep()
        worker.drain()
        assert statuses(order__number=number) in (["withdrawn"], ["paid", "withdrawn"])


def test_what_is_owed_follows_once_however_many_notice_the_capture():
    for number in ROUNDS:
        order = plain(line("Cake", "20.00", missing=1), line("Tea", "4.00"), paid="0", customer=number)
        put(number, **order | {"payments": [payment("6.00"), payment("18.00", status="authorized")]})
        Chat(number).claim(claim("missing_item", 1), order=number)
        capture = partial(put, number, **order | {"payments": [payment("6.00"), payment("18.00")]})
        race(capture, capture, owed.sweep)
        assert [one.amount for one in Refund.objects.filter(order__number=number)] == [600, 1400]


def test_presence_holds_no_chat_while_it_waits_for_another(shop):
    ids = [Chat().id, Chat().id]
    for first, second in (ids, ids[::-1]):
        holds_one = threading.Event()

        @transaction.atomic
        def announce(first=first, second=second, holds_one=holds_one):
            tell(conversation_id=first, text="News")
            holds_one.set()
            time.sleep(0.3)  # For the other thread to start waiting.
            tell(conversation_id=second, text="News")

        def renew(holds_one=holds_one):
            holds_one.wait()
            mark_all_present(conversation_ids=ids)

        assert len(race(announce, renew)) == 2
    assert all(chat.is_present for chat in Conversation.objects.all())
