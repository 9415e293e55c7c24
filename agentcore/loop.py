"""Call the model, run its tools, and repeat until it replies or a guard stops it."""

import asyncio
import json
import logging
import time
from collections import Counter
from collections.abc import Awaitable, Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby

from agentcore.limits import Limits, Meter, Outcome
from agentcore.messages import Assistant, Message, ToolCall, ToolResult, User
from agentcore.model import Completion, KeyRefused, Model, ModelError, ProviderDown
from agentcore.tools import Tool
from agentcore.trimming import trim

logger = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class ModelStep:
    completion: Completion
    seconds: float


@dataclass(frozen=True, slots=True)
class ToolStep:
    call: ToolCall
    result: ToolResult
    seconds: float


@dataclass(frozen=True, slots=True)
class Withheld:
    text: str
    objection: str


@dataclass(frozen=True, slots=True)
class Ending:
    outcome: Outcome
    text: str = ""
    """The reply, if the outcome is REPLIED. Otherwise the cause, for people who read the trace."""


Step = ModelStep | ToolStep | Withheld
Observer = Callable[[Step], Awaitable[None]]
Check = Callable[[str], Awaitable[str | None]]
Budget = Callable[[], Awaitable[str | None]]


async def run(
    *,
    model: Model,
    messages: Sequence[Message],
    tools: Sequence[Tool] = (),
    limits: Limits | None = None,
    meter: Meter | None = None,
    check: Check | None = None,
    observe: Observer | None = None,
    budget: Budget | None = None,
    is_done: Callable[[], bool] | None = None,
) -> Ending:
    """Run to a named ending. Nothing that the model or a tool does makes this raise.

    `check` may object to a reply, which the model is then asked to rewrite. `observe` gets each step.
    `budget` is asked before each model call, and names any allowance beyond this run that is used up.
    `is_done` is asked after each step whose calls all wrote, and ends the run if they left nothing to say.
    """
    state = _Run(model, list(messages), tools, limits or Limits(), meter or Meter(), check, observe, budget)
    try:
        while True:
            message = await state.ask_model()
            if not message.calls:
                if await state.may_say(message.text):
                    return Ending(Outcome.REPLIED, message.text)
                continue
            worked = await state.run_tools(message.calls)
            if ending := [tool.name for tool in worked if tool.ends_run]:
                return Ending(Outcome.ENDED_BY_TOOL, ending[-1])
            # A model that has read something, or been refused, still has that to act on.
            all_acted = len(worked) == len(message.calls) and not any(tool.read_only for tool in worked)
            if all_acted and is_done and is_done():
                return Ending(Outcome.ENDED_BY_TOOL, worked[-1].name)
    except _Stop as stop:
        return stop.ending


class _Stop(Exception):
    def __init__(self, outcome: Outcome, cause: str = "") -> None:
        self.ending = Ending(outcome, cause)


