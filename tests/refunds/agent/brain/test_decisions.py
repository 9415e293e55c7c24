"""Answers to an offer, questions about it, and taking a claim back, all in typed words."""

import pytest

from refunds.models import Offer, Order, Refund, Ticket
from refunds.services.chat.conversations import receive
from refunds.services.money.approvals import reject
from tests.actors import Chat
from tests.orders import LARGE, line, payment, plain, put

pytestmark = pytest.mark.usefixtures("embeddings")

DINNER = plain(
    line("Naan", "3.00"), line("Rice", "4.00"), line("Coke", "2.00"), line("Dal", "5.00", 3), paid="24.00"
)
PLACED = DINNER | {"status": "placed", "late": -60}


@pytest.fixture
def offered(chat):
    put(**DINNER)
    assert chat.say("the rice was missing").offers == ["4.00"]
    return chat


def open_offers():
    return [offer.money.plain for offer in Offer.objects.filter(status="open")]


@pytest.mark.parametrize(
    "answer", ["Yes, that's right", "alright", "yes refund", "go on then", "ok thanks", "yes, the rice"]
)
def test_a_typed_yes_accepts(offered, answer):
    assert offered.say(answer).receipts == [("4.00", "processing")]


@pytest.mark.parametrize(
    "answer", ["no thanks", "nah leave it", "not right now", "stop", "found it, never mind"]
)
def test_a_clear_no_declines(offered, answer):
    offered.say(answer)
    assert Offer.objects.get().status == "declined"


@pytest.mark.parametrize(
    "remark",
    [
        "No, seriously, who packs these bags?",
        "Sorry, one moment",
        "Actually, do I need to send a photo?",
        "Are you a bot?",
        "yes but why only that much?",
        "yes if you refund the delivery fee too",
        "hmm",
        "asdf",
    ],
)
def test_an_offer_stays_open_through_a_remark_and_a_yes_then_accepts_it(offered, remark):
    assert "still open" in offered.say(remark).text
    assert not Refund.objects.exists()
    assert offered.say("yes").receipts == [("4.00", "processing")]


@pytest.mark.parametrize(
    ("messages", "amount"),
    [
        (["No, I meant the naan"], "3.00"),
        (["and the coke too"], "6.00"),
        (["yes and the coke as well"], "6.00"),
        (["also the naan was burnt"], "7.00"),
        (["and the coke too", "actually I found the rice"], "2.00"),
        (["and the coke too", "just the coke actually"], "2.00"),
        (["and the coke too", "no, the rice was fine"], "2.00"),
        (["and the coke too", "yes, only the rice"], "4.00"),
        (["and the dal", "and the coke", "2"], "16.00"),
        (["I told you, it was missing!"], "4.00"),
        (["and two of the dals", "sorry, only one is missing"], "9.00"),
    ],
)
def test_a_correction_or_an_addition_changes_the_one_open_offer(offered, messages, amount):
    for message in messages:
        offered.say(message)
    assert (open_offers(), Refund.objects.count()) == ([amount], 0)


def test_a_yes_to_a_person_accepts_no_offer(offered):
    offered.say("why only that much?")
    offered.say("yes a person please")
    assert (open_offers(), Ticket.objects.count()) == (["4.00"], 1)


def test_with_two_offers_open_a_yes_is_asked_about_once(offered):
    put("1001", age=900, **DINNER)
    offered.say("the naan on order 1001 was cold")
    offered.say("how much?")
    assert "shall I refund $3.00 for order 1001" in offered.say("yes").text
    assert offered.say("yes").receipts == [("3.00", "processing")]


def test_declining_an_offer_leaves_our_question_open(chat):
    put(**DINNER)
    (offer,) = chat.say("the rice was missing and some of the dal was cold").of("offer")
    assert "How many" in chat.say(decline=offer["id"]).text


def test_a_correction_after_the_refund_claims_no_second_unit(chat):
    put(**DINNER)
    chat.say("one dal was missing")
    chat.say("yes")
    assert chat.say("sorry, it wasn't missing, it was cold").offers == []


def test_a_yes_that_was_typed_before_the_offer_accepts_nothing(chat):
    put(**DINNER)
    receive(conversation_id=chat.id, body={"text": "the rice was missing"})
    chat.say("yes")
    assert (open_offers(), Refund.objects.count()) == (["4.00"], 0)


@pytest.mark.parametrize(
    "messages",
    [
        ["Ok thanks"],
        ["cancel that"],
        ["wait no, keep it"],
        ["Where does the money go?", "yes"],
        ["I see, thank you"],
        ["just cancel the dal"],
        ["yeah get me an agent"],
    ],
)
def test_only_an_answer_to_that_very_question_cancels_an_order(chat, messages):
    put(**PLACED)
    for message in ["please cancel my order", *messages]:
        chat.say(message)
    assert Order.objects.get().status == "placed"


@pytest.mark.parametrize(
    "messages",
    [["yes"], ["Where does the money go?", "yes, cancel it"], ["Where does the money go?", "yes", "yes"]],
)
def test_an_answer_to_that_very_question_does(chat, messages):
    put(**PLACED)
    for message in ["please cancel my order", *messages]:
        chat.say(message)
    assert Order.objects.get().status == "cancelled"


def test_asking_to_cancel_the_other_order_does_not_cancel_this_one(chat):
    put(**PLACED)
    put("1001", **PLACED)
    chat.say("please cancel order 1001")
    (offer,) = chat.say("cancel the other order").of("offer")
    assert (offer["order"], Order.objects.filter(status="cancelled").count()) == ("48213", 0)


