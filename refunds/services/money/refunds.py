"""Creating a refund, and moving it from status to status. Callers hold the order's lock."""

from collections.abc import Iterable, Sequence
from datetime import timedelta
from typing import Any
from uuid import uuid4

from django.conf import settings
from django.utils import timezone, translation
from django_q.tasks import async_task

from refunds.lanes import Lane, lane_of_gateway
from refunds.models import Order, Payout, Refund, RefundLine, Shop, Ticket
from refunds.models.prepared import attach, insert
from refunds.rules.conflicts import outside_refunds
from refunds.rules.grants import Grant
from refunds.rules.ledger import Draw
from refunds.rules.policy import PolicyValues
from refunds.rules.terms import CANCELLING_RULES, Bearer, OrderStatus, Rule
from refunds.services.audit_log import SYSTEM, Actor, entry, log, log_all
from refunds.services.chat.events import append, tell
from refunds.services.chat.languages import in_customers_language, in_language_of, latest_conversation
from refunds.services.chat.presence import mail_unless_seen
from refunds.services.chat.tickets import close_settled
from refunds.services.money.history import automatic_today
from refunds.services.money.ledger import ledger_of
from refunds.services.outbox import alerts, webhooks
from refunds.services.outbox.mail import queue_mail
from refunds.wording import explain, say
from refunds.wording.cards import receipt_card
from refunds.wording.items import item_names
from refunds.wording.status import how_to_return, refund_status

Status = Refund.Status

_SETTLED_WITH_THE_REFUND = (
    Ticket.Reason.PAYOUT_FAILED,
    Ticket.Reason.PAYOUT_STUCK,
    Ticket.Reason.REPLACEMENT,
)
_NEED_MORE = (Rule.RETURN, *CANCELLING_RULES)
"""Before such a refund is paid, its goods must come back, or its order be cancelled."""
_MOVES = {
    Status.AWAITING_APPROVAL: {Status.AWAITING_RETURN, Status.PROCESSING, Status.REJECTED, Status.WITHDRAWN},
    Status.AWAITING_RETURN: {Status.AWAITING_APPROVAL, Status.PROCESSING, Status.REJECTED, Status.WITHDRAWN},
    Status.PROCESSING: {Status.PAID, Status.FAILED},
    # Only a replacement is withdrawn once it is sent, when staff refund it instead.
    Status.PAID: {Status.FAILED, Status.WITHDRAWN},
    Status.FAILED: {Status.PROCESSING, Status.PAID, Status.WITHDRAWN},
}


def lines_of(grants: Iterable[Grant]) -> list[dict[str, Any]]:
    lines = []
    for grant in grants:
        evidence = _evidence(grant)
        lines += [vars(booking) | evidence for booking in grant.bookings]
    return lines


def _evidence(grant: Grant) -> dict[str, str]:
    """The grant's evidence in English for staff, and in the customer's language if that differs."""
    english = translated = explain("evidence", grant.evidence)
    if translation.get_language() != "en":
        with translation.override("en"):
            english = explain("evidence", grant.evidence)
    return {"evidence": english} | ({"translated_evidence": translated} if translated != english else {})


