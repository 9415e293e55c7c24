"""The routes that change something."""

from typing import Annotated
from uuid import UUID

from asgiref.sync import async_to_sync
from pydantic import BaseModel, StringConstraints
from rest_framework.decorators import api_view
from rest_framework.request import Request
from rest_framework.response import Response

from refunds.models import ApiKey, Conversation
from refunds.rules.errors import Invalid, NotFound
from refunds.rules.order_data import Id
from refunds.rules.validation import NO_NUL, parse
from refunds.services.approvals import receive_goods
from refunds.services.conversations import receive, report_error, start_conversation
from refunds.services.orders import save_order
from refunds.services.payouts import mark_paid
from support_ui.api.errors import error_body
from support_ui.api.serializers import PayoutSerializer, RefundSerializer
from support_ui.chat.answering import wait_for_answer
from support_ui.chat.public import public, public_events
from support_ui.chat.tokens import token_for


class NewConversation(BaseModel, coerce_numbers_to_str=True):
    customer: Id
    agent: Annotated[str, StringConstraints(max_length=100, pattern=NO_NUL)] = ""


class PayoutMade(BaseModel, extra="forbid"):
    reference: Annotated[str, StringConstraints(max_length=250, pattern=NO_NUL)] = ""


@api_view(["PUT"])
def order(request: Request, number: str) -> Response:
    saved, result = save_order(number=number, data=request.data)
    body = {"number": saved.number, "result": result, "status": saved.status, "currency": saved.currency}
    return Response(
        {**body, "total": saved.money(saved.total).plain}, status=201 if result == "created" else 200
    )


@api_view(["POST"])
def conversations(request: Request) -> Response:
    new = parse(NewConversation, request.data)
    conversation = start_conversation(customer_reference=new.customer, agent=new.agent)
    return Response({"id": conversation.pk, "token": token_for(conversation.pk)}, status=201)


@api_view(["POST"])
def messages(request: Request, conversation_id: UUID) -> Response:
    if not Conversation.objects.filter(pk=conversation_id).exists():
        raise NotFound("There is no such conversation.")
    try:
        message = receive(conversation_id=conversation_id, body=request.data)
    except Invalid as error:
        event = report_error(conversation_id=conversation_id, error=error, body=request.data)
        return Response({**error_body(error), "events": [public(event)]}, status=400)
    async_to_sync(wait_for_answer)(conversation_id, message.seq)
    return Response({"events": public_events(conversation_id, turn=message.seq)})


@api_view(["POST"])
def goods_received(request: Request, refund_id: int) -> Response:
    return Response(RefundSerializer(receive_goods(refund_id=refund_id, by=_key(request))).data)


@api_view(["POST"])
def payout_paid(request: Request, payout_id: int) -> Response:
    made = parse(PayoutMade, request.data or {})
    payout = mark_paid(payout_id=payout_id, by=_key(request), reference=made.reference)
    return Response(PayoutSerializer(payout).data)


@api_view(["GET", "POST", "PUT", "PATCH", "DELETE"])
def no_such_route(request: Request) -> Response:
    raise NotFound("There is no such route. Routes have no trailing slash.")


def _key(request: Request) -> ApiKey:
    assert isinstance(request.auth, ApiKey)
    return request.auth
