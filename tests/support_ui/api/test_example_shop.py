"""The example shop, which pushes nothing and takes the webhooks."""

import asyncio
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import timedelta
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

import pytest
import time_machine
from django.db import connection
from django.test import Client
from django.utils import timezone

from refunds import models, tasks
from refunds.agent.threads import THREADS, in_db_thread
from refunds.agent.turn import answer
from refunds.models import Conversation, Notice, Order, Payout, Refund, Shop
from refunds.services.audit_log import SHOP
from refunds.services.chat.conversations import receive
from refunds.services.money.payouts import mark_paid
from refunds.services.orders import feed
from support_ui.chat.tokens import pass_for
from tests.actors import Chat
from tests.fakes.http import FakeServer
from tests.orders import ago, claim, line, plain, put
from tests.processes import PATIENCE, environment, wait_until

SECRETS = {"WIDGET": "w" * 40, "SHOP": "whsec_" + "c2hvcA" * 6}


class ExampleShop(subprocess.Popen):
    def __init__(self):
        variables = environment(**{f"MAKEGOOD_SECRET_{name}": secret for name, secret in SECRETS.items()})
        command = [sys.executable, Path(__file__).parents[3] / "examples/shop.py", "http://testserver", "0"]
        super().__init__(command, env=variables, stdout=subprocess.PIPE, text=True)
        self.url = self.stdout.readline().strip()

    def page(self, path="", body=None):
        with build_opener(ProxyHandler({})).open(self.url + path, body) as response:
            return response.read().decode()


@pytest.fixture
def example(shop, settings, embeddings):
    settings.SECRETS, settings.PRIVATE_HOSTS = dict(SECRETS), ["127.0.0.0/8"]
    with ExampleShop() as example:
        Shop.objects.update(webhook_url=example.url, orders_url=example.url)
        yield example
        example.kill()


@pytest.fixture
def chat(example, client):
    """Opened as the widget on the shop's page opens it."""
    jwt = re.search('data-jwt="(.+?)"', example.page())[1]
    signed = client.post("/chat/sign-in", {"jwt": jwt}, content_type="application/json").json()["pass"]
    client.post(
        "/chat/open", "{}", content_type="application/json", headers={"Authorization": f"Bearer {signed}"}
    )
    assert Conversation.objects.get().customer.orders.count() == 2
    return Chat("42")


def test_a_cancellation_goes_from_the_feed_to_the_shops_webhooks(example, chat, worker):
    Order.objects.update(as_of=ago(60))
    chat.say("Please cancel the teapot order")
    assert chat.say("yes").receipts == [("24.00", "processing")]
    worker.drain()
    mark_paid(payout_id=Payout.objects.get().pk, by=SHOP)
    chat.say(person=True)
    worker.drain()
    heard = example.page().rpartition("<p>")[2].split(", ")
    assert sorted(heard) == [
        "order.cancelled",
        "payout.due",
        "refund.decided",
        "refund.paid",
        "ticket.opened",
    ]
    assert "A-1001: cancelled" in example.page()


def test_an_order_that_ships_between_offer_and_acceptance_is_not_cancelled(example, chat):
    chat.say("Please cancel the teapot order")
    example.page("/ship/A-1001", b"")
    assert "on its way" in chat.say("yes").text
    assert not Refund.objects.exists()


def test_while_the_shop_is_down_an_old_copy_goes_to_review(example, chat):
    example.kill()
    example.wait()
    Order.objects.update(as_of=ago(11))
    chat.say("Please cancel the teapot order")
    assert chat.say("yes").receipts == [("24.00", "awaiting_approval")]
    assert "cannot be reached" in Notice.objects.get().text


def test_a_refused_webhook_is_logged_and_tried_again(example, chat, worker, settings):
    settings.SECRETS["SHOP"] = "whsec_" + "b3RoZXI" * 6
    chat.say(person=True)
    worker.drain()
    settings.SECRETS = SECRETS
    with time_machine.travel(timezone.now() + timedelta(minutes=2)):
        tasks.sweep()
        worker.drain()
    results = [attempt["result"] for attempt in models.Webhook.objects.get().attempts]
    assert results == ["The server answered with status 401.", "Delivered."]


def test_a_guest_is_found_through_the_feed(example, client, mailbox, worker):
    client.post(
        "/chat/guest", {"order": "A-1002", "email": "customer@example.com"}, content_type="application/json"
    )
    worker.drain()
    assert "Your code" in mailbox.to("customer@example.com")[0]


class SlowShop(FakeServer):
    def __init__(self):
        self.asked = []

    def respond(self, method, path, headers, body):
        self.asked.append(body)
        self.closing.wait()
        return 200, {"orders": []}


def test_only_a_few_new_chats_wait_for_a_slow_shop(shop, settings, monkeypatch):
    def open_chat(customer):
        with closing(connection):
            headers = {"Authorization": f"Bearer {pass_for(customer)}"}
            return Client().post("/chat/open", "{}", "application/json", headers=headers).status_code

    monkeypatch.setattr(feed, "SECONDS", 10 * PATIENCE)
    settings.SECRETS, settings.PRIVATE_HOSTS = SECRETS, ["127.0.0.0/8"]
    most = feed.MOST_REQUESTS_WAITING
    with ThreadPoolExecutor(most + 1) as callers, SlowShop() as slow:
        Shop.objects.update(orders_url=slow.address)
        waiting = callers.map(open_chat, map(str, range(most)))
        wait_until(lambda: len(slow.asked) == most)
        assert callers.submit(open_chat, "one more").result(PATIENCE) == 200
        assert len(slow.asked) == most
    assert set(waiting) == {200}


@pytest.mark.parametrize("step", ["offer", "acceptance"])
async def test_cancellations_that_wait_for_a_slow_shop_keep_no_other_chat_waiting(
    shop, settings, embeddings, monkeypatch, step
):
    def cancelling(number):
        put(number, customer=number, **plain(line("Teapot", "24.00"), paid="24.00", status="placed"))
        chat, body = Chat(number), {"text": "Please cancel my order"}
        if step == "acceptance":
            body = {"accept": chat.claim(claim("cancel"), order=number).offers[0].pk}
        receive(conversation_id=chat.id, body=body)
        return chat.id

    monkeypatch.setattr(feed, "SECONDS", 10 * PATIENCE)
    settings.SECRETS, settings.PRIVATE_HOSTS = SECRETS, ["127.0.0.0/8"]
    chats, other = [await in_db_thread(cancelling, str(n)) for n in range(THREADS)], await in_db_thread(Chat)
    await in_db_thread(receive, conversation_id=other.id, body={"person": True})
    with SlowShop() as slow:
        await in_db_thread(Shop.objects.update, orders_url=slow.address)
        waiting = asyncio.gather(*map(answer, chats))
        await asyncio.to_thread(wait_until, lambda: len(slow.asked) == THREADS)
        await asyncio.wait_for(answer(other.id), PATIENCE)
        assert await in_db_thread(other.trace, "handoff")
        assert not waiting.done()
    await waiting
