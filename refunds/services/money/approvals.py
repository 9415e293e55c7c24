"""What staff decide about refunds."""

from collections.abc import Collection, Sequence
from uuid import UUID

from django.contrib.auth.models import User
from django.db import transaction
from django.utils import timezone

from refunds.models import Payout, Refund, RefundLine
from refunds.rules import decide
from refunds.rules.errors import AlreadyDecided, Invalid, NoLongerPayable, Refused
from refunds.rules.money import share
from refunds.rules.terms import OVERCHARGE, Remedy
from refunds.services.audit_log import Actor, log
from refunds.services.chat.conversations import start_conversation
from refunds.services.chat.events import tell
from refunds.services.chat.languages import in_language_of, latest_conversation
from refunds.services.chat.staff_chat import write_to_customer
from refunds.services.money.conflicts import conflicts_of, doubts_about, in_words, why_unpayable
from refunds.services.money.history import history_of
from refunds.services.money.ledger import ledger_of
from refunds.services.money.locks import lock_daily_cap, lock_order, lock_refund
from refunds.services.money.refunds import (
    copy_refund,
    create_refund,
    hold,
    move,
    queue_payouts,
    release,
    tell_news,
)
from refunds.services.permissions import DECIDE, has_another_approver, require
from refunds.services.setup.policies import values_for
from refunds.wording import say

Status = Refund.Status


@transaction.atomic
def approve(
    *, refund_id: int, by: User, amount: int | None = None, note: str = "", despite: Collection[str] = ()
) -> Refund:
    """Release a waiting refund, or a smaller amount of it, if the records still bear it out.

    `despite` holds the keys of the doubts that the approver has seen and sets aside.
    """
    refund = lock_to_decide(by, refund_id, Status.AWAITING_APPROVAL)
    if refund.granted_by == by and has_another_approver(by):
        raise Refused(f"You granted {refund} yourself, so another approver must approve it.")
    _waive(refund, despite, by)
    if amount is not None and amount != refund.amount:
        _reduce(refund, amount, note)
    if conflicts := conflicts_of(refund):
        raise NoLongerPayable(f"{refund} cannot be approved as it stands. {in_words(conflicts)}")
    refund.decided_by, refund.decided_at, refund.note = by, timezone.now(), note.strip() or refund.note
    log(action="refund.approved", subject=refund, by=by, amount=refund.money)
    release(refund=refund, by=by)
    verdict = "reduced" if refund.amount < refund.requested else "approved"
    phrases = ["news.goodwill"] if refund.is_goodwill else [f"news.{verdict}", f"news.{refund.status}"]
    if refund.cancels:
        phrases.append("outcome.order_cancelled")
    if verdict == "reduced" or refund.is_goodwill:
        tell_news(refund, *phrases, note=refund.note)
    else:
        tell_news(refund, *phrases, remark=refund.note)
    return refund


@transaction.atomic
def reject(*, refund_id: int, by: User, reason: str, status_seen: str = "") -> Refund:
    """`status_seen` keeps a rejection from overturning an approval that has just come before it."""
    refund = lock_to_decide(by, refund_id, *(one for one in Refund.WAITING if status_seen in ("", one)))
    _overrule(refund, reason)
    refund.decided_by, refund.decided_at = by, timezone.now()
    move(refund=refund, to=Status.REJECTED, by=by)
    tell_news(refund, "news.rejected", note=reason)
    return refund


@transaction.atomic
def grant_goodwill(*, order_id: int, amount: int, reason: str, by: User, request_key: UUID) -> Refund:
    """Refund without a claim. It meets the same balances and review signals as any other refund."""
    require(by, DECIDE)
    _require_reason(reason)
    order = lock_order(order_id)
    if granted := order.refunds.filter(request_key=request_key).first():
        return granted
    lock_daily_cap(order.currency)
    policy = values_for(order)
    history = history_of(order, policy, timezone.now())
    grant = decide.goodwill(amount, reason.strip(), ledger_of(order), policy, history)
    refund = create_refund(
        order=order,
        grants=[grant],
        policy=policy,
        by=by,
        granted_by=by,
        request_key=request_key,
        note=reason.strip(),
    )
    if refund.status == Status.PROCESSING:
        tell_news(refund, "news.goodwill", note=reason)
    return refund


@transaction.atomic
def retry(*, refund_id: int, by: User, despite: Collection[str] = (), remark: str = "") -> Refund:
    """Send what failed again, under a new idempotency key."""
    refund = lock_to_decide(by, refund_id, Status.FAILED)
    _waive(refund, despite, by)
    failed = list(refund.payouts.filter(status=Payout.Status.FAILED))
    if obstacle := next(filter(None, map(why_unpayable, failed)), ""):
        raise NoLongerPayable(f"{refund} cannot be sent again. {obstacle}")
    refund.payouts.filter(status=Payout.Status.FAILED).update(status=Payout.Status.VOID)
    hold(refund=refund, draws=[payout.draw for payout in failed])
    move(refund=refund, to=Status.PROCESSING, by=by)
    queue_payouts(refund=refund)
    tell_news(refund, "news.retried", remark=remark)
    return refund


