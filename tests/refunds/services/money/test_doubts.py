"""A change between the decision and the payout stops the money until a person has seen it."""

import pytest

from refunds.models import Payment, Payout, Refund, Ticket
from refunds.rules.errors import NoLongerPayable
from refunds.services.money import approvals, payouts
from refunds.services.money.conflicts import doubts_about
from refunds.services.money.returns import receive_goods
from refunds.services.setup.policies import create_from_template, make_default
from tests.orders import LARGE, ago, claim, line, payment, plain, put

ON_STRIPE = [payment("21.81", gateway="stripe", reference="pi_1")]


def keys():
    return [doubt.key for doubt in doubts_about(Refund.objects.get())]


def test_an_outside_refund_stops_an_approval_until_the_approver_has_seen_that_very_amount(
    chat, approver, worker
):
    put(**LARGE)
    (refund,) = chat.claim(claim("missing_item", (1, 2))).refunds
    put(**LARGE | {"payments": [payment("134.00", refunded="5.00")]})
    seen = keys()
    put(**LARGE | {"payments": [payment("134.00", refunded="64.00")]})
    with pytest.raises(NoLongerPayable, match=r"64\.00 has been refunded"):
        approvals.approve(refund_id=refund.pk, by=approver, despite=seen)
    approvals.approve(refund_id=refund.pk, by=approver, despite=keys())
    worker.drain()
    assert Refund.objects.get().status == "paid"


def test_a_dashboard_refund_found_just_before_sending_stops_the_payout(chat, approver, worker, stripe):
    stripe.charge("pi_1", 2181)
    put(payments=ON_STRIPE)
    stripe.add_refund("pi_1", 270)
    (refund,) = chat.claim(claim("missing_item", 2)).refunds
    worker.drain()
    assert (stripe.paid_out(), Refund.objects.get().status) == ([270], "failed")
    assert "owed" not in chat.seen.text
    with pytest.raises(NoLongerPayable):
        approvals.retry(refund_id=refund.pk, by=approver)
    approvals.retry(refund_id=refund.pk, by=approver, despite=keys())
    worker.drain()
    assert stripe.paid_out() == [270, 270]


def test_a_return_that_the_shop_has_refunded_meanwhile_goes_to_staff(chat, approver, worker):
    make_default(policy_id=create_from_template(template="retail").pk, by=approver)
    order = plain(line("Shoes", "40.00"), line("Coat", "60.00"), paid="100.00")
    put(**order)
    refund = chat.claim_and_accept(claim("return", 1))
    put(**order | {"payments": [payment("100.00", refunded="40.00")]})
    receive_goods(refund_id=refund.pk, by=approver)
    worker.sweep_later()
    assert Refund.objects.get().status == "awaiting_approval"


def test_an_approval_is_checked_again_when_it_is_paid(chat, approver, worker):
    put(**LARGE)
    approvals.approve(refund_id=chat.claim(claim("missing_item", (1, 2))).refunds[0].pk, by=approver)
    put(**LARGE | {"lines": [line("Sushi platter", "32.00", 4), line("Miso soup", "3.00", 2)]})
    worker.drain()
    assert "no longer marks" in Payout.objects.get(status="failed").failure


def test_fees_wait_with_the_claim_that_they_rest_on(chat):
    lines = [line("Biryani", "20.00"), line("Raita", "2.50", missing=1)]
    put(**plain(*lines, paid="32.50", tip="10.00"))
    assert chat.claim_and_accept(claim("wrong_item", 1)).status == "awaiting_approval"
    (refund,) = chat.claim(claim("missing_item", 2)).refunds
    assert (refund.amount, refund.status) == (1250, "awaiting_approval")


def test_a_missing_item_that_may_not_have_been_charged_goes_to_staff(chat):
    put(payments=[payment("19.11")])
    assert chat.claim(claim("missing_item", 2)).refunds[0].signals[0]["code"] == "maybe_not_charged"


def test_a_charge_after_a_free_cancellation_opens_a_ticket(chat):
    put(status="placed", payments=[payment("21.81", status="authorized")])
    chat.accept(*chat.claim(claim("cancel")).offers)
    put(status="preparing", payments=[payment("21.81")])
    assert "$21.81 has been charged" in Ticket.objects.get().summary


def test_a_free_cancellation_does_not_rest_on_an_old_copy(chat):
    put(status="placed", as_of=ago(30), payments=[payment("21.81", status="authorized")])
    assert chat.claim(claim("cancel")).declined[0].reason.code == "cannot_confirm"


def test_a_copy_dated_ahead_does_not_shut_out_the_next(shop):
    put(status="placed", as_of=ago(-330))
    assert put(status="preparing", as_of=ago(-300)).status == "placed"
    assert put().status == "delivered"


def test_a_cancelled_order_gives_its_duplicate_back_too(chat):
    put(status="cancelled", cancelled_by="shop")
    assert sum(refund.amount for refund in chat.claim(claim("cancelled")).refunds) == 4362


def test_a_manual_payout_hides_no_outside_refund_and_can_be_stopped(chat, approver, worker):
    put(payments=[payment("21.81", gateway="manual")])
    (refund,) = chat.claim(claim("late")).refunds
    worker.drain()
    put(payments=[payment("21.81", gateway="manual", refunded="2.70")])
    assert Payment.objects.get().outside == 270
    payouts.mark_failed(payout_id=Payout.objects.get().pk, by=approver)
    assert (
        approvals.withdraw_failed(refund_id=refund.pk, by=approver, reason="Paid in cash").status
        == "withdrawn"
    )
