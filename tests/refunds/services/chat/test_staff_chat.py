"""Staff in the chat, and the queue of approvals."""

from uuid import uuid4

import pytest
from django.db import connection

from refunds.models import Conversation, Order, Refund, Shop, Ticket
from refunds.rules.errors import Refused
from refunds.services.chat import presence, staff_chat
from refunds.services.chat.conversations import conversation_to_resume
from refunds.services.money.approval_queue import review_everything, take_next
from refunds.services.money.approvals import approve, ask_customer, grant_goodwill, reject, withdraw_failed
from refunds.services.money.payouts import mark_failed
from tests.actors import Chat
from tests.fakes.llm import calls, refunds, says
from tests.orders import ALL_THREE, COMPLAINT, LARGE, claim, payment, put


def waits(customer):
    put(customer, customer=customer, **LARGE)
    return (chat := Chat(customer)), chat.claim(claim("missing_item", (1, 2)), order=customer).refunds[0]


@pytest.mark.parametrize(
    "answer",
    [refunds(*ALL_THREE), says("Hello!"), calls("hand_off", reason="other", summary="Odd"), (500, {})],
)
def test_after_a_takeover_the_model_call_under_way_comes_to_nothing(chat, llm, ops, answer):
    def take_over_meanwhile(request):
        staff_chat.take_over(conversation_id=chat.id, by=ops)
        connection.close()
        return answer

    put()
    llm.will(take_over_meanwhile)
    assert chat.say(COMPLAINT).text == ""
    assert not Refund.objects.exists()
    assert Ticket.objects.get().summary == "ops took over the chat."

    staff_chat.hand_back(conversation_id=chat.id, by=ops)
    llm.will(refunds(*ALL_THREE), says("Done."))
    chat.say("Where is my order?")
    assert chat.seen.receipts == [("28.50", "processing")]
    assert Ticket.objects.get().status == "closed"


def test_the_customer_is_told_when_nobody_is_there(shop, ops):
    Shop.objects.update(away_note="We are back at 9.")
    assert (
        "Nobody is at the desk right now, so a person will reply in this chat later. We are back at 9."
        in (Chat().say(person=True).text)
    )
    presence.attend(user=ops, refund_id=None)
    assert Chat().say(person=True).text.endswith("A person will reply in this chat.")


def test_illness_is_urgent_even_while_staff_have_the_chat(chat, ops):
    staff_chat.take_over(conversation_id=chat.id, by=ops)
    assert chat.say("I am vomiting").text == ""
    assert Ticket.objects.get().priority == "urgent"


def test_the_next_case_is_free_and_its_customer_is_in_the_chat_if_any_is(approver, ops):
    (_, oldest), (_, middle), (chat, newest) = map(waits, "123")
    presence.mark_present(conversation_id=chat.id)
    assert take_next(by=approver) == newest
    presence.attend(user=ops, refund_id=oldest.pk)
    assert take_next(by=approver, skip=newest.pk) == middle


def test_a_case_rests_until_its_customer_answers_and_no_brain_acts_on_the_answer(approver):
    chat, refund = waits("1")
    ask_customer(refund_id=refund.pk, question="Which were missing?", by=approver)
    assert take_next(by=approver) is None
    turn = chat.say("The two platters were missing")
    assert ("passed that" in turn.text, turn.offers, turn.choices) == (True, [], [])
    assert take_next(by=approver) == refund
    assert "passed that" in chat.say("And reception has none of them").text
    assert "waiting for staff" in chat.say("Any news?").text


def test_a_rejection_and_a_decline_are_each_appealed_with_one_press(approver):
    chat, refund = waits("1")
    assert "haven't turned" in chat.say(appeal=refund.pk).text
    reject(refund_id=refund.pk, by=approver, reason="Signed for.")
    assert "can't find" in Chat("2").say(appeal=refund.pk).text
    chat.say(appeal=refund.pk)
    put(late=0)
    (other := Chat()).say(other.say("It was late").choices[0])
    assert [(one.reason, one.order.number) for one in Ticket.objects.all()] == [
        ("appeal", "1"),
        ("appeal", "48213"),
    ]


def test_the_switch_sends_even_an_earlier_offer_to_review(chat, approver):
    put()
    (offer,) = chat.claim(claim("quality", 2)).offers
    review_everything(is_on=True, by=approver)
    chat.accept(offer)
    chat.claim(claim("charged_twice"))
    review_everything(is_on=False, by=approver)
    chat.claim(claim("late"))
    assert [one.status for one in Refund.objects.all()] == [
        "awaiting_approval",
        "awaiting_approval",
        "processing",
    ]


