"""Moving the money. No lock or transaction is held across a call to a gateway."""

import logging
from collections.abc import Callable
from datetime import datetime, timedelta

from django.db import transaction
from django.db.models import DateTimeField, F, IntegerField, Value
from django.db.models.functions import Concat
from django.utils import timezone
from django_q.tasks import async_task

from refunds.gateways import GATEWAYS, Gateway, KeyFault, NotSent, Rejected, Statement, Transfer, Unreachable
from refunds.lanes import lane_of_gateway
from refunds.models import Order, Payment, Payout, Refund, RefundLine, Ticket
from refunds.models.prepared import Given, Prepared, PreparedUpdate, attach
from refunds.rules.errors import AlreadyDecided, NotFound
from refunds.rules.terms import SHOP_GATEWAYS, GatewayName, Remedy
from refunds.services.audit_log import SYSTEM, Actor, log
from refunds.services.chat.tickets import report_fault
from refunds.services.money.conflicts import report_conflicts, why_unpayable
from refunds.services.money.ledger import LINES, PAYMENTS
from refunds.services.money.locks import lock_order
from refunds.services.money.refunds import move, tell_news
from refunds.services.outbox import webhooks
from refunds.services.outbox.notices import clear_notice, raise_notice
from refunds.services.permissions import DECIDE, require
from refunds.shops.base import mark_of
from refunds.shops.connected import connector_named
from refunds.wording import say

logger = logging.getLogger(__name__)
Status = Payout.Status

LEASE = timedelta(seconds=90)
"""Longer than a task may run, so a payout is taken up again only once its worker is dead."""
LONGEST_PAUSE = timedelta(hours=1)
TICKET_AFTER_ATTEMPTS = 5
TICKET_AFTER_PENDING = timedelta(days=3)

_id = Given("id", IntegerField)
_PAYOUT = Prepared(Payout.objects.filter(pk=_id).select_related("refund"))
_PAYMENT_OF = Prepared(Payment.objects.select_related("order").filter(payouts=_id))
_TAKE_LEASE = PreparedUpdate(
    Payout.objects.filter(
        pk=_id, status__in=Payout.UNSETTLED, next_attempt_at__lte=Given("now", DateTimeField)
    ),
    next_attempt_at=Given("until", DateTimeField),
    attempts=F("attempts") + 1,
)
_LINES_OF_REFUND = Prepared(RefundLine.objects.filter(refund=_id))
_live = Payout.objects.exclude(status=Status.VOID).only("key", "status")
_OF_PAYMENT, _OF_REFUND = Prepared(_live.filter(payment=_id)), Prepared(_live.filter(refund=_id))


def pay(*, payout_id: int, refresh: Callable[[Order], None] = lambda order: None) -> None:
    """Drive a payout one step on. Safe to run twice, and after a crash at any point.

    `refresh` fetches the order afresh from a connected shop.
    """
    if not _take_lease(payout_id):
        return
    (payment,) = _PAYMENT_OF(id=payout_id)
    try:
        # Asking first finds what an earlier attempt sent, and refunds and disputes that we have not heard of.
        refresh(payment.order)
        reconcile(payment=payment)
    except (Rejected, Unreachable) as error:
        _note_setback(payout_id, error, was_sending=False)
        return
    if payout := _start_sending(payout_id):
        try:
            transfer = _gateway(payout.gateway).send(payout)
        except (Rejected, Unreachable) as error:
            _note_setback(payout_id, error, was_sending=True)
        else:
            with transaction.atomic():
                _record(_lock(payout_id), transfer)
            clear_notice(key=f"{payout.gateway} key")
            if transfer.notice:
                raise_notice(key=f"{payout.gateway} setting", text=transfer.notice)


def pay_queued() -> None:
    """Pay the queued payouts in this process, for scenarios and the demo, which have no worker."""
    for payout_id in Payout.objects.filter(status=Status.QUEUED).values_list("pk", flat=True):
        pay(payout_id=payout_id)


def sweep() -> None:
    """Queue every payout that no worker is attending to: lost tasks, unknown outcomes and pending refunds."""
    due = Payout.objects.filter(status__in=Payout.UNSETTLED, next_attempt_at__lte=timezone.now())
    for payout_id, gateway in due.values_list("pk", "payment__gateway"):
        async_task("refunds.tasks.pay", payout_id, cluster=lane_of_gateway(gateway))


def reconcile(*, payment: Payment) -> None:
    """Bring our records of a payment into line with the gateway's."""
    asked_at = timezone.now()
    apply_statement(payment, _gateway(payment.gateway).statement(payment), asked_at)


def queue_reconciliation(*, gateway: GatewayName, references: list[str]) -> None:
    """Act on a webhook. It only prompts us to ask, so it may come early, late or twice."""
    for payment in Payment.objects.filter(gateway=gateway, reference__in=references):
        async_task("refunds.tasks.reconcile", payment.pk, cluster=lane_of_gateway(gateway))


