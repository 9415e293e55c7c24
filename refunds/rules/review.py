"""The signals that send a refund to staff. A signal never declines."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from refunds.rules.grants import Grant
from refunds.rules.ledger import Ledger
from refunds.rules.policy import CurrencyLimits, PolicyValues
from refunds.rules.terms import OVERCHARGE, SHOWN_BY_A_PHOTO, PaymentStatus, Reason, Rule


@dataclass(frozen=True, slots=True)
class History:
    """What a decision needs to know from beyond the order's own ledger."""

    other_refunded_orders: int = 0
    automatic_today: int = 0
    overruled: bool = False
    """Staff have rejected, reduced or withdrawn a refund on this order."""
    contradicted: bool = False
    """An update of the order has contradicted one of its refunds."""
    twin_order: str = ""
    """The number of another order for the same total, placed at about the same time."""
    has_photo: bool = False
    is_photo_doubted: bool = False
    """A model has looked at the order's photos, and they do not show what is claimed."""
    photo_used_for: str = ""
    """The number of another order for which one of this order's photos was sent."""
    reviews_everything: bool = False
    earlier_stories: frozenset[tuple[str, str]] = frozenset()
    """The part and the problem of each claim that the customer dropped when it was not paid at once."""
    payment_shared_with: str = ""
    """The number of another order with refunds, on which one of this order's payments stands too."""


def review(grants: Sequence[Grant], after: Ledger, policy: PolicyValues, history: History) -> list[Grant]:
    """Add its signals to each grant. `after` is the ledger with all of them booked."""
    flagged = [grant.flagged(*_signals(grant, after, policy, history)) for grant in grants]
    if policy.limits is None or history.automatic_today + automatic_total(flagged) <= policy.limits.daily_cap:
        return flagged
    over_cap = Reason.of("daily_cap", cap=after.money(policy.limits.daily_cap))
    return [grant.flagged(over_cap) if automatic_total([grant]) else grant for grant in flagged]


def automatic_total(grants: Sequence[Grant]) -> int:
    """What these grants add to the day's automatic refunds."""
    return sum(grant.amount for grant in grants if not grant.signals and not grant.is_overcharge)


def _signals(grant: Grant, after: Ledger, policy: PolicyValues, history: History) -> Iterator[Reason]:
    if policy.limits is None:
        yield Reason.of("no_limit", currency=after.currency)
    else:
        yield from _amount_signals(grant, after, policy.limits, history)
    if history.other_refunded_orders >= policy.repeat_orders:
        yield Reason.of("repeat_customer", orders=history.other_refunded_orders, days=policy.repeat_days)
    if after.outside:
        yield Reason.of("outside_refund", amount=after.money(after.outside))
    if any(payment.status == PaymentStatus.DISPUTED for payment in after.payments):
        yield Reason("payment_disputed")
    if history.contradicted:
        yield Reason("contradicted")
    if grant.claim and grant.claim.problem in SHOWN_BY_A_PHOTO:
        if history.photo_used_for:
            yield Reason.of("photo_used_before", order=history.photo_used_for)
        if history.is_photo_doubted:
            yield Reason("photo_doubted")
    if history.payment_shared_with:
        yield Reason.of("shared_payment", order=history.payment_shared_with)
    yield from _item_signals(grant, after, policy, history)
    if history.reviews_everything:
        yield Reason("reviews_everything")


def _amount_signals(
    grant: Grant, after: Ledger, limits: CurrencyLimits, history: History
) -> Iterator[Reason]:
    total = after.booked[OVERCHARGE] if grant.is_overcharge else after.refunded
    if total > limits.review_above:
        yield Reason.of("over_limit", total=after.money(total), limit=after.money(limits.review_above))
    if grant.claim and grant.claim.problem in SHOWN_BY_A_PHOTO and not history.has_photo:
        unseen = sum(one.amount + one.owed for one in after.bookings if one.problem in SHOWN_BY_A_PHOTO)
        if unseen > limits.photo_above:
            yield Reason.of("no_photo", limit=after.money(limits.photo_above))


def _item_signals(grant: Grant, after: Ledger, policy: PolicyValues, history: History) -> Iterator[Reason]:
    claimed = {booking.part: booking.problem for booking in grant.bookings if booking.units}
    lines = [line for line in after.lines if line.part in claimed]
    if names := [line.name for line in lines if line.needs_review or line.is_among(policy.always_reviewed)]:
        yield Reason.of("always_reviewed", items=names)
    # What the records prove, or what is paid only once the goods are back, rests on no story.
    if grant.rule in (Rule.REPORTED_ITEM, Rule.PART_OF_ITEM):
        dropped = history.earlier_stories - {(booking.part, booking.problem) for booking in after.bookings}
        others = {problem for part, problem in dropped if part in claimed}
        if others:
            yield Reason.of(
                "changed_story", problems=[problem.replace("_", " ") for problem in sorted(others)]
            )
