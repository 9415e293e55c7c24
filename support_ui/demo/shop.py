"""Loading the demo shop through the same service that the API calls."""

import secrets
from contextlib import suppress
from datetime import timedelta
from functools import cache
from importlib.resources import files
from threading import Thread
from typing import Any

from django.contrib.auth.models import User
from django.core.files.uploadedfile import SimpleUploadedFile
from django.utils import timezone

import fixtures
from refunds.agent import capabilities
from refunds.models import Agent, Policy
from refunds.rules.order_data import TIMES
from refunds.search.embeddings import EmbeddingsUnavailable, load_embedder
from refunds.services.orders.saving import save_order
from refunds.services.setup.agents import create_agent, publish
from refunds.services.setup.policies import create_from_template

_SECONDS_TO_FETCH = 20
"""The demo is better with the embedding model, but it must start even if the hub hangs."""
STAFF_NAME = "demo"


@cache
def customers() -> list[dict[str, Any]]:
    return [*fixtures.load("demo/shop.yaml"), *fixtures.load("demo/retail.yaml")["customers"]]


def load_orders() -> None:
    now = timezone.now().replace(second=0, microsecond=0)
    for entry in customers():
        for order in entry["orders"]:
            times = {name: now + timedelta(minutes=order[name]) for name in TIMES if name in order}
            save_order(number=order["number"], data={**order, **times, "customer": entry["customer"]})


def open_retail_shop() -> None:
    """Add a second shop, in the EU, with its own policy and agent."""
    retail = fixtures.load("demo/retail.yaml")
    policy = create_from_template(template="eu")
    Policy.objects.filter(pk=policy.pk).update(**retail["policy"])
    policy.merchants.create(name=retail["merchant"])
    create_agent(name="Retail", template="retail")


def staff_user() -> User:
    defaults = {"email": "staff@example.com", "is_staff": True, "is_superuser": True}
    return User.objects.get_or_create(username=STAFF_NAME, defaults=defaults)[0]


def new_staff_password() -> str:
    user, password = staff_user(), secrets.token_hex(6)
    user.set_password(password)
    user.save()
    return password


def _fetch_embedder() -> None:
    with suppress(EmbeddingsUnavailable):
        load_embedder(download=True)


def load_capabilities() -> None:
    def opened(name: str) -> SimpleUploadedFile:
        return SimpleUploadedFile(name, (files(fixtures) / "demo" / name).read_bytes())

    fetching = Thread(target=_fetch_embedder, daemon=True)
    fetching.start()
    fetching.join(_SECONDS_TO_FETCH)
    agent = Agent.objects.get()
    for key, data in fixtures.load("demo/capabilities.yaml").items():
        uploads = {
            "files": [*map(opened, data.get("files", ()))],
            "file": "file" in data and opened(data["file"]),
        }
        agent.capabilities.add(capabilities.save(capabilities.kinds()[key].from_form(data | uploads, None)))
    publish(agent_id=agent.pk)
