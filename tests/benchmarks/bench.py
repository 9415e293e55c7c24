"""What the benchmarks share."""

import json
import os
import sys
from pathlib import Path


def open_empty_shop():
    """Set Django up on a temporary database, with no language model, gateway or key."""
    os.environ.pop("DATABASE_URL", None)
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    import django

    django.setup()
    from django.core.management import call_command

    from refunds.search.embeddings import load_embedder
    from refunds.services.installation import install_defaults

    call_command("migrate", verbosity=0)
    install_defaults()
    load_embedder(download=True)


def data_path(usage):
    if len(sys.argv) < 2 or not Path(sys.argv[1]).exists():
        sys.exit(usage)
    return Path(sys.argv[1])


def read_lines(path):
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines() if line.strip()]