@pytest.mark.parametrize("answer", ["ok", "Ok thanks"])
def test_an_ok_does_not_choose_between_waiting_and_cancelling(chat, answer):
    put(**DINNER | {"status": "on_the_way", "late": 120})
    assert "keep waiting" in chat.say("where is my order?").text
    chat.say(answer)
    assert Order.objects.get().status == "on_the_way"


@pytest.mark.parametrize("message", ["Stop", "cancel that", "cancel it"])
def test_stop_drops_the_question(chat, message):
    put(**DINNER)
    assert "Naan" in chat.say("something was missing").choices
    turn = chat.say(message)
    assert (turn.choices, turn.offers, "All right" in turn.text) == ([], [], True)


def test_a_question_of_ours_is_put_again_after_one_of_theirs(chat):
    put(**DINNER)
    chat.say("something was missing")
    turn = chat.say("are you a bot?")
    assert ("automated" in turn.text, "Naan" in turn.choices) == (True, True)
    assert chat.say("the naan").offers == ["3.00"]


@pytest.mark.parametrize("is_accepted", [False, True])
@pytest.mark.parametrize(
    ("question", "words"),
    [
        ("How much?", "$4.00"),
        ("When will I get it?", "working days"),
        ("Where does it go?", "original payment method"),
        ("Why only that much?", "$4.00 is for: 1 × Rice"),
    ],
)
def test_questions_about_the_money_are_answered_from_the_ledger(offered, is_accepted, question, words):
    if is_accepted:
        offered.say("yes")
    assert words in offered.say(question).text
    assert Refund.objects.count() == is_accepted


def test_a_yes_with_a_question_gets_both(offered):
    turn = offered.say("yes please, how long will it take?")
    assert (turn.receipts, "working days" in turn.text) == ([("4.00", "processing")], True)


def test_a_waiting_refund_is_withdrawn_in_words(chat):
    put(**LARGE)
    chat.say("Two platters were missing")
    assert chat.say("I found them, cancel the refund").receipts == [("64.00", "withdrawn")]


def test_finding_another_orders_item_withdraws_nothing(chat):
    put("1001", age=900, **LARGE)
    chat.say("Two platters were missing")
    put(**DINNER)
    later = Chat()
    later.say("something was missing from order 48213")
    later.say("never mind, found it")
    assert Refund.objects.get().status == "awaiting_approval"


def test_a_withdrawal_is_heard_while_another_offer_is_open(chat):
    put(**LARGE)
    chat.say("Two platters were missing")
    chat.say("one soup was cold")
    assert "Shall I withdraw" in chat.say("I found the platters, cancel that refund").text
    assert chat.say("yes").receipts == [("64.00", "withdrawn")]


def test_wanting_the_goods_after_all_offers_to_withdraw_the_refund(chat):
    put(**LARGE)
    chat.say("Two platters were missing")
    assert "Your refund stands" in chat.say("I don't want a refund, just send them").text
    assert chat.say("yes").receipts == [("64.00", "withdrawn")]


def test_taking_back_one_problem_leaves_a_new_one_standing(chat):
    put(**DINNER | {"late": 40, "delivery_fee": "3.00", "payments": [payment("27.00")]})
    chat.say("the rice was missing")
    turn = chat.say("Never mind, I found the rice. But the order came 40 minutes late")
    assert (open_offers(), turn.receipts) == ([], [("3.00", "processing")])


def test_a_doubtful_withdrawal_is_asked_about(chat):
    put(**LARGE)
    chat.say("Two platters were missing")
    assert "Shall I withdraw" in chat.say("never mind").text
    assert chat.say("yes").receipts == [("64.00", "withdrawn")]


def test_withdrawing_one_item_of_a_waiting_refund_claims_the_rest_again(chat):
    put(**plain(line("Platter", "32.00", 3), line("Soup", "3.00", 2), paid="102.00"))
    chat.say("two platters and both soups were missing")
    chat.say("yes")
    assert "claim the rest" in chat.say("found the soups, they were in the other bag").text
    turn = chat.say("yes")
    assert (turn.receipts, turn.offers) == ([("70.00", "withdrawn")], ["64.00"])


def test_a_rejection_is_explained_and_appealed_in_words(chat, approver):
    put(**LARGE)
    chat.say("Two platters were missing")
    reject(refund_id=Refund.objects.get().pk, by=approver, reason="The kitchen packed four.")
    assert "The kitchen packed four." in chat.say("Why was it rejected?").text
    chat.say("I want to appeal, there were only two in the bag")
    ticket = Ticket.objects.get()
    assert (ticket.reason, ticket.refund) == ("appeal", Refund.objects.get())
    assert "only two in the bag" in ticket.summary


def test_an_appeal_is_not_put_to_an_older_orders_refund(chat, approver):
    put("1001", age=900, **LARGE)
    chat.say("Two platters were missing")
    reject(refund_id=Refund.objects.get().pk, by=approver, reason="The kitchen packed four.")
    order, later = put(**DINNER), Chat()
    later.say("it was late")
    later.say("I want to appeal that")
    assert (Ticket.objects.get().order, Ticket.objects.get().refund) == (order, None)


def test_a_decline_by_the_policy_is_explained_and_appealed_in_words(chat):
    put(**DINNER)
    chat.say("it was late")
    assert "on time" in chat.say("Why was it rejected?").text
    chat.say("I want to appeal that")
    assert Ticket.objects.get().reason == "appeal"
