"""What the chat window asks over HTTP. None of it reads a cookie."""

from typing import Annotated, Any
from uuid import UUID

from django.http import FileResponse, HttpResponseBase
from django.utils import translation
from django.utils.crypto import salted_hmac
from pydantic import BaseModel, Field, StringConstraints
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from refunds.models import Conversation, Photo
from refunds.rules.errors import NotFound, NotPermitted
from refunds.rules.validation import NO_NUL, parse
from refunds.services.chat import conversations, images
from refunds.services.chat.photos import store_photo, uploading
from refunds.services.orders.feed import refresh_orders_unless_crowded
from refunds.services.people import guests
from refunds.wording import say
from support_ui.chat.socket import sign_out
from support_ui.chat.tokens import pass_for, read_jwt, read_pass, read_token, token_for

Text = Annotated[str, StringConstraints(max_length=2000, pattern=NO_NUL)]


class Vouched(BaseModel):
    jwt: Text


class Guest(BaseModel):
    order: Text
    email: Text


class Code(BaseModel):
    id: UUID
    code: Text


class Opening(BaseModel):
    agent: Text = ""
    language: Text = ""
    resume: bool = True
    create: bool = True


class Rating(BaseModel):
    rating: Annotated[int, Field(ge=1, le=5, strict=True)]
    comment: Text = ""


class ChatView(APIView):
    authentication_classes = permission_classes = throttle_classes = ()
    schema = None

    def dispatch(self, request: Any, *args: Any, **kwargs: Any) -> HttpResponseBase:
        language = translation.get_language_from_request(request)
        with translation.override(language):
            return super().dispatch(request, *args, **kwargs)

    @property
    def bearer(self) -> str:
        return self.request.headers.get("Authorization", "").removeprefix("Bearer ")

    @property
    def conversation(self) -> Conversation:
        if (proof := read_token(self.bearer)) and (
            found := Conversation.objects.filter(pk=proof.subject).first()
        ):
            return found
        raise NotPermitted(say("widget.expired"))


class SignIn(ChatView):
    def post(self, request: Request) -> Response:
        return Response({"pass": pass_for(read_jwt(parse(Vouched, request.data).jwt))})


class AskForCode(ChatView):
    def post(self, request: Request) -> Response:
        guest = parse(Guest, request.data)
        caller = request.META.get("REMOTE_ADDR", "")
        return Response({"id": guests.request_code(number=guest.order, email=guest.email, caller=caller)})


class GiveCode(ChatView):
    def post(self, request: Request) -> Response:
        given = parse(Code, request.data)
        customer = guests.redeem_code(request_id=given.id, code=given.code)
        return Response({"pass": pass_for(customer.reference)})


class SignOut(ChatView):
    def post(self, request: Request) -> Response:
        if (proof := read_pass(self.bearer)) and proof.visit:
            sign_out(proof.visit)
        return Response({})


class Open(ChatView):
    """With a pass, the customer's current conversation or a new one. With a token, its own."""

    def post(self, request: Request) -> Response:
        opening = parse(Opening, request.data)
        if (proof := read_pass(self.bearer)) is None:
            return _opened(self.conversation, self.bearer)
        customer, visit = proof
        if opening.create:
            refresh_orders_unless_crowded(customer=customer)
        whose: dict[str, Any] = {"customer_reference": customer, "agent": opening.agent}
        conversation = conversations.conversation_to_resume(**whose) if opening.resume else None
        if conversation is None and opening.create:
            conversation = conversations.start_conversation(**whose, language=opening.language)
        return _opened(conversation, token_for(conversation.pk, visit)) if conversation else Response({})


class Rate(ChatView):
    def post(self, request: Request) -> Response:
        conversations.rate(conversation_id=self.conversation.pk, **parse(Rating, request.data).model_dump())
        return Response({})


class Photos(ChatView):
    def post(self, request: Request, **path: UUID) -> Response:
        conversation = self.conversation
        with uploading(conversation.customer_id):
            upload = request._request.read(images.MAX_BYTES + 1)
            photo = store_photo(conversation_id=conversation.pk, upload=upload)
        return Response({"id": photo.pk}, status=201)

    def get(self, request: Request, photo_id: UUID | None = None) -> FileResponse:
        own = Photo.objects.filter(conversation__customer=self.conversation.customer_id)
        if photo_id and (photo := own.filter(pk=photo_id).first()) and photo.path.exists():
            return photo_response(photo)
        raise NotFound(say("photo.unknown"))


def photo_response(photo: Photo) -> FileResponse:
    headers = {"Cache-Control": "private, no-store"}
    return FileResponse(photo.path.open("rb"), content_type="image/jpeg", headers=headers)


def _opened(conversation: Conversation, token: str) -> Response:
    state = {
        "id": conversation.pk,
        # Tells the widget whose draft it holds, without giving away how many customers there are.
        "customer": salted_hmac("whose draft", str(conversation.customer_id)).hexdigest()[:16],
        "seen": conversation.seen_seq,
        "rating": conversation.rating,
        "language": conversation.current_language,
    }
    return Response({"token": token, **state})
