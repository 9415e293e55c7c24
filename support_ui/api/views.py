"""The routes about one record."""

from functools import partial
from typing import Any, NoReturn
from uuid import UUID

from django.db import DatabaseError
from django.http import HttpResponse, JsonResponse
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from refunds.agent.threads import in_db_thread
from refunds.models import ApiKey, Conversation, Order
from refunds.rules.errors import Invalid, NotFound
from refunds.rules.order_data import OrderData, plain_number
from refunds.rules.validation import parse
from refunds.services.chat import staff_chat, tickets
from refunds.services.chat.conversations import receive, report_error
from refunds.services.chat.events import storable
from refunds.services.chat.incoming import IncomingMessage
from refunds.services.money.payouts import mark_paid
from refunds.services.money.returns import receive_goods
from refunds.services.orders.batches import save_batch
from refunds.services.orders.export import as_data
from refunds.services.orders.saving import IncomingOrder, save_order
from support_ui import capacity
from support_ui.api import bodies
from support_ui.api.errors import error_body
from support_ui.api.serializers import (
    ConversationSerializer,
    PayoutSerializer,
    RefundSerializer,
    TicketSerializer,
)
from support_ui.chat.answering import wait_for_answer
from support_ui.chat.public import public, public_events

_EVENTS_A_PAGE = 200


class Route(APIView):
    subject: str

    @property
    def key(self) -> ApiKey:
        assert isinstance(self.request.auth, ApiKey)
        return self.request.auth


class OneOrder(Route):
    subject = "orders"

    @extend_schema(responses=OrderData)
    def get(self, request: Request, number: str) -> Response:
        """Our copy, in the shape that PUT takes."""
        if order := Order.objects.filter(number=plain_number(number)).first():
            return Response(as_data(order))
        raise NotFound("There is no such order.")

    @extend_schema(request=bodies.OrderBody, responses={200: bodies.OrderSaved, 201: bodies.OrderSaved})
    def put(self, request: Request, number: str) -> Response:
        """Create or update an order."""
        saved, result = save_order(number=number, data=request.data)
        body = {"number": saved.number, "result": result, "status": saved.status, "currency": saved.currency}
        total = saved.money(saved.total).plain
        return Response({**body, "total": total}, status=201 if result == "created" else 200)


class ManyOrders(Route):
    subject = "orders"
    max_bytes = 10_000_000

    @extend_schema(request=bodies.Orders, responses=bodies.OrdersSaved)
    def post(self, request: Request) -> Response:
        """Create or update many orders. Each stands or falls by itself."""
        orders = parse(bodies.Orders, request.data).orders
        checked = [_checked(order) for order in orders]
        saved = iter(save_batch(copies=[copy for copy in checked if isinstance(copy, IncomingOrder)]))
        results: list[dict[str, Any]] = []
        for order, copy in zip(orders, checked, strict=True):
            outcome = next(saved) if isinstance(copy, IncomingOrder) else copy
            number = storable(str(order.get("number", "")))
            if isinstance(outcome, Invalid):
                results.append({"number": number, "result": "invalid", **error_body(outcome)})
            else:
                results.append({"number": number, "result": outcome})
        return Response({"results": results})


class OneConversation(Route):
    subject = "conversations"

    @extend_schema(responses=ConversationSerializer)
    def get(self, request: Request, id: UUID) -> Response:
        return Response(ConversationSerializer(_conversation(id)).data)


class Events(Route):
    subject = "conversations"

    @extend_schema(parameters=[OpenApiParameter("after", int)], responses=bodies.EventPage)
    def get(self, request: Request, id: UUID) -> Response:
        """What the customer sees, after this `seq`."""
        after = parse(bodies.After, request.query_params.dict()).after
        events = public_events(_conversation(id).pk, most=_EVENTS_A_PAGE, seq__gt=after)
        is_full = len(events) == _EVENTS_A_PAGE
        next_page = request.build_absolute_uri(f"?after={events[-1]['seq']}") if is_full else None
        return Response({"results": events, "next": next_page})


