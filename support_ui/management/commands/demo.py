import subprocess
import sys
from argparse import ArgumentParser
from datetime import timedelta
from typing import Any

from django.core.management import CommandError
from django.utils import timezone

from refunds.models import Shop
from refunds.services.setup.api_keys import create_api_key
from support_ui.demo import database
from support_ui.demo.shop import (
    STAFF_NAME,
    load_capabilities,
    load_orders,
    new_staff_password,
    open_retail_shop,
)
from support_ui.management.server import ServerCommand

_STAYS_FRESH = timedelta(days=1)


class Command(ServerCommand):
    help = "Run a demo shop with test money: set everything up, then start the web server and the worker."

    def add_arguments(self, parser: ArgumentParser) -> None:
        super().add_arguments(parser)
        parser.add_argument("--reset", action="store_true", help="Wipe the demo's data and load it afresh.")
        parser.add_argument(
            "--no-history", dest="history", action="store_false", help="Load no past chats or refunds."
        )

    def prepare(self, address: str, options: dict[str, Any]) -> dict[str, str]:
        self.connect()
        if not database.is_empty() and not database.is_demo_database():
            raise CommandError(
                "The demo did not create this database, and leaves it alone. "
                "Unset MAKEGOOD_HOME and DATABASE_URL, or point them at an empty one."
            )
        loaded_at = database.loaded_at()
        is_fresh = loaded_at and timezone.now() - loaded_at < _STAYS_FRESH and not options["reset"]
        if not is_fresh:
            database.start_afresh()
        self.prepare_database()
        if not is_fresh:
            Shop.objects.update(name="Demo shop")
            load_capabilities()
            open_retail_shop()
            if options["history"]:
                self.stderr.write("Playing three weeks of history...", style_func=str)
                # It sets the clock back by patching it, which must never happen in a process that serves.
                command = [sys.executable, "-P", "-m", "support_ui.demo"]
                subprocess.run(command, check=True)
            load_orders()
            database.mark_loaded()
        return {
            "Shop": f"{address}/",
            "Admin": f"{address}/admin/",
            "Username": STAFF_NAME,
            "Password": new_staff_password(),
            "API key": create_api_key(name="demo"),
        }
