"""Which waiting refund each approver gets next."""

from django.contrib.auth.models import User
from django.db import transaction
from django.db.models import Exists, F, OuterRef, Q, QuerySet
from django.utils import timezone

from refunds.models import Conversation, Refund, Shop
from refunds.services.audit_log import log
from refunds.services.chat.presence import attend, attending
from refunds.services.permissions import DECIDE, has_another_approver, require


def waiting() -> QuerySet[Refund]:
    """The refunds that await approval, each with `in_chat`: whether its customer has a chat open."""
    chat = Conversation.objects.filter(customer=OuterRef("order__customer"), present_until__gt=timezone.now())
    return Refund.objects.filter(status=Refund.Status.AWAITING_APPROVAL).annotate(in_chat=Exists(chat))


@transaction.atomic
def take_next(*, by: User, skip: int | None = None) -> Refund | None:
    """Open the oldest waiting refund that nobody else has open, customers in the chat first."""
    require(by, DECIDE)
    # Approvers take turns on this row, so that two who finish together get different cases.
    Shop.objects.select_for_update(no_key=True).get()
    taken = attending().exclude(user=by).filter(refund__isnull=False).values("refund")
    free = waiting().exclude(pk__in=taken).exclude(pk=skip or 0)
    if has_another_approver(by):
        free = free.exclude(granted_by=by)
    no_open_question = Q(asked_at=None) | Q(answered_at__isnull=False)
    refund = free.filter(no_open_question).order_by(F("in_chat").desc(), "created_at", "id").first()
    attend(user=by, refund_id=refund.pk if refund else None)
    return refund


@transaction.atomic
def review_everything(*, is_on: bool, by: User) -> None:
    require(by, DECIDE)
    Shop.objects.update(reviews_everything=is_on)
    log(action=f"shop.review_everything_{'on' if is_on else 'off'}", subject=Shop.objects.get(), by=by)
