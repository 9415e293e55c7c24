"""One short call, in which a model answers a yes-or-no question through a tool."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

import agentcore
from agentcore import Limits, Message, Meter, Outcome, Tool
from refunds.agent.llm.models import Llm
from refunds.agent.threads import in_db_thread
from refunds.agent.trace import Trace
from refunds.models import Conversation
from refunds.services.chat.budgets import spent_budget


class NoVerdict(Exception):
    """The model failed, stalled, was over a limit, or did not call the tool as it should."""


@dataclass(frozen=True, slots=True)
class Verdict:
    passes: bool
    why: str


async def ask_verdict(
    model: Llm,
    messages: Sequence[Message],
    tool: Tool,
    conversation: Conversation,
    limits: Limits,
    meter: Meter,
) -> Verdict:
    """Have the model call `tool`, which returns a Verdict. Counts against the budgets. Raises NoVerdict."""
    trace = Trace(conversation.pk)
    verdicts: list[Verdict] = []

    async def observe(step: agentcore.Step) -> None:
        await trace.paid_step(step)
        if isinstance(step, agentcore.ToolStep):
            verdicts.append(step.result.value)

    ending = await agentcore.run(
        model=model,
        messages=messages,
        tools=[replace(tool, ends_run=True)],
        limits=replace(limits, model_calls=min(limits.model_calls, meter.model_calls + 1)),
        meter=meter,
        observe=observe,
        budget=partial(in_db_thread, spent_budget, conversation),
    )
    await trace.flush()
    if ending.outcome == Outcome.ENDED_BY_TOOL and len(verdicts) == 1:
        return verdicts[0]
    if verdicts or ending.outcome == Outcome.REPLIED:
        raise NoVerdict(f"{model} gave no clear verdict.")
    raise NoVerdict(f"{model} gave no verdict ({ending.outcome}). {ending.text}".strip())
