"""Checking promises 1, 4 and 5 of docs/architecture.md, by sums that share no code with the rules."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from django.db import transaction
from django.utils import timezone

from refunds.models import Order, Payout, Refund, SandboxRefund
from refunds.rules.terms import OVERCHARGE, GatewayName, PaymentStatus
from refunds.services.money.payouts import LONGEST_PAUSE

NEVER_MORE, A_PERSON_DECIDES, PAID_ONCE = "never more than was paid", "a person decides", "paid once"

_IN_FLIGHT = {*Payout.UNSETTLED, Payout.Status.DUE}
_PAYOUTS_BY_STATUS = {
    Refund.Status.AWAITING_APPROVAL: {Payout.Status.HELD},
    Refund.Status.AWAITING_RETURN: {Payout.Status.HELD},
    Refund.Status.PROCESSING: {*_IN_FLIGHT, Payout.Status.PAID},
    Refund.Status.PAID: {Payout.Status.PAID},
    Refund.Status.FAILED: {*_IN_FLIGHT, Payout.Status.PAID, Payout.Status.FAILED},
}


@dataclass(frozen=True, slots=True)
class Finding:
    promise: str
    order: str
    text: str
    has_ticket: bool = False
    """The shop's records changed after the refund was decided, and staff were told. That is no breach."""


def audit() -> list[Finding]:
    orders = Order.objects.filter(pk__in=Refund.objects.values("order")).order_by("id")
    findings = []
    for order_id in orders.values_list("pk", flat=True):
        findings += _audit_order(order_id)
    for row in SandboxRefund.objects.exclude(key__in=Payout.objects.values("key")):
        findings.append(Finding(PAID_ONCE, row.order, f"The sandbox paid {row}, which no payout asked for."))
    return findings


@transaction.atomic
def _audit_order(order_id: int) -> list[Finding]:
    # The lock gives one consistent view of an order while refunds go on elsewhere.
    related = ("lines", "payments", "tickets", "refunds__lines", "refunds__payouts__payment")
    order = Order.objects.select_for_update(no_key=True).prefetch_related(*related).get(pk=order_id)
    # The rest of a return is a later row, but was decided with its first part.
    refunds = sorted(order.refunds.all(), key=lambda refund: refund.created_at)
    holding = [refund for refund in refunds if refund.status in Refund.HOLDING]
    return [
        *_over_what_was_paid(order, holding),
        *(Finding(A_PERSON_DECIDES, order.number, text) for text in _unreviewed(holding)),
        *(Finding(PAID_ONCE, order.number, text) for refund in refunds for text in _misbooked(order, refund)),
        *(Finding(PAID_ONCE, order.number, text) for text in _against_sandbox(order, refunds)),
    ]


def _over_what_was_paid(order: Order, holding: list[Refund]) -> Iterator[Finding]:
    # For each part or payment, what each refund takes of it.
    booked, units, drawn = (defaultdict[str, Counter[int]](Counter) for _ in range(3))
    for refund in holding:
        for line in refund.lines.all():
            booked[line.part][refund.pk] += line.amount
            units[line.part][refund.pk] += line.booking.whole_units
        for payout in _live(refund):
            drawn[payout.payment.reference][refund.pk] += payout.amount

    def finding(text: str, taken: Counter[int], about: str, *codes: str) -> Finding:
        """It is excused only if staff were told of this very conflict, for each refund that has a share."""
        told = {
            one.refund_id for one in order.tickets.all() if any(one.reports(code, about) for code in codes)
        }
        return Finding(NEVER_MORE, order.number, text, has_ticket=told.issuperset(+taken))

    captured = sum(pay.amount for pay in order.payments.all() if pay.status == PaymentStatus.CAPTURED)
    paid = {f"line:{line.reference}": line.paid for line in order.lines.all()} | order.fees
    paid[OVERCHARGE] = max(0, captured - order.total)
    for part, taken in booked.items():
        if taken.total() > (limit := paid.get(part, 0)):
            refunded = order.money(taken.total())
            text = f"{refunded} is refunded on {part}, for which {order.money(limit)} was paid."
            yield finding(text, taken, part, "part_exceeded", "overcharge_gone")
    for bought in order.lines.all():
        part = f"line:{bought.reference}"
        if (count := units[part].total()) > bought.quantity:
            text = f"{count} units of {bought.name} are refunded, and {bought.quantity} were bought."
            yield finding(text, units[part], part, "line_changed")
    for payment in order.payments.all():
        limit = payment.amount - payment.outside if payment.status == PaymentStatus.CAPTURED else 0
        if (taken := drawn[payment.reference]).total() > max(0, limit):
            text = (
                f"{order.money(taken.total())} is drawn on payment {payment}, which has {order.money(limit)}."
            )
            yield finding(text, taken, payment.reference, "payment_status", "payment_exceeded")


