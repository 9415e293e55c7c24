"""What the benchmarks share."""

import json
import math
import os
import sys
from contextlib import ExitStack, contextmanager
from pathlib import Path

from tests.services import Postgres, Redis


def open_empty_shop(database_url=""):
    """Set Django up on a temporary database, with no language model, gateway or key."""
    os.environ["DATABASE_URL"] = database_url
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    import django

    django.setup()
    from django.core.management import call_command

    from refunds.agent.reading.languages import load_identifier
    from refunds.agent.reading.reader import warm_up
    from refunds.services.setup.installation import install_defaults

    call_command("migrate", verbosity=0)
    install_defaults()
    warm_up()
    load_identifier()


def p95(values):
    return sorted(values)[math.ceil(len(values) * 0.95) - 1]


@contextmanager
def chosen_stack():
    """With --postgres on the command line, a PostgreSQL and a Redis of the benchmark's own. Else SQLite."""
    with ExitStack() as stack:
        services = [stack.enter_context(kind()) for kind in (Postgres, Redis) if "--postgres" in sys.argv]
        open_empty_shop(services[0].url if services else "")
        yield services, ({"REDIS_URL": services[1].url} if services else {})


def data_path(usage):
    if len(sys.argv) < 2 or not Path(sys.argv[1]).exists():
        sys.exit(usage)
    return Path(sys.argv[1])


def read_lines(path):
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines() if line.strip()]
