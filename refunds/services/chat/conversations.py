from datetime import timedelta
from uuid import UUID

from django.db import transaction
from django.db.models import DateTimeField, F, IntegerField
from django.utils import timezone
from django.utils.text import slugify

from refunds.models import Agent, Conversation, Customer, Event, Order, Refund, Ticket
from refunds.models.conversations import NOT_TAKEN_UP
from refunds.models.event_contents import CustomerMessage, ErrorNote, Message
from refunds.models.prepared import Given, Prepared
from refunds.rules.errors import Invalid, NotFound, Refused
from refunds.rules.validation import parse
from refunds.services.chat.events import append, lock_conversation, storable, tell
from refunds.services.chat.forms import read_answers
from refunds.services.chat.incoming import MAX_MESSAGE_CHARACTERS, IncomingMessage
from refunds.services.chat.languages import in_language_of
from refunds.services.chat.masking import mask_cards
from refunds.services.chat.questions import repeat_open_questions
from refunds.wording import say
from refunds.wording.languages import base_of, languages, nearest_language
from refunds.wording.phrases import number

RETURN_WITHIN = timedelta(hours=48)
_ONE_VISIT = timedelta(hours=1)
_RESUMES_WITHIN = timedelta(hours=24)
_NOT_COME_BACK_TO = Prepared(
    Conversation.objects.filter(
        customer=Given("customer", IntegerField), asked_at__gt=Given("since", DateTimeField), came_back=False
    ).only("pk")
)


def find_agent(slug: str = "") -> Agent:
    """The agent with that id, or the default if none is named or that one is archived."""
    agents = Agent.objects.select_related("live")
    if agent := (agents.filter(slug=slugify(slug)) if slug else agents.filter(is_default=True)).first():
        return find_agent() if agent.is_archived else agent
    raise NotFound(f"There is no agent with the id {slug!r}.")


@transaction.atomic
def start_conversation(
    *,
    customer_reference: str,
    agent: str = "",
    language: str = "",
    channel: str = Conversation.Channel.CHAT,
    is_opened_for_them: bool = False,
) -> Conversation:
    """Open a conversation on an agent's live version. The customer need not have an order yet."""
    if (version := find_agent(agent).live) is None:
        raise Refused("The agent has not been published.")
    code = nearest_language(language) if language else ""
    if language and not code:
        raise Invalid({"language": f"Choose one of: {', '.join(languages())}."})
    customer, _ = Customer.objects.get_or_create(reference=customer_reference)
    conversation = Conversation.objects.create(
        customer=customer,
        version=version,
        language=code,
        channel=channel,
        is_opened_for_them=is_opened_for_them,
        seen_seq=1,
    )
    config, greeting = version.config, version.config.greeting
    # The shop wrote its greeting in the agent's own language.
    if base_of(conversation.current_language) != base_of(config.language):
        with in_language_of(conversation):
            greeting = say("chat.greeting")
    tell(conversation_id=conversation.pk, text=greeting)
    if channel == Conversation.Channel.CHAT:
        repeat_open_questions(conversation=conversation)
    return conversation


def conversation_to_resume(*, customer_reference: str, agent: str = "") -> Conversation | None:
    """The chat with an unread reply from staff, or else the latest, if it is recent or still open."""
    own = Conversation.objects.filter(customer__reference=customer_reference, blanked_seq=0)
    own = own.filter(version__agent=find_agent(agent))
    if own.exclude(NOT_TAKEN_UP).exists():
        own = own.exclude(NOT_TAKEN_UP)
    unread = own.filter(staff_seq__gt=F("seen_seq"))
    if (latest := unread.order_by("updated_at").last() or own.order_by("updated_at").last()) is None:
        return None
    is_current = (
        latest.updated_at > timezone.now() - _RESUMES_WITHIN
        or latest.events.of(Message).filter(seq__gt=latest.seen_seq).exists()
        or latest.refunds.filter(status__in=Refund.WAITING).exists()
        or latest.tickets.filter(status=Ticket.Status.OPEN, key="").exists()
    )
    return latest if is_current else None


