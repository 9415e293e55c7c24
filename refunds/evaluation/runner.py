"""Starting the process that plays scenarios, with nothing in its reach but the language models."""

import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core import serializers

from refunds.evaluation.job import Job, Trial
from refunds.models import Policy, PolicyLimits, PolicyMerchant
from refunds.rules.errors import Refused

_WITHHELD = ("DATABASE_URL", "REDIS_URL", "EMAIL_URL", "STRIPE_", "MAKEGOOD_DEMO")


def shop_policies() -> list[dict[str, Any]]:
    rows = [row for model in (Policy, PolicyLimits, PolicyMerchant) for row in model.objects.all()]
    return list(json.loads(serializers.serialize("json", rows)))


def run_trials(job: Job) -> Iterator[Trial]:
    with tempfile.TemporaryDirectory(prefix="makegood-evaluation-") as home:
        Path(home, "job.json").write_text(job.model_dump_json(), encoding="utf-8")
        command = [sys.executable, "-P", "-m", "refunds.evaluation"]
        with (
            Path(home, "log").open("w+", encoding="utf-8") as log,
            subprocess.Popen(
                command,
                env=_environment(job, home),
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=log,
            ) as player,
        ):
            assert player.stdout
            try:
                yield from map(Trial.model_validate_json, player.stdout)
                if player.wait():
                    log.seek(0)
                    raise Refused(f"The evaluation stopped: {log.read()[-2000:].strip()}")
            finally:
                player.kill()


def _environment(job: Job, home: str) -> dict[str, str]:
    inherited = {name: value for name, value in os.environ.items() if not name.startswith(_WITHHELD)}
    model = {
        "OPENAI_API_KEY": settings.OPENAI_API_KEY,
        "OPENAI_BASE_URL": settings.OPENAI_BASE_URL,
        "MAKEGOOD_MODEL": settings.MODEL,
    }
    return {
        **inherited,
        **(dict.fromkeys(model, "") if job.built_in_only else model),
        "DJANGO_SETTINGS_MODULE": "support_ui.settings",
        "MAKEGOOD_HOME": home,
        "MAKEGOOD_CACHE": str(settings.CACHE_DIR),
    }
