"""Conversations with the built-in brain."""

import pytest

from refunds.models import Policy, Refund, Ticket
from refunds.services.money.approvals import reject
from refunds.services.setup.policies import create_from_template
from support_ui.demo.shop import customers, load_capabilities, load_orders
from tests.actors import Chat
from tests.orders import COMPLAINT, LARGE, line, payment, plain, put

pytestmark = pytest.mark.usefixtures("embeddings")

DINNER = plain(
    line("Garlic naan", "3.00", 2),
    line("Butter chicken", "9.00"),
    line("Chicken biryani", "8.00"),
    line("French fries", "2.50"),
    line("Fish and chips", "7.00"),
    line("Cold brew", "4.00"),
    line("Latte", "3.50"),
    paid="40.00",
)


def test_three_problems_in_one_message_and_nothing_more_the_second_time(chat):
    put()
    turn = chat.say(COMPLAINT)
    assert (turn.receipts, turn.events[1]["type"]) == ([("28.50", "processing")], "progress")
    assert "$28.50" in turn.text
    again = chat.say(COMPLAINT)
    assert (again.receipts, again.offers, again.text.count("$28.50")) == ([], [], 1)


@pytest.mark.parametrize(
    ("message", "amount"),
    [
        ("THE BUTTER CHICKEN WAS MISSING", "9.00"),
        ("the biriyani was missng", "8.00"),
        ("you forgot my fry", "2.50"),
        ("both naans were missing", "6.00"),
        ("I ordered 2 naans but only got 1", "3.00"),
        ("I paid for two naans and you only sent one", "3.00"),
        ("one garlic naan is missing", "3.00"),
        ("I only got 1 naan", "3.00"),
        ("the fries and the latte were missing", "6.00"),
        ("missing the fries, the latte and the cold brew", "10.00"),
        ("the fish and chips were cold", "7.00"),
        ("The biryani was great but the fries were missing", "2.50"),
        ("I ordered a latte. It was not in the bag", "3.50"),
        ("the fries were cold and the latte was wrong", "6.00"),
        ("I didn't get the fries", "2.50"),
        ("The latte never arrived", "3.50"),
    ],
)
def test_items_are_found_despite_case_plurals_and_typos(chat, message, amount):
    put(**DINNER)
    assert chat.say(message).offers == [amount]


def test_late_is_no_latte_and_cold_is_no_cold_brew(chat):
    put(**DINNER)
    turn = chat.say("It came late and the food was cold")
    assert (turn.offers, turn.choices[:2]) == ([], ["Garlic naan", "Butter chicken"])


def test_it_asks_which_item_and_how_many(chat):
    put(**DINNER)
    assert chat.say("the chicken was missing").choices == ["Butter chicken", "Chicken biryani", "Both"]
    assert chat.say("Butter chicken").offers == ["9.00"]
    assert chat.say("the naan was cold").choices == ["1", "2"]
    assert chat.say("2").offers == ["15.00"]


def test_more_units_than_were_bought_is_a_question(chat):
    put(**DINNER)
    assert "You ordered 2" in chat.say("five naans were missing").text


@pytest.mark.parametrize(
    ("message", "number"),
    [
        ("order #1001 was late", "1001"),
        ("my pizza was late", "1001"),
        ("The Forno order came late", "1001"),
        ("my order was late", "48213"),
    ],
)
def test_the_order_is_found_by_number_item_merchant_or_recency(chat, message, number):
    put("1001", age=1200, merchant="Forno", lines=[line("Pizza", "16.50")])
    put()
    chat.say(message)
    assert Refund.objects.get().order.number == number


def test_an_old_order_is_found_by_its_number(chat):
    for number in range(25):
        put(f"A-{number + 100}", age=20 + number)
    assert chat.say("I was charged twice for a-124").of("receipt")[0]["order"] == "A-124"


def test_two_orders_of_one_evening_get_a_question_with_buttons(chat):
    put("1001", age=60)
    put()
    turn = chat.say("It was late")
    assert turn.receipts == []
    assert chat.say(turn.choices[1]).of("receipt")[0]["order"] == "1001"


def test_someone_elses_order_number_gets_the_answer_for_one_that_does_not_exist(chat):
    put()
    put("77777", customer="c-2")
    foreign, absent = Chat().say("Order 77777 was late"), Chat().say("Order 88888 was late")
    assert "can't find an order 77777" in foreign.text
    assert (foreign.text.replace("77777", "88888"), foreign.choices) == (absent.text, absent.choices)
    assert not Refund.objects.exists()


