from django.contrib.auth.models import User
from django.db import transaction

from refunds.models import Agent, AgentVersion
from refunds.services.audit_log import SYSTEM, log


@transaction.atomic
def publish(*, agent_id: int, by: User | None = None) -> AgentVersion:
    """Freeze the draft as the version that new conversations get."""
    agent = Agent.objects.select_for_update(no_key=True).get(pk=agent_id)
    agent.live = version = agent.versions.create(
        number=agent.versions.count() + 1, snapshot=agent.draft.model_dump(mode="json"), published_by=by
    )
    agent.save(update_fields=["live"])
    log(action="agent.published", subject=agent, by=by or SYSTEM, version=version.number)
    return version
