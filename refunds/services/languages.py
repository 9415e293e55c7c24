"""Customers are told things in the language of the agent that they talk to."""

from django.utils import translation

from refunds.models import Conversation


def speaking_in(conversation: Conversation | None) -> translation.override:
    return translation.override(conversation.version.config.language if conversation else "en")


def speaking_to(customer_id: int) -> translation.override:
    return speaking_in(latest_conversation(customer_id))


def latest_conversation(customer_id: int) -> Conversation | None:
    return (
        Conversation.objects.filter(customer=customer_id)
        .select_related("version")
        .order_by("-started_at")
        .first()
    )
