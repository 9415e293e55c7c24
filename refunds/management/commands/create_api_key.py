from argparse import ArgumentParser
from typing import Any

from django.conf import settings
from django.core.management import CommandError

from refunds.management.base import DatabaseCommand
from refunds.models.api_keys import SCOPES
from refunds.rules.errors import Invalid
from refunds.services.setup.api_keys import create_api_key


class Command(DatabaseCommand):
    help = "Create a key for the HTTP API, and print it as the last line."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("name", help="What the key is for.")
        parser.add_argument("--scope", action="append", choices=SCOPES, help="Repeatable. Default: all.")

    def handle(self, *args: Any, name: str, **options: Any) -> None:
        self.prepare_database()
        try:
            secret = create_api_key(name=name, scopes=options["scope"] or ())
        except Invalid as error:
            raise CommandError(error) from None
        self.stdout.write(f"For the shop in {settings.HOME}. Keep it, as it cannot be shown again.\n{secret}")
