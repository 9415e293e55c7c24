from argparse import ArgumentParser
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.core.management import BaseCommand, CommandError, call_command
from django.db import OperationalError, connection
from django.db.migrations.executor import MigrationExecutor

from refunds.models import Customer
from refunds.services.setup.installation import install_defaults


@contextmanager
def _one_process_at_a_time() -> Iterator[None]:
    """Hold a lock on PostgreSQL, where several web processes may start together."""
    if connection.vendor != "postgresql":
        yield
        return
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_advisory_lock(hashtext('makegood'))")
        try:
            yield
        finally:
            cursor.execute("SELECT pg_advisory_unlock(hashtext('makegood'))")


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
        self.connect()
        with _one_process_at_a_time():
            if not self.is_migrated():
                self.stderr.write("Setting up the database...", style_func=str)
                call_command("migrate", interactive=False, verbosity=0)
            install_defaults()


class CustomerCommand(DatabaseCommand):
    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("customer", help="Their id in the shop, or their e-mail address.")

    def handle_customer(self, customer: Customer) -> None:
        raise NotImplementedError

    def handle(self, *args: Any, **options: Any) -> None:
        self.prepare_database()
        self.handle_customer(_find_customer(options["customer"]))


def _find_customer(text: str) -> Customer:
    # An empty address would match every customer who has none.
    found = Customer.objects.filter(reference=text) or Customer.objects.filter(email__iexact=text or "-")
    if not found:
        raise CommandError(f"There is no customer {text!r}.")
    if len(found) > 1:
        ids = ", ".join(customer.reference for customer in found)
        raise CommandError(f"That address has several ids: {ids}.")
    return found[0]
