"""What differs between two versions of an agent, in its form's own words."""

from collections.abc import Iterator
from difflib import unified_diff
from typing import Any

from django.utils.text import capfirst

from refunds.agent import capabilities
from refunds.models import Agent, AgentConfig, ModelConfig

Difference = tuple[str, str, str]
"""A setting's label, its old value and its new one."""
_SHOWN_CHARACTERS = 1500
_NOT_SHOWN = ("vectors", "embedded_by")


def differences(old: AgentConfig, new: AgentConfig) -> Iterator[Difference]:
    for name in AgentConfig.model_fields:
        before, after = getattr(old, name), getattr(new, name)
        if name == "capabilities":
            for capability in sorted(before.keys() | after.keys()):
                yield from _of_capability(capability, before.get(capability), after.get(capability))
        elif before != after:
            field = None if name == "models" else Agent._meta.get_field(name)
            label = getattr(field, "verbose_name", name)
            yield capfirst(str(label)), _in_words(before), _in_words(after)


def _of_capability(name: str, before: str | None, after: str | None) -> Iterator[Difference]:
    label = f"Capability {name}"
    if not before or not after:
        yield label, "Attached" if before else "Not attached", "Attached" if after else "Not attached"
    elif before != after:
        old, new = (list(_lines(capabilities.load(digest).model_dump())) for digest in (before, after))
        # A diff's first two lines are its header.
        changes = list(unified_diff(old, new, n=0))[2:]
        gone, added = ("\n".join(line[1:] for line in changes if line[0] == sign) for sign in "-+")
        yield label, gone[:_SHOWN_CHARACTERS], added[:_SHOWN_CHARACTERS]


def _lines(value: Any, name: str = "") -> Iterator[str]:
    if isinstance(value, dict):
        for key, item in value.items():
            if key not in _NOT_SHOWN:
                yield from _lines(item, key)
    elif isinstance(value, list) and not all(isinstance(item, str) for item in value):
        yield from (line for item in value for line in _lines(item, name))
    else:
        text = ", ".join(value) if isinstance(value, list) else str(value)
        yield from (f"{name}: {line}" for line in text.splitlines() if line)


def _in_words(value: object) -> str:
    match value:
        case bool():
            return "On" if value else "Off"
        case ModelConfig():
            return ", ".join(
                f"{name.replace('_', ' ').replace('base url', 'address')}: {setting}"
                for name, setting in value.model_dump(exclude_defaults=True).items()
            )
        case tuple():
            return "\n".join(map(_in_words, value)) or "None listed"
    return str(value)
