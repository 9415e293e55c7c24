from django.core.management import BaseCommand, CommandError, call_command
from django.db import OperationalError, connection
from django.db.migrations.executor import MigrationExecutor

from refunds.services.installation import install_defaults


class DatabaseCommand(BaseCommand):
    """A command that may be the first to be run on a new installation."""

    # The checks import the whole site, which takes seconds and which the tests do anyway.
    requires_system_checks = []

    def connect(self) -> None:
        try:
            connection.ensure_connection()
        except OperationalError as error:
            raise CommandError(f"Cannot open the database: {error}") from None

    def is_migrated(self) -> bool:
        self.connect()
        executor = MigrationExecutor(connection)
        return not executor.migration_plan(executor.loader.graph.leaf_nodes())

    def prepare_database(self) -> None:
        if not self.is_migrated():
            self.stderr.write("Setting up the database...", style_func=str)
            call_command("migrate", interactive=False, verbosity=0)
        install_defaults()
