"""Trying an agent's language models in order, until one of them ends the turn."""

import logging
from functools import partial

import agentcore
from agentcore import Ending, Limits, Meter, Outcome
from refunds.agent.case_file import CaseFile, open_case_file
from refunds.agent.database import in_pool
from refunds.agent.llm.models import Llm, models_of
from refunds.agent.llm.prompt import prompt_for
from refunds.agent.llm.reply_check import objection_to
from refunds.agent.tools import Toolbox
from refunds.agent.trace import Trace
from refunds.models import AgentConfig
from refunds.services.budgets import spent_budget
from refunds.services.notices import clear_notice, raise_notice

logger = logging.getLogger(__name__)

_NO_MODEL_MAY_GO_ON = (Outcome.OVER_BUDGET, Outcome.OVER_TOKENS, Outcome.OVER_COST)


async def ask_language_models(case: CaseFile, toolbox: Toolbox, trace: Trace) -> Ending | None:
    """The ending of the first model that replies or hands off. They share the turn's limits."""
    config, meter = case.conversation.version.config, Meter()
    models, limits = models_of(config), _limits(config)
    for position, model in enumerate(models, 1):
        if model.is_paused:
            await trace.stopped(
                str(model), Ending(Outcome.PROVIDER_DOWN, "Skipped: it was down a moment ago.")
            )
            continue
        if toolbox.record.settlements:
            case = await in_pool(open_case_file, case.conversation, case.message)
        is_last, calls_before = all(later.is_paused for later in models[position:]), meter.model_calls
        ending = await agentcore.run(
            model=model,
            messages=await in_pool(prompt_for, case),
            tools=toolbox.tools,
            limits=limits if is_last else meter.halve(limits),
            meter=meter,
            check=partial(_check, case, toolbox),
            observe=trace.paid_step,
            budget=partial(in_pool, spent_budget, case.conversation),
        )
        if ending.outcome in (Outcome.REPLIED, Outcome.ENDED_BY_TOOL):
            await in_pool(clear_notice, key=notice_key(model))
            return ending
        await _note_stop(model, ending, trace, has_answered=meter.model_calls > calls_before)
        if ending.outcome in _NO_MODEL_MAY_GO_ON:
            break
    return None


async def _check(case: CaseFile, toolbox: Toolbox, reply: str) -> str | None:
    return await in_pool(objection_to, reply, case, toolbox.record)


def notice_key(model: Llm) -> str:
    return f"model:{model}"


def report_unusable(model: Llm, cause: str) -> None:
    raise_notice(key=notice_key(model), text=f"{model} cannot answer, so the next brain does. {cause}")


async def _note_stop(model: Llm, ending: Ending, trace: Trace, *, has_answered: bool) -> None:
    logger.warning("%s stopped (%s) in conversation %s", model, ending.outcome, trace.conversation_id)
    await trace.stopped(str(model), ending)
    if ending.outcome == Outcome.KEY_REFUSED:
        await in_pool(report_unusable, model, model.refusal)
    if ending.outcome == Outcome.PROVIDER_DOWN or (
        ending.outcome == Outcome.OUT_OF_TIME and not has_answered
    ):
        model.pause()


def _limits(config: AgentConfig) -> Limits:
    return Limits(
        model_calls=config.turn_model_calls,
        errors_in_a_row=config.errors_in_a_row,
        seconds=config.turn_seconds,
        tokens=config.turn_tokens,
        cost=config.turn_cost,
        context_tokens=config.context_tokens,
    )
