"""Saving a file's orders, and saying what became of each."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import islice

from refunds.importers.caveats import Caveat
from refunds.importers.files import Entry, Source
from refunds.importers.line_refunds import earlier_refunds, with_line_refunds
from refunds.rules.errors import Invalid
from refunds.services.orders.batches import MOST_IN_A_BATCH, save_batch
from refunds.services.orders.saving import IncomingOrder

_PREVIEWED = 10
_NAMED_IN_A_NOTE = 5


@dataclass(slots=True)
class Report:
    format: str
    file_notes: list[str]
    counts: Counter[str] = field(default_factory=Counter)
    skipped: list[tuple[int, str, str]] = field(default_factory=list)
    """Row, order and cause."""
    first: list[IncomingOrder] = field(default_factory=list)
    caveats: dict[Caveat, list[str]] = field(default_factory=dict)
    """The numbers of the orders that each applies to."""

    @property
    def notes(self) -> list[str]:
        notes = list(self.file_notes)
        for caveat, numbers in self.caveats.items():
            named = ", ".join(numbers[:_NAMED_IN_A_NOTE])
            if (others := len(numbers) - _NAMED_IN_A_NOTE) > 0:
                named += f" and {others:,} more"
            notes.append(f"{'Orders' if len(numbers) > 1 else 'Order'} {named}: {caveat}")
        return notes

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
        # A database would refuse to look for a number with a NUL, whose order is skipped below.
        earlier = earlier_refunds(entry.number for entry in batch if entry.number.isprintable())
        for entry in batch:
            try:
                order = entry.read()
                copy = IncomingOrder.of(entry.number, with_line_refunds(entry.number, order, earlier))
            except Invalid as fault:
                report.skip(entry, fault)
            else:
                checked.append((entry, copy, order.caveats))
        copies = [copy for _, copy, _ in checked]
        outcomes = save_batch(copies=copies, dry_run=dry_run, from_file=True)
        for (entry, _, caveats), outcome in zip(checked, outcomes, strict=True):
            if isinstance(outcome, Invalid):
                report.skip(entry, outcome)
                continue
            report.counts[outcome] += 1
            for caveat in sorted(caveats):
                report.caveats.setdefault(caveat, []).append(entry.number)
        report.first += copies[: _PREVIEWED - len(report.first)]
        on_progress(len(batch))
    return report
