"""Making agents, and choosing the version that customers get."""

from itertools import count

from django.contrib.auth.models import User
from django.db import transaction
from django.utils.text import slugify

import fixtures
from refunds.models import Agent, AgentConfig, AgentVersion, Shop
from refunds.rules.errors import AlreadyDecided, NotFound, Refused
from refunds.services.audit_log import SYSTEM, log

TEMPLATES = {"blank": "Blank", "food_delivery": "Food delivery", "retail": "Retail"}


@transaction.atomic
def create_agent(*, name: str, template: str, by: User | None = None) -> Agent:
    """Create an agent from a template, and publish it. The first agent becomes the default."""
    Shop.objects.select_for_update(no_key=True).get()
    taken, stem = set(Agent.objects.values_list("slug", flat=True)), slugify(name)[:40] or "agent"
    slug = next(slug for n in count(1) if (slug := f"{stem}-{n}" if n > 1 else stem) not in taken)
    persona = fixtures.load(f"agents/{template}.yaml")
    agent = Agent.objects.create(slug=slug, name=name, is_default=not taken, **persona)
    agent.live = publish(agent_id=agent.pk, by=by)
    return agent


@transaction.atomic
def publish(*, agent_id: int, by: User | None = None, as_seen: AgentConfig | None = None) -> AgentVersion:
    """Freeze the draft as the version that new conversations get."""
    agent = _lock(agent_id)
    if as_seen not in (None, draft := agent.draft):
        raise AlreadyDecided("The draft has changed since you looked, so nothing was published.")
    if agent.live and agent.live.config == draft:
        return agent.live
    number, snapshot = agent.versions.count() + 1, draft.model_dump(mode="json")
    agent.live = version = agent.versions.create(number=number, snapshot=snapshot, published_by=by)
    agent.save(update_fields=["live"])
    log(action="agent.published", subject=agent, by=by or SYSTEM, version=version.number)
    return version


@transaction.atomic
def roll_back(*, agent_id: int, number: int, by: User) -> AgentVersion:
    """Make another version live. The draft stays as it is."""
    agent = _lock(agent_id)
    if (version := agent.versions.filter(number=number).first()) is None:
        raise NotFound(f"There is no version {number}.")
    Agent.objects.filter(pk=agent_id).update(live=version)
    log(action="agent.rolled_back", subject=agent, by=by, version=number)
    return version


@transaction.atomic
def make_default(*, agent_id: int, by: User) -> None:
    Shop.objects.select_for_update(no_key=True).get()
    if (agent := _lock(agent_id)).is_archived:
        raise Refused("This agent has been archived, so it was not made the default. Restore it first.")
    Agent.objects.filter(is_default=True).update(is_default=False)
    Agent.objects.filter(pk=agent_id).update(is_default=True)
    log(action="agent.made_default", subject=agent, by=by)


@transaction.atomic
def archive(*, agent_id: int, by: User, is_archived: bool) -> None:
    """Its open chats go on, and its history stays. New chats that name it get the default agent."""
    if (agent := _lock(agent_id)).is_default:
        raise Refused("The default agent cannot be archived. Make another the default first.")
    Agent.objects.filter(pk=agent_id).update(is_archived=is_archived)
    log(action="agent.archived" if is_archived else "agent.restored", subject=agent, by=by)


def _lock(agent_id: int) -> Agent:
    return Agent.objects.select_for_update(no_key=True).get(pk=agent_id)
