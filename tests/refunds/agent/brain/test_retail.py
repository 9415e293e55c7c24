"""Parcels, returns and the choice of a remedy, in the customer's words."""

import pytest

from refunds.models import Refund
from refunds.services.chat.conversations import start_conversation
from tests.actors import Chat
from tests.orders import TRACKING, claim, goods, line, parcel, put, use_policy

pytestmark = pytest.mark.usefixtures("embeddings", "retail")
PARTLY_SENT = [line("Desk lamp", "28.00"), line("Mug", "9.00", 2, unsent=2)]
BROKEN = "The lamp arrived broken"


def remedies():
    return list(Refund.objects.values_list("remedy", flat=True))


@pytest.mark.parametrize(
    "text", ["Where is my order?", "any news on my parcel? still waiting", "My mugs haven't come yet"]
)
@pytest.mark.parametrize(
    "order", [parcel, lambda **more: parcel(20, **more), lambda **more: goods(delivery=TRACKING, **more)]
)
def test_where_is_it_gets_the_tracking_and_no_money(chat, text, order):
    put(**order(lines=PARTLY_SENT))
    turn = chat.say(text)
    assert "PX1" in turn.text
    assert "Not sent yet: 2 × Mug" in turn.text
    assert (turn.offers, turn.receipts) == ([], [])


@pytest.mark.parametrize(
    ("said", "taken"),
    [
        ([BROKEN, "yes"], ["money"]),
        ([BROKEN, "store credit please"], ["credit"]),
        ([BROKEN, "yes, as store credit"], ["credit"]),
        ([BROKEN, "No, I'd rather have a replacement"], ["replacement"]),
        ([BROKEN, "I don't want a refund, just send a new one"], ["replacement"]),
        ([BROKEN, "yes, back to my credit card"], ["money"]),
        ([BROKEN, "no store credit, I want my money back"], ["money"]),
        ([BROKEN, "I don't want store credit"], []),
        ([BROKEN, "Could I get a replacement?"], []),
        ([BROKEN, "Could I get a replacement?", "yes"], ["replacement"]),
        ([BROKEN, "can I have store credit instead?", "ok"], ["credit"]),
        ([BROKEN, "no thanks"], []),
        ([BROKEN, "store credit is not what I asked for"], []),
        ([f"{BROKEN}, can you send me a new one?"], []),
        ([f"{BROKEN}, can you send me a new one?", "yes please"], ["replacement"]),
        ([f"{BROKEN}, can you send me a new one?", "actually just refund me"], ["money"]),
        ([f"{BROKEN}. I'd like store credit for it", "yes"], ["credit"]),
        (["Something arrived broken and I want a replacement", "the lamp", "yes"], ["replacement"]),
        (["I want to return the lamp", "yes but send me a replacement"], []),
    ],
)
def test_the_remedy_is_the_one_that_they_chose(chat, said, taken):
    put(**goods())
    turns = [chat.say(text) for text in said]
    assert remedies() == taken, turns


def test_a_yes_to_credit_that_is_not_on_offer_pays_nothing(chat):
    use_policy("retail", offers_credit=False, offers_replacement=False)
    put(**goods())
    chat.say(BROKEN)
    assert "can't give store credit" in chat.say("yes, as store credit").text
    assert remedies() == []


@pytest.mark.parametrize(
    ("language", "text", "taken"),
    [
        ("de", "Lieber Ersatz", ["replacement"]),
        ("es", "prefiero un reemplazo", ["replacement"]),
        ("de", "Einen Gutschein will ich nicht", []),
        ("es", "quiero desistir del reembolso", []),
    ],
)
def test_a_remedy_is_chosen_in_another_language(language, text, taken):
    put(**goods())
    chat = Chat(conversation=start_conversation(customer_reference="c-1001", language=language))
    chat.claim(claim("quality", 1))
    chat.say(text)
    assert remedies() == taken


@pytest.mark.parametrize("question", ["Where do I send it?", "how do I return it", "what's the address?"])
def test_how_to_return_is_answered_from_the_return(chat, question):
    put(**goods())
    chat.say("I want to return the lamp")
    chat.say("yes")
    assert "1 Example Street" in chat.say(question).text


def test_withdrawing_from_the_contract_does_not_withdraw_the_return(chat):
    use_policy("eu")
    put(**goods(currency="EUR"))
    chat.claim_and_accept(claim("return", 1))
    assert "/withdraw" in chat.say("I want to withdraw from my order").text
    assert Refund.objects.get().status == "awaiting_return"
