"""Store credit and replacements. Each is booked and reviewed as the money that it stands in for."""

from collections.abc import Sequence
from dataclasses import replace

from refunds.rules.grants import Grant
from refunds.rules.ledger import Draw
from refunds.rules.policy import PolicyValues
from refunds.rules.terms import FEES, Remedy, Rule

REPLACEABLE = (Rule.MARKED_MISSING, Rule.REPORTED_ITEM, Rule.NOT_RECEIVED)


def remedies_for(grants: Sequence[Grant], policy: PolicyValues, wants: Remedy = Remedy.MONEY) -> list[Remedy]:
    """The ways in which the customer may take these grants: the one that they want first, or else money."""
    remedies = [Remedy.MONEY]
    payments = {draw.reference for grant in grants for draw in grant.draws}
    is_partly_owed = any(booking.owed for grant in grants for booking in grant.bookings)
    # There is a payout for each payment, and two would have the shop send the goods twice.
    if len(payments) != 1 or is_partly_owed or any(grant.cancels or grant.is_overcharge for grant in grants):
        return remedies
    if policy.offers_credit:
        remedies.append(Remedy.CREDIT)
    is_for_goods = all(grant.rule in REPLACEABLE and _goods_alone(grant).amount for grant in grants)
    if policy.offers_replacement and is_for_goods:
        remedies.append(Remedy.REPLACEMENT)
    return sorted(remedies, key=lambda remedy: remedy != wants)


def taken_as(remedy: Remedy, grants: Sequence[Grant]) -> list[Grant]:
    """Whoever gets the goods after all does not also get the fees back."""
    return [_goods_alone(grant) if remedy == Remedy.REPLACEMENT else grant for grant in grants]


def _goods_alone(grant: Grant) -> Grant:
    goods = replace(grant, bookings=tuple(booking for booking in grant.bookings if booking.part not in FEES))
    return replace(goods, draws=tuple(Draw(draw.reference, goods.amount) for draw in grant.draws))