def create_refund(
    *, order: Order, grants: Sequence[Grant], policy: PolicyValues, by: Actor, **origin: Any
) -> Refund:
    """Record grants as a refund that holds its balance, and take it as far as it can go unreviewed."""
    amount = sum(grant.amount for grant in grants)
    signals = {explain("signal", signal): signal.code for grant in grants for signal in grant.signals}
    is_ready = not signals and not any(one.rule in _NEED_MORE for grant in grants for one in grant.bookings)
    refund = Refund(
        order=order,
        status=Status.PROCESSING if is_ready else Status.AWAITING_APPROVAL,
        amount=amount,
        requested=amount,
        currency=order.currency,
        is_test=order.is_test,
        policy=policy.model_dump(mode="json"),
        signals=[{"code": code, "text": text} for text, code in signals.items()],
        # An outside refund that is known by now is among the signals.
        waived=[doubt.key for doubt in outside_refunds(ledger_of(order))] if signals else [],
        **origin,
    )
    insert([refund])
    lines = insert(
        RefundLine(refund=refund, borne_by=policy.borne_by.get(line["problem"], Bearer.SHOP), **line)
        for line in lines_of(grants)
    )
    attach(refund, "lines", lines)
    draws = [draw for grant in grants for draw in grant.draws]
    payouts = hold(
        refund=refund, draws=draws, status=Payout.Status.QUEUED if is_ready else Payout.Status.HELD
    )
    facts = {"order": order, "amount": refund.money, "remedy": refund.remedy_in_kind}
    created = entry(action="refund.created", subject=refund, by=by, **facts)
    if is_ready:
        # What `release` would do, but written once. This is the way of most refunds.
        log_all(created, entry(action="refund.processing", subject=refund, by=by, amount=refund.money))
        webhooks.about_refund("refund.decided", refund)
        announce(refund=refund)
        _queue_tasks(payouts)
    elif signals:
        log_all(created)
        announce(refund=refund)
        alerts.refund_waits(refund)
    else:
        log_all(created)
        release(refund=refund, by=by)
    if not signals and policy.limits and settings.SENDS_MAIL and not refund.is_test:
        total = automatic_today(order, refund.created_at)
        alerts.watch_daily_cap(total=order.money(total), cap=order.money(policy.limits.daily_cap))
    return refund


def hold(
    *, refund: Refund, draws: Sequence[Draw], status: Payout.Status = Payout.Status.HELD
) -> list[Payout]:
    """Set the amount aside, in one payout for each payment that it draws on."""
    payouts = []
    for payment in refund.order.payments.all():
        if own := [draw for draw in draws if draw.reference == payment.reference]:
            amount, overcharge = sum(draw.amount for draw in own), sum(draw.overcharge for draw in own)
            payouts.append(
                Payout(
                    refund=refund,
                    payment=payment,
                    status=status,
                    remedy=refund.remedy,
                    amount=amount,
                    overcharge=overcharge,
                )
            )
    return insert(payouts)


def release(*, refund: Refund, by: Actor) -> None:
    """Send a refund that has passed review on to its payout, or to wait for the goods."""
    if refund.cancels:
        cancel_order(order=refund.order, by=by)
    if refund.needs_goods:
        _await_goods(refund, by)
    else:
        move(refund=refund, to=Status.PROCESSING, by=by)
        queue_payouts(refund=refund)


def _await_goods(refund: Refund, by: Actor) -> None:
    policy = PolicyValues.model_validate(refund.policy)
    # Nobody is held to a last day who was not told where to send the goods.
    if policy.return_address:
        refund.return_by = timezone.localdate() + timedelta(days=policy.send_back_days)
    move(refund=refund, to=Status.AWAITING_RETURN, by=by)
    customer = refund.order.customer
    with in_customers_language(customer.pk):
        items = item_names(refund.lines.all())
        how = "\n\n".join([refund_status([refund]), *how_to_return(refund)])
        letter = say("mail.return", shop=Shop.objects.get(), order=refund.order, items=items, how=how)
    queue_mail(key=f"return {refund.pk}", to=customer.email, letter=letter)


def copy_refund(
    *, refund: Refund, lines: Sequence[RefundLine], draws: Sequence[Draw], **changes: Any
) -> Refund:
    """Make a refund like this one, for lines and draws that it has given up."""
    fields = {field.attname: getattr(refund, field.attname) for field in Refund._meta.concrete_fields}
    amount = sum(line.amount for line in lines)
    twin = Refund.objects.create(**fields | {"id": None, "amount": amount, "requested": amount} | changes)
    for line in lines:
        line.pk, line.refund = None, twin
    RefundLine.objects.bulk_create(lines)
    hold(refund=twin, draws=draws)
    log(action="refund.created", subject=twin, by=SYSTEM, order=twin.order, amount=twin.money, out_of=refund)
    return twin


