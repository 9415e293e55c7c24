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
    """Add the capabilities' tools to the toolbox. Returns every tool by name, with no confirmation step."""
    attached = attached_to(case.conversation.version.config)
    context = Context(toolbox, {tool.name: tool for tool in toolbox.own_tools})
    own = set(context.tools)
    # Capabilities that call other tools come last, so that those tools exist by then.
    for capability in sorted(attached, key=lambda capability: bool(capability.needs())):
        context.tools.update({tool.name: tool for tool in capability.tools(context) if tool.name not in own})
    extras = [tool for name, tool in context.tools.items() if name not in own]
    if len(extras) > _MOST_EXTRAS:
        extras = _most_relevant(extras, case)
    actions = {name: kind.action_of(name) for kind in attached for name in kind.tool_names()}
    toolbox.extras = [
        tool if tool.read_only or tool.ends_run else behind_confirmation(tool, toolbox, actions[tool.name])
        for tool in extras
    ]
    return context.tools


def _most_relevant(tools: list[Tool], case: CaseFile) -> list[Tool]:
    """The tools that best fit the latest messages, in their old order so that the prompt changes little."""
    said = [message.text for message in contents([*case.earlier, case.message], CustomerMessage)]
    texts = [f"{tool.name.replace('_', ' ')}. {tool.description}" for tool in tools]
    latest_first = enumerate(reversed(said[-_TURNS_THAT_COUNT:]))
    by_message = [[score * 0.8**age for score in scores(message, texts)] for age, message in latest_first]
    best = sorted(range(len(tools)), key=lambda place: -max(row[place] for row in by_message))[:_MOST_EXTRAS]
    return [tools[place] for place in sorted(best)]