@transaction.atomic
def receive(*, conversation_id: UUID, body: object, is_unverified: bool = False) -> Event:
    """Store what the customer sent, for a turn to answer. What has been sent before is not stored again."""
    incoming = parse(IncomingMessage, body)
    conversation = lock_conversation(conversation_id)
    if earlier := sent_before(conversation, incoming):
        return earlier
    message = take_in(conversation, incoming)
    if is_unverified:
        message.is_unverified = True
    return append(conversation_id, message, client_id=incoming.client_id or "")


def sent_before(conversation: Conversation, incoming: IncomingMessage) -> Event | None:
    may_be_repeat = incoming.client_id and conversation.asked_seq
    return conversation.events.filter(client_id=incoming.client_id).first() if may_be_repeat else None


def take_in(conversation: Conversation, incoming: IncomingMessage) -> CustomerMessage:
    """Check a message, and return it as it is to be stored. The caller holds the conversation's lock."""
    with in_language_of(conversation):
        if len(incoming.text or "") > MAX_MESSAGE_CHARACTERS:
            raise Invalid({"text": say("chat.too_long", limit=number(MAX_MESSAGE_CHARACTERS))})
        if incoming.photo and not conversation.photos.filter(pk=incoming.photo).exists():
            raise Invalid({"photo": say("photo.unknown")})
        message = _as_message(incoming, conversation)
    if incoming.text or incoming.person:
        transaction.on_commit(lambda: _mark_came_back(conversation), robust=True)
    return message


def report_error(*, conversation_id: UUID, error: Refused, body: object) -> Event:
    client_id = body.get("client_id") if isinstance(body, dict) else None
    client_id = client_id[:100] if isinstance(client_id, str) else None
    text = " ".join(error.fields.values()) if isinstance(error, Invalid) else str(error)
    return append(conversation_id, ErrorNote(code=error.code, text=text, client_id=client_id))


def rate(*, conversation_id: UUID, rating: int, comment: str = "") -> None:
    row = Conversation.objects.filter(pk=conversation_id)
    row.update(rating=rating, rating_comment=storable(mask_cards(comment.strip())))


def _as_message(incoming: IncomingMessage, conversation: Conversation) -> CustomerMessage:
    def masked(text: str) -> str:
        if mask_cards(text) == text:
            return text
        own = Order.objects.filter(customer=conversation.customer_id).values_list("number", flat=True)
        return mask_cards(text, spare=set(own))

    fields = incoming.model_dump(mode="json", exclude_none=True, exclude={"answers", "client_id"})
    if incoming.order:
        fields["order"] = masked(incoming.order)
    if items := incoming.choose:
        fields["choose"] = [{"label": masked(item.label), "quantity": item.quantity} for item in items]
        text = ", ".join(say("line.units", units=item.quantity, name=item.label) for item in items)
    elif incoming.remedy:
        text = say(f"widget.take_{incoming.remedy}")
    elif incoming.form:
        text = read_answers(conversation, incoming.form, incoming.answers)
    else:
        text = incoming.text or say(f"button.{next(iter(fields))}", order=incoming.order)
    fields["text"] = masked(text if incoming.form else text[:MAX_MESSAGE_CHARACTERS])
    return CustomerMessage(**fields)


def _mark_came_back(conversation: Conversation) -> None:
    """Mark the chats that did not settle the matter, since their customer is writing again."""
    now = timezone.now()
    is_new_visit = conversation.asked_at and _ONE_VISIT < now - conversation.asked_at < RETURN_WITHIN
    for chat in _NOT_COME_BACK_TO(customer=conversation.customer_id, since=now - RETURN_WITHIN):
        if is_new_visit or chat != conversation:
            Conversation.objects.filter(pk=chat.pk).update(came_back=True)
