"""Starting the process that plays an agent, with nothing in its reach but models and tools that read."""

import json
import os
import sys
import tempfile
from collections.abc import Iterable, Iterator
from pathlib import Path
from subprocess import DEVNULL, PIPE, Popen
from typing import Any

from django.conf import settings
from django.core import serializers
from django.db.models import Model

from refunds.evaluation.job import Job, Trial
from refunds.evaluation.scenarios import Scenario
from refunds.models import AgentConfig, Policy, PolicyLimits, PolicyMerchant, Revision
from refunds.rules.errors import Refused

_HIDDEN_VARIABLES = (
    *("DATABASE_URL", "REDIS_URL", "EMAIL_URL", "STRIPE_"),
    *(
        "MAKEGOOD_DEMO",
        "MAKEGOOD_SECRET_SHOP",
        "MAKEGOOD_SECRET_WOOCOMMERCE",
        "MAKEGOOD_SECRET_MAILBOX",
        "MAKEGOOD_SECRET_WIDGET",
    ),
)


def job_for(agent: AgentConfig, scenarios: Iterable[Scenario] = (), **options: Any) -> Job:
    policy_rows = [row for model in (Policy, PolicyLimits, PolicyMerchant) for row in model.objects.all()]
    policies = serialise(policy_rows)
    records = serialise(Revision.objects.filter(pk__in=agent.capabilities.values()))
    return Job(agent=agent, scenarios=list(scenarios), policies=policies, records=records, **options)


def serialise(rows: Iterable[Model]) -> list[dict[str, Any]]:
    return list(json.loads(serializers.serialize("json", rows)))


def run_trials(job: Job) -> Iterator[Trial]:
    with tempfile.TemporaryDirectory(prefix="makegood-evaluation-") as home:
        yield from map(Trial.model_validate_json, run_in(Path(home), job))


def run_in(home: Path, job: Job) -> Iterator[bytes]:
    """Run the job in a process of its own, and yield the lines that it prints."""
    (home / "job.json").write_text(job.model_dump_json(), encoding="utf-8")
    command = [sys.executable, "-P", "-m", "refunds.evaluation"]
    with (
        (home / "log").open("w+", encoding="utf-8") as log,
        Popen(command, env=_environment(job, home), stdin=DEVNULL, stdout=PIPE, stderr=log) as player,
    ):
        assert player.stdout
        try:
            yield from player.stdout
            if player.wait():
                log.seek(0)
                raise Refused(f"The test stopped: {log.read()[-2000:].strip()}")
        finally:
            player.kill()


def _environment(job: Job, home: Path) -> dict[str, str]:
    inherited = {name: value for name, value in os.environ.items() if not name.startswith(_HIDDEN_VARIABLES)}
    model = {
        "OPENAI_API_KEY": settings.OPENAI_API_KEY,
        "OPENAI_BASE_URL": settings.OPENAI_BASE_URL,
        "MAKEGOOD_MODEL": settings.MODEL,
    }
    return {
        **inherited,
        **(dict.fromkeys(model, "") if job.built_in_only else model),
        "DJANGO_SETTINGS_MODULE": "support_ui.settings",
        "MAKEGOOD_REHEARSAL": "1",
        "MAKEGOOD_HOME": str(home),
        "MAKEGOOD_CACHE": str(settings.CACHE_DIR),
        "MAKEGOOD_LOCALE": str(settings.LOCALE_PATHS[0]),
    }