@transaction.atomic
def mark_paid(*, payout_id: int, by: Actor, reference: str = "") -> Payout:
    """Record that the shop has made a manual payout, or that one whose outcome was unknown was paid."""
    payout = _lock_due(payout_id, by)
    _record(payout, Transfer(Status.PAID, payout.amount, reference), by=by)
    return payout


@transaction.atomic
def mark_failed(*, payout_id: int, by: Actor, cause: str = "") -> Payout:
    """Record that the shop cannot or will not make a manual payout."""
    payout = _lock_due(payout_id, by)
    failure = f"{by} marked it as not paid. {cause}".strip()
    _record(payout, Transfer(Status.FAILED, payout.amount, failure=failure), by=by)
    return payout


def _gateway(name: str) -> Gateway:
    return connector_named(name) if name in SHOP_GATEWAYS else GATEWAYS[name]


def _lock_due(payout_id: int, by: Actor) -> Payout:
    require(by, DECIDE)
    payout = _lock(payout_id)
    if not payout.is_for_staff:
        raise AlreadyDecided(f"{payout} is not waiting for the shop: it is {payout.status}.")
    return payout


def _lock(payout_id: int) -> Payout:
    """The payout as it stands once its order is locked, with its refund and all of that order."""
    if (unlocked := _PAYOUT.first(id=payout_id)) is None:
        raise NotFound(f"There is no payout {payout_id}.")
    order = lock_order(unlocked.refund.order_id)
    (payout,), payments = _PAYOUT(id=payout_id), PAYMENTS(order=order.pk)
    attach(order, "payments", payments)
    attach(order, "lines", LINES(order=order.pk))
    attach(payout.refund, "lines", _LINES_OF_REFUND(id=payout.refund_id))
    payout.refund.order, payout.payment = order, next(one for one in payments if one.pk == payout.payment_id)
    return payout


def _take_lease(payout_id: int) -> bool:
    now = timezone.now()
    return bool(_TAKE_LEASE(id=payout_id, now=now, until=now + LEASE))


@transaction.atomic
def _start_sending(payout_id: int) -> Payout | None:
    """Check the payout once more, and commit "sending" before any money can move."""
    payout = _lock(payout_id)
    if payout.status == Status.PENDING:
        _postpone(payout, "The gateway still shows it as pending.")
    if payout.status not in Payout.UNCONFIRMED:
        return None
    if not payout.is_safe_to_repeat and _must_wait(payout):
        return None
    if obstacle := why_unpayable(payout):
        _record(payout, Transfer(Status.FAILED, payout.amount, failure=obstacle))
        return None
    if payout.attempts > TICKET_AFTER_ATTEMPTS:
        _report_stuck(payout, payout.failure or "Its worker stopped each time.")
    payout.status, payout.sent_at = Status.SENDING, payout.sent_at or timezone.now()
    payout.save(update_fields=["status", "sent_at"])
    return payout


def _must_wait(payout: Payout) -> bool:
    """For a gateway with no idempotency keys: never a second try, and one refund of an order at a time."""
    if payout.status != Status.QUEUED:
        payout.status = Status.UNKNOWN
        _postpone(payout, payout.failure or "Its worker stopped while it was being sent.")
        return True
    others = Payout.objects.filter(payment__order=payout.refund.order_id, status=Status.SENDING)
    if others.filter(next_attempt_at__gt=timezone.now()).exists():
        Payout.objects.filter(pk=payout.pk).update(attempts=F("attempts") - 1, next_attempt_at=timezone.now())
        return True
    return False


@transaction.atomic
def _note_setback(payout_id: int, error: Rejected | Unreachable, *, was_sending: bool) -> None:
    logger.warning("Payout %s: %s", payout_id, error)
    payout = _lock(payout_id)
    if payout.status not in Payout.UNSETTLED:
        return
    # A refusal to show us the payment says nothing of what an earlier attempt sent.
    if isinstance(error, Rejected) and (was_sending or payout.status == Status.QUEUED):
        _record(payout, Transfer(Status.FAILED, payout.amount, failure=str(error)))
        return
    if was_sending and isinstance(error, NotSent) and not payout.is_safe_to_repeat:
        payout.status = Status.QUEUED
    elif payout.status == Status.SENDING:
        payout.status = Status.UNKNOWN
        log(action="payout.unknown", subject=payout, by=SYSTEM, cause=error)
    if isinstance(error, KeyFault):
        _wait_for_the_key(payout, str(error))
    else:
        _postpone(payout, str(error))


def _wait_for_the_key(payout: Payout, cause: str) -> None:
    """The fault is not this payout's, so it counts as no attempt and gets no ticket of its own."""
    payout.attempts, payout.next_attempt_at, payout.failure = (
        payout.attempts - 1,
        timezone.now() + LEASE,
        cause,
    )
    payout.save()
    raise_notice(
        key=f"{payout.payment.gateway} key", text=f"{cause} Its refunds wait, and are paid once it works."
    )


