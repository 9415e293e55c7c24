"""Loading the demo shop through the same service that the API calls."""

import secrets
from datetime import timedelta
from functools import cache
from typing import Any

from django.contrib.auth.models import User
from django.utils import timezone

import fixtures
from refunds.services.orders import save_order

STAFF_NAME = "demo"
_TIMES = ("placed_at", "promised_at", "delivered_at", "eta")


@cache
def customers() -> list[dict[str, Any]]:
    return list(fixtures.load("demo/shop.yaml"))


def load_orders() -> None:
    now = timezone.now().replace(second=0, microsecond=0)
    for entry in customers():
        for order in entry["orders"]:
            times = {name: now + timedelta(minutes=order[name]) for name in _TIMES if name in order}
            save_order(number=order["number"], data={**order, **times, "customer": entry["customer"]})


def staff_user() -> User:
    return User.objects.get_or_create(username=STAFF_NAME, defaults={"is_staff": True, "is_superuser": True})[
        0
    ]


def new_staff_password() -> str:
    user, password = staff_user(), secrets.token_hex(6)
    user.set_password(password)
    user.save()
    return password
