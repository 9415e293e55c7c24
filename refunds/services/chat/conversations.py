from datetime import timedelta
from typing import Any
from uuid import UUID

from django.db import transaction
from django.db.models import F, Q
from django.utils import timezone
from django.utils.text import slugify

from refunds.models import Agent, Conversation, Customer, Event, Order, Refund, Ticket
from refunds.rules.errors import Invalid, NotFound, Refused
from refunds.rules.validation import parse
from refunds.services.chat.events import append, lock_conversation, storable, tell
from refunds.services.chat.forms import read_answers
from refunds.services.chat.incoming import MAX_MESSAGE_CHARACTERS, Said
from refunds.services.chat.languages import speaking_in
from refunds.services.chat.masking import mask_cards
from refunds.wording import say
from refunds.wording.languages import base_of, languages, nearest_language
from refunds.wording.phrases import number

RETURN_WITHIN = timedelta(hours=48)
_ONE_VISIT = timedelta(hours=1)
_RESUMES_WITHIN = timedelta(hours=24)


def find_agent(slug: str = "") -> Agent:
    """The agent with that id, or else the default."""
    agents = Agent.objects.select_related("live")
    if agent := (agents.filter(slug=slugify(slug)) if slug else agents.filter(is_default=True)).first():
        return agent
    raise NotFound(f"There is no agent with the id {slug!r}.")


@transaction.atomic
def start_conversation(*, customer_reference: str, agent: str = "", language: str = "") -> Conversation:
    """Open a conversation on an agent's live version. The customer need not have an order yet."""
    if (version := find_agent(agent).live) is None:
        raise Refused("The agent has not been published.")
    code = nearest_language(language) if language else ""
    if language and not code:
        raise Invalid({"language": f"Choose one of: {', '.join(languages())}."})
    customer, _ = Customer.objects.get_or_create(reference=customer_reference)
    conversation = Conversation.objects.create(customer=customer, version=version, language=code, seen_seq=1)
    config, greeting = version.config, version.config.greeting
    # The shop wrote its greeting in the agent's own language.
    if base_of(conversation.speaks) != base_of(config.language):
        with speaking_in(conversation):
            greeting = say("chat.greeting", business=config.business)
    tell(conversation_id=conversation.pk, text=greeting)
    return conversation


def conversation_to_resume(*, customer_reference: str, agent: str = "") -> Conversation | None:
    """One with an unread reply from staff, or else the latest, if it is recent or still open."""
    own = Conversation.objects.filter(
        customer__reference=customer_reference, version__agent=find_agent(agent)
    )
    own = own.filter(blanked_seq=0)
    unread = own.filter(staff_seq__gt=F("seen_seq"))
    if (latest := unread.order_by("updated_at").last() or own.order_by("updated_at").last()) is None:
        return None
    is_current = (
        latest.updated_at > timezone.now() - _RESUMES_WITHIN
        or latest.events.filter(seq__gt=latest.seen_seq, type=Event.Type.MESSAGE).exists()
        or latest.refunds.filter(status__in=Refund.WAITING).exists()
        or latest.tickets.filter(status=Ticket.Status.OPEN, key="").exists()
    )
    return latest if is_current else None


@transaction.atomic
def receive(*, conversation_id: UUID, body: object) -> Event:
    """Store what the customer sent, for a turn to answer. What has been sent before is not stored again."""
    said = parse(Said, body)
    conversation = lock_conversation(conversation_id, "version")
    if (
        said.client_id
        and conversation.asked_seq
        and (earlier := conversation.events.filter(client_id=said.client_id).first())
    ):
        return earlier
    with speaking_in(conversation):
        if len(said.text or "") > MAX_MESSAGE_CHARACTERS:
            raise Invalid({"text": say("chat.too_long", limit=number(MAX_MESSAGE_CHARACTERS))})
        if said.photo and not conversation.photos.filter(pk=said.photo).exists():
            raise Invalid({"photo": say("photo.unknown")})
        data = _as_message(said, conversation)
    if said.text or said.person:
        transaction.on_commit(lambda: _note_return(conversation), robust=True)
    return append(
        conversation_id=conversation_id, type=Event.Type.MESSAGE, data=data, client_id=said.client_id or ""
    )


def report_error(*, conversation_id: UUID, error: Refused, body: object) -> Event:
    client_id = body.get("client_id") if isinstance(body, dict) else None
    data = {
        "code": error.code,
        "text": " ".join(error.fields.values()) if isinstance(error, Invalid) else str(error),
        "client_id": client_id[:100] if isinstance(client_id, str) else None,
    }
    return append(conversation_id=conversation_id, type=Event.Type.ERROR, data=data)


def rate(*, conversation_id: UUID, rating: int, comment: str = "") -> None:
    row = Conversation.objects.filter(pk=conversation_id)
    row.update(rating=rating, rating_comment=storable(mask_cards(comment.strip())))


def _as_message(said: Said, conversation: Conversation) -> dict[str, Any]:
    def masked(text: str) -> str:
        if mask_cards(text) == text:
            return text
        own = Order.objects.filter(customer=conversation.customer_id).values_list("number", flat=True)
        return mask_cards(text, spare=set(own))

    fields = said.model_dump(mode="json", exclude_none=True, exclude={"answers", "client_id"})
    if said.order:
        fields["order"] = masked(said.order)
    if said.choose:
        fields["choose"] = [{"label": masked(one.label), "quantity": one.quantity} for one in said.choose]
        text = ", ".join(say("line.units", units=one.quantity, name=one.label) for one in said.choose)
    elif said.form:
        text = read_answers(conversation, said.form, said.answers)
    else:
        text = said.text or say(f"button.{next(iter(fields))}", order=said.order)
    return {
        **fields,
        "author": "customer",
        "text": masked(text if said.form else text[:MAX_MESSAGE_CHARACTERS]),
    }


def _note_return(conversation: Conversation) -> None:
    """Mark the chats that did not settle the matter, since their customer is writing again."""
    now = timezone.now()
    recent = Conversation.objects.filter(customer=conversation.customer_id, asked_at__gt=now - RETURN_WITHIN)
    is_new_visit = conversation.asked_at and _ONE_VISIT < now - conversation.asked_at < RETURN_WITHIN
    left = (
        recent.filter(came_back=False)
        if is_new_visit
        else recent.filter(~Q(pk=conversation.pk), came_back=False)
    )
    for pk in left.values_list("pk", flat=True):
        Conversation.objects.filter(pk=pk).update(came_back=True)
