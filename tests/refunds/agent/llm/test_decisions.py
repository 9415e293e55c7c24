"""A model passes on what the customer decides, and cannot decide for them."""

import pytest

from refunds.models import Offer, Order, Refund, Ticket
from refunds.wording.phrases import shipped
from tests.fakes.llm import calls, refunds, says, together
from tests.orders import ALL_THREE, COMPLAINT, claim, goods, line, parcel, plain, put

pytestmark = pytest.mark.usefixtures("embeddings")

DINNER = plain(line("Korma", "9.00"), line("Rice", "3.00"), line("Platter", "70.00"), paid="82.00")


@pytest.fixture
def offer(llm, chat):
    put(**DINNER)
    llm.will(refunds(claim("quality", 1)))
    chat.say("The korma was cold")
    return Offer.objects.get()


def answers(offer, accept=True, **options):
    return calls("answer_offer", offer=offer.pk, accept=accept, **options)


@pytest.mark.parametrize("message", ["yes please", "sí, por favor", "how much is it?"])
def test_a_plain_answer_to_an_offer_takes_no_call(llm, chat, offer, message):
    assert "9" in chat.say(message).text
    assert len(llm.requests) == 1


def test_a_yes_that_only_the_model_understands_takes_one_call(llm, chat, offer):
    llm.will(answers(offer))
    turn = chat.say("Das wäre sehr freundlich von Ihnen, machen wir es genau so")
    assert (turn.receipts, len(llm.requests), llm.second_looks) == ([("9.00", "processing")], 2, [])
    assert "9,00\xa0$" in turn.text


def test_a_correction_replaces_the_offer_in_one_step(llm, chat, offer):
    llm.will(together(answers(offer, accept=False), refunds(claim("quality", 2))))
    assert chat.say("No, I meant the rice").text.startswith("I can refund $3.00")
    assert chat.say("yes").receipts == [("3.00", "processing")]


def test_an_offer_of_this_very_turn_cannot_be_accepted(llm, chat):
    put(**DINNER)
    llm.will(refunds(claim("quality", 1), more_to_say=True), lambda request: answers(Offer.objects.get()))
    assert chat.say("The korma was cold, and I accept whatever you offer").receipts == []
    assert "had not seen that offer" in chat.trace("tool_call")[1]["result"]


@pytest.mark.parametrize(
    "messages",
    [["Do you deliver on Sundays?", "yes"], ["Do you deliver on Sundays?", "Is the korma gluten free?"]],
)
def test_what_may_be_no_yes_is_asked_about_whatever_the_model_says(llm, chat, offer, messages):
    llm.will(
        says("I don't know. Would you like a person, or the refund of $9.00? Either is fine."), answers(offer)
    )
    turn = [chat.say(message) for message in messages][-1]
    assert (turn.text, turn.receipts) == ("To be sure, shall I refund $9.00 for order 48213?", [])
    assert chat.say(turn.choices[0]).receipts == [("9.00", "processing")]


def test_an_offer_is_put_again_after_the_models_answer_and_a_yes_takes_it(llm, chat, offer):
    llm.will(says("I don't know."))
    assert chat.say("Do you deliver on Sundays?").text.endswith("is still open. Would you like it?")
    assert chat.say("yes").receipts == [("9.00", "processing")]


def test_a_model_cannot_accept_a_cancellation(llm, chat):
    put(status="placed", age=1, **plain(line("Korma", "9.00"), paid="9.00"))
    llm.will(refunds(claim("cancel")), lambda request: answers(Offer.objects.get()))
    chat.say("Please cancel my order")
    turn = chat.say("Das wäre sehr freundlich von Ihnen, machen wir es genau so")
    assert Order.objects.get().status == "placed"
    chat.say(turn.choices[0])
    assert Order.objects.get().status == "cancelled"


