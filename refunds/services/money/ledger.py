"""Reading an order's records into the values that the rules take."""

from dataclasses import replace
from typing import Any

from django.db.models import F, IntegerField

from refunds.gateways import common_step
from refunds.models import Order, OrderLine, Payout, Refund, RefundLine
from refunds.models import Payment as PaymentRow
from refunds.models.prepared import Given, Prepared
from refunds.rules.ledger import Draw, Ledger, Line, Payment
from refunds.rules.terms import OrderStatus, Remedy

_order = Given("order", IntegerField)
_REFUNDS = Prepared(Refund.objects.filter(order=_order).only("status", "remedy"))
_REFUND_LINES = Prepared(RefundLine.objects.filter(refund__order=_order))
_PAYOUTS: Prepared[Any] = Prepared(
    Payout.objects.filter(refund__order=_order)
    .exclude(status=Payout.Status.VOID)
    .only("refund", "amount", "overcharge")
    .annotate(reference=F("payment__reference"))
)
LINES = Prepared(OrderLine.objects.filter(order=_order))
PAYMENTS = Prepared(PaymentRow.objects.filter(order=_order))


def ledger_of(order: Order, *, without: Refund | None = None) -> Ledger:
    refunds = _REFUNDS(order=order.pk)
    holding = {one.pk: (one.status, one.remedy) for one in refunds if one.status in Refund.HOLDING}
    if without:
        holding.pop(without.pk, None)
    if not holding:
        return unrefunded_ledger(order)
    booked = [line for line in _REFUND_LINES(order=order.pk) if line.refund_id in holding]
    payouts = [payout for payout in _PAYOUTS(order=order.pk) if payout.refund_id in holding]
    in_review = {pk for pk, (status, _) in holding.items() if status == Refund.Status.AWAITING_APPROVAL}
    sent_again = {pk for pk, kind in holding.items() if kind == (Refund.Status.PAID, Remedy.REPLACEMENT)}
    return replace(
        unrefunded_ledger(order),
        bookings=tuple(line.booking for line in booked),
        unapproved=tuple(line.booking for line in booked if line.refund_id in in_review),
        replaced=tuple(line.booking for line in booked if line.refund_id in sent_again),
        draws=tuple(Draw(payout.reference, payout.amount, payout.overcharge) for payout in payouts),
    )


def unrefunded_ledger(order: Order) -> Ledger:
    """The order's ledger as if we had made no refund on it."""
    payments = list(order.payments.all())
    return Ledger(
        currency=order.currency,
        status=OrderStatus(order.status),
        as_of=min(order.as_of, order.received_at),
        placed_at=order.placed_at,
        promised_at=order.promised_at,
        delivered_at=order.delivered_at,
        shipped_at=order.shipped_at,
        in_transit=order.is_in_transit,
        cancelled_by=order.cancelled_by,
        lines=tuple(
            Line(
                line.reference,
                line.name,
                line.quantity,
                line.paid,
                line.missing,
                line.refundable,
                line.unsent,
                line.returnable,
                line.needs_review,
                line.refunded,
            )
            for line in order.lines.all()
        ),
        fees=order.fees,
        payments=tuple(Payment(pay.reference, pay.standing, pay.amount, pay.outside) for pay in payments),
        step=common_step((payment.gateway for payment in payments), order.currency),
    )
