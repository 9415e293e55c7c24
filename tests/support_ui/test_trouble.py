"""One part's trouble holds up no other. Each part hangs until the test ends, so nothing here is timed."""

import asyncio
import json
import shutil
import socket
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, closing, suppress
from itertools import count
from pathlib import Path
from threading import Event

import httpx2
import pytest
from asgiref.sync import async_to_sync
from asgiref.testing import ApplicationCommunicator
from django.conf import settings as django_settings
from django.db import OperationalError, connection, transaction
from django.db.backends.utils import CursorWrapper
from django.utils import timezone
from django_q.models import OrmQ
from django_q.tasks import async_task

from refunds.agent.turn import answer
from refunds.lanes import Lane
from refunds.models import Agent, Conversation, FormPost, Refund, Shop, Ticket, Webhook
from refunds.services.outbox.mail import queue_mail
from refunds.services.setup.api_keys import create_api_key
from support_ui import asgi, capacity
from support_ui.chat import answering
from support_ui.chat.tokens import token_for
from support_ui.demo import shop as demo_shop
from tests.actors import Chat, configure
from tests.fakes.llm import says
from tests.orders import COMPLAINT, claim, payment, put
from tests.processes import PATIENCE, Process, Server, shared_database, wait_until


@pytest.fixture
def silent_port():
    """A server that takes connections, and never answers."""
    with socket.create_server(("127.0.0.1", 0)) as server:
        yield server.getsockname()[1]


@pytest.fixture
def key(shop):
    return create_api_key(name="test", by="test")


def post(client, key, chat):
    url, headers = f"/api/v1/conversations/{chat.id}/messages", {"Authorization": f"Bearer {key}"}
    return client.post(url, {"text": "It was cold"}, "application/json", headers=headers)


def test_a_payout_waits_for_no_mail_server_webhook_or_other_gateway(shop, stripe, settings, silent_port):
    settings.SENDS_MAIL = True
    stripe.hook = lambda moment: stripe.closing.wait()
    Shop.objects.update(webhook_url=f"http://127.0.0.1:{silent_port}")
    for number in range(12):
        queue_mail(key=f"alert {number}", to="approver@example.com", letter="An alert")
        put(
            f"s{number}",
            customer=f"c{number}",
            payments=[payment("21.81", gateway="stripe", reference=f"pi_{number}")],
        )
        Chat(f"c{number}").claim(claim("missing_item", 2), order=f"s{number}")
    put()
    (last,) = Chat().claim(claim("missing_item", 2)).refunds
    variables = {"EMAIL_URL": f"smtp://127.0.0.1:{silent_port}", "MAKEGOOD_PRIVATE_HOSTS": "127.0.0.1"}
    variables |= {"MAKEGOOD_SECRET_SHOP": "whsec_" + "a" * 32, **shared_database(), **stripe.variables}
    with Process("worker", **variables) as worker:
        wait_until(lambda: Refund.objects.get(pk=last.pk).status == "paid", "the payout")
        worker.kill()
    assert Refund.objects.filter(status="paid").count() == 1
    assert Webhook.objects.exists()
    assert {Lane.MAIL, Lane.STRIPE, Lane.WEBHOOKS} <= set(OrmQ.objects.values_list("key", flat=True))


def test_a_task_that_fails_frees_its_lane_and_stays_to_be_tried_again(shop):
    for function in ("math.no_such", "time.time"):
        async_task(function, cluster=Lane.MAIL)
    failing = OrmQ.objects.filter(key=Lane.MAIL).earliest("pk")
    with Process("worker", **shared_database()):
        # Less than the 60 seconds after which its lane would be freed anyway.
        wait_until(
            lambda: list(OrmQ.objects.filter(key=Lane.MAIL)) == [failing], "the next task", patience=45
        )


def test_waiting_messages_hold_no_thread_and_no_stop_and_are_answered_after_it(key, llm, embeddings):
    def say(chat):
        with suppress(OSError):
            server.request("POST", f"/api/v1/conversations/{chat.id}/messages", {"text": "Hello there"})

    configure(turn_seconds=50)
    put()
    llm.will(llm.hang)
    chats, variables = [Chat() for _ in range(4 * capacity.MOST_AT_WORK)], shared_database() | llm.variables
    with ThreadPoolExecutor(len(chats)) as callers, Server("serve", **variables) as server:
        server.key = key
        for chat in chats:
            callers.submit(say, chat)
        wait_until(lambda: Conversation.objects.filter(asked_seq__gt=0).count() == len(chats), "the messages")
        assert server.request("GET", "/api/v1/refunds")[0] == 200
        # One for each of them would be more, along with the threads that the turns use.
        assert len(list(Path(f"/proc/{server.popen.pid}/task").glob("*"))) < len(chats) - 10
        assert server.stop() == 0
    unanswered = Conversation.objects.filter(answered_seq=0)
    assert unanswered.exists()
    llm.will(says("Hello."))
    unanswered.update(lease=None, lease_until=timezone.now())
    with Server("serve", **variables):
        wait_until(lambda: not unanswered.exists(), "the answers")


