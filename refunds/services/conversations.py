from typing import Annotated, Self
from uuid import UUID

from django.db import transaction
from pydantic import BaseModel, ConfigDict, Field, field_validator, model_validator

from refunds.models import Agent, Conversation, Customer, Event, Order
from refunds.rules.errors import Invalid, Refused
from refunds.rules.masking import mask_cards
from refunds.rules.validation import parse
from refunds.services.events import append, tell
from refunds.wording import say

MAX_MESSAGE_CHARACTERS = 4000
RecordId = Annotated[int, Field(ge=1, lt=2**63)]


class Said(BaseModel):
    """What a customer can send: words, or the press of a button that names a record."""

    model_config = ConfigDict(frozen=True)

    text: str | None = None
    accept: RecordId | None = None
    decline: RecordId | None = None
    withdraw: RecordId | None = None

    @field_validator("accept", "decline", "withdraw", mode="before")
    @classmethod
    def _is_no_flag(cls, value: object) -> object:
        if isinstance(value, bool):
            raise ValueError("Give an id, not true or false")
        return value

    @field_validator("text")
    @classmethod
    def _fits(cls, text: str | None) -> str | None:
        if text is None or not text.strip():
            raise ValueError("The message is empty")
        if len(text) > MAX_MESSAGE_CHARACTERS:
            raise ValueError(f"The message is over {MAX_MESSAGE_CHARACTERS:,} characters. Please shorten it")
        return text.strip()

    @model_validator(mode="after")
    def _says_one_thing(self) -> Self:
        if len(self.model_dump(exclude_none=True)) != 1:
            raise ValueError("Send exactly one of text, accept, decline and withdraw")
        return self


@transaction.atomic
def start_conversation(*, customer_reference: str) -> Conversation:
    """Open a conversation on the live agent. The customer need not have an order yet."""
    version = Agent.objects.select_related("live").get(is_default=True).live
    if version is None:
        raise Refused("The agent has not been published.")
    customer, _ = Customer.objects.get_or_create(reference=customer_reference)
    conversation = Conversation.objects.create(customer=customer, version=version)
    tell(conversation_id=conversation.pk, text=version.config.greeting)
    return conversation


def receive(*, conversation_id: UUID, body: object) -> Event:
    """Store what the customer sent, for a turn to answer."""
    fields = parse(Said, body).model_dump(exclude_none=True)
    text = fields.get("text") or say(f"button.{next(iter(fields))}")
    if mask_cards(text) != text:
        own = Order.objects.filter(customer__conversations=conversation_id).values_list("number", flat=True)
        text = mask_cards(text, spare=set(own))
    data = {**fields, "author": "customer", "text": text}
    return append(conversation_id=conversation_id, type=Event.Type.MESSAGE, data=data)


def report_error(*, conversation_id: UUID, error: Invalid) -> Event:
    data = {"code": error.code, "text": " ".join(error.fields.values()), "fields": error.fields}
    return append(conversation_id=conversation_id, type=Event.Type.ERROR, data=data)
