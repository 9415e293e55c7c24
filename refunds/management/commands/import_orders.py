from argparse import ArgumentParser, ArgumentTypeError
from pathlib import Path
from typing import Any

from django.core.management import CommandError
from tqdm import tqdm

from refunds.importers.files import open_source
from refunds.importers.notation import AmbiguousDates
from refunds.importers.run import import_orders
from refunds.management.base import DatabaseCommand
from refunds.rules.errors import Refused


def _encoding(name: str) -> str:
    try:
        "a".encode(name or "ascii")
    except LookupError:
        raise ArgumentTypeError(f"there is no encoding {name!r}") from None
    return name


class Command(DatabaseCommand):
    help = "Load Shopify's or WooCommerce's order export, a plain table, or JSON Lines. Safe to repeat."

    def add_arguments(self, parser: ArgumentParser) -> None:
        add = parser.add_argument
        add("file", type=Path, help="CSV, xlsx or JSON Lines, of up to 250 MB.")
        add("--dry-run", action="store_true", help="Say what would happen, and save nothing.")
        add("--dates", choices=["dmy", "mdy"], help="Whether 03/04 has its day or its month first.")
        encoding_help = "Such as cp1250, for text that is not UTF-8 or Western."
        add("--encoding", type=_encoding, default="", help=encoding_help)
        add("--stripe", action="store_true", help="Refund through Stripe where the file holds its ids.")

    def handle(self, *args: Any, file: Path, dry_run: bool, **options: Any) -> None:
        try:
            with file.open("rb") as opened:
                source = open_source(
                    opened, dates=options["dates"], use_stripe=options["stripe"], encoding=options["encoding"]
                )
                self.prepare_database()
                with tqdm(total=source.count, unit="order", leave=False, delay=1) as bar:
                    report = import_orders(source, dry_run=dry_run, on_progress=bar.update)
        except OSError as error:
            raise CommandError(f"Cannot read {file}: {error.strerror}.") from None
        except AmbiguousDates as question:
            raise CommandError(f"{question} Answer with --dates dmy or --dates mdy.") from None
        except Refused as refusal:
            raise CommandError(str(refusal)) from None
        for note in report.notes:
            self.stdout.write(note)
        for row, number, cause in report.skipped:
            self.stdout.write(f"Skipped row {row}, order {number or 'with no number'}. {cause}")
        self.stdout.write(f"{report}{' Nothing was saved.' if dry_run else ''}")
        if not report.counts:
            raise CommandError("The file holds no order that can be imported.")