def test_a_reply_in_an_earlier_chat_is_the_one_that_opens(chat, ops):
    chat.say(person=True)
    staff_chat.reply(ticket_id=Ticket.objects.get().pk, text="Hello", by=ops)
    Chat().say("Hi")
    assert conversation_to_resume(customer_reference="c-1001") == chat.conversation


@pytest.fixture
def asked(chat, approver, embeddings):
    put(**LARGE)
    (refund,) = chat.claim(claim("missing_item", (1, 2))).refunds
    ask_customer(refund_id=refund.pk, question="Did reception have them?", by=approver)
    return refund


@pytest.mark.parametrize(
    ("text", "is_answer", "said"),
    [
        ("hi", False, "have asked you a question"),
        ("I want to talk to a person", False, "ticket"),
        ("The miso soup was cold too", False, "Miso soup"),
        ("I was also charged twice", False, "no second charge"),
        ("Where is my refund?", False, "waiting for staff"),
        ("Hi, where is my refund?", False, "waiting for staff"),
        ("hello, any news on my refund", False, "waiting for staff"),
        ("one moment please", False, "have asked you a question"),
        ("Sure, just a sec, let me check", False, "have asked you a question"),
        ("Un momento, por favor", False, "48213"),
        ("Además, la Miso soup llegó fría y derramada", False, "48213"),
        ("En la recepción no tenían nada para mí", True, "Se lo pasé"),
        ("Llegó la Miso soup, pero faltaba un Sushi platter", True, "Se lo pasé"),
        ("One moment... no, they had nothing", True, "passed that"),
        ("Yes, unused, but can I keep the box?", True, "passed that"),
        ("It is unused. When will I get my money?", True, "passed that"),
        ("No. Why do you ask?", True, "passed that"),
        ("They had nothing for me, how long will this take?", True, "passed that"),
        ("Because the order came an hour late and they had gone home", True, "passed that"),
        ("What is happening with my refund?", False, "have asked you a question"),
        ("hang on, I need to ask my wife", False, "have asked you a question"),
        ("sorry, give me a minute, I am driving", False, "have asked you a question"),
        ("Sorry, I am at work, will answer tonight", False, "have asked you a question"),
        ("Wait, reception says they got nothing", True, "passed that"),
        ("They did, and now my son is vomiting from it", True, "emergency"),
        ("no", True, "passed that"),
        ("They had one of the platters, the other never came", True, "passed that"),
    ],
)
def test_only_an_answer_is_taken_for_the_answer(asked, chat, text, is_answer, said):
    assert said in chat.say(text).text
    assert bool(Refund.objects.get(pk=asked.pk).answered_at) == is_answer


@pytest.mark.parametrize(
    ("text", "answered", "left"),
    [
        ("It was taped shut", [False, True], "order 48213: “Did reception have them?”"),
        ("Reception had nothing for me", [True, False], "order 70001: “Was the bag sealed?”"),
        ("Reception had nothing, and yes it was sealed", [True, True], ""),
    ],
)
def test_a_message_answers_the_questions_that_it_is_about(asked, chat, approver, text, answered, left):
    put("70001", **LARGE)
    (other,) = chat.claim(claim("missing_item", (1, 2)), order="70001").refunds
    ask_customer(refund_id=other.pk, question="Was the bag sealed?", by=approver)
    said = chat.say(text).text
    assert [bool(refund.answered_at) for refund in Refund.objects.order_by("pk")] == answered
    assert (left in said, "also asked" in said) == (True, bool(left))
    assert "asked" not in chat.say("no").text
    assert not Refund.objects.filter(answered_at=None).exists()


def test_a_question_follows_the_customer_to_a_new_chat_until_it_is_answered(asked):
    later = Chat()
    assert "“Did reception have them?”" in later.seen.text
    assert "passed that" in later.say("They had nothing for me").text
    assert Refund.objects.get(pk=asked.pk).answered_at
    assert "reception" not in Chat().seen.text


def test_a_reply_and_its_ticket_follow_the_customer_to_a_new_chat(chat, ops, embeddings):
    chat.say(person=True)
    staff_chat.reply(ticket_id=Ticket.objects.get().pk, text="One moment", by=ops)
    newer = Chat()
    ticket = staff_chat.reply(ticket_id=Ticket.objects.get().pk, text="Here I am", by=ops)
    assert (ticket.conversation_id, "Here I am" in newer.seen.text) == (newer.id, True)
    assert dict(Conversation.objects.values_list("pk", "with_staff")) == {chat.id: False, newer.id: True}


