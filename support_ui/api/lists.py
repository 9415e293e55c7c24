"""The routes that list records, oldest first."""

from collections.abc import Sequence
from typing import Any, TypeVar

from django.core.exceptions import ValidationError
from django.db.models import Model, Q, QuerySet
from drf_spectacular.utils import extend_schema
from rest_framework.generics import ListAPIView
from rest_framework.pagination import CursorPagination
from rest_framework.request import Request
from rest_framework.response import Response

from refunds.models import Conversation, Payout, Refund, Ticket
from refunds.models.refunds import in_return
from refunds.rules.errors import Invalid
from refunds.rules.order_data import plain_number
from refunds.rules.terms import Remedy
from refunds.rules.validation import parse
from refunds.services.chat.conversations import start_conversation
from refunds.services.orders.feed import refresh_orders_unless_crowded
from support_ui.api import bodies
from support_ui.api.serializers import (
    ConversationSerializer,
    PayoutSerializer,
    RefundSerializer,
    TicketSerializer,
)
from support_ui.chat.tokens import token_for

M = TypeVar("M", bound=Model)


class ById(CursorPagination):
    ordering = "id"
    page_size = 200

    def paginate_queryset(self, *args: Any, **kwargs: Any) -> Any:
        try:
            return super().paginate_queryset(*args, **kwargs)
        except (ValueError, ValidationError):
            raise Invalid({"cursor": "Take it from a page's `next`."}) from None


class ByStart(ById):
    ordering = "started_at"


class FilteredList(ListAPIView[M]):
    pagination_class = ById
    subject: str
    filters: dict[str, str]
    """The lookup for each query parameter."""
    statuses: Sequence[str] = ()

    def filter_queryset(self, queryset: QuerySet[M, Any]) -> QuerySet[M, Any]:
        for name, value in self.request.query_params.dict().items():
            if name in self.filters:
                queryset = queryset.filter(self.condition(name, str(value)))
            elif name != "cursor":
                # Ignoring a misspelt filter would answer with every customer's records.
                raise Invalid({name: f"There is no such filter. There are: {', '.join(self.filters)}."})
        return queryset

    def condition(self, name: str, value: str) -> Q:
        if name == "return":
            return in_return(value)
        known = {"status": self.statuses, "remedy": list(Remedy)}.get(name)
        if known and value not in known:
            raise Invalid({name: f"Give one of: {', '.join(known)}."})
        return Q(**{self.filters[name]: plain_number(value) if name == "order" else value})


class Refunds(FilteredList[Refund]):
    queryset = Refund.objects.select_related("order__customer").prefetch_related(
        "lines", "order__payments", "payouts__payment__order"
    )
    subject, serializer_class = "refunds", RefundSerializer
    filters = {"order": "order__number", "customer": "order__customer__reference", "status": "status"}
    filters |= {"remedy": "remedy", "return": "rest_of"}
    statuses = Refund.Status.values


class Payouts(FilteredList[Payout]):
    queryset = Payout.objects.select_related("refund", "payment__order")
    subject, serializer_class = "refunds", PayoutSerializer
    filters = {
        "order": "payment__order__number",
        "gateway": "payment__gateway",
        "status": "status",
        "remedy": "remedy",
    }
    statuses = Payout.Status.values

    def get_queryset(self) -> QuerySet[Payout]:
        # A program that pays whatever is due must not send money for credit or a replacement.
        payouts = super().get_queryset()
        return payouts if "remedy" in self.request.query_params else payouts.filter(remedy=Remedy.MONEY)


class Tickets(FilteredList[Ticket]):
    queryset = Ticket.objects.select_related("customer", "order")
    subject, serializer_class = "tickets", TicketSerializer
    filters = {"customer": "customer__reference", "order": "order__number", "status": "status"}
    statuses = Ticket.Status.values


class Conversations(FilteredList[Conversation]):
    queryset = Conversation.objects.select_related("customer", "version__agent")
    subject, serializer_class, pagination_class = "conversations", ConversationSerializer, ByStart
    filters = {"customer": "customer__reference"}

    @extend_schema(request=bodies.NewConversation, responses={201: bodies.ConversationOpened})
    def post(self, request: Request) -> Response:
        """Open one for a customer whom you have signed in. Its token opens the socket and `/chat#TOKEN`."""
        new = parse(bodies.NewConversation, request.data)
        refresh_orders_unless_crowded(customer=new.customer)
        conversation = start_conversation(
            customer_reference=new.customer, agent=new.agent, language=new.language
        )
        opened = {
            "id": conversation.pk,
            "token": token_for(conversation.pk),
            "language": conversation.current_language,
        }
        return Response(opened, status=201)
