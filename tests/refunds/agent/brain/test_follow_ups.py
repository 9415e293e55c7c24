"""A later message is understood in the light of the earlier ones, and of the customer's other orders."""

import pytest

from refunds.agent.reading import reader
from refunds.agent.reading.labels import Act
from refunds.models import Offer, Order, Refund, Ticket
from tests.orders import line, plain, put

pytestmark = pytest.mark.usefixtures("embeddings")

DINNER = plain(line("Naan", "3.00", 3), line("Curry", "9.00"), line("Coke 330ml", "2.00"), paid="20.00")
FEAST = plain(line("Pizza", "20.00"), line("Platter", "32.00", 2), paid="84.00")


def say_all(chat, *messages):
    """Returns the last turn."""
    return [chat.say(message) for message in messages][-1]


def open_offers():
    return [offer.money.plain for offer in Offer.objects.filter(status="open")]


@pytest.mark.parametrize(
    ("messages", "amount"),
    [
        (["1 coke is missing"], "2.00"),
        (["1) curry leaked everywhere 2) coke not there"], "11.00"),
        (["two naans were missing and the curry was cold", "just the naan"], "6.00"),
        (["two naans were missing and the curry was cold", "just one naan actually"], "3.00"),
        (["naan was missing", "2, and the coke too"], "8.00"),
        (["I got the wrong item", "the curry, it was burnt"], "9.00"),
    ],
)
def test_the_offer_is_for_what_they_meant_and_nothing_is_left_to_ask(chat, messages, amount):
    put(**DINNER)
    assert (say_all(chat, *messages).choices, open_offers()) == ([], [amount])


@pytest.mark.parametrize("first", ["naan was missing", "something in order 48213 was missing"])
@pytest.mark.parametrize(
    ("second", "amount"),
    [
        ("the pizza was burnt", "20.00"),
        ("one platter was missing", "32.00"),
        ("the pizza was missing", "20.00"),
    ],
)
def test_a_complaint_about_another_orders_item_is_no_answer(chat, first, second, amount):
    put("1001", age=300, **FEAST)
    put(**DINNER)
    turn = say_all(chat, first, second)
    assert (open_offers(), Offer.objects.get().order.number) == ([amount], "1001")
    assert "tell me about 48213 again" in turn.text


def test_a_second_complaint_is_not_taken_for_the_count(chat):
    put(**DINNER)
    assert "How many" in say_all(chat, "naan was missing", "also everything was cold").text
    assert all(one["problem"] == "quality" for offer in Offer.objects.all() for one in offer.lines)


@pytest.mark.parametrize(
    ("messages", "words"),
    [
        (
            ["the curry was cold", "yes", "Can't believe it was cold. When do I get the money?"],
            "working days",
        ),
        (["the curry was cold", "Why only 9 dollars for the cold curry?"], "is for: 1 × Curry"),
        (["the curry was cold, do I need to send it back?"], "don't need to send anything back"),
        (["the curry was missing", "no, cancel the refund, I want it resent instead"], "can't send goods"),
    ],
)
def test_what_comes_with_a_problem_is_answered(chat, messages, words):
    put(**DINNER)
    assert words in say_all(chat, *messages).text


def test_contesting_a_decline_opens_an_appeal(chat):
    put(**DINNER)
    say_all(chat, "it was late", "That's wrong, it was over an hour late. I want to appeal")
    assert Ticket.objects.get().reason == "appeal"


def test_cancel_and_refund_does_not_decline_the_refund_of_a_delivered_order(chat):
    put(**DINNER)
    assert say_all(chat, "it never came", "Yes, cancel it and refund me").receipts


def test_goods_that_turn_up_cold_replace_the_refund_for_their_absence(chat):
    put(**FEAST)
    assert say_all(chat, "my order never came", "yes").receipts == [("84.00", "awaiting_approval")]
    assert "Shall I withdraw" in chat.say("It just turned up, but the pizza is cold").text
    turn = chat.say("yes")
    assert (turn.receipts, turn.offers) == ([("84.00", "withdrawn")], ["20.00"])