@pytest.fixture
def proposed(chat, approver, embeddings):
    put(**LARGE)
    goodwill = {"order_id": Order.objects.get().pk, "amount": 5500, "reason": "For your trouble"}
    refund = grant_goodwill(**goodwill, by=approver, request_key=uuid4())
    assert refund.status == "awaiting_approval"
    return refund


def test_goodwill_that_is_rejected_is_never_heard_of_and_blocks_no_claim(proposed, chat, approver):
    chat.say("Where is my refund?")
    reject(refund_id=proposed.pk, by=approver, reason="Too generous")
    chat.say("Where is my refund?")
    assert (chat.seen.receipts, "55.00" in chat.seen.text, "generous" in chat.seen.text) == ([], False, False)
    assert chat.say("One miso soup was missing").offers == ["3.00"]


def test_goodwill_that_the_first_release_marked_as_overruled_blocks_no_claim(proposed, chat, approver):
    reject(refund_id=proposed.pk, by=approver, reason="Too generous")
    Refund.objects.update(overruled=True)
    assert chat.say("One miso soup was missing").offers == ["3.00"]


def test_goodwill_that_was_promised_and_then_withdrawn_can_be_appealed(chat, worker, approver):
    order = put(payments=[payment("21.81", gateway="manual")])
    refund = grant_goodwill(order_id=order.pk, amount=500, reason="Sorry", by=approver, request_key=uuid4())
    worker.drain()
    mark_failed(payout_id=refund.payouts.get().pk, by=approver)
    withdraw_failed(refund_id=refund.pk, by=approver, reason="No account")
    assert chat.seen.of("receipt")[-1]["can_appeal"]


def test_after_a_report_of_fraud_no_message_counts_as_the_customers_answer(shop, approver):
    chat, refund = waits("ann")
    ask_customer(refund_id=refund.pk, question="Was the bag sealed?", by=approver)
    chat.say("Someone hacked my account")
    chat.say("Yes, the bag was sealed")
    assert Refund.objects.get().answered_at is None


def test_nobody_is_asked_about_goodwill_that_they_have_not_heard_of(proposed, approver):
    with pytest.raises(Refused, match="only once it is approved"):
        ask_customer(refund_id=proposed.pk, question="Is your card valid?", by=approver)


def test_goodwill_that_is_reduced_is_told_as_what_it_is(proposed, chat, approver):
    approve(refund_id=proposed.pk, by=approver, amount=1000, note="For your trouble")
    assert "refunding you $10.00" in chat.seen.text
    assert "55.00" not in str(chat.seen.events)
    assert not chat.seen.of("receipt")[-1]["can_appeal"]


def test_the_reason_for_goodwill_reaches_the_customer(chat, approver):
    order = put(**LARGE)
    for amount, reason in ((500, "For the wait"), (6000, "For the wedding")):
        refund = grant_goodwill(
            order_id=order.pk, amount=amount, reason=reason, by=approver, request_key=uuid4()
        )
        if refund.status == "awaiting_approval":
            approve(refund_id=refund.pk, by=approver)
        assert chat.seen.text.endswith(reason)


@pytest.mark.parametrize(
    ("text", "is_answer"),
    [
        ("Yes, and the soup was cold too", True),
        ("no and the miso soup was cold", True),
        ("Reception had nothing. The miso soup was cold too", True),
        ("Sorry, the miso soup was cold too", False),
        ("Hi, the miso soup was cold and I am upset", False),
    ],
)
def test_an_answer_that_comes_with_a_new_complaint_is_both(asked, chat, text, is_answer):
    turn = chat.say(text)
    assert ("passed that" in turn.text, "Miso soup" in turn.text) == (is_answer, True)
    assert bool(Refund.objects.get(pk=asked.pk).answered_at) == is_answer


@pytest.mark.parametrize(
    ("text", "is_answer"),
    [("Yes, the bag was sealed", True), ("the bag was sealed, yes", True), ("Yes", False)],
)
def test_a_yes_that_takes_up_staffs_question_accepts_no_offer(shop, approver, embeddings, text, is_answer):
    chat, refund = waits("ann")
    ask_customer(refund_id=refund.pk, question="Was the bag sealed?", by=approver)
    assert chat.say("Both miso soups were sour").offers
    chat.say(text)
    refund.refresh_from_db()
    assert (bool(refund.answered_at), Refund.objects.count()) == (is_answer, 1 if is_answer else 2)
