import asyncio
from decimal import Decimal

import pytest

from agentcore import Assistant, Completion, Limits, Meter, Outcome, Tool, ToolCall, Usage, User, run


class Scripted:
    """A Model that gives these answers in turn, and then the last one for ever."""

    def __init__(self, *answers, usage=None):
        self.answers, self.usage, self.seen = list(answers), usage or Usage(), []

    async def complete(self, messages, tools):
        self.seen.append(list(messages))
        answer = self.answers.pop(0) if len(self.answers) > 1 else self.answers[0]
        return Completion(await answer() if callable(answer) else answer, "scripted", self.usage)


def call(name, arguments="{}"):
    return Assistant(calls=(ToolCall("1", name, arguments),))


async def double(number: int) -> int:
    """Double a number."""
    return number * 2


async def leave() -> str:
    return "left"


def counting():
    return [call("double", f'{{"number": {number}}}') for number in range(20)]


async def ask(model, tools=None, **options):
    tools = tools or [Tool.of(double), Tool.of(leave, ends_run=True)]
    return await run(model=model, messages=[User("Hi")], tools=tools, **options)


async def test_a_tools_result_goes_back_to_the_model():
    model, steps = Scripted(call("double", '{"number": 21}'), Assistant("It is 42.")), []

    async def observe(step):
        steps.append(type(step).__name__)

    ending = await ask(model, observe=observe)
    assert (ending.outcome, ending.text) == (Outcome.REPLIED, "It is 42.")
    assert model.seen[1][-1].text == "42"
    assert steps == ["ModelStep", "ToolStep", "ModelStep"]


@pytest.mark.parametrize(
    ("answers", "usage", "limits", "outcome", "calls"),
    [
        (counting(), None, Limits(), Outcome.TOO_MANY_CALLS, 10),
        ([call(f"nothing_{n}") for n in range(9)], None, Limits(), Outcome.TOO_MANY_ERRORS, 3),
        (counting(), Usage(600, 0), Limits(tokens=1000), Outcome.OVER_TOKENS, 2),
        (counting(), Usage(cost=Decimal("0.1")), Limits(cost=Decimal("0.25")), Outcome.OVER_COST, 3),
        ([call("leave")], None, Limits(), Outcome.ENDED_BY_TOOL, 1),
        ([Assistant("  ")], None, Limits(), Outcome.MODEL_FAILED, 1),
    ],
)
async def test_each_guard_ends_the_run_by_name(answers, usage, limits, outcome, calls):
    model = Scripted(*answers, usage=usage)
    assert (await ask(model, limits=limits)).outcome == outcome
    assert len(model.seen) == calls


async def test_a_repeated_call_runs_once_and_is_warned_once():
    ran = []

    async def note(a: int, b: int) -> None:
        ran.append(a)

    model = Scripted(call("note", '{"a": 1, "b": 2}'), call("note", '{"b":2,"a":1}'))
    assert (await ask(model, [Tool.of(note)])).outcome == Outcome.REPEATED_CALL
    assert ran == [1]
    assert "already" in model.seen[2][-1].text


async def test_a_success_resets_the_errors_in_a_row():
    good = counting()
    model = Scripted(call("a"), call("b"), good[0], call("c"), call("d"), Assistant("Done."))
    assert (await ask(model)).outcome == Outcome.REPLIED


async def test_a_model_that_hangs_runs_out_of_time():
    assert (
        await ask(Scripted(asyncio.Event().wait), limits=Limits(seconds=0.05))
    ).outcome == Outcome.OUT_OF_TIME


@pytest.mark.parametrize(("read_only", "finished"), [(True, []), (False, [True])])
async def test_the_time_limit_cuts_short_only_tools_that_read(read_only, finished):
    done = []

    async def slow() -> None:
        await asyncio.sleep(0.4)
        done.append(True)

    ending = await ask(
        Scripted(call("slow")), [Tool.of(slow, read_only=read_only)], limits=Limits(seconds=0.2)
    )
    assert (ending.outcome, done) == (Outcome.OUT_OF_TIME, finished)


async def test_a_model_that_raises_ends_the_run():
    async def explode():
        raise ZeroDivisionError

    assert (await ask(Scripted(explode))).outcome == Outcome.MODEL_FAILED


async def test_runs_that_share_a_meter_share_the_limit():
    meter, second = Meter(), Scripted(Assistant("Hello"))
    await ask(Scripted(*counting()), meter=meter)
    assert (await ask(second, meter=meter)).outcome == Outcome.TOO_MANY_CALLS
    assert second.seen == []


@pytest.mark.parametrize(("rewrite", "outcome"), [("Good", Outcome.REPLIED), ("Bad", Outcome.REPLY_WITHHELD)])
async def test_a_reply_that_fails_the_check_gets_one_rewrite(rewrite, outcome):
    async def check(text):
        return "Say it better." if text == "Bad" else None

    model = Scripted(Assistant("Bad"), Assistant(rewrite))
    assert (await ask(model, check=check)).outcome == outcome
    assert [seen[-1] for seen in model.seen] == [User("Hi"), User("Say it better.")]


@pytest.mark.parametrize(("read_only", "most_at_once"), [(True, 3), (False, 1)])
async def test_only_tools_that_read_run_side_by_side(read_only, most_at_once):
    running, counts = set(), []

    async def look(number: int) -> int:
        running.add(number)
        await asyncio.sleep(0.03 - number / 100)
        counts.append(len(running))
        running.remove(number)
        return number

    three = tuple(ToolCall(str(number), "look", f'{{"number": {number}}}') for number in range(3))
    model = Scripted(Assistant(calls=three), Assistant("Done."))
    await ask(model, [Tool.of(look, read_only=read_only)])
    assert max(counts) == most_at_once
    assert [result.text for result in model.seen[1][-3:]] == ["0", "1", "2"]