def test_requests_share_their_threads_and_a_late_answer_has_the_usual_headers(key, chat, embeddings):
    with Server("serve", **shared_database()) as server:
        address, headers = (
            f"{server.address}/api/v1/conversations/{chat.id}",
            {"Authorization": f"Bearer {key}"},
        )
        with httpx2.Client(headers=headers, trust_env=False, timeout=PATIENCE) as api:
            at_once, late = api.get(address), api.post(f"{address}/messages", json={"text": "Hello"})
            assert late.json()["events"][-1]["type"] in ("message", "choices")
            assert late.headers["Content-Security-Policy"] == at_once.headers["Content-Security-Policy"]
            if connection.vendor == "postgresql":
                before = sessions()
                for _ in range(2 * capacity.MOST_AT_WORK):
                    api.get(address)
                assert sessions() - before < capacity.MOST_AT_WORK


def sessions():
    """How many connections the database has ever had."""
    with connection.cursor() as cursor:
        cursor.execute("SELECT sessions FROM pg_stat_database WHERE datname = current_database()")
        return cursor.fetchone()[0]


def test_past_the_limit_a_message_is_refused_as_json_and_is_not_stored(client, key, chat, monkeypatch):
    monkeypatch.setattr(capacity, "MOST_WAITING", 0)
    response = post(client, key, chat)
    assert (response.status_code, response["Retry-After"], response.json()["error"]["code"]) == (
        503,
        "5",
        "busy",
    )
    assert not Conversation.objects.get().asked_seq


def test_the_wait_for_an_answer_has_a_limit(client, key, chat, llm, monkeypatch):
    monkeypatch.setattr(answering, "SECONDS_TO_ANSWER", 0)
    llm.will(llm.hang)
    assert post(client, key, chat).json()["error"]["code"] == "not_answered_yet"
    assert Conversation.objects.get().asked_seq


@asynccontextmanager
async def frozen_database():
    def freeze():
        with closing(connection), transaction.atomic():
            Shop.objects.update(name="Holding the lock")
            if connection.vendor == "postgresql":
                connection.cursor().execute("LOCK TABLE refunds_conversation")
            is_frozen.set()
            thaw.wait(PATIENCE)

    is_frozen, thaw = Event(), Event()
    freezing = asyncio.create_task(asyncio.to_thread(freeze))
    await asyncio.to_thread(is_frozen.wait)
    yield
    thaw.set()
    await freezing


async def test_an_api_request_on_a_frozen_database_has_a_limit(key, monkeypatch):
    monkeypatch.setattr(capacity, "SECONDS_AT_WORK", 0.1)
    monkeypatch.setattr(capacity, "MOST_AT_WORK", 1)
    handler = capacity.BoundedHandler(asgi.django)
    options = {"base_url": "http://testserver", "headers": {"Authorization": f"Bearer {key}"}}
    async with httpx2.AsyncClient(transport=httpx2.ASGITransport(handler), **options) as api:
        async with frozen_database():
            response = await api.post("/api/v1/conversations", json={"customer": "c-1"})
        assert (response.status_code, response.json()["error"]["code"]) == (503, "unavailable")
        monkeypatch.setattr(capacity, "SECONDS_AT_WORK", PATIENCE)
        assert (await api.get("/api/v1/refunds")).status_code == 200


async def test_a_socket_does_not_wait_on_a_frozen_database_for_ever(chat, monkeypatch):
    monkeypatch.setattr("support_ui.chat.socket.SECONDS_AT_WORK", 0.1)
    first_frame = json.dumps({"token": token_for(chat.id)})
    scope = {"type": "websocket", "path": "/ws/chat", "client": ["127.0.0.1", 0]}
    client = ApplicationCommunicator(asgi.application, scope)
    async with frozen_database():
        await client.send_input({"type": "websocket.connect"})
        await client.send_input({"type": "websocket.receive", "text": first_frame})
        answers = [await client.receive_output(PATIENCE) for _ in range(2)]
    assert answers[1] == {"type": "websocket.close", "code": 4500}
    await client.wait(PATIENCE)


