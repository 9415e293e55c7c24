"""Customers' photos, and the orders that they are evidence for."""

from collections.abc import Iterator
from contextlib import contextmanager
from threading import Lock
from uuid import UUID

from django.db import transaction

from refunds.models import Order, Photo
from refunds.rules.errors import Invalid, TooMany
from refunds.services.chat import images
from refunds.services.chat.events import lock_conversation
from refunds.wording import say

MOST_IN_A_CONVERSATION = 10
MOST_UPLOADS, MOST_UPLOADS_OF_ONE = 8, 2
_uploaders: list[int] = []
_uploaders_lock = Lock()


@contextmanager
def uploading(customer_id: int) -> Iterator[None]:
    """An upload holds a web server's thread while it waits for a decoder, so only a few may be under way."""
    with _uploaders_lock:
        if len(_uploaders) >= MOST_UPLOADS or _uploaders.count(customer_id) >= MOST_UPLOADS_OF_ONE:
            raise TooMany(say("photo.crowded"))
        _uploaders.append(customer_id)
    try:
        yield
    finally:
        _uploaders.remove(customer_id)


def store_photo(*, conversation_id: UUID, upload: bytes) -> Photo:
    if len(upload) > images.MAX_BYTES:
        raise Invalid({"photo": say("photo.too_large")})
    _check_room(conversation_id)
    try:
        jpeg, fingerprint = images.clean_copy(upload)
    except images.TooManyPixels as error:
        # The limit depends on the format, and a released phrase's text must not change.
        fault = say("photo.too_many_pixels").replace("64", str(error.megapixels))
        raise Invalid({"photo": fault}) from None
    except images.NoImage:
        raise Invalid({"photo": say("photo.no_image")}) from None
    return keep_photo(conversation_id=conversation_id, jpeg=jpeg, fingerprint=fingerprint)


@transaction.atomic
def keep_photo(*, conversation_id: UUID, jpeg: bytes, fingerprint: str) -> Photo:
    """Store what `images.clean_copy` has made."""
    lock_conversation(conversation_id)
    _check_room(conversation_id)
    photo = Photo.objects.create(conversation_id=conversation_id, fingerprint=fingerprint)
    photo.path.parent.mkdir(exist_ok=True)
    photo.path.write_bytes(jpeg)
    return photo


def attach_photos(*, conversation_id: UUID, order: Order) -> None:
    """Count the chat's photos that back no claim yet as evidence for this order."""
    Photo.objects.filter(conversation=conversation_id, order=None).update(order=order)


def order_with_same_photo(order: Order, fingerprints: list[str]) -> str:
    """The number of another order with the same photo, or of this customer's with a similar one."""
    if not fingerprints:
        return ""
    others = Photo.objects.filter(order__isnull=False).exclude(order=order)
    same = others.filter(fingerprint__in=fingerprints).values_list("order__number", flat=True).first()
    own = others.filter(order__customer=order.customer_id).values_list("order__number", "fingerprint")
    alike = (number for number, old in own if any(images.look_alike(new, old) for new in fingerprints))
    return same or next(alike, "")


def _check_room(conversation_id: UUID) -> None:
    if Photo.objects.filter(conversation=conversation_id).count() >= MOST_IN_A_CONVERSATION:
        raise TooMany(say("photo.too_many", limit=MOST_IN_A_CONVERSATION))
