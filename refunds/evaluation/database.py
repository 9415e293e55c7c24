"""Setting up the throwaway database on which an agent is played."""

import hashlib
import json
import os
import sqlite3
from contextlib import closing, suppress
from importlib.resources import files
from pathlib import Path
from typing import Any

import django
from django.conf import settings
from django.core import serializers
from django.core.management import call_command
from django.db import connection, transaction

from refunds.agent.reading.reader import warm_up
from refunds.evaluation.job import Job
from refunds.models import AgentVersion, Policy
from refunds.search.embeddings import EmbeddingsUnavailable
from refunds.services.setup.installation import install_defaults


def prepare_database(job: Job) -> None:
    """Load the job's records and make its agent live. A new database gets no policy."""
    assert settings.IS_REHEARSAL
    if not connection.introspection.table_names():
        _migrate()
        install_defaults()
        Policy.objects.all().delete()
    load_records(job.records)
    config = job.agent.model_copy(update={"models": ()}) if job.built_in_only else job.agent
    AgentVersion.objects.update(snapshot=config.model_dump(mode="json"))
    with suppress(EmbeddingsUnavailable):
        warm_up()


@transaction.atomic
def load_records(rows: list[dict[str, Any]]) -> None:
    for row in serializers.deserialize("json", json.dumps(rows)):
        row.save()


def _migrate() -> None:
    """Migrate the database, or restore a cached copy of the result, since migrating takes seconds."""
    sources = sorted(file.read_bytes() for file in files("refunds.migrations").iterdir() if file.is_file())
    digest = hashlib.sha256(b"".join([django.__version__.encode(), *sources])).hexdigest()[:16]
    if (blank := Path(settings.CACHE_DIR, f"blank-{digest}.sqlite3")).exists():
        with closing(sqlite3.connect(blank)) as kept:
            kept.backup(connection.connection)
        return
    call_command("migrate", verbosity=0)
    blank.parent.mkdir(parents=True, exist_ok=True)
    connection.connection.execute("VACUUM INTO ?", [str(draft := blank.with_suffix(f".{os.getpid()}"))])
    draft.replace(blank)
