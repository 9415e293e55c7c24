"""Providers that refuse, stall or are out of credit, as chats and `doctor` meet them."""

import asyncio
from contextlib import suppress
from io import StringIO

import pytest
from asgiref.sync import async_to_sync
from django.core.management import CommandError, call_command

from refunds.agent.llm.models import DEFAULT_MODEL, models_of
from refunds.agent.turn import answer
from refunds.models import Agent, Notice
from refunds.services.chat.conversations import receive
from tests.actors import Chat, configure
from tests.fakes.llm import responds, says
from tests.orders import ALL_THREE, COMPLAINT, put

TEMPLATE = "Hello! What can I help you with?"


def refusal(status, message, code=None):
    return status, {"error": {"message": message, "code": code}}


NEEDS_STAFF = {
    "key": (refusal(400, "API key not valid. Please pass a valid API key."), "refused OPENAI_API_KEY"),
    "model": (refusal(404, "The model has been shut down.", "model_not_found"), "no model called fake-model"),
    "payment": (refusal(402, "Pay up."), "no credit"),
    "balance": (refusal(429, "Top up.", "credit_balance_exhausted"), "no credit"),
}


@pytest.fixture(autouse=True)
def order(shop):
    return put()


def health():
    return models_of(Agent.objects.get().live.config)[0].health


def doctor():
    with suppress(CommandError):
        call_command("doctor", stdout=(printed := StringIO()))
    return next(line for line in printed.getvalue().splitlines() if "fake-model" in line).lower()


def test_a_key_alone_completes_a_tool_turn_through_responses(llm, settings):
    settings.MODEL = ""
    arguments = {"order": "48213", "claims": [one.model_dump(mode="json") for one in ALL_THREE]}
    call = {"type": "function_call", "call_id": "c", "name": "issue_refund", "arguments": arguments}
    llm.will(refusal(400, "Function tools with reasoning_effort need /v1/responses."), responds(call))
    assert Chat().say(COMPLAINT).receipts == [("28.50", "processing")]
    Chat().say(COMPLAINT)
    assert [request["path"] for request in llm.requests] == ["/v1/chat/completions", *["/v1/responses"] * 2]
    assert {request["model"] for request in llm.requests} == {DEFAULT_MODEL}


@pytest.mark.parametrize(("refused", "cause"), NEEDS_STAFF.values(), ids=NEEDS_STAFF)
def test_what_only_staff_can_mend_is_a_notice_at_once_and_a_fault_for_doctor(llm, refused, cause):
    llm.listed, llm.probed = [{"id": "fake-model"}], refused
    llm.will(refused)
    assert Chat().say("Hello").text == TEMPLATE
    assert (cause in Notice.objects.get().text, len(llm.requests)) == (True, 1)
    assert ("fault" in (line := doctor()), cause.lower() in line) == (True, True)


def test_another_failure_is_a_notice_after_three_in_a_row(llm):
    llm.will(refusal(400, "Unsupported value."))
    assert [(Chat().say("Hello").text, Notice.objects.count()) for _ in range(3)][1:] == [
        (TEMPLATE, 0),
        (TEMPLATE, 1),
    ]
    assert "Unsupported value." in Notice.objects.get().text


def test_doctor_advises_of_a_coming_shutdown_and_of_an_unknown_price(llm):
    llm.listed = [{"id": "fake-model", "shutdown_date": "2027-03-01"}]
    line = doctor()
    assert ("advice" in line, "2027-03-01" in line, "price is unknown" in line) == (True, True, True)
    assert len(llm.probes[0]["tools"]) == 1


@pytest.mark.parametrize(("seconds", "reply", "calls"), [("0.01", "Good evening.", 2), ("100", TEMPLATE, 1)])
def test_only_a_short_wait_is_waited_out(llm, seconds, reply, calls):
    llm.will((*refusal(429, "Slow down."), ("Retry-After", seconds)), says("Good evening."))
    assert (Chat().say("Hello").text, len(llm.requests)) == (reply, calls)
    assert Chat().say("Hello").text == reply


@pytest.mark.parametrize("fault", ["error", "hang"])
def test_after_a_pause_one_chat_tries_the_provider_and_the_rest_go_straight_on(llm, fault):
    configure(call_seconds=2)
    llm.will((503, {}) if fault == "error" else llm.hang)
    assert Chat().say("Hello").text == TEMPLATE
    llm.requests.clear()
    assert (Chat().say("Hello").text, llm.requests) == (TEMPLATE, [])

    health().pause(0.001)
    llm.will(llm.hang)
    chats = [Chat(f"c-{number}") for number in range(5)]
    for chat in chats:
        receive(conversation_id=chat.id, body={"text": "Hello"})

    async def all_at_once():
        await asyncio.gather(*(answer(chat.id) for chat in chats))

    async_to_sync(all_at_once)()
    assert (len(llm.requests), all(TEMPLATE in chat.seen.text for chat in chats)) == (1, True)

    health().pause(0.001)
    llm.will(says("Back again."))
    assert [Chat().say("Hello").text for _ in range(2)] == ["Back again."] * 2
