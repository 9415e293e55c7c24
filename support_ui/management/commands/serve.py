from typing import Any

from django.core.management import CommandError

from support_ui.demo.database import is_demo_database
from support_ui.first_admin import first_admin_path
from support_ui.management.server import ServerCommand


class Command(ServerCommand):
    help = "Run Makegood for a real shop: migrate, then start the web server and the worker."

    def prepare(self, address: str, options: dict[str, Any]) -> dict[str, str]:
        self.connect()
        if is_demo_database():
            raise CommandError(
                "This is the demo's database, which the demo may wipe. "
                "Point MAKEGOOD_HOME or DATABASE_URL at another one."
            )
        self.prepare_database()
        lines = {"Admin": f"{address}/admin/", "API": f"{address}/api/v1"}
        if path := first_admin_path():
            lines["Set-up"] = f"{address}{path}  (creates the first admin, once)"
        return lines
