"""Signing in a guest by a one-time code. No answer shows whether the order exists."""

import secrets
from datetime import timedelta
from uuid import UUID

from django.conf import settings
from django.db import transaction
from django.db.models import F
from django.utils import timezone
from django.utils.crypto import constant_time_compare, salted_hmac

from refunds.lanes import Lane
from refunds.models import Customer, GuestCode, Order, Shop
from refunds.rules.errors import Invalid, NotPermitted, TooMany
from refunds.rules.order_data import plain_number
from refunds.services.orders.feed import refresh_orders_unless_crowded
from refunds.services.outbox.mail import can_mail, queue_mail
from refunds.wording import say

LASTS = timedelta(minutes=10)
TRIES = 5
CODES_A_DAY_FOR_AN_EMAIL = 10
CODES_AN_HOUR_FOR_A_CALLER = 30


def admits_guests(shop: Shop) -> bool:
    return shop.admits_guests and settings.SENDS_MAIL


def request_code(*, number: str, email: str, caller: str) -> UUID:
    """E-mail a code if the order is that address's. Returns the id to give back with the code."""
    email, typed = email.strip().lower(), plain_number(number)
    code = f"{secrets.randbelow(10**6):06}"
    request = _record_request(email, caller, code)
    refresh_orders_unless_crowded(order=typed[:100], email=email)
    if order := order_of(number=typed, email=email):
        customer = order.customer
        GuestCode.objects.filter(pk=request.pk).update(customer=customer)
        letter = say("mail.code", shop=Shop.objects.get(), code=code, lasts=LASTS)
        queue_mail(key=f"code {request.pk}", to=customer.email.strip(), letter=letter, lane=Lane.CODES)
    return request.pk


def order_of(*, number: str, email: str) -> Order | None:
    """The order with this number, if it is this address's."""
    typed, email = plain_number(number), email.strip().lower()
    orders = Order.objects.filter(number__in={typed, typed.upper()}).select_related("customer")
    return next((order for order in orders if email and order.customer.email.strip().lower() == email), None)


@transaction.atomic
def _record_request(email: str, caller: str, code: str) -> GuestCode:
    now = timezone.now()
    # Requests take turns on this row, so that many at once cannot all pass the limits.
    shop = Shop.objects.select_for_update(no_key=True).get()
    if not admits_guests(shop):
        raise NotPermitted(say("widget.signed_out"))
    if not can_mail(email):
        raise Invalid({"email": say("guest.bad_email")})
    GuestCode.objects.filter(created_at__lt=now - timedelta(days=1)).delete()
    an_hour_ago = now - timedelta(hours=1)
    by_email = GuestCode.objects.filter(email_digest=_digest(email))
    by_caller = GuestCode.objects.filter(caller_digest=_digest(caller), created_at__gt=an_hour_ago)
    if by_email.count() >= CODES_A_DAY_FOR_AN_EMAIL or by_caller.count() >= CODES_AN_HOUR_FOR_A_CALLER:
        raise TooMany(say("guest.too_many"))
    digests = {"email_digest": _digest(email), "caller_digest": _digest(caller), "code_digest": _digest(code)}
    return GuestCode.objects.create(tries_left=TRIES, **digests)


def redeem_code(*, request_id: UUID, code: str) -> Customer:
    row = GuestCode.objects.filter(pk=request_id, created_at__gt=timezone.now() - LASTS)
    # The try is counted before it is judged, and the code is spent by whoever clears its digest.
    if row.filter(tries_left__gt=0).update(tries_left=F("tries_left") - 1) and (request := row.first()):
        is_right = constant_time_compare(request.code_digest, _digest("".join(code.split())))
        if is_right and request.customer and row.exclude(code_digest="").update(code_digest=""):
            return request.customer
    raise Invalid({"code": say("guest.wrong_code")})


def _digest(text: str) -> str:
    return salted_hmac("guest", text, algorithm="sha256").hexdigest()