def _postpone(payout: Payout, cause: str) -> None:
    now = timezone.now()
    pause = min(LONGEST_PAUSE, timedelta(seconds=10) * 2 ** min(payout.attempts, 10))
    payout.next_attempt_at, payout.failure = now + pause, cause
    payout.save()
    if payout.status == Status.PENDING:
        if payout.sent_at and now - payout.sent_at > TICKET_AFTER_PENDING:
            _report_stuck(payout, cause)
    elif payout.is_for_staff:
        summary = say(
            "for_staff.unknown_outcome", payout=_describe(payout), cause=cause, mark=mark_of(payout)
        )
        # A ticket that it got while it could not be sent at all says the wrong thing now.
        report_fault(
            key=f"unknown:{payout.pk}",
            reason=Ticket.Reason.PAYOUT_STUCK,
            summary=summary,
            order=payout.refund.order,
            refund=payout.refund,
        )
    elif payout.attempts >= TICKET_AFTER_ATTEMPTS:
        _report_stuck(payout, cause)


def _report_stuck(payout: Payout, cause: str) -> None:
    summary = f"{_describe(payout)} has not settled, and is still being tried. Do not pay it by hand. {cause}"
    _report(payout, Ticket.Reason.PAYOUT_STUCK, summary)


@transaction.atomic
def apply_statement(payment: Payment, statement: Statement, asked_at: datetime) -> None:
    order = lock_order(payment.order_id)
    # Answers overtake each other, and the one to a later question knows more.
    if (
        not Payment.objects.filter(pk=payment.pk)
        .exclude(statement_at__gt=asked_at)
        .update(statement_at=asked_at)
    ):
        return
    ours = {str(payout.key): payout.pk for payout in _OF_PAYMENT(id=payment.pk)}
    outside = 0
    for transfer in statement.transfers:
        payout = _lock(ours[transfer.key]) if transfer.key in ours else None
        # A second transfer under one of our keys counts as an outside refund.
        if payout and payout.gateway_reference in ("", transfer.reference):
            _record(payout, transfer)
        elif transfer.status != Status.FAILED:
            outside += transfer.amount
    news = {"outside_by_gateway": outside, "disputed_at_gateway": statement.disputed}
    if Payment.objects.filter(pk=payment.pk).exclude(**news).update(**news):
        log(action="payment.changed", subject=payment, by=payment.gateway, order=order, **news)
        report_conflicts(order=order)


def _record(payout: Payout, transfer: Transfer, by: Actor = SYSTEM) -> None:
    """Store what the gateway says, unless we know something later. The caller holds the lock."""
    if not _is_news(payout, transfer):
        return
    payout.status, payout.failure = transfer.status, transfer.failure
    payout.gateway_reference = transfer.reference or payout.gateway_reference
    if payout.status == Status.PAID:
        payout.paid_at = timezone.now()
    payout.save()
    log(action=f"payout.{payout.status}", subject=payout, by=by, amount=payout.money, cause=payout.failure)
    if payout.status == Status.DUE:
        webhooks.payout_due(payout)
    if payout.status == Status.FAILED:
        summary = f"{_describe(payout)} failed. Retry or withdraw the refund. {payout.failure}"
        # After a retry, the refund's ticket may still be open, with its assignee and its notes.
        earlier = payout.refund.tickets.filter(reason=Ticket.Reason.PAYOUT_FAILED, status=Ticket.Status.OPEN)
        if not earlier.update(summary=Concat("summary", Value(f"\n\n{summary}"))):
            _report(payout, Ticket.Reason.PAYOUT_FAILED, summary)
    _update_refund_status(payout.refund, by)


def _is_news(payout: Payout, transfer: Transfer) -> bool:
    """Whether the transfer moves the payout's status forward. Answers and webhooks arrive in any order."""
    match payout.status:
        case Status.PAID:
            return transfer.status == Status.FAILED
        case Status.FAILED:
            # A failure that the gateway reported is final. One that we inferred yields to its records.
            return not payout.gateway_reference and transfer.status != Status.FAILED
        case Status.HELD | Status.VOID:
            return False
        case _:
            return transfer.status != payout.status


def _update_refund_status(refund: Refund, by: Actor) -> None:
    statuses = {payout.status for payout in _OF_REFUND(id=refund.pk)}
    if Status.FAILED in statuses:
        status = Refund.Status.FAILED
    elif statuses == {Status.PAID}:
        status = Refund.Status.PAID
    else:
        status = Refund.Status.PROCESSING
    if status != refund.status:
        move(refund=refund, to=status, by=by)
        if status == Refund.Status.FAILED:
            tell_news(refund, "news.failed")
        elif status == Refund.Status.PAID and not refund.is_money:
            # Money shows on a statement. A credit's code or a parcel's number must be told.
            tell_news(refund)


def _describe(payout: Payout) -> str:
    if payout.remedy != Remedy.MONEY:
        return f"The {payout.remedy} worth {payout.money} for order {payout.refund.order}"
    return f"The payout of {payout.money} to payment {payout.payment} of order {payout.refund.order}"


def _report(payout: Payout, reason: Ticket.Reason, summary: str) -> None:
    key = f"{reason}:{payout.pk}"
    report_fault(key=key, reason=reason, summary=summary, order=payout.refund.order, refund=payout.refund)
