"""Parcels, returns and the choice of a remedy, in the customer's words."""

import pytest

from refunds.models import ClaimRecord, Refund, Ticket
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
        (["The lamp and both mugs are broken", "replacement for the mugs please, money for the lamp"], []),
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


@pytest.mark.parametrize(
    "question",
    [
        "Where do I send it?",
        "how do I return it",
        "what's the address?",
        "where do i send it again?",
        "i dont have a printer",
    ],
)
def test_how_to_return_is_answered_from_the_return(chat, question):
    put(**goods())
    chat.say("I want to return the lamp")
    chat.say("yes")
    assert "1 Example Street" in chat.say(question).text


def test_withdrawing_from_the_contract_does_not_withdraw_the_return(chat):
    use_policy("eu")
    put(**goods(currency="EUR"))
    chat.claim_and_accept(claim("return", 1))
    assert "/withdraw" in chat.say("Do I have a right of withdrawal?").text
    assert not Ticket.objects.exists()
    assert "/withdraw?order=48213" in chat.say("I hereby withdraw from order 48213").text
    assert "I hereby withdraw" in Ticket.objects.get().summary
    assert Refund.objects.get().status == "awaiting_return"


@pytest.mark.parametrize(
    ("remedy", "text", "said"),
    [
        ("replacement", "when will the new one ship?", "being prepared"),
        ("replacement", "has it shipped yet?", "being prepared"),
        ("replacement", "where is my replacement?", "being prepared"),
        ("replacement", "actually can i have the money instead of the replacement", "ask a person"),
        ("credit", "where is my store credit?", "being prepared"),
        ("credit", "where is my voucher code?", "being prepared"),
        ("credit", "can i change that to a refund to my card rather than credit", "ask a person"),
    ],
)
def test_following_up_on_a_remedy_claims_nothing(chat, remedy, text, said):
    put(**goods())
    chat.say(accept=chat.say(BROKEN).of("offer")[0]["id"], remedy=remedy)
    turn = chat.say(text)
    assert said in turn.text
    assert (turn.offers, ClaimRecord.objects.count(), Ticket.objects.count()) == ([], 1, 0)


@pytest.mark.parametrize("text", ["can you send me the tracking number please", "has my order shipped yet?"])
@pytest.mark.parametrize("order", [parcel, lambda: goods(delivery=TRACKING)])
def test_asking_for_the_tracking_gets_just_that(chat, text, order):
    put(**order())
    turn = chat.say(text)
    assert (turn.text.startswith("Order 48213"), "PX1" in turn.text, turn.offers) == (True, True, [])


def test_a_parcel_that_only_its_tracking_calls_delivered_is_a_claim(chat):
    put(**goods(delivery=TRACKING))
    assert chat.say("Tracking says delivered but I never got it").offers == ["51.00"]


@pytest.mark.parametrize(
    ("language", "text"), [("de", "Wo ist mein Paket?"), ("fr", "Bonjour, où est mon colis ?")]
)
def test_a_parcel_is_tracked_in_another_language(language, text):
    put(**parcel())
    chat = Chat(conversation=start_conversation(customer_reference="c-1001", language=language))
    assert "PX1" in chat.say(text).text
