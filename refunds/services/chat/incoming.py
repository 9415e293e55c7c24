"""What a customer can send: words, or the press of a button."""

from typing import Annotated, Literal, Self
from uuid import UUID

from pydantic import BaseModel, ConfigDict, Field, StringConstraints, field_validator, model_validator

from refunds.rules.terms import Remedy
from refunds.rules.validation import NO_NUL

MAX_MESSAGE_CHARACTERS = 4000
RecordId = Annotated[int, Field(ge=1, lt=2**63)]
ShortText = Annotated[str, StringConstraints(min_length=1, max_length=100, pattern=NO_NUL)]


class Chosen(BaseModel):
    label: Annotated[str, StringConstraints(min_length=1, max_length=600)]
    quantity: Annotated[int, Field(ge=1, le=100_000)] = 1


class IncomingMessage(BaseModel):
    model_config = ConfigDict(frozen=True)

    text: str | None = None
    accept: RecordId | None = None
    remedy: Remedy | None = None
    """Goes with `accept`, which alone takes the money."""
    decline: RecordId | None = None
    withdraw: RecordId | None = None
    appeal: RecordId | None = None
    person: Literal[True] | None = None
    order: ShortText | None = None
    choose: Annotated[list[Chosen], Field(min_length=1, max_length=50)] | None = None
    photo: UUID | None = None
    form: Annotated[int, Field(ge=1, lt=2**31)] | None = None
    answers: Annotated[dict[str, str | int | float | None], Field(max_length=50)] = {}
    client_id: ShortText | None = None

    @field_validator("accept", "decline", "withdraw", "appeal", mode="before")
    @classmethod
    def _is_no_flag(cls, value: object) -> object:
        if isinstance(value, bool):
            raise ValueError("Give an id, not true or false")
        return value

    @field_validator("text")
    @classmethod
    def _is_not_empty(cls, text: str | None) -> str | None:
        if text is None or not text.strip():
            raise ValueError("The message is empty")
        return text.strip()

    @model_validator(mode="after")
    def _says_one_thing(self) -> Self:
        kinds = [name for name in type(self).model_fields if name not in ("answers", "client_id", "remedy")]
        if sum(getattr(self, kind) is not None for kind in kinds) != 1:
            raise ValueError(f"Send exactly one of {', '.join(kinds)}")
        if self.remedy and not self.accept:
            raise ValueError("A remedy goes with accept")
        return self
