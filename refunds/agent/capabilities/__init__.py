"""What an agent can be given beyond the refund tools. Each other file here, but `base`, is one kind."""

import hashlib
import json
from collections.abc import Iterable
from functools import cache, lru_cache
from importlib import import_module
from pkgutil import iter_modules

from django.db import transaction

from refunds.agent.capabilities.base import Kind
from refunds.models import AgentConfig, Capability, Revision
from refunds.services.chat.events import storable


@cache
def kinds() -> dict[str, type[Kind]]:
    for module in iter_modules(__path__):
        import_module(f"{__name__}.{module.name}")
    return dict(sorted(Kind.known.items()))


@lru_cache(maxsize=256)
def load(digest: str) -> Kind:
    revision = Revision.objects.get(pk=digest)
    return kinds()[revision.kind].model_validate(revision.content)


def attached_to(config: AgentConfig) -> list[Kind]:
    return [load(digest) for _, digest in sorted(config.capabilities.items())]


def conflict_among(digests: Iterable[str]) -> str:
    """Why these capabilities cannot work together. Empty if they can."""
    chosen = [load(digest) for digest in digests]
    tools = [name for kind in chosen for name in kind.tool_names()]
    lacking = [(kind.name, tool) for kind in chosen for tool in kind.needs() - set(tools)]
    advice = "Tick the one that has it, or allow that tool there."
    faults = [f"{name} calls {tool}, which no ticked capability offers. {advice}" for name, tool in lacking]
    faults += [f"Two capabilities have a tool called {name}." for name in tools if tools.count(name) > 1]
    return next(iter(faults), "")


@transaction.atomic
def save(kind: Kind) -> Capability:
    """Make this the draft of the capability of its name. Published versions keep their revisions."""
    content = storable(kind.model_dump(mode="json"))
    digest = hashlib.sha256(json.dumps([kind.key, content], sort_keys=True).encode()).hexdigest()
    Revision.objects.get_or_create(pk=digest, defaults={"kind": kind.key, "content": content})
    fields = {"kind": kind.key, "description": kind.description, "revision_id": digest}
    return Capability.objects.update_or_create(name=kind.name, defaults=fields)[0]
