"""Ways of getting past review, each tried in every form that a strategy can think of."""

from contextlib import contextmanager
from datetime import timedelta
from uuid import uuid4

import pytest
import time_machine
from django.contrib.auth.models import User
from django.db import transaction
from django.utils import timezone
from hypothesis import given
from hypothesis import strategies as st

from refunds.models import Policy, PolicyLimits, Refund
from refunds.rules.errors import Refused
from refunds.services.money.approval_queue import take_next
from refunds.services.money.approvals import approve, grant_goodwill
from refunds.services.money.audit import audit
from refunds.services.money.offers import decline_offer, withdraw_waiting
from refunds.services.orders.batches import save_batch
from refunds.services.orders.saving import IncomingOrder, save_order
from tests.actors import Chat
from tests.orders import LARGE, claim, line, order_data, payment, plain, put
from tests.refunds.strategies import QUICK

pytestmark = pytest.mark.usefixtures("shop")
DISH = plain(line("Lobster", "40.00"), line("Bread", "2.00"), line("Tea", "1.00"), paid="43.00")


@contextmanager
def rolled_back():
    with transaction.atomic():
        yield
        assert audit() == []
        transaction.set_rollback(True)


def signals(refund):
    return [signal["code"] for signal in refund.signals]


@QUICK
@given(
    first=st.sampled_from(["quality", "wrong_item"]),
    dropped=st.sampled_from(["withdrawn", "declined", "left open"]),
    is_new_chat=st.booleans(),
)
def test_a_story_that_changes_to_avoid_review_is_reviewed(first, dropped, is_new_chat):
    with rolled_back():
        put(**DISH)
        chat = Chat()
        (offer,) = chat.claim(claim(first, 1)).offers
        if dropped == "withdrawn":
            chat.accept(offer)
            withdraw_waiting(conversation=chat.conversation, refund_id=offer.refunds.get().pk)
        elif dropped == "declined":
            decline_offer(conversation=chat.conversation, offer_id=offer.pk)
        chat = Chat() if is_new_chat else chat
        assert signals(chat.claim_and_accept(claim("missing_item", 2))) == []
        assert "changed_story" in signals(chat.claim_and_accept(claim("missing_item", 1)))


def test_a_return_that_becomes_a_fault_is_reviewed(chat, retail):
    put(**DISH)
    withdraw_waiting(conversation=chat.conversation, refund_id=chat.claim_and_accept(claim("return", 2)).pk)
    assert signals(chat.claim_and_accept(claim("quality", 2))) == ["changed_story"]


def test_a_correction_that_gains_nothing_is_no_changed_story(chat):
    put(**DISH)
    chat.claim(claim("quality", 2))
    assert signals(chat.claim_and_accept(claim("missing_item", 2))) == []


@QUICK
@given(hours=st.integers(0, 40) | st.integers(50, 300 * 24), by_button=st.booleans())
def test_a_claim_that_is_taken_up_long_after_is_reviewed(hours, by_button):
    with rolled_back():
        put(**DISH)
        chat = Chat()
        (offer,) = chat.claim(claim("missing_item", 2)).offers
        with time_machine.travel(timezone.now() + timedelta(hours=hours)):
            if by_button:
                chat.accept(offer)
            refund = Refund.objects.first() or chat.claim_and_accept(claim("missing_item", 2))
        assert signals(refund) == (["old_claim"] if hours > 48 else [])


@QUICK
@given(
    st.lists(
        st.sampled_from(["a.b@gmail.com", "A.B@Gmail.com", "ab+7@gmail.com", "ab@googlemail.com"]),
        min_size=5,
        max_size=5,
    )
)
def test_one_inbox_is_one_customer(addresses):
    with rolled_back():
        for number, address in enumerate([*addresses, "other@gmail.com", ""]):
            data = order_data() | {"customer": {"id": str(number), "email": address}}
            if number % 2:
                save_batch(copies=[IncomingOrder.of(str(number), data)])
            else:
                save_order(number=str(number), data=data)
            Chat(str(number)).claim(claim("late"), order=str(number))
        assert list(map(signals, Refund.objects.all())) == [[]] * 3 + [["repeat_customer"]] * 2 + [[]] * 2


@pytest.mark.parametrize("item", [line("Voucher", "10.00", needs_review=True), line("Gift Card 10", "10.00")])
@pytest.mark.parametrize(
    "claimed", [claim("missing_item", 1), claim("quality", (1, 1, "the envelope")), claim("cancel")]
)
def test_a_marked_line_is_always_reviewed(chat, item, claimed):
    status = "placed" if claimed.problem == "cancel" else "delivered"
    put(**plain(item, line("Bread", "2.00"), paid="12.00", status=status))
    assert signals(chat.claim_and_accept(claimed)) == ["always_reviewed"]


def test_ones_own_goodwill_needs_a_second_approver_if_there_is_one(approver):
    order = put(**LARGE)

    def grant():
        return grant_goodwill(
            order_id=order.pk, amount=6000, reason="Sorry", by=approver, request_key=uuid4()
        )

    approve(refund_id=grant().pk, by=approver)
    colleague, refund = User.objects.create_superuser("colleague"), grant()
    for less in (None, 5500):
        with pytest.raises(Refused, match="another approver"):
            approve(refund_id=refund.pk, by=approver, amount=less, note="Mine")
    assert (take_next(by=approver), take_next(by=colleague)) == (None, refund)
    assert approve(refund_id=refund.pk, by=colleague).status == "processing"


@QUICK
@given(st.lists(st.sampled_from(["sandbox", "manual"]), min_size=4, max_size=7))
def test_test_money_and_real_money_have_limits_of_their_own(gateways):
    with rolled_back():
        PolicyLimits.objects.update(daily_cap=1000)
        Policy.objects.update(repeat_orders=2)
        for number, gateway in enumerate(gateways):
            put(str(number), payments=[payment("21.81", gateway=gateway, reference=f"ref-{number}")])
            (refund,) = Chat().claim(claim("late"), order=str(number)).refunds
            assert bool(refund.signals) == (gateways[:number].count(gateway) >= 2)


@pytest.mark.parametrize(("reference", "expected"), [("bank-1", ["shared_payment"]), ("payment", [])])
def test_one_payment_on_two_orders_is_reviewed(reference, expected):
    for number in "12":
        put(number, customer=number, payments=[payment("21.81", gateway="manual", reference=reference)])
    refunds = [Chat(number).claim(claim("late"), order=number).refunds[0] for number in "12"]
    assert list(map(signals, refunds)) == [[], expected]
