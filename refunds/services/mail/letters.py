"""Taking a customer's mail into a conversation. Anyone can write any sender, so it proves nothing."""

import re
from datetime import timedelta

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.crypto import salted_hmac

from refunds.models import Conversation, Customer, Inbox, Letter, Offer, Order, Photo, Thread, Ticket
from refunds.models.event_contents import Choices, CustomerMessage
from refunds.models.orders import mailbox_of
from refunds.rules.errors import Refused
from refunds.rules.order_data import possible_numbers
from refunds.services.chat import images
from refunds.services.chat.conversations import receive, start_conversation
from refunds.services.chat.events import append, lock_conversation, storable, tell
from refunds.services.chat.incoming import MAX_MESSAGE_CHARACTERS
from refunds.services.chat.languages import in_language_of
from refunds.services.chat.masking import mask_cards
from refunds.services.chat.photos import MOST_IN_A_CONVERSATION, keep_photo
from refunds.services.chat.tickets import find_open_hand_off, hand_off
from refunds.services.mail.parsing import Envelope, envelope_of, new_words, parse, pictures_in
from refunds.services.orders.feed import refresh_orders
from refunds.services.outbox.mail import can_mail, our_address
from refunds.wording import say

Cleaned = tuple[bytes, str] | None
"""A picture as a JPEG, with its fingerprint. None if it could not be read."""

ANSWERS_A_DAY = 10
"""To one sender. Beyond that, their mail goes to staff, and nothing is sent."""
_SAME_SUBJECT_WITHIN = timedelta(days=7)
_RE = re.compile(r"^((re|aw|sv|res?|fwd?|wg|tr|rv)\s?: *)+", re.I)
_ORDINALS = ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth"]
_PADDING = re.compile(
    r"\b(hi|hello|it|s|is|was|the|one|number|no|option|please|thanks|thank|you|nummer|bitte|danke"
    r"|número|la|el|opción|por|favor|gracias|numéro|le|merci|opção|obrigad[oa])\b"
)
_NOBODY = Envelope("", "", "", "", [], is_automatic=False, fails_dmarc=False)


def digest_of(text: str) -> str:
    return salted_hmac("letters", storable(text), algorithm="sha256").hexdigest()


def take_letter(*, raw: bytes, fault: str = "") -> None:
    """Handle a mail once, however often it is given. With a `fault`, `raw` holds only its headers."""
    envelope, words, pictures = _NOBODY, "", []
    try:
        mail = parse(raw)
        envelope = envelope_of(mail)
        if not fault:
            words, pictures = new_words(mail), pictures_in(mail)
    except Exception as error:  # The library raises many kinds, and one odd mail must not block the rest.
        fault = fault or say("for_staff.unreadable_mail", cause=type(error).__name__)
    # Some senders use one id twice, and some none.
    digest = digest_of(
        f"{envelope.sender} {envelope.message_id} {words}" if envelope.message_id else repr(raw)
    )
    if (
        envelope.is_automatic
        or envelope.sender in _own_addresses()
        or Letter.objects.filter(pk=digest).exists()
    ):
        return
    if can_mail(envelope.sender) and not _customers_at(envelope.sender).exists():
        refresh_orders(email=envelope.sender)
    # This takes seconds, for which no lock may be held.
    cleaned = [_cleaned(picture) for picture in pictures[:MOST_IN_A_CONVERSATION]]
    with transaction.atomic():
        details = {"message_id": digest_of(envelope.message_id), "sender": digest_of(envelope.sender)}
        letter, is_new = Letter.objects.get_or_create(pk=digest, defaults=details)
        if is_new:
            letter.conversation = _take_in(envelope, storable(words), cleaned, fault)
            letter.save()


def _take_in(envelope: Envelope, words: str, pictures: list[Cleaned], fault: str) -> Conversation:
    chat = _thread_of(envelope) or _start_thread(envelope, words)
    thread = Thread.objects.get(pk=lock_conversation(chat.pk).pk)
    is_first = not chat.asked_seq
    thread.references = (
        [*thread.references, envelope.message_id][-10:] if envelope.message_id else thread.references
    )
    thread.save(update_fields=["references"])
    # People put the order's number, or all that they have to say, in the subject.
    text = "\n\n".join(filter(None, [thread.subject if is_first else "", words]))
    photos, unusable = _store(pictures, chat)
    if why := fault or _why_for_staff(envelope, chat, text, has_photo=bool(photos)):
        _give_to_staff(chat, text, why, may_answer=not (envelope.fails_dmarc or _has_had_enough(envelope)))
        return chat
    if text:
        receive(conversation_id=chat.pk, body={"text": _as_button(text, chat)}, is_unverified=True)
    # A new claim takes the photos along by itself. One that is open must be told of them.
    if photos and (not text or chat.offers.filter(status=Offer.Status.OPEN, wants_photo=True).exists()):
        receive(conversation_id=chat.pk, body={"photo": photos[-1].pk}, is_unverified=True)
    if unusable:
        tell(conversation_id=chat.pk, text=unusable)
    return chat


def _why_for_staff(envelope: Envelope, chat: Conversation, text: str, *, has_photo: bool) -> str:
    if envelope.fails_dmarc:
        return say("for_staff.forged_mail")
    if _has_had_enough(envelope):
        return say("for_staff.too_much_mail", most=ANSWERS_A_DAY)
    if not chat.customer.orders.exists():
        return say("for_staff.strangers_mail", sender=envelope.sender)
    if len(text) > MAX_MESSAGE_CHARACTERS:
        return say("for_staff.long_mail", most=MAX_MESSAGE_CHARACTERS)
    return "" if text or has_photo else say("for_staff.empty_mail")


