from typing import Any

from django.core.management import CommandError

from refunds.management.base import DatabaseCommand
from support_ui.readiness import run_checks


class Command(DatabaseCommand):
    help = "Check the models, gateway, mail, worker and order feed, and say what to mend. Exits 1 on a fault."

    def handle(self, *args: Any, **options: Any) -> None:
        self.prepare_database()
        faults = []
        for finding in run_checks():
            self.stdout.write(f"{finding.level:<7} {finding.subject + ':':<17} {finding.text}")
            if finding.level == "fault":
                faults.append(finding.subject)
        if faults:
            raise CommandError(f"To mend: {', '.join(faults)}.")
