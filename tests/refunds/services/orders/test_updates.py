"""A later update of an order never corrupts its refunds."""

import pytest

from refunds.models import Payment, Refund, Ticket
from refunds.services.money.approvals import approve
from tests.orders import ALL_THREE, claim, line, payment, put

BIRYANI, RAITA = line("Chicken biryani", "14.00"), line("Raita", "2.50", missing=1)
ONCE = [payment("21.81")]


def ledger():
    return list(Refund.objects.values_list("amount", "status", "lines__amount", "payouts__amount"))


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"lines": [BIRYANI]}, "paid for Raita"),
        ({"lines": [BIRYANI, line("Lassi", "2.50")]}, "line for Raita has changed"),
        ({"lines": [BIRYANI, line("Raita", "2.50")]}, "no longer marks Raita"),
        ({"delivery_fee": "0.00"}, "paid for delivery fee"),
        ({"age": 55, "late": 5}, "too early"),
        ({"payments": [payment("21.81", status="disputed"), *ONCE]}, "pay_1 is now disputed"),
        ({"payments": ONCE}, "pay_2 is now voided"),
    ],
)
def test_an_update_that_contradicts_a_refund_opens_one_ticket(chat, worker, changes, cause):
    put()
    chat.claim(*ALL_THREE)
    worker.drain()
    before = ledger()
    put(**changes)
    put(**changes)
    ticket = Ticket.objects.get()
    assert (ticket.reason, ticket.priority) == ("conflict", "high")
    assert cause in ticket.summary
    assert ledger() == before


def test_an_update_that_agrees_opens_none(chat, worker):
    put()
    chat.claim(*ALL_THREE)
    worker.drain()
    put(
        tip="2.00",
        payments=[payment("21.81", refunded="6.69"), payment("21.81", refunded="21.81"), payment("2.00")],
    )
    assert not Ticket.objects.exists()
    assert [row.outside for row in Payment.objects.all()] == [0, 0, 0]


@pytest.mark.parametrize("payments", [ONCE, [payment("21.81", status="authorized")]])
def test_an_order_delivered_after_all_stays_cancelled_and_opens_a_ticket(chat, payments):
    put(status="on_the_way", payments=payments)
    chat.accept(*chat.claim(claim("not_delivered")).offers)
    put(status="on_the_way", payments=payments)
    assert not Ticket.objects.exists()
    assert put(payments=payments).status == "cancelled"
    assert "delivered after all" in Ticket.objects.get().summary


def test_a_renumbered_line_is_not_paid_again_unseen(chat):
    put()
    chat.claim(claim("missing_item", 2))
    put(lines=[BIRYANI, RAITA | {"id": "9"}])
    (refund,) = chat.claim(claim("missing_item", 9)).refunds
    assert [signal["code"] for signal in refund.signals] == ["contradicted"]


def test_a_refunded_line_that_is_struck_off_is_no_overcharge(chat):
    put(payments=ONCE)
    chat.claim(claim("missing_item", 2))
    put(lines=[BIRYANI], tax="1.12", payments=ONCE)
    assert chat.claim(claim("charged_twice")).refunds == []


def test_an_outside_refund_is_not_forgotten_when_the_shops_total_lags(chat, approver, worker):
    put(payments=[payment("21.81", refunded="3.00")])
    approve(refund_id=chat.claim(claim("late")).refunds[0].pk, by=approver)
    worker.drain()
    for reported, outside in [("3.00", 300), (None, 300), ("6.99", 300), ("8.00", 401), ("0.00", 0)]:
        put(payments=[payment("21.81", refunded=reported)])
        assert Payment.objects.get().outside == outside