@transaction.atomic
def withdraw_failed(*, refund_id: int, by: User, reason: str) -> Refund:
    """Give up on what failed and free its balance. What was paid stays on the refund."""
    refund = lock_to_decide(by, refund_id, Status.FAILED)
    if refund.payouts.filter(status__in=(*Payout.UNSETTLED, Payout.Status.DUE)).exists():
        raise NoLongerPayable(f"Part of {refund} is still being paid. Wait until that has settled.")
    _overrule(refund, reason)
    paid = list(refund.payouts.filter(status=Payout.Status.PAID))
    unpaid = refund.order.money(refund.amount - sum(payout.amount for payout in paid))
    if paid:
        refund.payouts.filter(status=Payout.Status.FAILED).update(status=Payout.Status.VOID)
        refund.amount -= unpaid.minor
        overcharge = sum(payout.overcharge for payout in paid)
        _scale_lines(list(refund.lines.filter(part=OVERCHARGE)), overcharge)
        _scale_lines(list(refund.lines.exclude(part=OVERCHARGE)), refund.amount - overcharge)
    move(refund=refund, to=Status.PAID if paid else Status.WITHDRAWN, by=by)
    tell_news(refund, "news.withdrawn", note=reason, amount=unpaid)
    return refund


@transaction.atomic
def refund_instead(*, refund_id: int, by: User, remark: str = "") -> Refund:
    """Pay money for a replacement that has failed too, or for one or a credit that the shop cannot make."""
    refund = lock_to_decide(by, refund_id, Status.PAID, Status.FAILED)
    if not refund.can_be_refunded_instead:
        raise AlreadyDecided(f"{refund} is neither a replacement nor a credit that has failed.")
    if conflicts := conflicts_of(refund):
        raise NoLongerPayable(f"{refund} cannot be paid as it stands. {in_words(conflicts)}")
    draws = [payout.draw for payout in refund.payouts.exclude(status=Payout.Status.VOID)]
    move(refund=refund, to=Status.WITHDRAWN, by=by)
    now = timezone.now()
    money = copy_refund(
        refund=refund,
        lines=list(RefundLine.objects.filter(refund=refund)),
        draws=draws,
        remedy=Remedy.MONEY,
        status=Status.AWAITING_APPROVAL,
        signals=[{"code": "instead", "text": say("signal.instead", refund=refund, remedy=refund.remedy)}],
        decided_by_id=by.pk,
        decided_at=now,
        created_at=now,
    )
    release(refund=money, by=by)
    tell_news(money, "news.goodwill", remark=remark)
    return money


@transaction.atomic
def ask_customer(*, refund_id: int, question: str, by: User) -> None:
    """Ask about a waiting refund. The customer's next message goes to staff, and the agent keeps the chat."""
    refund = lock_to_decide(by, refund_id, Refund.Status.AWAITING_APPROVAL)
    if refund.is_proposal:
        raise Refused("The customer hears of goodwill only once it is approved. Write in their chat instead.")
    customer = refund.order.customer
    latest = latest_conversation(customer.pk)
    chat = latest or start_conversation(customer_reference=customer.reference)
    # With several orders in play, "Was the bag sealed?" would not say which is meant.
    if customer.orders.filter(refunds__status=Status.AWAITING_APPROVAL).exclude(pk=refund.order_id).exists():
        with in_language_of(chat):
            tell(conversation_id=chat.pk, text=say("news.question_waits", order=refund.order))
    write_to_customer(chat.pk, question, by)
    refund.asked_at, refund.answered_at = timezone.now(), None
    refund.save(update_fields=["asked_at", "answered_at"])
    log(action="refund.customer_asked", subject=refund, by=by)


def lock_to_decide(by: Actor, refund_id: int, *statuses: Refund.Status) -> Refund:
    require(by, DECIDE)
    refund = lock_refund(refund_id)
    if refund.status not in statuses:
        who = f" {refund.decided_by} decided it." if refund.decided_by else ""
        status = refund.get_status_display().lower()
        raise AlreadyDecided(f"{refund} is {status}, so nothing was changed.{who}")
    return refund


def _waive(refund: Refund, keys: Collection[str], by: User) -> None:
    if doubts := [doubt for doubt in doubts_about(refund) if doubt.key in keys]:
        refund.waived += [doubt.key for doubt in doubts]
        log(action="refund.doubts_waived", subject=refund, by=by, doubts=in_words(doubts))


def _require_reason(reason: str) -> None:
    if not reason.strip():
        raise Invalid({"reason": "Give a reason. The customer will read it."})


def _overrule(refund: Refund, reason: str) -> None:
    _require_reason(reason)
    # The customer cannot appeal against what they never heard of.
    refund.overruled, refund.note = not refund.is_proposal, reason.strip()


def _reduce(refund: Refund, amount: int, reason: str) -> None:
    if not 0 < amount < refund.amount:
        raise Invalid({"amount": f"Enter more than zero and at most {refund.money}."})
    if refund.remedy == Remedy.REPLACEMENT:
        raise Invalid({"amount": "A replacement is approved whole, or rejected."})
    _overrule(refund, reason)
    ledger, lines = ledger_of(refund.order, without=refund), list(refund.lines.all())
    decide.check_step(amount, ledger)
    # A refund that waits for review returns an overcharge or part of the order, never both.
    overcharge = lines[0].part == OVERCHARGE
    if amount > (left := ledger.available(overcharge=overcharge)):
        raise NoLongerPayable(f"Only {ledger.money(left)} is left to refund on this order.")
    refund.amount = amount
    _scale_lines(lines, amount)
    refund.payouts.update(status=Payout.Status.VOID)
    hold(refund=refund, draws=ledger.draw(amount, overcharge=overcharge))


def _scale_lines(lines: Sequence[RefundLine], total: int) -> None:
    for line, amount in zip(lines, share(total, [line.amount for line in lines]), strict=True):
        # Staff's amount is final, so nothing more is owed.
        line.amount, line.owed = amount, 0
    RefundLine.objects.bulk_update(lines, ["amount", "owed"])