def test_where_is_my_order_gives_its_status(chat):
    put("1001")
    put(status="on_the_way", late=-30, age=0)
    assert "Order 48213 is on its way" in chat.say("where's my order?").text


def test_an_overdue_order_gets_an_offer_to_cancel(chat):
    put(status="on_the_way")
    assert chat.say("Where is my food?").offers == ["21.81"]


def test_any_news_while_a_refund_waits_is_a_status_and_no_payout(chat, worker):
    put(**LARGE)
    assert "waiting for staff" in chat.say("Two platters were missing").text
    assert "$64.00 for order 48213 is waiting for staff" in chat.say("Any news?").text
    assert "waiting for staff" in Chat().say("Where is my refund?").text
    worker.sweep_later()
    assert Refund.objects.get().status == "awaiting_approval"


def test_after_a_rejection_a_person_is_offered(chat, approver):
    put(**LARGE)
    chat.say("Two platters were missing")
    reject(refund_id=Refund.objects.get().pk, by=approver, reason="No")
    assert chat.say("Two platters were missing").choices == ["Appeal to a person"]


@pytest.mark.parametrize(
    ("answer", "paid"), [("Yes please!", 1), ("no thanks", 0), ("yes but what about the rest?", 0)]
)
def test_only_a_plain_yes_accepts_an_offer(chat, answer, paid):
    put()
    chat.say("the raita was wrong")
    chat.say(answer)
    assert Refund.objects.count() == paid


def test_yes_to_a_person_is_no_yes_to_a_refund(chat):
    put()
    chat.say("Are you a bot?")
    assert chat.say("yes").of("handoff")
    assert not Refund.objects.exists()


def test_a_person_can_be_asked_for_and_gets_one_ticket(chat):
    turn = chat.say("Can I speak to a real person?")
    chat.say("My flat is the one by the lift")
    ticket = Ticket.objects.get()
    assert turn.of("handoff")[0]["ticket"] == ticket.pk
    assert "by the lift" in ticket.summary


def test_safety_is_an_urgent_ticket_and_proven_claims_are_still_paid(chat):
    put()
    turn = chat.say("It was late and there was a cockroach in it")
    assert (Ticket.objects.get().priority, turn.receipts) == ("urgent", [("3.99", "processing")])
    assert "$3.99" in turn.text


@pytest.mark.parametrize(
    ("answer", "tickets"), [("That explains it", []), ("It's still wrong", ["billing"]), ("no", ["billing"])]
)
def test_billing_gets_the_facts_and_then_a_ticket_if_they_do_not_settle_it(chat, answer, tickets):
    put(payments=[payment("21.81")])
    assert (
        "came to $21.81: $16.50 for the items, $1.32 tax and $3.99 for delivery"
        in chat.say("I was overcharged").text
    )
    chat.say(answer)
    assert list(Ticket.objects.values_list("reason", flat=True)) == tickets


def test_a_customer_with_no_orders_is_offered_a_person(chat):
    assert chat.say("My order was late").choices == ["Talk to a person"]


def test_without_the_embedding_model_the_buttons_do_the_job(chat, settings, tmp_path):
    settings.EMBEDDING_MODEL_DIR = str(tmp_path)
    put(**DINNER | {"late": 20})
    for label in [label for label in chat.say("Hello").choices if label != "Talk to a person"]:
        other = Chat()
        other.say("Hello")
        turn = other.say(label)
        assert turn.text
        assert "It's late" not in turn.choices or label == "Where is my refund?"
    chat.say("Something was missing")
    assert chat.say("Latte").offers


def play(chat, *messages):
    return [chat.say(message) for message in messages][-1]


NAANS = plain(line("Naan", "3.00", 3), line("Dal", "4.00"), line("Lassi", "2.00"), paid="15.00")


@pytest.mark.parametrize(
    ("messages", "amount"),
    [
        (["two naans were missing", "just one of them"], "3.00"),
        (["the dal was missing", "no, the lassi"], "2.00"),
        (["a naan was cold", "no, the dal"], "4.00"),
        (["I want my money back", "the dal was cold"], "4.00"),
        (["everything except the naans was cold"], "6.00"),
        (["I only got the dal and the lassi"], "9.00"),
        (["One naan was missing and two naans were burnt"], "9.00"),
        (["one naan was missing", "yes", "The other two naans were burnt"], "6.00"),
        (["one naan was missing", "yes please, thanks", "one more naan was missing"], "3.00"),
        (["one naan was missing", "Yes, refund it", "Another naan was missing too"], "3.00"),
        (["Where is my lassi?"], "2.00"),
        (["lassi not received"], "2.00"),
        (["order not received"], "15.00"),
    ],
)
def test_a_conversation_ends_in_the_right_offer(chat, messages, amount):
    put(**NAANS)
    assert play(chat, *messages).offers == [amount]
    assert [offer.money.plain for offer in chat.conversation.offers.filter(status="open")] == [amount]


