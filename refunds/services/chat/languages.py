"""A conversation has a language: the one that it was opened in, until the customer writes in another."""

from django.db import transaction
from django.db.models import IntegerField
from django.utils import translation

from refunds.models import Conversation
from refunds.models.conversations import NOT_TAKEN_UP_LAST
from refunds.models.event_contents import Progress
from refunds.models.prepared import Given, Prepared
from refunds.services.chat.events import append
from refunds.wording import say

_LATEST = Prepared(
    Conversation.objects.filter(customer=Given("customer", IntegerField))
    .select_related("version")
    .order_by(NOT_TAKEN_UP_LAST, "-started_at")[:1]
)


def in_language_of(conversation: Conversation | None) -> translation.override:
    return translation.override(conversation.current_language if conversation else "en")


def in_customers_language(customer_id: int) -> translation.override:
    return in_language_of(latest_conversation(customer_id))


def latest_conversation(customer_id: int) -> Conversation | None:
    return _LATEST.first(customer=customer_id)


@transaction.atomic
def switch_language(*, conversation: Conversation, language: str) -> None:
    conversation.language = language
    conversation.save(update_fields=["language"])
    # The widget changes its own words on this event, before the turn's cards arrive.
    with in_language_of(conversation):
        text = "" if conversation.with_staff else say("progress.reading")
    append(conversation.pk, Progress(text=text, language=language))