def queue_payouts(*, refund: Refund) -> None:
    held = Payout.objects.filter(refund=refund, status=Payout.Status.HELD)
    _queue_tasks(list(held.select_related("payment")))
    held.update(status=Payout.Status.QUEUED, next_attempt_at=timezone.now())


def _queue_tasks(payouts: Sequence[Payout]) -> None:
    """The broker is this database, so the tasks commit or roll back with the refund."""
    by_lane: dict[Lane, list[int]] = {}
    for payout in payouts:
        by_lane.setdefault(lane_of_gateway(payout.payment.gateway), []).append(payout.pk)
    for lane, payout_ids in by_lane.items():
        async_task("refunds.tasks.pay", *payout_ids, cluster=lane)


def cancel_order(*, order: Order, by: Actor) -> None:
    order.status, order.cancelled_here = OrderStatus.CANCELLED, True
    order.cancelled_by = order.cancelled_by or "customer"
    order.to_cancel_since = timezone.now() if order.shop_id else None
    order.save(update_fields=["status", "cancelled_here", "cancelled_by", "to_cancel_since"])
    if order.shop_id:
        async_task("refunds.tasks.cancel_in_shop", order.pk, cluster=Lane.SHOP)
    log(action="order.cancelled", subject=order, by=by, number=order.number)
    webhooks.order_cancelled(order)


def move(*, refund: Refund, to: Refund.Status, by: Actor) -> None:
    if to not in _MOVES.get(Status(refund.status), ()):
        raise RuntimeError(f"{refund} cannot go from {refund.status} to {to}.")
    was_waiting, refund.status = refund.status in Refund.WAITING, to
    refund.save()
    if to in (Status.PAID, Status.FAILED):
        webhooks.about_refund(f"refund.{to}", refund)
    elif (was_waiting and to != Status.AWAITING_APPROVAL) or to == Status.WITHDRAWN:
        webhooks.about_refund("refund.decided", refund)
    if to in (Status.PAID, Status.WITHDRAWN):
        close_settled(refund=refund, reasons=_SETTLED_WITH_THE_REFUND)
    if to not in Refund.HOLDING:
        refund.payouts.update(status=Payout.Status.VOID)
    log(action=f"refund.{to}", subject=refund, by=by, amount=refund.money, remedy=refund.remedy_in_kind)
    announce(refund=refund)
    if to == Status.AWAITING_APPROVAL:
        alerts.refund_waits(refund)


def announce(*, refund: Refund, news: str = "") -> None:
    """Post the refund's receipt, or news of it, where it was claimed and in the customer's latest chat."""
    if refund.is_proposal:
        return
    latest = latest_conversation(refund.order.customer_id)
    chats = list(filter(None, dict.fromkeys([refund.conversation_id, latest.pk if latest else None])))
    if not news:
        with in_language_of(latest):
            card = receipt_card(refund)
        for chat in chats:
            append(chat, card)
    elif events := [tell(conversation_id=chat, text=news) for chat in chats]:
        mail_unless_seen(event=max(events, key=lambda event: event.conversation.present_until))
    else:
        letter = say("mail.news", shop=Shop.objects.get(), news=news)
        queue_mail(key=f"news {uuid4()}", to=refund.order.customer.email, letter=letter)


def tell_news(refund: Refund, *phrases: str, note: str = "", remark: str = "", **values: object) -> None:
    """Tell the customer what has become of their refund, in these phrases.

    `note` is staff's reason for a decision, and `remark` what they wrote beside a step that needs none.
    """
    requested = refund.order.money(refund.requested)
    values = {"amount": refund.money, "requested": requested, "order": refund.order} | values
    with in_customers_language(refund.order.customer_id):
        # The phrases speak of money, so credit and replacements are told by their status.
        sentences = (
            [say(phrase, **values) for phrase in phrases] if refund.is_money else [refund_status([refund])]
        )
        if note.strip():
            sentences.append(say("news.reason", note=note.strip()))
        if remark.strip():
            sentences.append(say("news.remark", note=remark.strip()))
    announce(refund=refund, news=" ".join(sentences))