def test_a_form_whose_sender_hangs_up_is_still_acted_on_and_known_to_be(admin_client):
    token, session = "a" * 32, admin_client.session.session_key
    body = f"csrfmiddlewaretoken={token}&name=Twin&template=blank"
    cookies = f"{django_settings.SESSION_COOKIE_NAME}={session}; {django_settings.CSRF_COOKIE_NAME}={token}"
    with Server("serve", **shared_database()) as server:
        with socket.create_connection(("127.0.0.1", server.port)) as browser:
            browser.sendall(
                f"POST /admin/refunds/agent/add/ HTTP/1.1\r\nHost: 127.0.0.1\r\nCookie: {cookies}\r\n"
                f"Content-Type: application/x-www-form-urlencoded\r\nContent-Length: {len(body)}\r\n"
                f"\r\n{body}".encode()
            )
            # Without `wait_until`'s pauses, so that the hang-up comes while the view is at work.
            deadline = time.monotonic() + PATIENCE
            while not FormPost.objects.exists():
                assert time.monotonic() < deadline
        wait_until(FormPost.objects.exclude(led_to="").exists, "the outcome", patience=20)
    assert Agent.objects.filter(name="Twin").count() == 1


def test_a_read_only_database_is_a_503_in_the_api(client, key, chat):
    setting = "PRAGMA query_only" if connection.vendor == "sqlite" else "SET default_transaction_read_only"
    with closing(connection):
        connection.cursor().execute(f"{setting} = on")
        assert post(client, key, chat).json()["error"]["code"] == "unavailable"


def test_a_fault_of_ours_is_json_in_the_api(client, key, chat, monkeypatch):
    client.raise_request_exception = False
    monkeypatch.setattr("support_ui.api.views.receive", None)
    assert post(client, key, chat).json()["error"]["code"] == "server_error"


def test_healthz_names_a_frozen_database(shop, client):
    with transaction.atomic():
        Shop.objects.update(name="Holding the lock")
        response = client.get("/healthz")
    assert (response.status_code, response.json()["database"]) == (503, "frozen")


def test_healthz_names_a_full_disk(shop, client, monkeypatch):
    full = shutil.disk_usage(".")._replace(free=0)
    monkeypatch.setattr(shutil, "disk_usage", lambda path: full)
    response = client.get("/healthz")
    assert (response.status_code, response.json()["disk"]) == (503, "full")


def test_healthz_names_a_postgresql_that_has_no_room(shop, client, monkeypatch):
    Shop.objects.update(swept_at=timezone.now())
    assert client.get("/healthz").json()["database"] == "ok"
    if connection.vendor == "postgresql":
        monkeypatch.setenv("PGOPTIONS", "-c temp_file_limit=0")
        assert client.get("/healthz").json()["database"] == "full"


def test_the_demo_starts_while_the_model_hub_hangs(shop, monkeypatch):
    hub = Event()
    monkeypatch.setattr(demo_shop, "load_embedder", lambda download: hub.wait())
    monkeypatch.setattr(demo_shop, "_SECONDS_TO_FETCH", 0.1)
    demo_shop.load_capabilities()
    hub.set()
    assert Agent.objects.get().live.config.capabilities


def test_serve_listens_while_the_model_hub_hangs(shop, silent_port, tmp_path):
    hub = {"HF_ENDPOINT": f"http://127.0.0.1:{silent_port}", "HF_HOME": tmp_path, "HF_HUB_CACHE": tmp_path}
    with Server(
        "serve", **shared_database(), **hub, HF_HUB_ETAG_TIMEOUT=10 * PATIENCE, MAKEGOOD_EMBEDDING_MODEL=""
    ) as server:
        assert server.request("GET", "/healthz")[0] == 200


def test_the_first_message_after_the_database_has_dropped_its_sessions_is_answered(chat):
    put()
    chat.say("Hello")
    # SQLite has no sessions to drop.
    if connection.vendor == "postgresql":
        others = "pg_stat_activity WHERE datname = current_database() AND pid <> pg_backend_pid()"
        with connection.cursor() as cursor:
            cursor.execute(f"SELECT pg_terminate_backend(pid), pg_sleep(0.2) FROM {others}")
    assert chat.say("I was charged twice").receipts


@pytest.mark.parametrize(("failures", "refunds", "tickets"), [(1, 1, 0), (2, 0, 1)])
def test_a_turn_that_loses_the_database_is_tried_again_once(
    chat, embeddings, monkeypatch, failures, refunds, tickets
):
    def dropped(cursor, sql, *rest):
        if sql.startswith("INSERT INTO refunds_refund ") and next(attempts) < failures:
            raise OperationalError("server closed the connection unexpectedly")
        return execute(cursor, sql, *rest)

    put()
    attempts, execute = count(), CursorWrapper._execute
    monkeypatch.setattr(CursorWrapper, "_execute", dropped)
    assert chat.say(COMPLAINT).text == ""
    Conversation.objects.update(lease_until=timezone.now())
    async_to_sync(answer)(chat.id)
    assert (Refund.objects.count(), Ticket.objects.count()) == (refunds, tickets)