class Messages(Route):
    subject = "conversations"

    @extend_schema(request=IncomingMessage, responses=bodies.Events)
    def post(self, request: Request, id: UUID) -> HttpResponse:
        """Say one thing as the customer, and get what they see of the turn."""
        if not capacity.may_wait():
            return capacity.unavailable(
                "busy", "Too many messages wait for an answer. This one was not stored."
            )
        try:
            message = receive(conversation_id=_conversation(id).pk, body=request.data)
        except Invalid as error:
            event = report_error(conversation_id=id, error=error, body=None)
            return Response({**error_body(error), "events": [public(event)]}, status=400)
        return capacity.answer_later(request, partial(_answer_to, id, message.seq))


async def _answer_to(conversation_id: UUID, seq: int) -> HttpResponse:
    text = "The message is stored, and has no answer yet. Read the conversation's events later."
    try:
        await wait_for_answer(conversation_id, seq)
        events = await in_db_thread(public_events, conversation_id, turn=seq)
    except (TimeoutError, DatabaseError):
        return JsonResponse({"error": {"code": "not_answered_yet", "message": text}}, status=504)
    return JsonResponse({"events": events}, json_dumps_params={"ensure_ascii": False})


class GoodsReceived(Route):
    subject = "refunds"

    @extend_schema(request=None, responses=RefundSerializer)
    def post(self, request: Request, id: int) -> Response:
        """The goods of a return are back, so it is paid."""
        return Response(RefundSerializer(receive_goods(refund_id=id, by=self.key)).data)


class SomeGoodsReceived(Route):
    subject = "refunds"

    @extend_schema(request=bodies.UnitsReceived, responses=RefundSerializer)
    def post(self, request: Request, id: int) -> Response:
        """Some goods of a return are back. Those are paid, and a new refund waits for the rest."""
        units = parse(bodies.UnitsReceived, request.data).units
        return Response(RefundSerializer(receive_goods(refund_id=id, by=self.key, units=units)).data)


class PayoutPaid(Route):
    subject = "refunds"

    @extend_schema(request=bodies.PayoutMade, responses=PayoutSerializer)
    def post(self, request: Request, id: int) -> Response:
        """You have made a manual payout, issued credit or sent a replacement."""
        made = parse(bodies.PayoutMade, request.data or {})
        return Response(PayoutSerializer(mark_paid(payout_id=id, by=self.key, reference=made.reference)).data)


class TicketReply(Route):
    subject = "tickets"

    @extend_schema(request=bodies.TicketReply, responses=TicketSerializer)
    def post(self, request: Request, id: int) -> Response:
        """Write to the customer as staff. The agent is silent until the ticket is closed."""
        reply = parse(bodies.TicketReply, request.data)
        ticket = staff_chat.reply(ticket_id=id, by=self.key, **reply.model_dump())
        return Response(TicketSerializer(ticket).data)


class TicketClose(Route):
    subject = "tickets"

    @extend_schema(request=None, responses=TicketSerializer)
    def post(self, request: Request, id: int) -> Response:
        return Response(TicketSerializer(tickets.close(ticket_id=id, by=self.key)).data)


class NoSuchRoute(APIView):
    schema = None

    def http_method_not_allowed(self, request: Any, *args: Any, **kwargs: Any) -> NoReturn:
        raise NotFound("There is no such route. Routes have no trailing slash.")


def _conversation(id: UUID) -> Conversation:
    if conversation := Conversation.objects.filter(pk=id).first():
        return conversation
    raise NotFound("There is no such conversation.")


def _checked(order: dict[str, Any]) -> IncomingOrder | Invalid:
    try:
        return IncomingOrder.of(str(order.get("number", "")), order)
    except Invalid as error:
        return error
