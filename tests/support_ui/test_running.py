"""Running it for real: behind a proxy, on several processes, and with backups."""

import json
import logging
import shutil
import subprocess
from contextlib import ExitStack, closing
from http.client import HTTPConnection
from io import StringIO

import pytest
from django.core.management import CommandError, call_command
from django.db import connection
from redis import Redis as RedisClient
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from refunds import tasks
from refunds.models import Shop
from refunds.services.chat.photos import store_photo
from refunds.services.setup.api_keys import create_api_key
from support_ui.logs import Formatter
from tests.orders import LARGE, ago, claim, put
from tests.pictures import picture
from tests.processes import PATIENCE, Server, run, shared_database, wait_until
from tests.services import Postgres, Redis
from tests.support_ui.chat.test_socket import joined, read_until
from tests.support_ui.pages import page, signed_in

PUBLIC = {"MAKEGOOD_URL": "https://help.example.com"}


def test_check_deploy_is_clean_behind_a_tls_proxy(tmp_path):
    result = run("check", "--deploy", "--fail-level", "WARNING", MAKEGOOD_HOME=tmp_path, **PUBLIC)
    assert (result.returncode, result.stderr) == (0, "")
    assert result.stdout == "System check identified no issues (0 silenced).\n"


@pytest.mark.parametrize("tag", ["templates", "urls", "admin"])
def test_whichever_check_django_runs_first_can_load_what_it_needs(tag, tmp_path):
    result = run("check", "--tag", tag, MAKEGOOD_HOME=tmp_path)
    assert (result.returncode, result.stderr) == (0, "")


def test_an_approval_on_one_web_process_reaches_a_socket_on_another(chat, approver):
    if not shutil.which("redis-server"):
        pytest.skip("No redis-server.")
    put(**LARGE)
    refund, client = chat.claim(claim("missing_item", (1, 2))).refunds[0], signed_in(approver)
    client.get(page("approval", refund))
    headers = {
        "Cookie": "; ".join(f"{name}={one.value}" for name, one in client.cookies.items()),
        "X-CSRFToken": client.cookies["csrftoken"].value,
        "Content-Type": "application/x-www-form-urlencoded",
    }
    with Redis() as redis:
        variables = shared_database() | {"REDIS_URL": redis.url}
        with (
            Server("serve", **variables) as one,
            Server("serve", **variables) as other,
            joined(other, chat) as socket,
        ):
            read_until(socket, status="awaiting_approval")
            news = RedisClient.from_url(redis.url).pubsub(ignore_subscribe_messages=True)
            news.psubscribe("*")
            (web := HTTPConnection("127.0.0.1", one.port)).request(
                "POST", page("approval", refund), "do=approve", headers
            )
            assert web.getresponse().status == 302
            assert read_until(socket, status="paid")[-1]["amount"] == "64.00"
            assert str(chat.id).encode() in wait_until(news.get_message)["data"]


def test_sockets_and_messages_are_limited_by_who_the_proxy_names_and_logs_are_json(chat):
    limits = {"MAKEGOOD_SOCKETS_PER_ADDRESS": 1, "MAKEGOOD_MESSAGE_RATE": 1}
    with Server("serve", **shared_database(), **PUBLIC, **limits) as server:

        def through_proxy(chain):
            address = f"ws://127.0.0.1:{server.port}/ws/chat"
            return connect(address, proxy=None, additional_headers={"X-Forwarded-For": chain})

        with through_proxy("192.0.2.1"), through_proxy("192.0.2.2"), pytest.raises(InvalidStatus):
            through_proxy("192.0.2.3, 192.0.2.1").close()
        with joined(server, chat) as socket:
            for _ in range(3):
                socket.send(json.dumps({"text": "Let Zebedee talk to a person"}))
            assert "wait a minute" in read_until(socket, code="too_many")[-1]["text"]
        logged = wait_until(lambda: [line for line in server.output.splitlines() if "ticket.opened" in line])
    assert (json.loads(logged[0])["actor"], "Zebedee" in server.output) == ("agent", False)


def test_a_request_over_the_limit_is_refused_before_its_body_comes(shop):
    def refusal(send):
        with closing(HTTPConnection("127.0.0.1", server.port, timeout=PATIENCE)) as web:
            send(web)
            response = web.getresponse()
            return response.status, json.load(response)["error"]["message"]

    def announce(web):
        web.putrequest("POST", "/chat/photos")
        web.putheader("Content-Length", 5 * 10**9)
        web.endheaders()

    def in_chunks(web):
        web.request("POST", "/chat/photos", (b"x" * 10**6 for _ in range(40)))

    with Server("serve", **shared_database()) as server:
        assert refusal(announce) == refusal(in_chunks) == (413, "The request is over 25 MB.")
        assert refusal(lambda web: web.request("POST", "/chat/photos", b"x" * 25 * 10**6))[0] == 403


def test_a_log_line_holds_no_secret_and_no_exceptions_text(monkeypatch):
    monkeypatch.setenv("MAKEGOOD_SECRET_CRM", "crm-secret")
    error = ValueError("Zebedee")
    record = logging.makeLogRecord(
        {"msg": "crm-secret at smtp://u:pw@host", "exc_info": (ValueError, error, None)}
    )
    line = json.loads(Formatter(as_json=True).format(record))
    assert (line["message"], line["error"]) == ("••• at smtp://•••@host", "Traceback:\nValueError")


def test_healthz_and_doctor_tell_of_a_stalled_worker_and_what_else_to_mend(
    boss, client, stripe, mailbox, settings
):
    tasks.sweep()
    call_command("doctor", stdout=StringIO())
    assert client.get("/healthz").json() == {"status": "ok", "database": "ok", "worker": "ok", "disk": "ok"}
    Shop.objects.update(swept_at=ago(4))
    settings.STRIPE_WEBHOOK_SECRET, settings.EMAIL_USE_TLS = "", True
    assert (client.get("/healthz").status_code, client.get("/healthz").json()["worker"]) == (503, "stalled")
    with pytest.raises(CommandError, match=r"To mend: Worker, Mail, Gateway\."):
        call_command("doctor", stdout=StringIO())
    assert "STRIPE_WEBHOOK_SECRET" in boss.get("/admin/desk/going-live").text


def test_a_backup_is_restored_whole(chat, worker, tmp_path, monkeypatch):
    put()
    chat.claim(claim("late"))
    worker.drain()
    photo, key, folder = (
        store_photo(conversation_id=chat.id, upload=picture()),
        create_api_key(name="a"),
        tmp_path / "copy",
    )
    call_command("backup", folder, stdout=StringIO())
    with ExitStack() as stack:
        variables = {"MAKEGOOD_HOME": folder}
        if connection.vendor == "postgresql":
            variables["DATABASE_URL"] = url = stack.enter_context(Postgres()).url
            subprocess.run(
                ["pg_restore", "--no-owner", "--dbname", url, folder / "makegood.dump"], check=True
            )
        server = stack.enter_context(Server("serve", **variables))
        server.key = key
        assert [one["status"] for one in server.api("GET", "refunds")["results"]] == ["paid"]
        with joined(server, chat) as socket:
            read_until(socket, status="paid")
    assert (folder / "uploads" / photo.path.name).exists()
    if connection.vendor == "postgresql":
        # Our own connection is open already, so only pg_dump meets the demand that this server cannot meet.
        monkeypatch.setitem(connection.settings_dict["OPTIONS"], "sslmode", "verify-full")
        with pytest.raises(CommandError, match="pg_dump"):
            call_command("backup", tmp_path / "verified")
