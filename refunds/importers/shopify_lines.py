"""The lines of a Shopify export. It keeps removed and refunded ones at their full price, with no mark."""

from collections.abc import Sequence
from dataclasses import dataclass

from refunds.importers.caveats import Caveat
from refunds.rules.money import fraction_of


@dataclass(slots=True)
class Line:
    id: str
    name: str
    quantity: int
    price: int
    discount: int
    is_taxed: bool
    is_waiting: bool
    """It needs shipping, and the file does not show it as sent."""
    is_partly_sent: bool
    net: int = 0
    """After all discounts, and before any tax that is added."""
    paid: int = 0
    refunded: int = 0
    """As an amount."""
    needs_review: bool = False

    @property
    def listed(self) -> int:
        return self.price * self.quantity

    def strike(self, units: int) -> None:
        """Take off units that were never paid for. A line with none left stays, to be known by its name."""
        kept = self.quantity - units
        self.net, self.paid = (fraction_of(whole, kept, self.quantity) for whole in (self.net, self.paid))
        if kept:
            self.quantity = kept
        else:
            self.price = 0


def settle_fulfilled(lines: Sequence[Line], outstanding: int, refunded: int, caveats: set[Caveat]) -> int:
    """Account for the lines that a fulfilled order never sent. Returns what is left of `outstanding`.

    Nothing of such an order is still to come, so they were removed: their price is outstanding, or refunded.
    """
    waiting = [line for line in lines if line.is_waiting or line.is_partly_sent]
    if not waiting or not outstanding + refunded:
        return outstanding
    if sum(line.paid for line in waiting) <= outstanding + refunded + len(waiting):
        # A line whose price is the very balance has the first call on it.
        for line in sorted(waiting, key=lambda line: abs(line.paid - outstanding) > 1):
            if line.paid <= outstanding + len(waiting):
                outstanding = max(0, outstanding - line.paid)
                line.strike(line.quantity)
            else:
                line.refunded = line.paid
    elif found := _only_units_worth(outstanding, waiting):
        found[0].strike(found[1])
        outstanding = 0
    elif found := _only_units_worth(refunded, waiting):
        found[0].refunded = fraction_of(found[0].paid, found[1], found[0].quantity)
    else:
        _leave_to_staff(waiting, caveats)
    for line in waiting:
        line.is_waiting = line.is_partly_sent = False
    return outstanding


def settle_outstanding(
    lines: Sequence[Line], outstanding: int, *, is_settled: bool, caveats: set[Caveat]
) -> None:
    """Find the units that a balance is for. On an order that `is_settled`, they were removed."""
    candidates = [line for line in lines if line.is_waiting] or lines
    found = _only_units_worth(outstanding, candidates)
    if found and is_settled:
        line, units = found
        line.is_waiting &= units < line.quantity
        line.strike(units)
    elif found and found[1] == found[0].quantity:
        found[0].strike(found[1])
    else:
        _leave_to_staff(candidates, caveats)


def _only_units_worth(amount: int, lines: Sequence[Line]) -> tuple[Line, int] | None:
    """The line and the number of its units that cost this amount, if no other line's do."""
    found = []
    for line in lines:
        units = round(amount * line.quantity / line.paid) if line.paid else 0
        if 0 < units <= line.quantity and abs(fraction_of(line.paid, units, line.quantity) - amount) <= 1:
            found.append((line, units))
    return found[0] if len(found) == 1 else None


def _leave_to_staff(lines: Sequence[Line], caveats: set[Caveat]) -> None:
    caveats.add(Caveat.UNPAID)
    for line in lines:
        line.needs_review = True
