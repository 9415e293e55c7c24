import json
import re
from decimal import Decimal

import httpx2
import openai
import pytest

from agentcore import KeyRefused, ModelError, OpenAIChat, Outcome, System, Tool, User, run
from tests.fakes.llm import calls, completion, says


async def double(number: int) -> int:
    """Double a number."""
    return number * 2


@pytest.fixture
async def model(llm):
    async with openai.AsyncOpenAI(base_url=llm.url, api_key=llm.key, max_retries=0) as client:
        yield OpenAIChat(client, "fake-model")


def raw_calls(*tool_calls, **fields):
    return completion({"content": None, "tool_calls": list(tool_calls), **fields}, finish_reason="stop")


async def converse(model):
    return await run(model=model, messages=[System("Be brief."), User("Hi")], tools=[Tool.of(double)])


async def test_a_call_and_its_result_go_over_the_wire(llm, model):
    llm.will(calls("double", number=4), says("Eight."))
    assert (await converse(model)).text == "Eight."
    first, second = llm.requests
    assert first.keys() == {"model", "messages", "tools", "path"}
    assert first["tools"][0]["function"]["parameters"]["required"] == ["number"]
    assert [message["role"] for message in second["messages"]] == ["system", "user", "assistant", "tool"]
    assert second["messages"][-1] == {"role": "tool", "tool_call_id": "call_1", "content": "8"}


async def test_a_call_with_no_id_and_parsed_arguments_is_run(llm, model):
    llm.will(raw_calls({"function": {"name": "double", "arguments": {"number": 4}}}), says("Eight."))
    await converse(model)
    result = llm.requests[1]["messages"][-1]
    assert result["content"] == "8"
    assert re.fullmatch(r"[a-zA-Z0-9]{9}", result["tool_call_id"])


@pytest.mark.parametrize(
    "function", [{"name": "double", "arguments": "{}{}"}, {"name": None, "arguments": ""}]
)
async def test_a_broken_call_is_a_tool_error_and_is_not_echoed(llm, model, function):
    llm.will(raw_calls({"id": "a", "function": function}), says("Sorry."))
    assert (await converse(model)).outcome == Outcome.REPLIED
    assert llm.requests[1]["messages"][-2]["tool_calls"][0]["function"]["arguments"] == "{}"


async def test_what_a_provider_wants_back_is_sent_back(llm, model):
    signature, details = {"google": {"thought_signature": "abc"}}, [{"type": "reasoning.encrypted"}]
    call = {
        "id": "a",
        "function": {"name": "double", "arguments": '{"number": 1}'},
        "extra_content": signature,
    }
    llm.will(raw_calls(call, reasoning_details=details), says("Two."))
    await converse(model)
    echoed = llm.requests[1]["messages"][-2]
    assert (echoed["reasoning_details"], echoed["tool_calls"][0]["extra_content"]) == (details, signature)


@pytest.mark.parametrize(
    "answer",
    [
        (200, "<html>Sign in</html>"),
        (200, {"error": {"message": "Overloaded"}}),
        (200, {"choices": []}),
        (402, {"error": {"message": "No credit for sk-test-secret"}}),
        (500, {}),
        says("Half a sent", finish_reason="length"),
        says("Half a sent", finish_reason=None),
        (400, {"error": {"message": '"auto" tool choice requires --enable-auto-tool-choice'}}),
    ],
)
async def test_whatever_is_no_answer_is_a_model_error_without_the_key(llm, model, answer):
    llm.will(answer)
    with pytest.raises(ModelError) as raised:
        await model.complete([User("Hi")], [])
    assert llm.key not in str(raised.value)


async def test_a_refused_key_has_its_own_error(llm, model):
    llm.key = "another"
    with pytest.raises(KeyRefused):
        await model.complete([User("Hi")], [])


async def test_an_unknown_price_is_unknown_and_missing_usage_is_estimated(llm, model):
    llm.will(says("Hello"), says("Hello", usage=None))
    reported, estimated = [(await model.complete([User("Hi" * 200)], [])).usage for _ in range(2)]
    assert (reported.input_tokens, reported.output_tokens, reported.cost) == (900, 40, None)
    assert estimated.input_tokens > 100


