"""How a conversation came out, as conditions for queries."""

from django.db.models import Exists, OuterRef, Q
from django.utils import timezone

from refunds.models import ClaimRecord, Offer, Refund, Ticket
from refunds.rules.terms import Remedy
from refunds.services.chat.conversations import RETURN_WITHIN

_REFUNDS = Refund.objects.filter(conversation=OuterRef("pk"))
_GRANTED = _REFUNDS.filter(status__in=(Refund.Status.PAID, Refund.Status.PROCESSING))
_OFFERS = Offer.objects.filter(conversation=OuterRef("pk"))
_CLAIMED = Exists(ClaimRecord.objects.filter(conversation=OuterRef("pk")))
_TICKETED = Exists(Ticket.objects.filter(conversation=OuterRef("pk")).exclude(reason=Ticket.Reason.FLAGGED))
_SETTLED = (Refund.Status.PAID, Refund.Status.WITHDRAWN)

# A conversation is labelled with the first of these that holds.
OUTCOMES = {
    "waiting": ("Refund waiting", Q(Exists(_REFUNDS.filter(status__in=Refund.WAITING)))),
    "staff": ("Went to staff", Q(_TICKETED)),
    "refunded": ("Refunded", Q(Exists(_GRANTED.filter(remedy=Remedy.MONEY)))),
    "in_kind": ("Credit or replacement", Q(Exists(_GRANTED.exclude(remedy=Remedy.MONEY)))),
    "rejected": ("Rejected by staff", Q(Exists(_REFUNDS.filter(status=Refund.Status.REJECTED)))),
    "offered": ("Offer not taken", Q(Exists(_OFFERS), ~Exists(_OFFERS.filter(status=Offer.Status.ACCEPTED)))),
    "declined": ("Declined", Q(_CLAIMED, ~Exists(_REFUNDS), ~Exists(_OFFERS))),
    "none": ("No claim", Q(~_CLAIMED, ~Exists(_REFUNDS), ~_TICKETED)),
}


def old_enough_to_judge() -> Q:
    return Q(asked_at__lt=timezone.now() - RETURN_WITHIN)


def resolved_without_staff() -> Q:
    """No person took part, all money has settled, and the customer has stayed away for 48 hours."""
    return old_enough_to_judge() & Q(
        ~_TICKETED,
        ~Exists(_REFUNDS.filter(~Q(status__in=_SETTLED) | Q(decided_by__isnull=False))),
        ~Exists(_OFFERS.filter(status=Offer.Status.OPEN)),
        staff_seq=0,
        came_back=False,
    )
