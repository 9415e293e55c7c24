"""Items, counts and parts are found however they are put, and only what was complained of is claimed."""

import pytest

from refunds.models import Offer, Policy, Refund, Ticket
from refunds.services.setup.policies import create_from_template
from tests.orders import line, plain, put

pytestmark = pytest.mark.usefixtures("embeddings")

MENU = plain(
    line("Raita", "2.00"),
    line("Hash Browns", "3.10"),
    line("Coca-Cola", "2.40"),
    line("Miso Soup", "3.00", 2),
    line("Fish Taco", "4.00", 4),
    line("Chicken Curry", "9.00"),
    paid="38.50",
)
ODD_NAMES = plain(
    line("Margherita Pizza", "11.00"),
    line("Garlic Bread", "4.00"),
    line("Gummy Worms", "2.00"),
    line("Cold Brew", "5.00"),
    paid="22.00",
    merchant="Pizza Palace",
    late=40,
)


@pytest.mark.parametrize(
    ("message", "amount"),
    [
        ("I never got my raita", "2.00"),
        ("no raita", "2.00"),
        ("the raita wasn't there", "2.00"),
        ("hashbrown missing", "3.10"),
        ("you forgot my cold drink", "2.40"),
        ("both miso soups leaked", "6.00"),
        ("only 2 of the 4 came", "8.00"),
        ("we're one taco short", "4.00"),
        ("half my tacos didn't come", "8.00"),
        ("everything came except the raita", "2.00"),
        ("The curry was fine but the hash browns were cold", "3.10"),
    ],
)
def test_an_item_and_its_count_are_found(chat, message, amount):
    put(**MENU)
    turn = chat.say(message)
    assert (turn.offers, turn.choices) == ([amount], [])


@pytest.mark.parametrize(
    "message",
    [
        "food came way late, no raita, and you've billed me twice",
        "Charged twice!! Also it took forever and the raita wasn't in the bag",
        "I see two payments on my card for this. It was 40 minutes late too, and they left out the raita.",
        "late delivery. never got the raita. double charged",
    ],
)
def test_the_readmes_complaint_is_paid_however_it_is_worded(chat, message):
    put()
    assert chat.say(message).receipts == [("28.50", "processing")]


@pytest.mark.parametrize(
    ("message", "offers"),
    [
        ("Pizza Palace forgot my garlic bread", ["4.00"]),
        ("the gummy worms were missing", ["2.00"]),
        ("I never got my cold brew", ["5.00"]),
        ("Sorry for the late message, the garlic bread was burnt", ["4.00"]),
        ("Sorry for the late message", []),
        ("The pizza was fine", []),
    ],
)
def test_a_name_or_a_courtesy_is_no_complaint(chat, message, offers):
    put(**ODD_NAMES)
    turn = chat.say(message)
    assert (turn.offers, turn.receipts, Ticket.objects.count()) == (offers, [], 0)


@pytest.mark.parametrize(
    "message",
    [
        "the coke from my combo was missing",
        "no drink",
        "there was no sauce with the combo",
        "they forgot the fries",
    ],
)
def test_a_part_of_a_line_gets_its_share(chat, message):
    put(**plain(line("Burger Combo (fries & Coke)", "12.00"), paid="15.00", delivery_fee="3.00"))
    assert chat.say(message).offers == ["3.00"]


def test_a_part_that_could_belong_to_any_item_is_asked_about(chat):
    put(**MENU)
    assert "come with" in chat.say("they forgot the toppings").text
    assert chat.say("the hash browns").offers == ["0.78"]


@pytest.mark.parametrize(
    "message", ["the ramen and the gyoza were both missing", "it never came", "everything was missing"]
)
def test_nothing_came_is_reviewed_however_it_is_worded(chat, message):
    put(**plain(line("Ramen", "11.00"), line("Gyoza", "4.00"), paid="18.00", delivery_fee="3.00"))
    chat.say(message)
    assert chat.say("yes").receipts == [("18.00", "awaiting_approval")]


@pytest.mark.parametrize(
    ("message", "status"),
    [
        ("the jumper is the wrong size", "awaiting_return"),
        ("the jumper is too small for me", "awaiting_return"),
        ("I ordered a medium jumper and you sent a large", "processing"),
    ],
)
def test_a_wrong_size_is_a_return_unless_the_shop_sent_another(chat, message, status):
    Policy.objects.all().delete()
    create_from_template(template="retail")
    put(**plain(line("Wool Jumper", "25.00", options={"size": "M"}), line("Socks", "5.00"), paid="30.00"))
    chat.say(message)
    assert chat.say("yes").receipts == [("25.00", status)]


