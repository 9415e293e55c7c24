"""The public page for the right of withdrawal."""

from uuid import uuid4

import pytest
from django.test import Client
from django_q.models import OrmQ

from refunds import tasks
from refunds.models import Refund, Ticket, Withdrawal
from refunds.services.chat import staff_chat
from refunds.services.chat.conversations import conversation_to_resume
from refunds.services.people import withdrawals
from refunds.services.setup.agents import create_agent
from tests.actors import Chat
from tests.orders import ADDRESS, ago, goods, line, parcel, put, use_policy

NOTICE = {"name": "A. Customer", "contract": "48213", "email": "Customer@example.com", "items": ""}


@pytest.fixture
def withdraw(shop, mailbox, worker):
    use_policy("eu", return_address=ADDRESS)

    def withdraw(**changes):
        client = Client(enforce_csrf_checks=True)
        checked = client.post("/withdraw", NOTICE | changes)
        assert "Confirm withdrawal" in checked.text
        for _ in range(2):
            answer = client.post("/withdraw", checked.context["form"].data | {"confirm": ""})
        worker.drain()
        return answer.text

    return withdraw


def test_the_page_exists_only_where_a_policy_gives_the_right(shop, client):
    assert client.get("/withdraw").status_code == 404
    use_policy("eu")
    assert "Withdraw from contract here" in client.get("/withdraw").text
    assert "Vertrag widerrufen" in client.get("/withdraw", headers={"Accept-Language": "de-AT"}).text
    client.post("/withdraw", NOTICE)
    assert not Withdrawal.objects.exists(), "It takes the second step."


@pytest.mark.parametrize("contract", ["48213", "Order #48213 of 3 May"])
def test_a_whole_order_is_acknowledged_and_its_return_starts(withdraw, mailbox, contract):
    put(**goods(currency="EUR"))
    withdraw(contract=contract)
    notice = Withdrawal.objects.get()
    (letter,) = mailbox.to("Customer@example.com")
    for fact in ("A. Customer", contract, f"{notice.received_at:%B %Y at %H:%M} UTC", "The whole order"):
        assert fact in letter
    assert (notice.refund.amount, notice.refund.status, notice.ticket) == (5100, "awaiting_return", None)
    assert "1 Example Street" in mailbox.to("customer@example.com")[0]


def test_the_return_is_in_a_chat_of_the_agent_that_they_last_talked_to(withdraw):
    put(**goods(currency="EUR"))
    Chat(agent=create_agent(name="Homeware", template="retail").slug)
    withdraw()
    assert Withdrawal.objects.get().refund.conversation.version.agent.slug == "homeware"


@pytest.mark.parametrize(
    ("order", "changes", "why"),
    [
        ({}, {"contract": "the blue one"}, "No order has both"),
        ({}, {"email": "stranger@example.com"}, "No order has both"),
        ({}, {"email": "no address"}, "No acknowledgement was e-mailed"),
        ({}, {"items": "Only the lamp"}, "It names items"),
        ({"age": 90 * 1440}, {}, "has run out"),
        ({"status": "placed"}, {}, "has not been sent"),
        ({"lines": [line("Cheese", "46.00", returnable=False)]}, {}, "does not take back"),
    ],
)
def test_any_other_notice_is_recorded_and_goes_to_staff(withdraw, order, changes, why):
    put(**goods(currency="EUR", **order))
    answer = withdraw(**changes)
    assert "Your withdrawal is recorded" in answer
    assert why in Withdrawal.objects.get().ticket.summary
    assert (why in answer, Refund.objects.count(), Ticket.objects.count()) == (False, 0, 1)


def test_a_reply_to_a_sender_with_no_order_does_not_send_them_to_the_chat(withdraw, mailbox, worker, ops):
    withdraw(email="stranger@example.com")
    staff_chat.reply(ticket_id=Ticket.objects.get().pk, text="Which order is it?", by=ops)
    worker.drain()
    letter = mailbox.to("stranger@example.com")[-1]
    assert ("Which order" in letter, "contact details" in letter, "chat" in letter) == (True, True, False)


def test_the_page_cannot_flood_a_stranger_and_text_stays_text(withdraw, mailbox):
    for number in range(5):
        answer = withdraw(name=f"<b>Hi {number}</b>\nBcc: x@example.com", email="stranger@example.com")
    assert "<b>" not in answer
    assert (Withdrawal.objects.count(), [letter["Bcc"] for letter in mailbox.letters]) == (5, [None] * 3)


def test_a_notice_whose_task_was_lost_is_taken_up_once(shop, worker):
    withdrawals.record(key=uuid4(), **NOTICE)
    OrmQ.objects.all().delete()
    Withdrawal.objects.update(received_at=ago(10))
    tasks.sweep()
    tasks.sweep()
    worker.drain()
    assert Ticket.objects.get().reason == "withdrawal"


def test_staff_are_told_to_stop_and_refund_what_is_not_sent_yet(withdraw):
    put(**parcel(currency="EUR", lines=[line("Desk lamp", "28.00"), line("Mug", "9.00", 2, unsent=2)]))
    withdraw()
    notice = Withdrawal.objects.get()
    assert notice.refund.amount == 2800
    assert "Stop them in your shop" in notice.ticket.summary
    assert "€23.00 of the order is in no refund" in notice.ticket.summary


def test_the_return_shows_in_the_chat_that_they_are_in(withdraw):
    put(**goods(currency="EUR"))
    (chat := Chat()).say("Hello")
    withdraw()
    assert (
        conversation_to_resume(customer_reference=Refund.objects.get().order.customer.reference).pk == chat.id
    )
    assert chat.seen.receipts[-1] == ("51.00", "awaiting_return")


def test_the_offer_behind_a_return_keeps_no_buttons(withdraw):
    put(**goods(currency="EUR"))
    withdraw()
    refund = Refund.objects.get()
    last = refund.conversation.events.filter(type="message").last()
    assert last.data["closed_offers"] == {str(refund.offer_id): "accepted"}


def test_the_same_notice_from_a_second_tab_is_one_notice(withdraw):
    put(**goods())
    assert withdraw() == withdraw()
    assert (Withdrawal.objects.count(), Refund.objects.count(), Ticket.objects.count()) == (1, 1, 0)
    Withdrawal.objects.update(received_at=ago(11))
    withdraw()
    assert Withdrawal.objects.count() == 2
