"""What each type of event holds, which of it the customer sees, and which of it erasure removes."""

from typing import Any, ClassVar, Literal, Self

from pydantic import Field

from refunds.rules.stored import Stored
from refunds.rules.terms import Remedy


class Content(Stored):
    event_type: ClassVar[str]
    public: ClassVar[set[str]] = set()
    """The fields that the customer sees. With none, the event is only for staff."""
    personal: ClassVar[set[str]] = set()
    """The fields that may hold the customer's words or details."""

    def stored(self) -> dict[str, Any]:
        return self.model_dump(mode="json", exclude_unset=True)

    def for_customer(self) -> dict[str, Any]:
        return self.model_dump(mode="json", include=self.public, exclude_unset=True, exclude_none=True)

    def erased(self) -> Self:
        """A copy in which personal texts are empty, and other personal fields are gone."""
        kept = {name: getattr(self, name) for name in self.model_fields_set - self.personal}
        texts = [name for name in self.personal if type(self).model_fields[name].annotation is str]
        return self.model_validate(kept | dict.fromkeys(texts, ""))


class Message(Content):
    event_type = "message"

    author: str
    text: str

    def model_post_init(self, context: Any) -> None:
        # Only fields that are set are stored, and a subclass's default author must be.
        self.model_fields_set.add("author")


class Chosen(Stored):
    label: str
    quantity: int


class CustomerMessage(Message):
    """Typed words, or the press of a button. For a button, `text` says what was pressed."""

    public = {"author", "text", "photo", "form", "appeal"}
    personal = {"text", "order", "choose", "photo"}

    author: Literal["customer"] = "customer"
    accept: int | None = None
    remedy: Remedy | None = None
    decline: int | None = None
    withdraw: int | None = None
    appeal: int | None = None
    person: bool = False
    order: str | None = None
    choose: list[Chosen] = []
    photo: str | None = None
    form: int | None = None
    """The seq of the event that showed the form."""
    is_unverified: bool = False
    """Anyone may have sent it, as with e-mail. It can make a claim, but consents to nothing."""


class AgentMessage(Message):
    public = {"author", "text", "closed_offers"}
    personal = {"text", "state"}

    author: Literal["agent"] = "agent"
    state: dict[str, Any] | None = Field(default=None, alias="memo")
    """The dialogue's state after this reply. None leaves the earlier state standing."""
    closed_offers: dict[str, str] | None = None
    """The statuses of closed offers by their ids, so that the widget can take their buttons away."""


class StaffMessage(Message):
    public = {"author", "text"}
    personal = {"text"}

    author: Literal["staff"] = "staff"
    user: str


class Progress(Content):
    event_type = "progress"
    public = {"text", "language"}
    personal = {"text"}

    text: str
    language: str | None = None
    """Set when the chat changes its language."""
    is_writing: bool = False
    """An outside tool that writes is about to run."""


class Choice(Stored):
    label: str
    """Pressing the button sends this as a message."""
    detail: str = ""
    most: int | None = None


class Choices(Content):
    event_type = "choices"
    public = {"options"}

    options: tuple[Choice, ...]

    def erased(self) -> Self:
        # The labels quote the orders' lines, with options such as an engraving.
        return type(self)(options=())


class FormField(Stored):
    name: str
    label: str
    required: bool
    type: str
    options: list[str] = []


class FormCard(Content):
    event_type = "form"
    public = {"title", "fields"}

    title: str
    fields: list[FormField]


class CardLine(Stored):
    label: str
    evidence: str
    amount: str
    amount_text: str
    arithmetic: str = ""


class Card(Content):
    """An itemised amount. Its texts are in the customer's language."""

    public = {"order", "amount", "amount_text", "currency", "lines", "rules", "test"}

    order: str
    amount: str
    amount_text: str
    currency: str
    lines: list[CardLine]
    rules: list[str]
    test: bool

    def erased(self) -> Self:
        lines = [line.model_copy(update={"evidence": ""}) for line in self.lines]
        return self.model_copy(update={"lines": lines})


class OfferCard(Card):
    event_type = "offer"
    public = Card.public | {"id", "expires_at", "wants_photo", "remedies"}

    id: int
    expires_at: str
    wants_photo: bool
    remedies: list[str] = []


class ReceiptCard(Card):
    event_type = "receipt"
    public = Card.public | {
        "refund",
        "status",
        "status_text",
        "can_withdraw",
        "can_appeal",
        "remedy",
        "notes",
    }
    public |= {"return_reference", "return_by"}

    refund: int
    status: str
    status_text: str
    can_withdraw: bool
    can_appeal: bool
    remedy: str = Remedy.MONEY
    notes: list[str] = []
    """How to send goods back, what is still owed, and the shop's reference for credit or a replacement."""
    return_reference: str | None = None
    return_by: str | None = None

    def erased(self) -> Self:
        return super().erased().model_copy(update={"notes": []}) if self.notes else super().erased()


class HandOffNote(Content):
    event_type = "handoff"
    public = {"ticket", "text", "with_staff"}
    personal = {"text"}

    text: str
    ticket: int | None = None
    with_staff: bool | None = None
    """Set when staff join the chat or leave it."""
    forwarded: bool = False
    """The customer's message went to staff, and not to the agent."""


class ErrorNote(Content):
    event_type = "error"
    public = {"code", "text", "client_id"}
    personal = {"text", "client_id"}

    code: str
    text: str
    client_id: str | None = None


class ReadingTrace(Content):
    event_type = "reading"
    personal = {"text"}

    text: str


class ModelTrace(Content):
    event_type = "model_call"
    personal = {"text", "reasoning"}

    model: str
    text: str
    reasoning: str
    calls: list[str]
    input_tokens: int
    cached_tokens: int
    output_tokens: int
    cost: str | None
    """In US dollars. None if the model's price is unknown."""
    ms: int


class ToolTrace(Content):
    event_type = "tool_call"
    personal = {"arguments", "result"}

    name: str
    arguments: str
    result: str
    is_error: bool
    ms: int


class GuardTrace(Content):
    event_type = "guard"
    personal = {"cause", "withheld"}

    outcome: str
    cause: str
    model: str = ""
    withheld: str = ""
    left_undecided: bool = False


_MESSAGES: dict[str, type[Message]] = {
    "customer": CustomerMessage,
    "agent": AgentMessage,
    "staff": StaffMessage,
}
_KINDS = (*Content.__subclasses__(), *Card.__subclasses__())
_OTHERS = {kind.event_type: kind for kind in _KINDS if kind not in (Message, Card)}
PUBLIC_TYPES = [Message.event_type, *(name for name, kind in _OTHERS.items() if kind.public)]


def read_content(event_type: str, data: dict[str, Any]) -> Content:
    kind = _MESSAGES[data["author"]] if event_type == Message.event_type else _OTHERS[event_type]
    return kind.model_validate(data)
