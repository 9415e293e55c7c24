"""Trying an agent's language models in order, until one of them ends the turn."""

import logging
from dataclasses import dataclass
from functools import partial

import agentcore
from agentcore import Ending, Limits, Meter, Outcome, Step, ToolStep
from refunds.agent.case_file import CaseFile, open_case_file
from refunds.agent.llm.models import Llm, model_for, models_of
from refunds.agent.llm.prompt import prompt_for
from refunds.agent.llm.reply import reply_with
from refunds.agent.llm.router import is_clear_complaint
from refunds.agent.llm.second_look import SecondLook
from refunds.agent.llm.tools import ModelTools
from refunds.agent.llm.verdicts import NoVerdict
from refunds.agent.message import ParsedMessage
from refunds.agent.threads import in_db_thread
from refunds.agent.tools import Toolbox
from refunds.agent.trace import Trace
from refunds.models import AgentConfig, LanguageModel
from refunds.services.chat.budgets import spent_budget
from refunds.services.chat.turns import Reply

logger = logging.getLogger(__name__)

_NO_MODEL_MAY_GO_ON = (Outcome.OVER_BUDGET, Outcome.OVER_TOKENS, Outcome.OVER_COST)
_OBJECTION = (
    "(Automatic check, not the customer.) Your reply was withheld. {fault} "
    "Call the right tool, or write it again using only what the tools and the case file show."
)


class _TemplatesInstead(Exception):
    """Raised to withhold a model's words where asking it to rewrite them would not help."""


async def ask_language_models(
    case: CaseFile, parsed: ParsedMessage, toolbox: Toolbox, trace: Trace
) -> Reply | None:
    """The reply of the first model that ends the turn. They share its limits. None if the next brain must."""
    config, record = case.conversation.version.config, toolbox.record
    models = models_of(config)
    limits, meter = _limits(config), Meter()
    steps: list[ToolStep] = []
    for position, model in enumerate(models, 1):
        judge = model_for(LanguageModel.Job.SECOND_LOOK, config) or model
        second_look = SecondLook(judge, case, record, limits, meter, steps)
        attempt = _Attempt(case, parsed, toolbox, trace, second_look)
        is_last = all(later.health.is_paused for later in models[position:])
        try:
            ending = await attempt.run(model, limits if is_last else meter.halve(limits), meter)
        except _TemplatesInstead:
            if record.articles and not config.uses_own_words and not is_clear_complaint(parsed.reading):
                return reply_with(record.articles[0], case, parsed, record)
            break
        if ending.outcome in (Outcome.REPLIED, Outcome.ENDED_BY_TOOL):
            return reply_with(ending.text if ending.outcome == Outcome.REPLIED else "", case, parsed, record)
        if ending.outcome in _NO_MODEL_MAY_GO_ON:
            break
    # The built-in brain would read the same answer again and find its offer gone, or could not read it.
    if record.decisions or record.has_declined or (record.has_acted and parsed.reading.language != "en"):
        return reply_with("", case, parsed, record)
    return None


@dataclass(frozen=True, slots=True)
class _Attempt:
    """One model's attempt at the turn."""

    case: CaseFile
    parsed: ParsedMessage
    toolbox: Toolbox
    trace: Trace
    second_look: SecondLook

    async def run(self, model: Llm, limits: Limits, meter: Meter) -> Ending:
        case, record, calls_before = self.case, self.toolbox.record, meter.model_calls
        if record.has_acted:
            case = await in_db_thread(open_case_file, case.conversation, case.message)
        self.toolbox.fault_in = self.second_look.fault_in
        ending = await agentcore.run(
            model=model,
            messages=await in_db_thread(prompt_for, case),
            tools=ModelTools(self.toolbox, self.case, self.parsed).tools,
            limits=limits,
            meter=meter,
            check=self._objection_to,
            observe=self._observe,
            budget=partial(in_db_thread, spent_budget, case.conversation),
            is_done=lambda: record.is_complete,
        )
        if ending.outcome not in (Outcome.REPLIED, Outcome.ENDED_BY_TOOL):
            logger.warning("%s stopped (%s) in conversation %s", model, ending.outcome, case.conversation.pk)
            await self.trace.stopped(str(model), ending)
        # The turn's time may run out before a call's own does.
        if ending.outcome == Outcome.OUT_OF_TIME and meter.model_calls == calls_before:
            model.health.pause()
        return ending

    async def _observe(self, step: Step) -> None:
        await self.trace.paid_step(step)
        if isinstance(step, ToolStep):
            self.second_look.steps.append(step)
        if not self.toolbox.record.is_complete:
            await self.trace.flush()

    async def _objection_to(self, words: str) -> str | None:
        config, record = self.case.conversation.version.config, self.toolbox.record
        is_undecided = not (record.has_acted or record.outside_texts)
        if not config.uses_own_words:
            self.trace.withheld(words, "The agent does not show a model's own words.")
        elif config.uses_built_in_brain and is_undecided and is_clear_complaint(self.parsed.reading):
            cause = "It left a clear complaint undecided, so the built-in brain takes it."
            self.trace.withheld(words, cause, left_undecided=True)
        else:
            try:
                fault = await self.second_look.fault_in(words)
                return fault and _OBJECTION.format(fault=fault)
            except NoVerdict as failure:
                self.trace.withheld(words, str(failure))
        raise _TemplatesInstead


def _limits(config: AgentConfig) -> Limits:
    return Limits(
        model_calls=config.turn_model_calls,
        errors_in_a_row=config.errors_in_a_row,
        seconds=config.turn_seconds,
        tokens=config.turn_tokens,
        cost=config.turn_cost,
        context_tokens=config.context_tokens,
    )
