"""What staff need to know beside a refund or a ticket."""

from datetime import datetime
from typing import Any

from django.db.models import Q
from django.utils import timezone

from refunds.models import Conversation, Customer, Event, Order, Photo, Refund
from refunds.models.event_contents import Message, StaffMessage

_MESSAGES_SHOWN = 50


def chat_of(*conversations: Conversation | None) -> list[Event]:
    ids = [conversation.pk for conversation in conversations if conversation]
    messages = Event.objects.of(Message).filter(conversation__in=ids)
    return list(messages.order_by("-id")[:_MESSAGES_SHOWN])[::-1]


def photos_of(order: Order | None, conversation: Conversation | None) -> list[Photo]:
    about = Q(order=order) if order else Q(pk__in=[])
    return list(Photo.objects.filter(about | Q(conversation=conversation and conversation.pk)))


def history_of(customer: Customer, *, without: Refund | None = None) -> dict[str, Any]:
    refunds = Refund.objects.filter(order__customer=customer).exclude(pk=without.pk if without else 0)
    held = refunds.filter(status__in=Refund.HOLDING)
    return {
        "orders": customer.orders.count(),
        "since": customer.orders.order_by("placed_at").values_list("placed_at", flat=True).first(),
        "refunded_orders": held.values("order").distinct().count(),
        "rejected": refunds.filter(status=Refund.Status.REJECTED).count(),
        "tickets": customer.tickets.count(),
        "refunds": refunds.select_related("order").order_by("-id")[:10],
    }


def to_the_second(moment: datetime) -> str:
    """For a page's basis, where two messages of one minute must differ."""
    return f"{timezone.localtime(moment):%d %b %H:%M:%S}"


def staff_last_wrote(chat: Conversation) -> dict[str, object]:
    """For the basis of a page on which staff write to the customer."""
    if (event := chat.events.of(StaffMessage).last()) is None:
        return {"staff last wrote": "never"}
    return {"staff last wrote": f"{event.content_as(StaffMessage).user} at {to_the_second(event.created_at)}"}