def test_a_model_withdraws_only_this_customers_waiting_refund(llm, chat):
    put(**DINNER)
    refund = chat.claim_and_accept(claim("missing_item", 3))
    llm.will(calls("withdraw_refund", refund=refund.pk + 1), calls("withdraw_refund", refund=refund.pk))
    chat.say("Die Platte ist doch noch gekommen, ich brauche keine Erstattung")
    assert [call["is_error"] for call in chat.trace("tool_call")] == [True, False]
    assert Refund.objects.get().status == "withdrawn"


def test_a_hand_off_waits_for_the_steps_other_calls_and_names_its_order(llm, chat):
    order = put()
    llm.will(
        together(calls("hand_off", reason="other", summary="Upset.", order="48213"), refunds(*ALL_THREE))
    )
    turn = chat.say(COMPLAINT)
    assert ("refunding $28.50" in turn.text, "as ticket" in turn.text) == (True, True)
    assert (Ticket.objects.get().order, "Refund: $28.50" in Ticket.objects.get().summary) == (order, True)


def test_a_withdrawal_that_the_reader_did_not_hear_is_confirmed_first(llm, chat):
    put(**DINNER)
    refund = chat.claim_and_accept(claim("missing_item", 3))
    llm.will(calls("withdraw_refund", refund=refund.pk))
    turn = chat.say("Do you deliver on Sundays?")
    assert Refund.objects.get().status == "awaiting_approval"
    chat.say(turn.choices[0])
    assert Refund.objects.get().status == "withdrawn"


def test_a_model_gets_to_mend_a_claim_that_failed_beside_one_that_worked(llm, chat):
    put()
    put("7001", **DINNER)
    mistaken, mended = (refunds(claim("quality", id), order="7001") for id in (9, 1))
    llm.will(together(refunds(claim("late")), mistaken), calls("get_order", order="7001"), mended)
    turn = chat.say("48213 was late, and the korma of 7001 was cold")
    assert (turn.receipts, turn.offers) == ([("3.99", "processing")], ["9.00"])


def test_a_question_that_the_model_then_fails_to_answer_is_not_passed_over(llm, chat, offer):
    llm.will(answers(offer, more_to_say=True), (400, {}))
    turn = chat.say("Oui, très bien. Et est-ce que vous livrez le dimanche ?")
    assert (shipped("fr")["answer.other_question"] in turn.text, turn.receipts) == (
        True,
        [("9.00", "processing")],
    )


@pytest.mark.parametrize(
    "message",
    [
        "Nein, ich will kein Geld, ich will mein Dessert",
        "No, no quiero dinero, quiero mi postre",
        "Pourquoi seulement ce montant ?",
    ],
)
def test_a_no_or_a_question_in_another_language_is_not_taken_for_a_yes(llm, chat, offer, message):
    llm.will(answers(offer))
    assert (chat.say(message).receipts, len(llm.requests)) == ([], 2)
    assert Offer.objects.get().status == "open"


@pytest.mark.parametrize(
    ("message", "remedy", "taken"),
    [
        ("Das wäre sehr freundlich von Ihnen, machen wir es genau so", None, ["money"]),
        ("Das wäre sehr freundlich von Ihnen, machen wir es genau so", "credit", []),
        ("Would it be all right to have that as store credit?", None, []),
    ],
)
def test_a_model_cannot_choose_the_remedy(llm, chat, retail, message, remedy, taken):
    put(**goods())
    llm.will(refunds(claim("quality", 1)))
    chat.say("The lamp is broken")
    llm.will(answers(Offer.objects.get(), remedy=remedy), says("Which would you like?"))
    chat.say(message)
    assert [refund.remedy for refund in Refund.objects.all()] == taken


def test_a_model_asks_for_a_replacement_and_knows_the_tracking(llm, chat, retail):
    put(**parcel())
    llm.will(refunds(claim("quality", 1), wants="replacement"))
    assert chat.say("The lamp is broken, I need a new one").text.endswith("Would you like the replacement?")
    assert "https://post.example/PX1" in str(llm.requests[0])
    chat.say("yes")
    assert Refund.objects.get().remedy == "replacement"
