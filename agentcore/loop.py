"""Call the model, run its tools, and repeat until it replies or a guard stops it."""

import asyncio
import json
import logging
import time
from collections import Counter
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, field

from agentcore.limits import Limits, Meter, Outcome
from agentcore.messages import Assistant, Message, ToolCall, ToolResult, User
from agentcore.model import Completion, KeyRefused, Model, ModelError
from agentcore.tools import Tool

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


async def run(
    *,
    model: Model,
    messages: Sequence[Message],
    tools: Sequence[Tool] = (),
    limits: Limits | None = None,
    meter: Meter | None = None,
    check: Check | None = None,
    observe: Observer | None = None,
) -> Ending:
    """Run to a named ending. Nothing that the model or a tool does makes this raise.

    `check` may object to a reply, which the model is then asked to rewrite. `observe` gets each step.
    """
    state = _Run(model, list(messages), tools, limits or Limits(), meter or Meter(), check, observe)
    try:
        while True:
            message = await state.ask_model()
            for call in message.calls:
                await state.run_tool(call)
            if not message.calls and await state.may_say(message.text):
                return Ending(Outcome.REPLIED, message.text)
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
    errors: int = 0
    rewrites: int = 0
    calls: Counter[tuple[str, str]] = field(default_factory=Counter)

    async def ask_model(self) -> Assistant:
        if outcome := self.meter.exhausted(self.limits):
            raise _Stop(outcome)
        if self.errors >= self.limits.errors_in_a_row:
            raise _Stop(Outcome.TOO_MANY_ERRORS)
        started = time.monotonic()
        try:
            async with asyncio.timeout(self.meter.seconds_left(self.limits)):
                completion = await self.model.complete(self.messages, self.tools)
        except TimeoutError:
            raise _Stop(Outcome.OUT_OF_TIME) from None
        except KeyRefused as error:
            raise _Stop(Outcome.KEY_REFUSED, str(error)) from None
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

    async def run_tool(self, call: ToolCall) -> None:
        started = time.monotonic()
        tool = next((tool for tool in self.tools if tool.name == call.name), None)
        if self.is_repeat(call):
            result = _error(call, "You made this call already. Use its result, or do something else.")
        elif tool is None:
            result = _error(call, f"No such tool. There are: {', '.join(tool.name for tool in self.tools)}.")
        else:
            result = await self.call_in_time(tool, call)
        self.errors = self.errors + 1 if result.is_error else 0
        self.messages.append(result)
        await self.report(ToolStep(call, result, time.monotonic() - started))
        if tool and tool.ends_run and not result.is_error:
            raise _Stop(Outcome.ENDED_BY_TOOL, tool.name)

    def is_repeat(self, call: ToolCall) -> bool:
        key = (call.name, _canonical(call.arguments))
        earlier = self.calls[key]
        if earlier > self.limits.repeats:
            raise _Stop(Outcome.REPEATED_CALL, call.name)
        self.calls[key] += 1
        return earlier > 0

    async def call_in_time(self, tool: Tool, call: ToolCall) -> ToolResult:
        seconds = self.meter.seconds_left(self.limits)
        if seconds <= 0:
            raise _Stop(Outcome.OUT_OF_TIME)
        try:
            # A tool that writes is never cut short: nobody would know how far it had come.
            async with asyncio.timeout(seconds if tool.read_only else None):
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
        self.messages.append(User(objection))
        return False

    async def report(self, step: Step) -> None:
        if self.observe:
            await self.observe(step)


def _error(call: ToolCall, text: str) -> ToolResult:
    return ToolResult(call.id, text, is_error=True)


def _canonical(arguments: str) -> str:
    try:
        return json.dumps(json.loads(arguments or "{}"), sort_keys=True)
    except (ValueError, RecursionError):
        return arguments
