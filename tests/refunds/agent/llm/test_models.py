"""An agent's list of models, its budgets, and what the models are shown."""

import json
from decimal import Decimal

import pytest

from refunds.models import AgentVersion, Event, ModelCall, Notice, Ticket
from tests.actors import Chat, configure
from tests.fakes.llm import FakeLLM, calls, refunds, says
from tests.orders import ALL_THREE, COMPLAINT, ago, payment, put


@pytest.fixture(autouse=True)
def order(shop):
    return put()


@pytest.fixture
def second(llm, settings):
    """Another provider, listed after the environment's."""
    with FakeLLM() as fake:
        fake.key = settings.SECRETS["SECOND"] = "sk-second"
        configure(
            {"name": "cheap"}, {"name": "strong", "base_url": fake.url, "secret": "SECOND"}, turn_seconds=4
        )
        fake.will(says("Hello from the second."))
        yield fake
    del settings.SECRETS["SECOND"]


def outcomes(chat):
    return [(guard.get("model"), guard["outcome"]) for guard in chat.trace("guard")]


def test_the_next_model_takes_over_with_calls_left_and_sees_what_was_done(llm, second):
    searches = [calls("search_help", query=f"late {number}") for number in range(9)]
    llm.will(refunds(*ALL_THREE, more_to_say=True), *searches)
    chat = Chat()
    assert chat.say(COMPLAINT).text.startswith("Hello from the second.\n\nI'm sorry about that.")
    assert (outcomes(chat), len(llm.requests)) == ([("cheap", "too_many_calls")], 5)
    assert "$28.50" in second.requests[0]["messages"][1]["content"]


def test_no_key_is_stored_or_sent_to_another_provider(llm, second):
    with FakeLLM() as third:
        configure(
            {"name": "typed", "base_url": third.url, "position": 0},
            {"name": "lost", "secret": "ABSENT", "position": 0},
        )
        llm.will(says("Hello"))
        chat = Chat()
        chat.say("Hi")
    assert outcomes(chat) == [("typed", "key_refused"), ("lost", "key_refused")]
    assert "MAKEGOOD_SECRET_ABSENT is not set" in Notice.objects.get(key="model:lost").text
    stored = [*AgentVersion.objects.values("snapshot"), *Event.objects.values("data")]
    assert "sk-" not in str(stored)


@pytest.mark.parametrize("scope", ["conversation", "customer_day", "shop_day"])
@pytest.mark.parametrize(("kind", "limit"), [("tokens", 3000), ("cost", Decimal("0.005"))])
def test_over_budget_the_built_in_brain_serves(llm, scope, kind, limit):
    configure({"name": "priced", "input_price": 1, "output_price": 10}, **{f"{scope}_{kind}": limit})
    llm.will(says("Hello!"))
    first = Chat()
    first.say("Hi")
    assert first.trace("model_call")[0]["cost"].rstrip("0") == "0.0013"
    later = {"conversation": first, "customer_day": Chat(), "shop_day": Chat("c-2")}[scope]
    later.say("Hi")
    assert first.say(COMPLAINT).receipts == [("28.50", "processing")]
    assert first.trace("guard")[0]["cause"].startswith(f"{scope}_{kind}")
    assert len(llm.requests) == 2

    if scope != "conversation":
        ModelCall.objects.update(created_at=ago(days=1))
    assert Chat().say("Hi").text == "Hello!"


def test_a_budget_is_checked_before_each_call_even_where_the_price_is_unknown(llm):
    configure(shop_day_tokens=900)
    llm.will(calls("list_orders"), says("Hello!"))
    chat = Chat()
    chat.say("Hi")
    assert (outcomes(chat), ModelCall.objects.get().nanodollars) == ([("fake-model", "over_budget")], None)


def test_without_the_built_in_brain_a_person_follows_the_models(llm):
    configure(uses_built_in_brain=False)
    llm.will((400, {}))
    turn = Chat().say("Where is my order?")
    assert (len(turn.of("handoff")), len(llm.requests)) == (1, 1)


@pytest.mark.parametrize(
    ("message", "is_fixed"),
    [
        ("Hi, where's my order?", True),
        ("where is my refund please", True),
        ("A person, please", True),
        ("Where is my order? And you gave me the sauce I hate", False),
        ("My order was late", False),
        (
            "Over an hour and I am still waiting for my food, can you tell me where the driver is",
            True,
        ),
        ("thank you", True),
        ("Are you a real person?", True),
        ("Can I claim this next month?", True),
    ],
)
def test_only_a_stock_request_is_kept_from_the_model(llm, chat, message, is_fixed):
    llm.will(says("Hello!"))
    chat.say(message)
    assert len(llm.requests) == (0 if is_fixed else 1)


def test_a_safety_report_that_the_model_shrugs_off_still_reaches_a_person(llm, chat):
    llm.will(says("Enjoy your meal."))
    assert "urgent ticket" in chat.say("There was a cockroach in my rice").text
    assert Ticket.objects.get().priority == "urgent"


def test_the_usual_complaint_is_small_and_starts_with_the_same_bytes_for_everyone(llm, chat):
    put("50001", customer="c-2")
    llm.will(refunds(*ALL_THREE), says("Hello!"))
    chat.say(COMPLAINT)
    Chat("c-2").say("Guten Tag, ich habe eine Frage")
    first, other = llm.requests
    assert len(json.dumps(first, separators=(",", ":"))) / 4 < 2500
    assert (first["tools"], first["messages"][0]) == (other["tools"], other["messages"][0])


def test_the_case_file_holds_the_policy_the_delivery_and_the_shops_own_refunds(llm, chat):
    payments = [payment("21.81", refunded="5.00")]
    put("50001", delivery={"courier": "Sam", "note": "Left at reception"}, payments=payments)
    llm.will(says("Hello!"))
    chat.say("Hi")
    case_file = llm.requests[0]["messages"][1]["content"]
    for fact in ("within 48 hours", "Left at reception", '"refunded_by_the_shop":"$5.00"'):
        assert fact in case_file


def test_a_long_conversation_is_trimmed_and_keeps_its_case_file(llm):
    configure(context_tokens=1500)
    llm.will(says("I see."))
    chat = Chat()
    for number in range(6):
        chat.say(f"Note {number}. " + "So it goes. " * 50)
    shown = json.dumps(llm.requests[-1]["messages"])
    assert ("Note 0" in shown, "Note 4" in shown, "Note 5" in shown, "Raita" in shown) == (
        False,
        True,
        True,
        True,
    )


@pytest.mark.parametrize("remembers", [False, True])
def test_a_conversation_starts_blank_unless_the_agent_remembers(llm, remembers):
    configure(remembers=remembers)
    llm.will(calls("hand_off", reason="other", summary="Wants a unicorn."), says("Hello!"))
    Chat().say("My secret word is gazebo")
    Chat("c-2").say("Hi")
    Chat().say("Hi")
    other, own = (json.dumps(request) for request in llm.requests[1:])
    assert ("gazebo" in own, "unicorn" in own, "unicorn" in other) == (False, remembers, False)


def test_a_card_number_is_neither_stored_nor_sent_but_a_long_order_number_is(llm, chat):
    put("5555555555554444")
    llm.will(says("Hello!"))
    chat.say("Order 5555555555554444, paid with 4242 4242 4242 4242")
    for text in (json.dumps(llm.requests, ensure_ascii=False), str(list(Event.objects.values("data")))):
        assert "Order 5555555555554444, paid with •••• •••• •••• 4242" in text
        assert "4242 4242" not in text
