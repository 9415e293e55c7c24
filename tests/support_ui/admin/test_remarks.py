"""What staff type beside a button reaches the customer, or stays on the page."""

import pytest

from refunds.models import Payout, Refund, Ticket
from refunds.services.money.payouts import mark_failed
from tests.orders import claim, goods, payment, put
from tests.support_ui.pages import page


@pytest.fixture
def returning(retail, chat):
    put(**goods())
    return chat.claim_and_accept(claim("return", (2, 2)))


def test_a_message_goes_out_with_the_goods_that_are_back(boss, chat, returning):
    count = {f"units_{returning.lines.get().pk}": 1}
    boss.post(page("refund", returning), {"do": "receive_goods", "reason": "Only one was in it."} | count)
    assert "is on its way. Our staff add: Only one was in it." in chat.seen.text


def test_a_receipt_asks_for_the_goods_only_until_they_are_back(boss, chat, returning):
    boss.post(page("refund", returning), {"do": "receive_goods", f"units_{returning.lines.get().pk}": 1})
    latest = {receipt["status"]: receipt["lines"][0]["evidence"] for receipt in chat.seen.of("receipt")}
    assert latest == {"awaiting_return": "To be returned.", "processing": "Returned."}


@pytest.mark.parametrize(("button", "remedy"), [("retry", "money"), ("refund_instead", "credit")])
def test_a_message_goes_out_with_a_second_try(boss, chat, worker, approver, button, remedy):
    put(payments=[payment("21.81", gateway="manual")])
    (refund,) = chat.claim(claim("late")).refunds
    worker.drain()
    mark_failed(payout_id=Payout.objects.get().pk, by=approver)
    Refund.objects.update(remedy=remedy)
    boss.post(page("refund", refund), {"do": button, "reason": "It goes to your new account."})
    assert "Our staff add: It goes to your new account." in chat.seen.text


def test_why_a_manual_payout_is_not_made_goes_on_its_ticket_and_not_to_the_customer(boss, chat, worker):
    put(payments=[payment("21.81", gateway="manual")])
    chat.claim(claim("late"))
    worker.drain()
    boss.post(page("manualpayout", Payout.objects.get()), {"do": "mark_failed", "reference": "No such IBAN"})
    assert ("No such IBAN" in Ticket.objects.get().summary, "IBAN" in chat.seen.text) == (True, False)


def test_a_refused_count_stays_as_it_was_typed(boss, returning):
    name = f"units_{returning.lines.get().pk}"
    text = boss.post(page("refund", returning), {"do": "receive_goods", name: 0}).text
    assert ("Say how many" in text, f'name="{name}" value="0"' in text) == (True, True)