def _unreviewed(holding: list[Refund]) -> Iterator[str]:
    # Overcharges (True) and the order's own parts (False) each count towards the limit by themselves.
    totals: Counter[bool] = Counter()
    for refund in holding:
        kinds = {line.part == OVERCHARGE for line in refund.lines.all()}
        for line in refund.lines.all():
            totals[line.part == OVERCHARGE] += line.amount
        if refund.status == Refund.Status.AWAITING_APPROVAL or refund.decided_by_id:
            continue
        limits = refund.policy["limits"]
        if refund.signals or limits is None:
            yield f"{refund} needed review, and nobody approved it."
        elif any(totals[kind] > limits["review_above"] for kind in kinds):
            yield f"{refund} took the order past the limit, and nobody approved it."


def _misbooked(order: Order, refund: Refund) -> Iterator[str]:
    payouts = _live(refund)
    statuses = {payout.status for payout in payouts}
    if not statuses <= _PAYOUTS_BY_STATUS.get(Refund.Status(refund.status), set()):
        yield f"{refund} is {refund.status}, but its payouts are {', '.join(sorted(statuses))}."
    if refund.status not in Refund.HOLDING:
        return
    sums = {sum(line.amount for line in refund.lines.all()), sum(payout.amount for payout in payouts)}
    if sums != {refund.amount}:
        yield f"The lines or payouts of {refund} do not add up to its {refund.money}."
    if any(payout.remedy != refund.remedy for payout in payouts):
        yield f"{refund} is to be made good as {refund.remedy}, and a payout of it is not."
    if refund.status == Refund.Status.PROCESSING and not statuses & _IN_FLIGHT:
        yield f"{refund} is processing, but nothing is being paid."
    if not any(ticket.refund_id == refund.pk for ticket in order.tickets.all()):
        if refund.status == Refund.Status.FAILED:
            yield f"{refund} failed, and has no ticket."
        cutoff = timezone.now() - LONGEST_PAUSE
        if any(payout.status in Payout.UNSETTLED and payout.next_attempt_at < cutoff for payout in payouts):
            yield f"{refund} has waited over an hour for a worker, and has no ticket."


def _against_sandbox(order: Order, refunds: list[Refund]) -> Iterator[str]:
    books = dict(SandboxRefund.objects.filter(order=order.number).values_list("key", "amount"))
    for payout in (payout for refund in refunds for payout in refund.payouts.all()):
        is_paid = payout.status == Payout.Status.PAID and payout.gateway == GatewayName.SANDBOX
        if payout.key in books and (payout.status not in Payout.SENT or books[payout.key] != payout.amount):
            paid = order.money(books[payout.key])
            yield f"{payout} is {payout.status} for {payout.money}, but the sandbox paid {paid}."
        elif is_paid and payout.key not in books:
            yield f"{payout} is marked paid, but the sandbox has no record of it."


def _live(refund: Refund) -> list[Payout]:
    return [payout for payout in refund.payouts.all() if payout.status != Payout.Status.VOID]
