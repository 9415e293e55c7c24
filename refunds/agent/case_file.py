"""What a turn knows before any model runs. All of it belongs to the conversation's customer."""

from collections.abc import Collection
from dataclasses import dataclass

from django.db.models import QuerySet
from django.utils import timezone

from refunds.models import Conversation, Event, Offer, Order, Refund, Ticket, contents
from refunds.models.event_contents import CustomerMessage, Message, OfferCard
from refunds.rules.order_data import possible_numbers
from refunds.rules.policy import PolicyValues
from refunds.services.chat.tickets import find_open_hand_off
from refunds.services.setup.policies import AllPolicies

RECENT_ORDERS = 20
RECENT_TURNS = 30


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
        return [refund for order in self.orders for refund in order.refunds.all()]

    @property
    def own_refunds(self) -> list[Refund]:
        """The refunds claimed in this chat, the latest last."""
        own = (refund for refund in self.refunds if refund.conversation_id == self.conversation.pk)
        return sorted(own, key=lambda refund: refund.pk)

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
    left_out = (Event.Type.PROGRESS, Event.Type.READING)
    before = conversation.events.filter(turn__lt=message.seq).exclude(type__in=left_out)
    # An early message cannot have too many turns behind it.
    if message.seq > RECENT_TURNS:
        turns = before.order_by("-turn").values_list("turn", flat=True).distinct()[:RECENT_TURNS]
        before = before.filter(turn__in=list(turns))
    earlier = list(before.order_by("turn", "seq"))
    said = " ".join(content.text for content in contents([*earlier, message], Message))
    orders = list(orders_of(conversation)[:RECENT_ORDERS])
    if len(orders) == RECENT_ORDERS:
        # There may be older orders, and the chat may name one of them.
        tokens = possible_numbers(said)[-100:]
        named = orders_of(conversation).filter(number__in={*tokens, *map(str.upper, tokens)})
        orders += [order for order in named if order not in orders]
    policies = AllPolicies()
    offers = conversation.offers.filter(status=Offer.Status.OPEN, expires_at__gt=timezone.now())
    return CaseFile(
        conversation=conversation,
        message=message,
        earlier=earlier,
        orders=orders,
        offers=list(offers.select_related("order").order_by("id")),
        ticket=find_open_hand_off(conversation.pk),
        policies={order.number: policies.values_for(order) for order in orders},
    )
