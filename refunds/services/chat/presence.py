"""Who is there: customers in their chats, and staff at the desk."""

from collections.abc import Collection
from datetime import timedelta
from uuid import UUID

from django.contrib.auth.models import User
from django.db import transaction
from django.db.models import DateTimeField, F, IntegerField, QuerySet, UUIDField
from django.db.models.functions import Least
from django.utils import timezone

from refunds.models import Attendance, Conversation, Event, Shop
from refunds.models.event_contents import Message
from refunds.models.hours import is_within
from refunds.models.prepared import Given, PreparedUpdate
from refunds.services.chat.languages import in_language_of
from refunds.services.outbox.mail import can_mail, queue_mail
from refunds.wording import say

LASTS = timedelta(seconds=45)
"""How long someone counts as present. Sockets and the desk's pages renew it every 15 seconds."""
_TIME_TO_NOTICE = timedelta(minutes=3)
_chat, _seq = Conversation.objects.filter(pk=Given("id", UUIDField)), Given("seq", IntegerField)
_SET_PRESENCE = PreparedUpdate(_chat, present_until=Given("until", DateTimeField))
_SET_SEEN = PreparedUpdate(_chat.filter(seen_seq__lt=_seq), seen_seq=Least(F("last_seq"), _seq))


def mark_present(*, conversation_id: UUID) -> None:
    _SET_PRESENCE(id=conversation_id, until=timezone.now() + LASTS)


def mark_all_present(*, conversation_ids: Collection[UUID]) -> None:
    """Never waits for one row while it holds another: announcing a refund locks two, in any order."""
    rows = Conversation.objects.filter(pk__in=conversation_ids)
    with transaction.atomic():
        free = set(rows.select_for_update(no_key=True, skip_locked=True).values_list("pk", flat=True))
        Conversation.objects.filter(pk__in=free).update(present_until=timezone.now() + LASTS)
    for busy in set(conversation_ids) - free:
        mark_present(conversation_id=busy)


def mark_gone(*, conversation_id: UUID) -> None:
    _SET_PRESENCE(id=conversation_id, until=timezone.now())


def mark_seen(*, conversation_id: UUID, seq: int) -> None:
    _SET_SEEN(id=conversation_id, seq=seq)


def mail_unless_seen(*, event: Event) -> None:
    """E-mail a message to a customer who has left, or who is there and does not look."""
    conversation = event.conversation
    if conversation.channel != Conversation.Channel.CHAT:
        return  # Its channel sends each message itself.
    # Nobody can sign in to the chat without an order, as the sender of a notice may be.
    phrase = "mail.news" if conversation.customer.orders.exists() else "mail.news_without_chat"
    with in_language_of(conversation):
        letter = say(phrase, shop=Shop.objects.get(), news=event.content_as(Message).text)
    queue_mail(
        key=f"news {event.pk}",
        to=conversation.customer.email,
        letter=letter,
        after=_TIME_TO_NOTICE if conversation.is_present else timedelta(0),
        unless_seen=event,
    )


def attend(*, user: User, refund_id: int | None) -> None:
    until = timezone.now() + LASTS
    Attendance.objects.update_or_create(user=user, defaults={"refund_id": refund_id, "until": until})


def attending() -> QuerySet[Attendance]:
    return Attendance.objects.filter(until__gt=timezone.now())


def staff_are_there(conversation: Conversation) -> bool:
    config = conversation.version.config
    is_open = config.has_live_staff and is_within(config.staff_hours, timezone.localtime())
    return (is_open or conversation.with_staff) and attending().exists()


def what_happens_next(conversation: Conversation) -> str:
    """When and how a customer who waits for a person will hear from one."""
    if conversation.channel == Conversation.Channel.EMAIL:
        return say("handoff.in_thread")
    if staff_are_there(conversation):
        return say("handoff.soon")
    config = conversation.version.config
    later = say("handoff.later" if config.has_live_staff else "handoff.by_ticket")
    has_hours = config.has_live_staff and config.staff_hours
    hours = say("handoff.hours", hours=config.staff_hours) if has_hours else ""
    by_mail = say("handoff.by_mail") if can_mail(conversation.customer.email) else ""
    return " ".join(filter(None, [later, hours, Shop.objects.get().away_note, by_mail]))
