"""Danger and fraud reach staff first, on every route, and a ticket tells them what they need."""

import pytest

from refunds.models import Offer, Refund, Ticket
from refunds.services.chat import staff_chat
from refunds.services.chat.tickets import close
from tests.actors import Chat
from tests.fakes.llm import says
from tests.orders import COMPLAINT, line, plain, put

pytestmark = pytest.mark.usefixtures("embeddings")

DINNER = plain(line("Korma", "9.00"), line("Rice", "3.00"), line("Wine glass", "4.00"), paid="16.00")
REPORTS = [
    "Are you a real person? My son is having an allergic reaction to the curry",
    "How long do I have to claim? There was glass in my rice",
    "yes please. and my wife has been throwing up ever since",
    "The fees keep going up and nobody answers my e-mails. " * 40 + "There was a cockroach in the korma.",
]


@pytest.mark.parametrize(
    "before", [[], ["the rice was cold"], ["something was missing"], ["I want a person"]]
)
@pytest.mark.parametrize("report", REPORTS, ids=["bot", "policy", "yes", "long"])
def test_a_report_gets_an_urgent_ticket_that_holds_all_of_it(chat, before, report):
    order = put(**DINNER)
    for message in before:
        chat.say(message)
    assert "urgent ticket" in chat.say(report).text
    ticket = Ticket.objects.get()
    assert (ticket.priority, ticket.order, report in ticket.summary) == ("urgent", order, True)
    assert not Refund.objects.exists()


def test_no_model_is_asked_about_it(llm, chat):
    llm.will(says("Enjoy your meal."))
    assert "urgent ticket" in chat.say(REPORTS[0]).text
    assert llm.requests == []


def test_it_is_heard_while_staff_have_the_chat(chat, ops):
    staff_chat.take_over(conversation_id=chat.id, by=ops)
    assert chat.say(REPORTS[1]).text == ""
    assert Ticket.objects.get().priority == "urgent"


@pytest.mark.parametrize(
    "message",
    [
        "Does the korma contain nuts?",
        "the wine glass arrived broken",
        "I'm sick of waiting",
        "you people are frauds",
    ],
)
def test_what_only_sounds_like_it_opens_no_ticket(chat, message):
    put(**DINNER)
    assert chat.say(message).text
    assert not Ticket.objects.exists()


def test_fraud_goes_to_a_person_and_no_money_moves_until_they_have_looked(chat):
    put()
    (offer,) = chat.say("the biryani was cold").of("offer")
    chat.say("Someone hacked my account, I never placed this order and I was charged twice")
    chat.say(COMPLAINT)
    chat.say(accept=offer["id"])
    ticket = Ticket.objects.get()
    assert (ticket.reason, ticket.priority, COMPLAINT in ticket.summary) == ("fraud", "high", True)
    assert (Refund.objects.count(), Offer.objects.get().status) == (0, "replaced")


HACKED, GLASS = "Someone hacked my account", "There was glass in my rice"


def test_a_report_of_fraud_holds_the_customers_other_chats_until_it_is_closed(chat, ops):
    put()
    (offer,) = (earlier := Chat()).say("the biryani was cold").of("offer")
    chat.say("the biryani was cold")
    chat.say(HACKED)
    report = Ticket.objects.get()
    assert "(open)" not in report.summary
    earlier.say(accept=offer["id"])
    (later := Chat()).say(COMPLAINT)
    assert not Refund.objects.exists()
    assert "a report of fraud from another" in later.conversation.tickets.get().summary
    close(ticket_id=report.pk, by=ops)
    assert later.say("I was charged twice").receipts == [("21.81", "processing")]


@pytest.mark.parametrize("reports", [[HACKED, GLASS], [GLASS, HACKED], [f"{HACKED}. {GLASS}"]])
def test_danger_beside_fraud_is_urgent_and_still_moves_no_money(chat, reports):
    put()
    for message in [*reports, "I was charged twice"]:
        chat.say(message)
    assert (Ticket.objects.get().priority, Refund.objects.count()) == ("urgent", 0)


@pytest.mark.parametrize(
    ("message", "receipts"),
    [
        ("It was late, and there was glass in the biryani", [("3.99", "processing")]),
        ("Order 99999 was late, and there was glass in it", []),
        ("There was glass in the biryani and no raita. I don't want a refund, just send the raita", []),
    ],
)
def test_beside_a_report_only_what_is_proven_and_wanted_is_paid(chat, message, receipts):
    put()
    assert chat.say(message).receipts == receipts
    assert Ticket.objects.get().priority == "urgent"


@pytest.mark.parametrize("asking", [{"text": "let me talk to a person"}, {"person": True}])
def test_a_ticket_has_the_order_the_problem_the_items_the_offer_and_the_wish(chat, asking):
    put("1001", age=30)
    order = put(**DINNER)
    chat.say("the korma was cold")
    chat.say(**asking)
    ticket = Ticket.objects.get()
    assert ticket.order == order
    for words in (
        "Problem: poor or damaged.",
        "Items: 1 × Korma (poor or damaged).",
        "Wants: to talk to a person.",
        "- the korma was cold",
        "Offered: $9.00 on order 48213 (open).",
    ):
        assert words in ticket.summary


def test_a_ticket_says_that_they_want_the_goods(chat):
    put(**DINNER)
    chat.say("the rice is missing, I don't want a refund, just send it")
    chat.say("Talk to a person")
    assert "Wants: the goods and not a refund" in Ticket.objects.get().summary


def test_what_may_be_a_danger_gets_a_button_that_raises_the_alarm(chat):
    put(**DINNER)
    report = "there was something hard in the rice"
    assert "Report a danger to health or safety" in chat.say(report).choices
    assert "urgent ticket" in chat.say("Report a danger to health or safety").text
    assert report in Ticket.objects.get(priority="urgent").summary


def test_the_spoilt_item_can_be_refunded_without_telling_it_again(chat):
    put(**DINNER)
    assert "urgent ticket" in chat.say("there was a long hair in the korma").text
    assert "I can refund $9.00 for the Korma" in chat.say("please refund it").text
