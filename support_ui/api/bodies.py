"""What the routes take and give, where no model's serializer does."""

from datetime import datetime
from typing import Annotated, Any, Literal
from uuid import UUID

from pydantic import BaseModel, Field, StringConstraints, create_model

from refunds.rules.order_data import Id, OrderData, Units
from refunds.rules.validation import NO_NUL
from refunds.services.chat.incoming import MAX_MESSAGE_CHARACTERS
from refunds.services.orders.batches import MOST_IN_A_BATCH

OrderBody = create_model("OrderBody", __base__=OrderData, number=(Id | None, None))


class OrderSaved(BaseModel):
    number: str
    result: Literal["created", "updated", "ignored"]
    status: str
    currency: str
    total: str


class Orders(BaseModel):
    orders: Annotated[
        list[dict[str, Any]],
        Field(max_length=MOST_IN_A_BATCH, description="As PUT takes them, each with its number."),
    ]


class Fault(BaseModel):
    code: str
    message: str
    fields: dict[str, str] = {}


class Error(BaseModel):
    error: Fault


class OrderResult(BaseModel):
    number: str
    result: Literal["created", "updated", "unchanged", "ignored", "invalid"]
    error: Fault | None = None


class OrdersSaved(BaseModel):
    results: list[OrderResult]


class NewConversation(BaseModel, coerce_numbers_to_str=True):
    customer: Id
    agent: Annotated[str, StringConstraints(max_length=100, pattern=NO_NUL)] = ""
    language: Annotated[str, StringConstraints(max_length=35, pattern=NO_NUL)] = ""


class ConversationOpened(BaseModel):
    id: UUID
    token: str
    language: str


class Event(BaseModel, extra="allow"):
    """Its other fields depend on its type."""

    seq: int
    type: Literal["message", "progress", "choices", "form", "offer", "receipt", "handoff", "error"]
    turn: int
    at: datetime


class Events(BaseModel):
    events: list[Event]


class EventPage(BaseModel):
    results: list[Event]
    next: str | None


class After(BaseModel, extra="forbid"):
    after: Annotated[int, Field(ge=0, lt=2**31)] = 0


class UnitsReceived(BaseModel, extra="forbid"):
    units: Annotated[
        dict[str, Units], Field(max_length=500, description='By each line\'s part: {"line:1": 1}.')
    ]


class PayoutMade(BaseModel, extra="forbid"):
    reference: Annotated[str, StringConstraints(max_length=250, pattern=NO_NUL)] = ""


class TicketReply(BaseModel, extra="forbid"):
    text: Annotated[str, StringConstraints(max_length=MAX_MESSAGE_CHARACTERS)]
    client_id: Annotated[str, StringConstraints(max_length=90, pattern=NO_NUL)] = ""
