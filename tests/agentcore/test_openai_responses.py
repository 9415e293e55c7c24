import openai
import pytest

from agentcore import ModelError, ModelStep, OpenAIResponses, System, Tool, User, run
from tests.agentcore.test_openai_chat import double
from tests.fakes.llm import output_text, responds

THOUGHT = {"type": "reasoning", "id": "r", "summary": [{"text": "Double it."}], "encrypted_content": "abc"}
CALL = {"type": "function_call", "call_id": "c1", "name": "double", "arguments": '{"number": 4}'}


@pytest.fixture
async def model(llm):
    async with openai.AsyncOpenAI(base_url=llm.url, api_key=llm.key, max_retries=0) as client:
        yield OpenAIResponses(client, "fake-model", reasoning_effort="low")


async def test_reasoning_a_call_and_its_result_go_back_with_nothing_stored(llm, model):
    llm.will(responds(THOUGHT, CALL), responds(output_text("Eight.")))
    steps = []

    async def observe(step):
        steps.append(step)

    messages = [System("Be brief."), User("Hi")]
    assert (
        await run(model=model, messages=messages, tools=[Tool.of(double)], observe=observe)
    ).text == "Eight."
    request = llm.requests[1]
    assert (request["path"], request["store"], request["reasoning"]) == (
        "/v1/responses",
        False,
        {"effort": "low"},
    )
    assert request["input"][2:] == [
        THOUGHT,
        CALL,
        {"type": "function_call_output", "call_id": "c1", "output": "8"},
    ]
    assert request["tools"][0]["name"] == "double"
    first = next(step for step in steps if isinstance(step, ModelStep)).completion
    assert (first.message.reasoning, first.usage.input_tokens, first.usage.cached_tokens) == (
        "Double it.",
        900,
        100,
    )


@pytest.mark.parametrize("answer", [responds(output_text("Half"), status="incomplete"), (200, {"error": {}})])
async def test_whatever_is_no_whole_answer_is_a_model_error(llm, model, answer):
    llm.will(answer)
    with pytest.raises(ModelError):
        await model.complete([User("Hi")], [])


async def test_commentary_stays_out_of_the_reply_and_keeps_its_phase(llm, model):
    remark = output_text("I will double it.") | {"phase": "commentary"}
    llm.will(responds(remark, CALL), responds(remark, output_text("Eight.") | {"phase": "final_answer"}))
    assert (await run(model=model, messages=[User("Hi")], tools=[Tool.of(double)])).text == "Eight."
    assert llm.requests[1]["input"][1] == {
        "role": "assistant",
        "content": "I will double it.",
        "phase": "commentary",
    }
