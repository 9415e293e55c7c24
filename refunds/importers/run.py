"""Saving a file's orders, and saying what became of each."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import islice

from refunds.importers.files import Entry, Source
from refunds.rules.errors import Invalid
from refunds.services.orders.batches import MOST_IN_A_BATCH, save_batch
from refunds.services.orders.saving import IncomingOrder

_PREVIEWED = 10


@dataclass(slots=True)
class Report:
    format: str
    notes: list[str]
    counts: Counter[str] = field(default_factory=Counter)
    skipped: list[tuple[int, str, str]] = field(default_factory=list)
    """Row, order and cause."""
    first: list[IncomingOrder] = field(default_factory=list)

    def __str__(self) -> str:
        told = [f"{self.counts[name]:,} {name}" for name in ("created", "updated")]
        for name, words in (("unchanged", "unchanged"), ("ignored", "older than our copy")):
            if self.counts[name]:
                told.append(f"{self.counts[name]:,} {words}")
        return f"{self.format}: {', '.join(told)}, {len(self.skipped):,} skipped."

    def skip(self, entry: Entry, fault: Invalid) -> None:
        self.skipped.append((entry.row, entry.number[:100], str(fault)[:500]))


def import_orders(source: Source, *, dry_run: bool, on_progress: Callable[[int], object] = int) -> Report:
    report = Report(source.format, source.notes)
    while batch := list(islice(source.entries, MOST_IN_A_BATCH)):
        checked = []
        for entry in batch:
            try:
                checked.append((entry, IncomingOrder.of(entry.number, entry.read())))
            except Invalid as fault:
                report.skip(entry, fault)
        copies = [copy for _, copy in checked]
        outcomes = save_batch(copies=copies, dry_run=dry_run, from_file=True)
        for (entry, _), outcome in zip(checked, outcomes, strict=True):
            if isinstance(outcome, Invalid):
                report.skip(entry, outcome)
            else:
                report.counts[outcome] += 1
        report.first += copies[: _PREVIEWED - len(report.first)]
        on_progress(len(batch))
    return report
