"""What a turn knows before any model runs. All of it belongs to the conversation's customer."""

import re
from dataclasses import dataclass

from django.db.models import QuerySet
from django.utils import timezone

from refunds.models import Conversation, Event, Offer, Order, Refund, Ticket
from refunds.rules.policy import PolicyValues
from refunds.services.policies import PolicyBook
from refunds.services.tickets import open_hand_off
from refunds.wording import say

RECENT_ORDERS = 20
RECENT_TURNS = 30
_TOKEN_WITH_DIGIT = re.compile(r"[\w-]*\d[\w-]*")


@dataclass(frozen=True, slots=True)
class CaseFile:
    conversation: Conversation
    message: Event
    earlier: list[Event]
    """The events of recent turns, turn by turn."""
    orders: list[Order]
    """The latest first, with any older ones that the chat names."""
    offers: list[Offer]
    """Those still open."""
    ticket: Ticket | None
    policies: dict[str, PolicyValues]
    """By order number."""

    @property
    def text(self) -> str:
        return str(self.message.data["text"])

    @property
    def last_turn(self) -> list[Event]:
        return [event for event in self.earlier if event.turn == self.earlier[-1].turn]

    @property
    def refunds(self) -> list[Refund]:
        return [refund for order in self.orders for refund in order.refunds.all()]

    def summary(self, order: str = "") -> str:
        """The customer's last words, for a ticket."""
        said = [event.data["text"] for event in self.earlier if event.data.get("author") == "customer"]
        messages = "\n".join(f"- {text[:400]}" for text in [*said[-3:], self.text])
        return say(
            "summary.wrote", about=say("summary.about", order=order) if order else "", messages=messages
        )


def orders_of(conversation: Conversation) -> QuerySet[Order]:
    own = Order.objects.filter(customer=conversation.customer_id)
    return own.prefetch_related("lines", "payments", "refunds__lines")


def open_case_file(conversation: Conversation, message: Event) -> CaseFile:
    before = conversation.events.filter(turn__lt=message.seq).exclude(type=Event.Type.PROGRESS)
    # An early message cannot have too many turns behind it.
    if message.seq > RECENT_TURNS:
        turns = before.order_by("-turn").values_list("turn", flat=True).distinct()[:RECENT_TURNS]
        before = before.filter(turn__in=list(turns))
    earlier = list(before.order_by("turn", "seq"))
    said = " ".join(event.data["text"] for event in (*earlier, message) if event.type == Event.Type.MESSAGE)
    orders = list(orders_of(conversation)[:RECENT_ORDERS])
    if len(orders) == RECENT_ORDERS:
        tokens = _TOKEN_WITH_DIGIT.findall(said)[-100:]
        named = orders_of(conversation).filter(number__in={*tokens, *map(str.upper, tokens)})
        orders += [order for order in named if order not in orders]
    policies = PolicyBook()
    offers = conversation.offers.filter(status=Offer.Status.OPEN, expires_at__gt=timezone.now())
    return CaseFile(
        conversation=conversation,
        message=message,
        earlier=earlier,
        orders=orders,
        offers=list(offers.select_related("order")),
        ticket=open_hand_off(conversation.pk),
        policies={order.number: policies.values_for(order) for order in orders},
    )
