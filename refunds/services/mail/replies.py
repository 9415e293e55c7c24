"""Sending what a conversation by e-mail has to say, as one reply in the customer's thread."""

from collections.abc import Callable
from datetime import timedelta
from uuid import UUID

from django.db import transaction
from django.db.models import F, Q
from django.utils import timezone

from refunds.models import Inbox, Letter, Offer, Shop, Thread, contents
from refunds.models.event_contents import CustomerMessage, Message, StaffMessage
from refunds.services.chat.events import lock_conversation
from refunds.services.chat.languages import in_language_of
from refunds.services.mail.letters import digest_of
from refunds.services.mail.parsing import MARKER
from refunds.services.outbox.mail import message_id_of, queue_mail
from refunds.wording.letters import as_html, as_text, blocks_of

_TIME_TO_NOTICE = timedelta(minutes=3)


def send_replies(*, link_to: Callable[[UUID], str], look_over: Callable[[UUID], None]) -> None:
    """`link_to` gives a conversation's signed address as a chat. `look_over` is called first."""
    now = timezone.now()
    answered = Thread.objects.filter(
        is_due=True, conversation__answered_seq__gte=F("conversation__asked_seq")
    )
    # Whoever has followed the link reads on in the chat, and is mailed only what they miss there.
    is_away = Q(conversation__present_until__lte=now) | Q(conversation__updated_at__lt=now - _TIME_TO_NOTICE)
    for conversation_id in answered.filter(is_away).values_list("pk", flat=True):
        look_over(conversation_id)
        _reply(conversation_id, link_to(conversation_id))


@transaction.atomic
def _reply(conversation_id: UUID, link: str) -> None:
    chat = lock_conversation(conversation_id)
    thread = Thread.objects.get(pk=conversation_id)
    if chat.answered_seq < chat.asked_seq:
        return
    events = list(chat.events.filter(seq__gt=max(thread.sent_seq, chat.seen_seq)))
    Thread.objects.filter(pk=thread.pk).update(sent_seq=chat.last_seq, is_due=False)
    said = [message for message in contents(events, Message) if not isinstance(message, CustomerMessage)]
    if not any(message.text for message in said):
        return
    shop, key = Shop.objects.get(), f"reply {chat.pk} {chat.last_seq}"
    with in_language_of(chat):
        # A link is for someone who has orders to talk about.
        blocks = blocks_of(
            events,
            shop=shop.name,
            marker=MARKER,
            link=link if chat.customer.orders.exists() else "",
            has_offer=chat.offers.filter(status=Offer.Status.OPEN).exists(),
        )
        html = as_html(blocks)
    headers = {
        "Auto-Submitted": "no" if any(isinstance(one, StaffMessage) for one in said) else "auto-replied"
    }
    if thread.references:
        headers |= {"In-Reply-To": thread.references[-1], "References": " ".join(thread.references)}
    if inbox := Inbox.objects.first():
        headers["Reply-To"] = inbox.address
    # Only ever to the address on the order, whatever the mail gave as its sender or for replies.
    queue_mail(
        key=key,
        to=chat.customer.email.strip(),
        letter=f"Re: {thread.subject or shop.name}\n{as_text(blocks)}",
        html=html,
        headers=headers,
    )
    ours = digest_of(message_id_of(key))
    Letter.objects.create(pk=ours, message_id=ours, conversation=chat)
