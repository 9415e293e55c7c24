"""Checking a language model's own words before the customer sees them: by code, then by a judge."""

import re
from dataclasses import dataclass, field

from agentcore import Limits, Message, Meter, System, Tool, ToolStep, User
from refunds.agent import datafiles
from refunds.agent.case_file import CaseFile, open_case_file
from refunds.agent.llm.amounts import invented_figure
from refunds.agent.llm.models import Llm
from refunds.agent.llm.prompt import as_data, earlier_refunds, facts_of
from refunds.agent.llm.verdicts import Verdict, ask_verdict
from refunds.agent.record import TurnRecord
from refunds.agent.threads import in_db_thread

# A weak model writes its tool calls as text.
_MARKUP = re.compile(
    r'</?tool_|</?case_file|[{\[]\s*"\w+"\s*:|\b(?:issue_refund|check_policy|answer_offer|hand_off)\b|^\w+:\S'
)


@dataclass(slots=True)
class SecondLook:
    judge: Llm
    case: CaseFile
    record: TurnRecord
    limits: Limits
    meter: Meter
    steps: list[ToolStep] = field(default_factory=list)
    """The turn's tool calls so far."""

    async def fault_in(self, words: str) -> str | None:
        """Why the customer must not see these words. None if they may. Raises NoVerdict."""
        if _MARKUP.search(words):
            return "It looks like a tool call written as text."
        # Read afresh, since the tools, the worker and staff all move things on during a turn.
        case = await in_db_thread(open_case_file, self.case.conversation, self.case.message)
        if figure := await in_db_thread(invented_figure, words, case, self.record):
            return f"No record holds the figure {figure}."
        messages = await in_db_thread(self._prompt, words, case)
        tool = Tool.of(judge_reply)
        verdict = await ask_verdict(self.judge, messages, tool, case.conversation, self.limits, self.meter)
        return None if verdict.passes else verdict.why or "The records do not bear it out."

    def _prompt(self, words: str, case: CaseFile) -> list[Message]:
        """The judge's prompt. It omits the customer's messages, and tool arguments, which may quote them."""
        config = case.conversation.version.config
        records = {"assistant": config.name, "shop": config.business, **facts_of(case)}
        if config.remembers:
            records["earlier_refunds"] = earlier_refunds(case)
        results = [{step.call.name: step.result.text} for step in self.steps if not step.result.is_error]
        parts = [as_data("records", records), as_data("tool_results", results), as_data("draft", words)]
        return [System(datafiles.text("second_look.md")), User("\n".join(parts))]


async def judge_reply(is_true: bool, why: str = "") -> Verdict:
    """Give your verdict: is_true if all of the draft is true or harmless. Say why in one sentence."""
    return Verdict(is_true, why[:500])
