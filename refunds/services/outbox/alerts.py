"""What staff are e-mailed about."""

from datetime import timedelta

from django.conf import settings
from django.utils import timezone, translation

from refunds.models import Refund, Shop, Ticket
from refunds.rules.money import Money
from refunds.services.outbox.mail import queue_mail
from refunds.services.permissions import ANSWER, DECIDE, staff_who_may
from refunds.wording import say

_CAP_WARNING = 0.8
_TOO_OLD_TO_MENTION = timedelta(days=1)


def refund_waits(refund: Refund, *, overdue: timedelta | None = None) -> None:
    name = "overdue" if overdue else "approval"
    why = " ".join(signal["text"] for signal in refund.signals)
    facts = {"refund": refund, "id": refund.pk, "amount": refund.money, "order": refund.order}
    _alert(DECIDE, name, str(refund.pk), why=why, limit=overdue, **facts)


def ticket_is_urgent(ticket: Ticket) -> None:
    facts = {"ticket": ticket, "id": ticket.pk, "reason": ticket.get_reason_display()}
    _alert(ANSWER, "urgent", str(ticket.pk), summary=ticket.summary, **facts)


def watch_daily_cap(*, total: Money, cap: Money) -> None:
    if total.minor >= cap.minor * _CAP_WARNING:
        _alert(DECIDE, "daily_cap", f"{timezone.localdate()} {cap}", total=total, cap=cap)


def sweep() -> None:
    limit = timedelta(minutes=Shop.objects.get().overdue_minutes)
    due = timezone.now() - limit
    waiting = Refund.objects.filter(status=Refund.Status.AWAITING_APPROVAL).select_related("order")
    for refund in waiting.filter(created_at__range=(due - _TOO_OLD_TO_MENTION, due)):
        refund_waits(refund, overdue=limit)


def _alert(permission: str, name: str, subject: str, **facts: object) -> None:
    if not settings.SENDS_MAIL:
        return
    with translation.override("en"):
        letter = say(f"alert.{name}", address=settings.ADDRESS, **facts)
    for user in staff_who_may(permission).exclude(email=""):
        queue_mail(key=f"{name} {subject} for {user.pk}", to=user.email, letter=letter)
