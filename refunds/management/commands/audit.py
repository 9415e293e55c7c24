from typing import Any

from django.core.management import CommandError
from django.db import connection

from refunds.management.base import DatabaseCommand
from refunds.models import Refund
from refunds.services.money.audit import audit


class Command(DatabaseCommand):
    help = "Check that no refund is too large, skipped its review or was paid twice. Exits 1 on a breach."

    def handle(self, *args: Any, **options: Any) -> None:
        if not self.is_migrated():
            fault = "There is no ledger here yet. Check MAKEGOOD_HOME and DATABASE_URL."
            if Refund._meta.db_table in connection.introspection.table_names():
                fault = "This database is from an earlier release. Start `serve` once, which upgrades it."
            raise CommandError(fault, returncode=2)
        findings = audit()
        for finding in findings:
            label = "Changed since, with a ticket" if finding.has_ticket else f"BREACH of “{finding.promise}”"
            self.stdout.write(f"{label}: order {finding.order}: {finding.text}")
        breaches = sum(not finding.has_ticket for finding in findings)
        self.stdout.write(f"Refunds checked: {Refund.objects.count()}. Breaches: {breaches}.")
        if breaches:
            raise SystemExit(1)
