"""Giving a turn the tools of its agent's capabilities."""

from agentcore import Tool
from refunds.agent.capabilities import attached_to
from refunds.agent.capabilities.base import Context
from refunds.agent.case_file import CaseFile
from refunds.agent.confirming import behind_confirmation
from refunds.agent.tools import Toolbox
from refunds.models import contents
from refunds.models.event_contents import CustomerMessage
from refunds.search.passages import scores

_MOST_EXTRAS = 9
_TURNS_THAT_COUNT = 3


def add_capability_tools(toolbox: Toolbox, case: CaseFile) -> dict[str, Tool]:
    """Returns every tool by name, as it is before any confirmation."""
    attached = attached_to(case.conversation.version.config)
    context = Context(toolbox, {tool.name: tool for tool in toolbox.own_tools})
    own = set(context.tools)
    # Those that call others come last, and so find them.
    for capability in sorted(attached, key=lambda one: bool(one.needs())):
        context.tools.update({tool.name: tool for tool in capability.tools(context) if tool.name not in own})
    extras = [tool for name, tool in context.tools.items() if name not in own]
    if len(extras) > _MOST_EXTRAS:
        extras = _most_relevant(extras, case, _MOST_EXTRAS)
    actions = {name: kind.action_of(name) for kind in attached for name in kind.tool_names()}
    toolbox.extras = [
        one if one.read_only or one.ends_run else behind_confirmation(one, toolbox, actions[one.name])
        for one in extras
    ]
    return context.tools


def _most_relevant(tools: list[Tool], case: CaseFile, count: int) -> list[Tool]:
    """The latest message counts most. They keep their order, so that the prompt changes little."""
    said = [one.text for one in contents([*case.earlier, case.message], CustomerMessage)]
    texts = [f"{tool.name.replace('_', ' ')}. {tool.description}" for tool in tools]
    by_message = [
        [score * 0.8**age for score in scores(message, texts)]
        for age, message in enumerate(reversed(said[-_TURNS_THAT_COUNT:]))
    ]
    best = sorted(range(len(tools)), key=lambda place: -max(row[place] for row in by_message))[:count]
    return [tools[place] for place in sorted(best)]
