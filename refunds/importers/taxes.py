"""Sharing an order's tax among its lines and its shipping, where a file gives only the sum."""

from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from itertools import product

from refunds.importers.caveats import Caveat
from refunds.rules.money import share

_RATE_STEP = Decimal("0.0025")
"""Most rates are a multiple of a quarter of a percent."""
_MOST_PARTS_TRIED = 6
"""With more, some choice of them would fit any tax by chance."""


@dataclass(frozen=True, slots=True)
class Tax:
    amount: int
    rate: Decimal | None = None
    """As a fraction: 0.08."""


def share_taxes(
    taxes: Sequence[Tax], goods: Sequence[int], shipping: int, caveats: set[Caveat]
) -> tuple[list[int], int]:
    """The tax on each line, and on the shipping. `goods` has each line's price, or 0 if it is not taxed."""
    parts = [*goods, shipping]
    shares = [0] * len(parts)
    for tax in taxes:
        if tax.amount:
            own = share(tax.amount, _bearers(tax, parts, caveats))
            shares = [before + more for before, more in zip(shares, own, strict=True)]
    return shares[:-1], shares[-1]


def _bearers(tax: Tax, parts: list[int], caveats: set[Caveat]) -> list[int]:
    """The parts, with 0 for each that did not bear this tax. The last is the shipping."""
    goods_alone = [*parts[:-1], 0]
    if sum(part > 0 for part in parts) <= 1:
        return parts
    if tax.rate is None:
        if not _has_usual_rate(tax.amount, sum(goods_alone)) and _has_usual_rate(tax.amount, sum(parts)):
            caveats.add(Caveat.TAX_WITH_SHIPPING)
            return parts
        caveats.add(Caveat.TAX)
        return goods_alone

    rate = tax.rate

    def error(bearers: Sequence[int]) -> Decimal:
        return abs(sum(bearers) * rate - tax.amount)

    # Each part's tax was rounded by itself.
    tolerance = Decimal(len(parts)) / 2
    if error(closer := min(goods_alone, parts, key=error)) <= tolerance:
        return closer
    if len(parts) <= _MOST_PARTS_TRIED:
        choices = product(*({0, part} for part in parts))
        if len(fitting := [choice for choice in choices if error(choice) <= tolerance]) == 1:
            caveats.add(Caveat.TAX_BY_RATES)
            return list(fitting[0])
    caveats.add(Caveat.TAX)
    on_goods = round(sum(goods_alone) * rate)
    if parts[-1] and 0 < on_goods < tax.amount <= sum(parts) * rate:
        # The goods cannot have borne more than the rate, so some of the shipping was taxed too.
        return [*share(on_goods, parts[:-1]), tax.amount - on_goods]
    return goods_alone


def _has_usual_rate(tax: int, base: int) -> bool:
    rate = round(Decimal(tax) / base / _RATE_STEP) * _RATE_STEP
    return abs(base * rate - tax) <= Decimal("0.5")