@dataclass(slots=True)
class _Run:
    model: Model
    messages: list[Message]
    tools: Sequence[Tool]
    limits: Limits
    meter: Meter
    check: Check | None
    observe: Observer | None
    budget: Budget | None
    errors: int = 0
    rewrites: int = 0
    calls: Counter[tuple[str, str]] = field(default_factory=Counter)

    async def ask_model(self) -> Assistant:
        if outcome := self.meter.exhausted(self.limits):
            raise _Stop(outcome)
        if self.errors >= self.limits.errors_in_a_row:
            raise _Stop(Outcome.TOO_MANY_ERRORS)
        if self.budget and (spent := await self.budget()):
            raise _Stop(Outcome.OVER_BUDGET, spent)
        shown = trim(self.messages, self.limits.context_tokens)
        started = time.monotonic()
        try:
            async with asyncio.timeout(self.meter.seconds_left(self.limits)):
                completion = await self.model.complete(shown, self.tools)
        except TimeoutError:
            raise _Stop(Outcome.OUT_OF_TIME) from None
        except KeyRefused as error:
            raise _Stop(Outcome.KEY_REFUSED, str(error)) from None
        except ProviderDown as error:
            raise _Stop(Outcome.PROVIDER_DOWN, str(error)) from None
        except ModelError as error:
            raise _Stop(Outcome.MODEL_FAILED, str(error)) from None
        except Exception as error:
            logger.exception("The model raised")
            raise _Stop(Outcome.MODEL_FAILED, type(error).__name__) from None
        self.meter.add(completion.usage)
        await self.report(ModelStep(completion, time.monotonic() - started))
        if not completion.message.calls and not completion.message.text.strip():
            raise _Stop(Outcome.MODEL_FAILED, "The model's answer was empty.")
        self.messages.append(completion.message)
        return completion.message

    async def run_tools(self, calls: Sequence[ToolCall]) -> list[Tool]:
        """Run every call, and return the tool of each that worked."""
        tools = {tool.name: tool for tool in self.tools}
        worked = []
        for batch in _batches(calls, tools):
            checked = [(call, self.is_repeat(call)) for call in batch]
            if self.meter.seconds_left(self.limits) <= 0:
                raise _Stop(Outcome.OUT_OF_TIME)
            steps = [self.run_tool(tools.get(call.name), call, is_repeat) for call, is_repeat in checked]
            for step in await asyncio.gather(*steps):
                self.errors = self.errors + 1 if step.result.is_error else 0
                self.messages.append(step.result)
                await self.report(step)
                if not step.result.is_error:
                    worked.append(tools[step.call.name])
        return worked

    async def run_tool(self, tool: Tool | None, call: ToolCall, is_repeat: bool) -> ToolStep:
        started = time.monotonic()
        if is_repeat:
            result = _error(call, "You made this call already. Use its result, or do something else.")
        elif tool is None:
            result = _error(call, f"No such tool. There are: {', '.join(tool.name for tool in self.tools)}.")
        else:
            result = await self.call_in_time(tool, call)
        return ToolStep(call, result, time.monotonic() - started)

    def is_repeat(self, call: ToolCall) -> bool:
        key = (call.name, _canonical(call.arguments))
        earlier = self.calls[key]
        if earlier > self.limits.repeats:
            raise _Stop(Outcome.REPEATED_CALL, call.name)
        self.calls[key] += 1
        return earlier > 0

    async def call_in_time(self, tool: Tool, call: ToolCall) -> ToolResult:
        try:
            # A tool that writes is never cut short: nobody would know how far it had come.
            async with asyncio.timeout(self.meter.seconds_left(self.limits) if tool.read_only else None):
                return await tool.call(call, max_characters=self.limits.result_characters)
        except TimeoutError:
            return _error(call, f"{tool.name} took too long.")

    async def may_say(self, text: str) -> bool:
        objection = await self.check(text) if self.check else None
        if objection is None:
            return True
        await self.report(Withheld(text, objection))
        if self.rewrites >= self.limits.rewrites:
            raise _Stop(Outcome.REPLY_WITHHELD, objection)
        self.rewrites += 1
        # The objection becomes the latest question, so the real one is pinned to survive trimming.
        question = next((message for message in reversed(self.messages) if isinstance(message, User)), None)
        self.messages = [replace(old, pinned=True) if old is question else old for old in self.messages]
        self.messages.append(User(objection))
        return False

    async def report(self, step: Step) -> None:
        if self.observe:
            await self.observe(step)


def _batches(calls: Sequence[ToolCall], tools: dict[str, Tool]) -> Iterator[list[ToolCall]]:
    """Group the calls: reads run side by side, a write runs alone, and a call that ends the run is last."""
    calls = sorted(calls, key=lambda call: call.name in tools and tools[call.name].ends_run)
    for read_only, group in groupby(calls, lambda call: call.name in tools and tools[call.name].read_only):
        if read_only:
            yield list(group)
        else:
            yield from ([call] for call in group)


def _error(call: ToolCall, text: str) -> ToolResult:
    return ToolResult(call.id, text, is_error=True)


def _canonical(arguments: str) -> str:
    try:
        return json.dumps(json.loads(arguments or "{}"), sort_keys=True)
    except (ValueError, RecursionError):
        return arguments
