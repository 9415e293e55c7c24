"""The items of a refund or an offer, as they read inside a sentence."""

from collections.abc import Iterable

from refunds.models import RefundLine
from refunds.rules.terms import Rule
from refunds.wording.phrases import listed, say


def item_names(lines: Iterable[RefundLine]) -> str:
    names = []
    for line in lines:
        if line.units:
            name = say(
                "line.units" if line.units > 1 else "subject.one_item", units=line.units, name=line.name
            )
            names.append(say("subject.part", item=name) if line.rule == Rule.PART_OF_ITEM else name)
    return listed(names)