def test_what_is_clear_is_offered_and_the_rest_is_asked_about_until_it_is_settled(chat):
    put(**MENU)
    turn = chat.say("the raita was missing and a few of the tacos were soggy")
    assert (turn.offers, turn.choices) == (["2.00"], ["1", "2", "3", "4"])
    turn = chat.say("yes")
    assert (turn.receipts, "How many" in turn.text) == ([("2.00", "processing")], True)
    assert chat.say("three").offers == ["12.00"]


def test_an_item_with_no_problem_is_said_back_and_kept(chat):
    put(**MENU)
    assert "I can see Raita" in chat.say("the raita").text
    assert chat.say("It was poor or damaged").offers == ["2.00"]


def test_someone_who_wants_the_goods_is_refunded_only_once_they_ask(chat):
    put()
    turn = chat.say("The raita is missing. I don't want a refund, just send it")
    assert turn.choices == ["Look into a refund", "Talk to a person"]
    for message in ("yes", "the raita was missing"):
        assert chat.say(message).choices == turn.choices
    assert not Refund.objects.exists()
    assert chat.say("fine, I want my money back then").receipts == [("2.70", "processing")]


def test_the_transcript_shows_staff_the_reading_and_the_customer_nothing_of_it(chat):
    put(**MENU)
    turn = chat.say("no raita")
    (reading,) = chat.trace("reading")
    assert "1 × Raita on 48213 (missing_item)" in reading["text"]
    assert turn.of("reading") == []


def test_of_two_orders_in_one_message_neither_is_dropped_in_silence(chat):
    put("1001", age=1300, **ODD_NAMES)
    put(**MENU)
    turn = chat.say("the raita and the hash browns were missing, and there was no garlic bread")
    assert (turn.offers, "tell me about 1001" in turn.text) == (["5.10"], True)


def test_a_question_about_a_return_starts_no_second_one(chat):
    Policy.objects.all().delete()
    create_from_template(template="retail")
    put(**plain(line("Jacket", "25.00"), line("Socks", "5.00"), paid="30.00"))
    chat.say("I want to return the jacket")
    chat.say("yes")
    assert chat.say("How do I send it back?").choices == ["Talk to a person"]


def test_an_exception_is_remembered_across_a_question(chat):
    put("1001", age=30, **MENU)
    put(**MENU)
    assert "Which order" in chat.say("everything except the tacos was cold").text
    assert chat.say("1001").offers == ["22.50"]


@pytest.mark.parametrize("message", ["my order is 45mins late", "order 2hrs late", "my order is 100% late"])
def test_a_measure_is_no_order_number(chat, message):
    put()
    turn = chat.say(message)
    assert turn.receipts or turn.offers


@pytest.mark.parametrize(
    ("messages", "words"),
    [
        (["the promo code didn't come off and the curry was cold"], "came to $38.50"),
        (["the curry was cold, and where is the refund you promised me?"], "can't see an earlier refund"),
        (["order 1001 was late and the curry on 48213 was cold"], "tell me about 1001"),
        (["something was missing from 48213", "order 1001 was late too"], "tell me about 48213"),
    ],
)
def test_what_is_said_beside_a_claim_is_answered_too(chat, messages, words):
    put("1001", age=1300, **ODD_NAMES)
    put(**MENU)
    assert words in [chat.say(message) for message in messages][-1].text


def test_a_second_orders_complaint_leaves_the_first_offer_open(chat):
    put("1001", age=1300, **ODD_NAMES)
    put(**MENU)
    chat.say("the curry was cold")
    chat.say("and my other order never arrived at all")
    assert Offer.objects.filter(status="open").count() == 2


def test_a_question_about_an_item_that_never_came_is_no_claim(chat):
    put()
    assert chat.say("Does the raita contain nuts?").receipts == []


def test_returning_an_item_with_a_faulty_part_returns_all_of_it(chat):
    Policy.objects.all().delete()
    create_from_template(template="retail")
    put(**plain(line("Backpack", "24.00"), line("Socks", "5.00"), paid="29.00"))
    assert chat.say("the strap for my backpack is missing").offers == ["6.00"]
    assert chat.say("no, actually I'd rather return it").offers == ["24.00"]
