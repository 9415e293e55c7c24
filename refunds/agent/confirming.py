"""An outside tool that writes runs only once the customer has confirmed that very call."""

import json
import re
import time
from dataclasses import replace
from typing import Any

from django.conf import settings
from django.db import transaction

from agentcore import Tool, ToolCall, ToolError, ToolStep
from refunds.agent.brain.decisions import is_no, is_yes
from refunds.agent.brain.state import DialogueState
from refunds.agent.case_file import CaseFile
from refunds.agent.llm.figures import figures_in
from refunds.agent.llm.verdicts import NoVerdict
from refunds.agent.reading.reading import Reading
from refunds.agent.threads import in_db_thread
from refunds.agent.tools import Toolbox
from refunds.agent.trace import Trace
from refunds.models import contents
from refunds.models.event_contents import AgentMessage, Choice, Progress
from refunds.services.chat.events import TurnLost, append
from refunds.services.chat.turns import Reply, keep_lease
from refunds.wording import say

_MAX_CHARACTERS = 2000


def behind_confirmation(tool: Tool, toolbox: Toolbox, action: str) -> Tool:
    """Wrap a tool so that a call only asks the customer to confirm. `action` is its name for them."""

    async def ask(**arguments: Any) -> str:
        lines = [f"\n{name.replace('_', ' ').capitalize()}: {value}" for name, value in arguments.items()]
        details = "".join(lines)
        if len(details) > _MAX_CHARACTERS:
            raise ToolError(f"The arguments are over {_MAX_CHARACTERS} characters.")
        if details and (fault := await _fault_in(action, details, toolbox)):
            raise ToolError(f"The customer would read these arguments. {fault}")
        question = say("confirm.ask", action=action, details=details)
        state = DialogueState(call={"name": tool.name, "arguments": json.dumps(arguments)})
        toolbox.record.question = Reply(question, _yes_and_no(), state=state.stored())
        return "The customer is asked to confirm."

    description = f"{tool.description} The customer is asked to confirm, which ends your turn."
    return replace(tool, description=description, function=ask, ends_run=True)


def _yes_and_no() -> tuple[Choice, ...]:
    return Choice(label=say("button.confirm")), Choice(label=say("button.drop"))


async def _fault_in(action: str, details: str, toolbox: Toolbox) -> str | None:
    """Why the customer must not read these arguments, which would otherwise bypass the second look."""
    if any(figure.currency for figure in figures_in(details)):
        return "They may not hold an amount of money."
    assert toolbox.fault_in
    # The numbers are the customer's own, such as their house's, and so are on no record.
    question = say("confirm.ask", action=action, details=re.sub(r"\d+", "N", details))
    try:
        return await toolbox.fault_in(question)
    except NoVerdict as failure:
        return str(failure)


def call_asked_about(case: CaseFile) -> ToolCall | None:
    """The call that the last turn asked the customer to confirm, if it asked before they wrote."""
    for reply in contents((event for event in case.last_turn if event.seq < case.message.seq), AgentMessage):
        if call := DialogueState.model_validate(reply.state or {}).call:
            return ToolCall("confirmed", call["name"], call["arguments"])
    return None


async def act_on_confirmation(
    case: CaseFile, reading: Reading, tools: dict[str, Tool], trace: Trace
) -> Reply | None:
    """Run or drop the call that the customer was asked to confirm. None if the message is no answer."""
    if (call := call_asked_about(case)) is None or call.name not in tools:
        return None
    if case.text == say("button.drop") or is_no(reading):
        return Reply(say("confirm.dropped"))
    if case.text != say("button.confirm") and not is_yes(reading):
        return None
    if case.sent.is_unverified:
        asked = DialogueState(call={"name": call.name, "arguments": call.arguments})
        return Reply(say("mail.only_by_link"), _yes_and_no(), state=asked.stored())
    if settings.IS_REHEARSAL:
        return Reply(say("confirm.rehearsed"))
    await trace.flush()
    if await in_db_thread(_is_first_attempt, case):
        started = time.monotonic()
        result = await tools[call.name].call(call, max_characters=8000)
        await trace.step(ToolStep(call, result, time.monotonic() - started))
        if not result.is_error:
            return Reply(say("confirm.done"))
    state = DialogueState(asked="person")
    state.offer_person()
    return Reply(say("confirm.failed"), state.choices, state=state.stored())


@transaction.atomic
def _is_first_attempt(case: CaseFile) -> bool:
    """Mark the turn as writing. False if it is a replay after a crash, which must not write twice."""
    try:
        keep_lease(case.conversation)
    except TurnLost:
        return False
    if case.conversation.events.of(Progress, is_writing=True).filter(turn=case.message.seq).exists():
        return False
    append(case.conversation.pk, Progress(text=say("progress.working"), is_writing=True))
    return True
