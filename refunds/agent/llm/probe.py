"""Trying a model with a small real call. Providers go on listing models that no longer answer."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass

import openai
from asgiref.sync import async_to_sync

from agentcore import ModelError, Tool, User
from refunds.agent.llm.models import Llm

_SECONDS = 8


@dataclass(frozen=True, slots=True)
class Findings:
    fault: str = ""
    """Why it cannot answer."""
    advice: str = ""


def probe(model: Llm) -> Findings:
    return async_to_sync(_probe)(model)


async def _probe(model: Llm) -> Findings:
    try:
        async with model.new_client() as client:
            notes = [await _try_call(model, client), await _shutdown_warning(model, client)]
    except ModelError as error:
        return Findings(fault=model.cause_of(error))
    return Findings(advice=" ".join(filter(None, notes)))


async def _try_call(model: Llm, client: openai.AsyncOpenAI) -> str:
    try:
        async with asyncio.timeout(_SECONDS):
            completion = await model.call(client, [User("Call the tool.")], [Tool.of(ping)])
    except TimeoutError:
        # A local server may still be loading the model, so this is no fault.
        return f"It gave no answer within {_SECONDS} seconds, so it may not work."
    if completion.usage.cost is None:
        return "Its price is unknown, so only the budgets in tokens hold. Give its prices on the agent."
    return ""


async def _shutdown_warning(model: Llm, client: openai.AsyncOpenAI) -> str:
    # Some servers have no such list or send another shape, and some keys may not read it.
    with suppress(openai.OpenAIError, TimeoutError, AttributeError, TypeError, ValueError):
        async with asyncio.timeout(2):
            for listed in (await client.models.list()).data:
                if listed.id == model.config.name and listed.shutdown_date:
                    return f"The provider shuts it down on {listed.shutdown_date}. Choose another."
    return ""


async def ping() -> None:
    """Show that tools work."""