def _give_to_staff(chat: Conversation, text: str, why: str, *, may_answer: bool) -> None:
    """The agent never sees it. Its one reply is the same whatever the cause, and so reveals nothing."""
    text, is_news = mask_cards(text), not find_open_hand_off(chat.pk)
    message = append(chat.pk, CustomerMessage(text=text[:MAX_MESSAGE_CHARACTERS], is_unverified=True))
    if chat.answered_seq >= chat.asked_seq:
        Conversation.objects.filter(pk=chat.pk).update(answered_seq=message.seq, turn=message.seq)
    with in_language_of(chat):
        hand_off(conversation_id=chat.pk, reason=Ticket.Reason.MAIL, summary=f"{why}\n\n{text}".strip())
        if is_news and may_answer:
            tell(conversation_id=chat.pk, text=say("mail.with_staff"))


def _thread_of(envelope: Envelope) -> Conversation | None:
    """The conversation that it answers. Quoting another person's thread leads nowhere."""
    mailbox = mailbox_of(envelope.sender)
    own = Conversation.objects.filter(customer__mailbox=mailbox, thread__isnull=False, blanked_seq=0)
    if not mailbox:
        return None
    earlier = Letter.objects.filter(message_id__in=map(digest_of, envelope.references))
    recent = own.filter(updated_at__gt=timezone.now() - _SAME_SUBJECT_WITHIN).order_by("-updated_at")
    return (
        own.filter(pk__in=earlier.values("conversation")).order_by("-updated_at").first()
        # Some relays replace ids, and some programs send no references.
        or (_RE.match(envelope.subject) and recent.filter(thread__subject=_subject(envelope)).first())
        # Whoever is on no order gets one reply and one ticket, however many mails they start.
        or recent.filter(customer__orders=None, tickets__status=Ticket.Status.OPEN).first()
        or None
    )


def _start_thread(envelope: Envelope, words: str) -> Conversation:
    customer = _customer_for(envelope, f"{envelope.subject} {words}")
    chat = start_conversation(customer_reference=customer.reference, channel=Conversation.Channel.EMAIL)
    Thread.objects.create(conversation=chat, subject=_subject(envelope), sent_seq=chat.events.count())
    return chat


def _customer_for(envelope: Envelope, text: str) -> Customer:
    """Of the accounts with this address, the one whose order is named, or else the one that ordered last."""
    orders = Order.objects.filter(customer__in=_customers_at(envelope.sender))
    named = orders.filter(number__in=possible_numbers(text.upper())[:50])
    if order := named.first() or orders.first():
        return order.customer
    details = {
        "name": storable(envelope.name),
        "email": storable(envelope.sender),
        "mailbox": storable(mailbox_of(envelope.sender)),
    }
    return Customer.objects.get_or_create(
        reference=f"mail-{digest_of(envelope.sender)[:20]}", defaults=details
    )[0]


def _customers_at(address: str) -> QuerySet[Customer]:
    return Customer.objects.filter(mailbox=storable(mailbox_of(address)), orders__isnull=False).exclude(
        mailbox=""
    )


def _cleaned(picture: bytes) -> Cleaned:
    try:
        return images.clean_copy(picture)
    except images.NoImage:
        return None


def _store(pictures: list[Cleaned], chat: Conversation) -> tuple[list[Photo], str]:
    """The photos that were kept, and what to tell the customer of any that was not."""
    with in_language_of(chat):
        photos, unusable = [], say("photo.no_image") if None in pictures else ""
        for jpeg, fingerprint in filter(None, pictures):
            try:
                photos.append(keep_photo(conversation_id=chat.pk, jpeg=jpeg, fingerprint=fingerprint))
            except Refused as refusal:
                unusable = str(refusal)
    return photos, unusable


def _as_button(text: str, chat: Conversation) -> str:
    """Our mails number the buttons. A line with only such a number, or a label, presses that one."""
    last = chat.events.of(Choices).filter(seq__gt=chat.asked_seq).last()
    labels = [option.label for option in last.content_as(Choices).options] if last else []
    by_words = {str(place): label for place, label in enumerate(labels, 1)} | {
        label.casefold(): label for label in labels
    }
    lines = [_without_padding(line) for line in text.splitlines() if line.strip()]
    pressed = {by_words[line] for line in lines if line in by_words}
    # Around it there may be a greeting and a name, but nothing that says more.
    is_all = all(line in by_words or len(line.split()) <= 3 for line in lines)
    return pressed.pop() if len(pressed) == 1 and is_all else text


def _without_padding(line: str) -> str:
    """Both "Number 3, please" and "The third one" become "3". Any other line keeps its words."""
    line = line.strip(" .)!").casefold()
    words = re.findall(r"\w+", _PADDING.sub(" ", line))
    if len(words) == 1 and words[0] in _ORDINALS:
        return str(_ORDINALS.index(words[0]) + 1)
    return words[0] if len(words) == 1 and words[0].isdecimal() else line


def _subject(envelope: Envelope) -> str:
    return str(storable(mask_cards(_RE.sub("", envelope.subject))))


def _has_had_enough(envelope: Envelope) -> bool:
    today = Letter.objects.filter(
        sender=digest_of(envelope.sender), created_at__gt=timezone.now() - timedelta(days=1)
    )
    return today.count() > ANSWERS_A_DAY


def _own_addresses() -> set[str]:
    return {one.lower() for one in (our_address(), *Inbox.objects.values_list("address", flat=True))}
