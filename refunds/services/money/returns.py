"""A return after it is granted: its goods come back, in whole or in part, or it is chased and lapses."""

from collections.abc import Mapping
from copy import copy
from datetime import timedelta

from django.db import transaction
from django.db.models import Q
from django.utils import timezone

from refunds.models import Payout, Refund, RefundLine, Ticket
from refunds.rules.errors import Invalid
from refunds.rules.ledger import Draw
from refunds.rules.money import fill, fraction_of
from refunds.services.audit_log import SYSTEM, Actor, log
from refunds.services.chat.languages import in_customers_language
from refunds.services.money.approvals import lock_to_decide
from refunds.services.money.conflicts import conflicts_of, in_words, report_conflicts
from refunds.services.money.ledger import ledger_of
from refunds.services.money.locks import lock_refund
from refunds.services.money.refunds import announce, copy_refund, hold, move, release, tell_news
from refunds.wording import say
from refunds.wording.items import item_names

Status = Refund.Status

LAPSES_AFTER_REMINDER = timedelta(days=14)


@transaction.atomic
def receive_goods(
    *, refund_id: int, by: Actor, units: Mapping[str, int] | None = None, remark: str = ""
) -> Refund:
    """Pay a return, now that its goods are back. `units` says how many came of each part, if not all."""
    refund = lock_to_decide(by, refund_id, Status.AWAITING_RETURN)
    rest = None if units is None else _split_off_the_rest(refund, units)
    refund.goods_received_at = timezone.now()
    log(action="refund.goods_received", subject=refund, by=by)
    if conflicts := conflicts_of(refund):
        refund.signals += [{"code": "contradicted", "text": in_words(conflicts)}]
        move(refund=refund, to=Status.AWAITING_APPROVAL, by=by)
        tell_news(refund, "news.received_for_review", remark=remark)
    else:
        release(refund=refund, by=by)
        tell_news(refund, "news.received", remark=remark)
    if rest:
        report_conflicts(order=refund.order)
        announce(refund=rest)
        _tell(rest, "return.rest")
    return refund


def sweep() -> None:
    """Remind customers once of goods that are past their last day, and then let the return lapse."""
    overdue = Refund.objects.filter(status=Status.AWAITING_RETURN, return_by__lt=timezone.localdate())
    waited = Q(chased_at=None) | Q(chased_at__lt=timezone.now() - LAPSES_AFTER_REMINDER)
    # Whoever is talking to staff may be showing that the goods were sent.
    due = overdue.filter(waited).exclude(order__customer__tickets__status=Ticket.Status.OPEN)
    for refund_id, chased_at in due.values_list("pk", "chased_at"):
        with transaction.atomic():
            refund = lock_refund(refund_id)
            if (refund.status, refund.chased_at) == (Status.AWAITING_RETURN, chased_at):
                _chase_or_lapse(refund)


def _chase_or_lapse(refund: Refund) -> None:
    if refund.chased_at:
        move(refund=refund, to=Status.WITHDRAWN, by=SYSTEM)
        _tell(refund, "return.lapsed")
        return
    refund.chased_at = timezone.now()
    refund.save(update_fields=["chased_at"])
    log(action="refund.chased", subject=refund, by=SYSTEM)
    _tell(refund, "return.chased", day=timezone.localdate(refund.chased_at + LAPSES_AFTER_REMINDER))


def _split_off_the_rest(refund: Refund, came: Mapping[str, int]) -> Refund | None:
    """Leave on the refund what came, and return a new one that waits for the rest, if there is any."""
    lines = list(RefundLine.objects.filter(refund=refund))
    _check_units(lines, came)
    if all(came.get(line.part, 0) == line.units for line in lines):
        return None
    step = ledger_of(refund.order).step
    # The delivery fee has no units. It goes back only with the last of the goods.
    rest = [_take_from(line, came.get(line.part, 0), step) for line in lines]
    received = sum(line.amount for line in lines)
    if not 0 < received < refund.amount:
        raise Invalid(
            {"units": "All of the money is on one side of this. Receive the goods whole, or reject."}
        )
    RefundLine.objects.bulk_update(lines, ["units", "amount", "owed"])
    RefundLine.objects.filter(refund=refund, units=0).delete()

    held = [payout.draw for payout in refund.payouts.filter(status=Payout.Status.HELD)]
    pairs = list(zip(held, fill(received, [draw.amount for draw in held]), strict=True))
    refund.payouts.update(status=Payout.Status.VOID)
    hold(refund=refund, draws=[Draw(draw.reference, taken) for draw, taken in pairs if taken])
    refund.requested -= refund.amount - received
    refund.amount = received
    return copy_refund(
        refund=refund,
        lines=[line for line in rest if line.units or line.amount],
        draws=[Draw(draw.reference, draw.amount - taken) for draw, taken in pairs if taken < draw.amount],
        rest_of_id=refund.rest_of_id or refund.pk,
    )


def _check_units(lines: list[RefundLine], came: Mapping[str, int]) -> None:
    expected = {line.part: line for line in lines if line.units}
    for part, units in came.items():
        if part not in expected:
            raise Invalid({"units": f"The return has no {part!r}. It has {', '.join(expected)}."})
        if units > (line := expected[part]).units:
            raise Invalid({"units": f"Only {line.units} of {line.name} are to come back."})
    if not any(came.values()):
        raise Invalid({"units": "Say how many have come back."})


def _take_from(line: RefundLine, kept: int, step: int) -> RefundLine:
    """Cut the line down to this many units, and return what is cut off."""
    rest = copy(line)
    line.amount = fraction_of(line.amount, kept, line.units, step) if kept else 0
    line.owed = fraction_of(line.owed, kept, line.units, step) if kept else 0
    line.units = kept
    rest.amount, rest.owed, rest.units = rest.amount - line.amount, rest.owed - line.owed, rest.units - kept
    return rest


def _tell(refund: Refund, phrase: str, **values: object) -> None:
    with in_customers_language(refund.order.customer_id):
        items = item_names(refund.lines.all())
        news = say(phrase, items=items, order=refund.order, reference=refund.return_reference, **values)
    announce(refund=refund, news=news)
