"""What a turn knows before any model runs. All of it belongs to the conversation's customer."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Any

from django.db.models import (
    DateTimeField,
    Exists,
    IntegerField,
    OuterRef,
    QuerySet,
    UUIDField,
    prefetch_related_objects,
)
from django.utils import timezone

from refunds.models import Conversation, Event, Offer, Order, OrderLine, Payment, Refund, Ticket, contents
from refunds.models.event_contents import CustomerMessage, Message, OfferCard
from refunds.models.prepared import Given, Prepared, attach
from refunds.models.tickets import OPEN_FRAUD_REPORT
from refunds.rules.order_data import possible_numbers
from refunds.rules.policy import PolicyValues
from refunds.services.chat.tickets import find_open_hand_off
from refunds.services.money.claims import Seen
from refunds.services.setup.policies import AllPolicies

RECENT_ORDERS = 20
RECENT_TURNS = 30

_chat = Given("conversation", UUIDField)
_before = Event.objects.filter(conversation=_chat, turn__lt=Given("seq", IntegerField)).exclude(
    type__in=(Event.Type.PROGRESS, Event.Type.READING)
)
_recent_turns = _before.order_by("-turn").values("turn").distinct()[:RECENT_TURNS]
_EARLIER = Prepared(_before.filter(turn__in=_recent_turns).order_by("turn", "seq"))
_open_offers = Offer.objects.filter(
    conversation=_chat, status=Offer.Status.OPEN, expires_at__gt=Given("now", DateTimeField)
)
_OPEN_OFFERS = Prepared(_open_offers.select_related("order").order_by("id"))
# Most turns have none of these, and one query says so.
_WHAT_IS_OPEN: Prepared[Any] = Prepared(
    Conversation.objects.filter(pk=_chat)
    .only("pk")
    .annotate(
        has_offer=Exists(_open_offers),
        has_ticket=Exists(Ticket.objects.filter(conversation=_chat, status=Ticket.Status.OPEN)),
        is_suspect=Exists(Ticket.objects.filter(OPEN_FRAUD_REPORT, customer=OuterRef("customer"))),
    )
)
_own_orders = Order.objects.filter(customer=Given("customer", IntegerField))
_ORDERS: Prepared[Any] = Prepared(
    _own_orders.annotate(has_refunds=Exists(Refund.objects.filter(order=OuterRef("pk"))))[:RECENT_ORDERS]
)
# By the time of the oldest order that was read, since a newer one may have come meanwhile.
_recent_orders = _own_orders.filter(placed_at__gte=Given("since", DateTimeField)).values("pk")
_LINES = Prepared(OrderLine.objects.filter(order__in=_recent_orders))
_PAYMENTS = Prepared(Payment.objects.filter(order__in=_recent_orders))


@dataclass(frozen=True, slots=True)
class CaseFile:
    conversation: Conversation
    message: Event
    earlier: list[Event]
    """The events of recent turns, turn by turn."""
    orders: list[Order]
    """The latest first, with any older ones that the chat names."""
    offers: list[Offer]
    """The offers that are still open."""
    ticket: Ticket | None
    is_suspect: bool
    """Whether fraud was reported in any of the customer's chats, and staff have not closed its ticket."""
    policies: dict[str, PolicyValues]
    """By order number."""

    @property
    def sent(self) -> CustomerMessage:
        return self.message.content_as(CustomerMessage)

    @property
    def text(self) -> str:
        return self.sent.text

    @property
    def last_turn(self) -> list[Event]:
        return [event for event in self.earlier if event.turn == self.earlier[-1].turn]

    @property
    def seen_offers(self) -> dict[Offer, Event]:
        """The open offers that were on the customer's screen when they wrote, each with its latest card."""
        seen = [event for event in self.earlier if event.seq < self.message.seq]
        cards = {event.content.id: event for event in seen if isinstance(event.content, OfferCard)}
        return {offer: cards[offer.pk] for offer in self.offers if offer.pk in cards}

    @property
    def refunds(self) -> list[Refund]:
        return [refund for order in self.orders for refund in order.known_refunds]

    @property
    def own_refunds(self) -> list[Refund]:
        """The refunds claimed in this chat, the latest last."""
        own = (refund for refund in self.refunds if refund.conversation_id == self.conversation.pk)
        return sorted(own, key=lambda refund: refund.pk)

    @property
    def seen(self) -> Seen:
        own = [event for event in (*self.earlier, self.message) if isinstance(event.content, CustomerMessage)]
        return Seen(self.orders, self.policies, [event.created_at for event in reversed(own)])

    def refunds_in_question(self, order_numbers: Collection[str]) -> list[Refund]:
        """The refunds on these orders, or else this chat's, or else all the customer's. The latest last."""
        if not order_numbers and self.own_refunds:
            return self.own_refunds
        meant = (one for one in self.refunds if not order_numbers or one.order.number in order_numbers)
        return sorted(meant, key=lambda refund: refund.pk)

    def order(self, number: str) -> Order | None:
        return next((order for order in self.orders if order.number == number), None)


def orders_of(conversation: Conversation) -> QuerySet[Order]:
    own = Order.objects.filter(customer=conversation.customer_id)
    return own.prefetch_related("lines", "payments", "refunds__lines")


def open_case_file(conversation: Conversation, message: Event) -> CaseFile:
    earlier = _EARLIER(conversation=conversation.pk, seq=message.seq)
    said = " ".join(content.text for content in contents([*earlier, message], Message))
    orders = _recent_orders_of(conversation)
    if len(orders) == RECENT_ORDERS:
        # There may be older orders, and the chat may name one of them.
        tokens = possible_numbers(said)[-100:]
        named = orders_of(conversation).filter(number__in={*tokens, *map(str.upper, tokens)})
        orders += [order for order in named if order not in orders]
    policies = AllPolicies()
    chat = {"conversation": conversation.pk, "now": timezone.now()}
    (row,) = _WHAT_IS_OPEN(**chat)
    return CaseFile(
        conversation=conversation,
        message=message,
        earlier=earlier,
        orders=orders,
        offers=_OPEN_OFFERS(**chat) if row.has_offer else [],
        ticket=find_open_hand_off(conversation.pk) if row.has_ticket else None,
        is_suspect=row.is_suspect,
        policies={order.number: policies.values_for(order) for order in orders},
    )


def _recent_orders_of(conversation: Conversation) -> list[Order]:
    """The first of `orders_of`, from prepared queries."""
    if not (orders := _ORDERS(customer=conversation.customer_id)):
        return []
    which = {"customer": conversation.customer_id, "since": orders[-1].placed_at}
    lines, payments = _LINES(**which), _PAYMENTS(**which)
    for order in orders:
        attach(order, "lines", [line for line in lines if line.order_id == order.pk])
        attach(order, "payments", [payment for payment in payments if payment.order_id == order.pk])
        if not order.has_refunds:
            attach(order, "refunds", [])
    prefetch_related_objects([order for order in orders if order.has_refunds], "refunds__lines")
    return orders
