"""CPU for each model call, against an instant server in another process, beside a bare loop and a peer.

Usage: uv run --group peer python -m tests.benchmarks.loop
"""

import asyncio
import json
import multiprocessing
import time
from statistics import median

import agents
import openai

import agentcore
from tests.fakes.llm import FakeLLM, calls, says

CALLS, RUNS, ROUNDS = 5, 20, 9
QUESTION = "Double some numbers."


async def double(number: int) -> int:
    """Double a number."""
    return number * 2


def serve(address):
    def step(request):
        done = sum(message["role"] == "tool" for message in request["messages"])
        status, body = calls("double", number=done) if done < CALLS - 1 else says("Done.")
        for call in body["choices"][0]["message"].get("tool_calls", ()):
            call["id"] = f"call_{done}"
        return status, body | {"usage": body["usage"] | {"total_tokens": 940}}

    with FakeLLM() as llm:
        llm.will(step)
        address.put(llm.url)
        llm.closing.wait()


def contenders(client):
    tool = agentcore.Tool.of(double)
    declared = [{"type": "function", "function": tool.declaration}]
    model = agents.OpenAIChatCompletionsModel("gpt-5-mini", client)
    peer = agents.Agent(name="Peer", model=model, tools=[agents.function_tool(double)])
    agents.set_tracing_disabled(True)

    async def bare():
        messages = [{"role": "user", "content": QUESTION}]
        while True:
            answer = await client.chat.completions.create(
                model="gpt-5-mini", messages=messages, tools=declared
            )
            if not (message := answer.choices[0].message).tool_calls:
                return message.content
            messages.append(message.model_dump(exclude_none=True))
            for call in message.tool_calls:
                result = await double(**json.loads(call.function.arguments))
                messages.append({"role": "tool", "tool_call_id": call.id, "content": str(result)})

    async def ours():
        model = agentcore.OpenAIChat(client, "gpt-5-mini")
        return (await agentcore.run(model=model, messages=[agentcore.User(QUESTION)], tools=[tool])).text

    async def theirs():
        return (await agents.Runner.run(peer, QUESTION)).final_output

    return {"bare openai": bare, "agentcore": ours, "openai-agents": theirs}


async def main(url):
    loops = contenders(openai.AsyncOpenAI(base_url=url, api_key=FakeLLM.key))
    costs = {name: [] for name in loops}
    for _ in range(ROUNDS + 1):
        for name, loop in loops.items():
            started = time.process_time()
            assert {await loop() for _ in range(RUNS)} == {"Done."}
            costs[name].append((time.process_time() - started) / (RUNS * CALLS))
    for name, own in costs.items():
        ratio = median(one / bare for one, bare in zip(own[1:], costs["bare openai"][1:], strict=True))
        print(f"{name:<14} {median(own[1:]) * 1000:.2f} ms a call, {ratio:.2f} times the bare loop")


if __name__ == "__main__":
    address = multiprocessing.Queue()
    multiprocessing.Process(target=serve, args=[address], daemon=True).start()
    asyncio.run(main(address.get()))
