"""Checking refunds against records that have changed since. Callers hold the order's lock."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from refunds.models import Order, Payout, Refund, Ticket
from refunds.rules.conflicts import against_evidence, outside_refunds, over_balance
from refunds.rules.ledger import Ledger
from refunds.rules.policy import PolicyValues
from refunds.rules.terms import OVERCHARGE, OrderStatus, Reason
from refunds.services.chat.tickets import report_fault
from refunds.services.money.ledger import ledger_of
from refunds.wording import explain


def conflicts_of(refund: Refund, ledger: Ledger | None = None) -> list[Reason]:
    ledger = ledger or _ledger_for(refund)
    draws = [payout.draw for payout in refund.payouts.exclude(status=Payout.Status.VOID)]
    return [*over_balance(refund.bookings, draws, ledger), *doubts_about(refund, ledger)]


def doubts_about(refund: Refund, ledger: Ledger | None = None) -> list[Reason]:
    """The conflicts that staff may waive, and have not waived yet."""
    ledger = ledger or _ledger_for(refund)
    doubts = list(against_evidence(refund.bookings, ledger, PolicyValues.model_validate(refund.policy)))
    if refund.status != Refund.Status.PAID:
        doubts += outside_refunds(ledger)
    return [doubt for doubt in doubts if doubt.key not in refund.waived]


def why_unpayable(payout: Payout) -> str:
    """Why this payout must not be sent as things stand. Empty if it may."""
    ledger = _ledger_for(payout.refund)
    # Only the bookings that this payout carries money for count: the overcharge, the order's parts, or both.
    bookings = payout.refund.bookings
    if not payout.overcharge:
        bookings = [booking for booking in bookings if booking.part != OVERCHARGE]
    if payout.overcharge == payout.amount:
        bookings = [booking for booking in bookings if booking.part == OVERCHARGE]
    return in_words([*over_balance(bookings, [payout.draw], ledger), *doubts_about(payout.refund, ledger)])


def in_words(conflicts: Iterable[Reason]) -> str:
    return " ".join(dict.fromkeys(explain("conflict", conflict) for conflict in conflicts))


def report_conflicts(*, order: Order, shop_status: OrderStatus | None = None) -> None:
    """Open a ticket for each refund that the order's records now contradict in a new way."""
    refunds = list(order.refunds.filter(status__in=Refund.HOLDING))
    if not refunds:
        if order.cancelled_here:
            _report(order, None, list(_against_free_cancellation(order, shop_status)))
        return
    # A cancellation of ours hides the shop's own status, which is the one that may contradict it.
    ledger = replace(ledger_of(order), status=shop_status or OrderStatus(order.status))
    for refund in refunds:
        _report(order, refund, conflicts_of(refund, ledger))


def _ledger_for(refund: Refund) -> Ledger:
    """Our own cancellation hides the shop's status, and that is the one that may contradict it."""
    ledger, in_shop = ledger_of(refund.order), refund.order.status_in_shop
    return replace(ledger, status=OrderStatus(in_shop)) if in_shop and refund.cancels else ledger


def _against_free_cancellation(order: Order, shop_status: OrderStatus | None) -> Iterator[Reason]:
    if shop_status == OrderStatus.DELIVERED:
        yield Reason("delivered_after_all")
    if not order.refunds.exists() and (charged := ledger_of(order).available()):
        yield Reason.of("charged_after_all", amount=order.money(charged))


def _report(order: Order, refund: Refund | None, conflicts: list[Reason]) -> None:
    prefix = f"conflict:{order.pk}:{refund.pk if refund else 0}:"
    earlier = list(order.tickets.filter(key__startswith=prefix))
    if new := [
        one for one in conflicts if not any(ticket.reports(one.code, one.about) for ticket in earlier)
    ]:
        subject = f"{refund} of {refund.money}" if refund else "The cancellation"
        report_fault(
            key=f"{prefix}{len(earlier)}",
            reason=Ticket.Reason.CONFLICT,
            summary=f"{subject} on order {order} no longer agrees with the records. {in_words(conflicts)}",
            order=order,
            refund=refund,
            conflicts=[[conflict.code, conflict.about] for conflict in new],
        )