def test_todays_order_goes_before_an_old_one_that_is_spelt_more_like_it(chat):
    put("1001", **plain(line("Fries", "3.00"), paid="3.00", age=9000))
    put(**plain(line("Burger with fries", "12.00"), line("Coke", "2.00"), paid="14.00"))
    assert [offer["order"] for offer in chat.say("the fries were missing").of("offer")] == ["48213"]


def test_someone_who_wanted_the_goods_can_still_cancel(chat):
    put(**DINNER | {"status": "on_the_way", "late": 120})
    chat.say("It's late. I don't want a refund, just get it here")
    assert chat.say("still not here, cancel my order").offers == ["20.00"]


def test_a_yes_to_anything_else_does_not_lead_back_to_a_cancellation(chat):
    put(**DINNER | {"status": "placed", "late": -60})
    say_all(chat, "cancel my order", "no", "yes", "ok")
    assert (Order.objects.get().status, Refund.objects.count()) == ("placed", 0)


def test_a_return_does_not_cancel_a_parcel_that_the_records_have_as_overdue(chat):
    put(**DINNER | {"status": "on_the_way", "late": 120})
    assert chat.say("I want to return the coke").offers == []


@pytest.mark.parametrize(
    "messages",
    [
        ["2 sliders missing", "wait found one in the other bag so just 1"],
        ["all six sliders were burnt", "actually I unwrapped the rest and it's only the one that's burnt"],
        ["Out of 6 sliders one is a veggie one. I paid for beef"],
    ],
)
def test_a_doubtful_count_is_never_read_as_the_larger(chat, messages):
    put(**plain(line("Beef slider", "3.00", 6), line("Tots", "2.00"), paid="20.00"))
    turn = say_all(chat, *messages)
    assert "How many" in turn.text or open_offers() == ["3.00"]
    assert open_offers() in ([], ["3.00"])


def test_words_that_may_withdraw_a_waiting_refund_are_asked_about(chat, monkeypatch):
    monkeypatch.setitem(reader._THRESHOLDS, Act.WITHDRAW, 1.1)  # So that the reader is never sure of one.
    put(**FEAST)
    say_all(chat, "both platters were cold", "yes")
    turn = chat.say("hey so my husband ate it and loved it lol. you can withdraw that claim, we're good")
    assert ("Shall I withdraw" in turn.text, Refund.objects.get().status) == (True, "awaiting_approval")
    chat.say("yes")
    assert Refund.objects.get().status == "withdrawn"


def test_naming_another_shop_that_sold_the_same_item_moves_the_offer(chat):
    put(number="7001", merchant="Luigi's", **plain(line("Pizza", "9.00"), line("Cola", "2.85"), paid="11.85"))
    put(number="7002", merchant="Bao Bar", **plain(line("Bao", "6.00"), line("Coke", "2.30"), paid="8.30"))
    say_all(chat, "I never got my coke from Bao Bar", "it was with the pizza, from Luigis")
    assert open_offers() == ["2.85"]


@pytest.mark.parametrize(
    ("message", "amount"), [("the charger is not working", "17.60"), ("batteries not in box", "7.40")]
)
def test_a_wattage_or_a_pack_size_does_not_make_an_item_a_part(chat, message, amount):
    put(**plain(line("20W Wall Charger", "17.60"), line("AA Batteries 8-Pack", "7.40"), paid="25.00"))
    assert chat.say(message).offers == [amount]


def test_an_item_that_was_not_found_is_still_asked_about_after_another_is_added(chat):
    put(**DINNER)
    turn = say_all(chat, "the dumplings came totally cold", "and the curry too")
    assert (open_offers(), "Which item" in turn.text) == (["9.00"], True)
