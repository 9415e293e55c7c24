from typing import Any

from django.core.management import CommandError

from refunds.management.base import DatabaseCommand
from support_ui.readiness import examine


class Command(DatabaseCommand):
    help = "Check the models, gateway, mail, worker and order feed, and say what to mend. Exits 1 on a fault."

    def handle(self, *args: Any, **options: Any) -> None:
        self.prepare_database()
        faults = []
        for finding in examine():
            self.stdout.write(f"{finding.level:<7} {finding.subject + ':':<17} {finding.text}")
            faults += [finding.subject] if finding.level == "fault" else []
        if faults:
            raise CommandError(f"To mend: {', '.join(faults)}.")