async def test_a_known_model_is_priced_with_its_cached_tokens():
    usage = {
        "prompt_tokens": 2000,
        "completion_tokens": 100,
        "prompt_tokens_details": {"cached_tokens": 1000},
    }
    transport = httpx2.MockTransport(lambda request: httpx2.Response(200, json=says("Hi", usage=usage)[1]))
    http = httpx2.AsyncClient(transport=transport)
    async with openai.AsyncOpenAI(
        api_key="x", base_url="https://api.openai.com/v1", http_client=http
    ) as client:
        answer = await OpenAIChat(client, "gpt-4o-mini").complete([User("Hi")], [])
    assert answer.usage.cost == Decimal("0.000285")


@pytest.mark.parametrize(
    ("address", "name"),
    [("https://api.openai.com/v1", "max_completion_tokens"), ("http://127.0.0.1:11434/v1", "max_tokens")],
)
async def test_only_what_is_set_is_sent_under_the_name_that_the_server_knows(address, name):
    sent = []

    def answer(request):
        sent.append(json.loads(request.content))
        return httpx2.Response(200, json=says("Hi")[1])

    http = httpx2.AsyncClient(transport=httpx2.MockTransport(answer))
    async with openai.AsyncOpenAI(api_key="x", base_url=address, http_client=http) as client:
        await OpenAIChat(client, "m", temperature=0, max_output_tokens=50).complete([User("Hi")], [])
    assert sent == [
        {"model": "m", "messages": [{"role": "user", "content": "Hi"}], "temperature": 0, name: 50}
    ]


async def test_roles_alternate_and_thinking_aloud_stays_out_of_the_reply(llm, model):
    llm.will(says("<think>They want $500.</think> Hello"))
    answer = (await model.complete([User("One"), User("Two")], [])).message
    assert llm.requests[0]["messages"] == [{"role": "user", "content": "One\n\nTwo"}]
    assert (answer.text, answer.reasoning) == ("Hello", "They want $500.")


async def test_two_calls_with_one_index_stay_two(llm, model):
    twins = [
        {"index": 0, "function": {"name": "double", "arguments": {"number": number}}} for number in (1, 2)
    ]
    llm.will(raw_calls(*twins), says("Done."))
    await converse(model)
    assert [message["content"] for message in llm.requests[1]["messages"][-2:]] == ["2", "4"]


@pytest.mark.parametrize(
    ("content", "reply"),
    [
        ("They seem shifty. </think> Hello", "Hello"),
        ("<thought>They seem shifty.</thought>Hello", "Hello"),
        ("[THINK]They seem shifty.[/THINK]Hello", "Hello"),
        ("<|channel>thought\nThey seem shifty.<channel|>Hello", "Hello"),
        ("<think>They seem shifty.", ""),
    ],
)
async def test_thinking_goes_to_the_trace_however_it_is_marked(llm, model, content, reply):
    llm.will(says(content))
    answer = (await model.complete([User("Hi")], [])).message
    assert (answer.text, answer.reasoning) == (reply, "They seem shifty.")


@pytest.mark.parametrize("reasoning", ["Double it.", ""])
async def test_reasoning_content_goes_back_unchanged(llm, model, reasoning):
    call = {"id": "a", "function": {"name": "double", "arguments": '{"number": 1}'}}
    llm.will(raw_calls(call, reasoning_content=reasoning), says("Two."))
    await converse(model)
    assert llm.requests[1]["messages"][-2]["reasoning_content"] == reasoning


@pytest.mark.parametrize("address", ["https://api.openai.com/v1", "https://eu.api.openai.com/v1"])
async def test_hidden_thinking_and_cache_writes_are_priced(address):
    usage = {"prompt_tokens": 2000, "completion_tokens": 100, "total_tokens": 2300}
    usage["prompt_tokens_details"] = {"cache_write_tokens": 1000}
    transport = httpx2.MockTransport(lambda request: httpx2.Response(200, json=says("Hi", usage=usage)[1]))
    http = httpx2.AsyncClient(transport=transport)
    async with openai.AsyncOpenAI(api_key="x", base_url=address, http_client=http) as client:
        answer = await OpenAIChat(client, "gpt-6.1-terra").complete([User("Hi")], [])
    # For a million tokens: $1 in, $1.25 written to the cache, and $5 out.
    assert (answer.usage.output_tokens, answer.usage.cost) == (300, Decimal("0.00375"))
