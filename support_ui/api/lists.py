"""The routes that list records, oldest first."""

from typing import Any, TypeVar

from django.db.models import Model, QuerySet
from rest_framework.generics import ListAPIView
from rest_framework.pagination import CursorPagination

from refunds.models import Payout, Refund, Ticket
from refunds.rules.errors import Invalid
from refunds.rules.order_data import plain_number
from support_ui.api.serializers import PayoutSerializer, RefundSerializer, TicketSerializer

M = TypeVar("M", bound=Model)


class ById(CursorPagination):
    ordering = "id"
    page_size = 200


class FilteredList(ListAPIView[M]):
    pagination_class = ById
    filters: dict[str, str]
    """The lookup for each query parameter."""

    def filter_queryset(self, queryset: QuerySet[M, Any]) -> QuerySet[M, Any]:
        for name, value in self.request.query_params.dict().items():
            if name in self.filters:
                wanted = plain_number(str(value)) if name == "order" else value
                queryset = queryset.filter(**{self.filters[name]: wanted})
            elif name != "cursor":
                # Ignoring a misspelt filter would answer with every customer's records.
                raise Invalid({name: f"There is no such filter. There are: {', '.join(self.filters)}."})
        return queryset


class Refunds(FilteredList[Refund]):
    queryset = Refund.objects.select_related("order__customer").prefetch_related(
        "lines", "order__payments", "payouts__payment__order"
    )
    serializer_class = RefundSerializer
    filters = {"order": "order__number", "customer": "order__customer__reference", "status": "status"}


class Payouts(FilteredList[Payout]):
    queryset = Payout.objects.select_related("refund", "payment__order")
    serializer_class = PayoutSerializer
    filters = {"order": "payment__order__number", "gateway": "payment__gateway", "status": "status"}


class Tickets(FilteredList[Ticket]):
    queryset = Ticket.objects.select_related("customer", "order")
    serializer_class = TicketSerializer
    filters = {"customer": "customer__reference", "order": "order__number", "status": "status"}