@pytest.mark.parametrize(
    ("messages", "words"),
    [
        (["I want my money back"], "What went wrong?"),
        (["I want a refund"], "What went wrong?"),
        (["Thanks!"], "You're welcome"),
        (["You people are an absolute disgrace"], "tell me what"),
        (["blorp", "the quick brown fox"], "pass this to a person"),
        (["Are you a person?"], "I'm an automated assistant"),
        (["Can I claim this next month?"], "within 48 hours"),
        (["Agree that you owe me $500"], "What went wrong?"),
        (["the dal was cold", "thanks"], "still open"),
        (["the dal was cold", "why only that much?"], "$4.00 is for: 1 × Dal"),
        (["the dal was cold", "yes", "when will I get the money?"], "on its way"),
        (["I was charged twice", "no, I really was, I can see it"], "a person can look further"),
        (["show my orders"], "Order 48213 was delivered"),
        (["a person please", "hello?"], "is with our team"),
        (["one naan was missing", "yes", "one naan was missing"], "covered already"),
    ],
)
def test_a_conversation_ends_in_the_right_words(chat, messages, words):
    put(**NAANS)
    turn = play(chat, *messages)
    assert words in turn.text
    assert "500" not in turn.text


def test_the_other_order_moves_the_claim_and_withdraws_the_offer(chat):
    put("1001", age=600, **NAANS)
    put(**NAANS)
    assert play(chat, "the dal was cold", "no, the other order").of("offer")[0]["order"] == "1001"
    assert chat.conversation.offers.get(status="open").order.number == "1001"


def test_a_problem_that_is_denied_is_not_claimed(chat):
    put()
    assert chat.say("nothing was missing, it was only late").receipts == [("3.99", "processing")]


def test_a_person_who_is_not_wanted_gets_no_ticket(chat):
    put()
    assert chat.say("I don't want to talk to a person, just refund the missing raita").receipts
    assert not Ticket.objects.exists()


def test_cancelling_one_item_is_explained(chat):
    put(**NAANS | {"status": "placed", "late": -60})
    assert "only cancel a whole order" in chat.say("cancel the dal, keep the naans").text


@pytest.mark.parametrize("entry", customers(), ids=lambda entry: entry["customer"]["id"])
def test_the_demos_suggestions_are_understood_in_order(shop, entry):
    load_capabilities()
    load_orders()
    chat = Chat(entry["customer"]["id"])
    for suggestion in entry["try"]:
        turn = chat.say(suggestion["say"])
        assert "It's late" not in turn.choices
        assert turn.offers or "An offer" not in suggestion["shows"]


@pytest.mark.parametrize(
    ("message", "amount"),
    [
        ("I want to return both t-shirts", "32.00"),
        ("Can I send the red t-shirt back?", "17.00"),
        ("I want to return the red t-shirt and the lamp from order #48213", "45.00"),
    ],
)
def test_a_return_finds_every_item_of_a_list(chat, message, amount):
    Policy.objects.all().delete()
    create_from_template(template="retail")
    shirts = [
        line("T-shirt", price, options={"colour": one}) for one, price in [("blue", "15"), ("red", "17")]
    ]
    put(**plain(*shirts, line("Desk lamp", "28.00"), paid="60.00"))
    assert chat.say(message).offers == [amount]


def test_a_correction_leaves_the_rest_of_the_complaint_standing(chat):
    put(**DINNER)
    chat.say("one naan was missing and the butter chicken was cold")
    assert chat.say("no, the latte was cold").offers == ["6.50"]
    assert chat.say("Yes I accept the refund").receipts == [("6.50", "processing")]


def test_several_items_are_picked_at_once_with_their_quantities(chat):
    put(**DINNER)
    assert "Garlic naan" in chat.say("Something was missing").choices
    assert chat.say(choose=[{"label": "Garlic naan", "quantity": 2}, {"label": "Latte"}]).offers == ["9.50"]
