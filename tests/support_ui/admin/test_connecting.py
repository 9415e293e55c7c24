"""A page that is out of date changes neither the mailbox nor the connected shop."""

import re
from html import unescape
from http.server import BaseHTTPRequestHandler, HTTPServer
from threading import Thread

import pytest

from refunds.models import Connection, Inbox
from tests.imap import PASSWORD, Dovecot

MAILBOX, CONNECT = "/admin/desk/mailbox", "/admin/desk/connect"


def guard_of(response):
    return {
        name: unescape(value) for name, value in re.findall(r'name="(basis)" value="(.*?)"', response.text)
    }


@pytest.fixture
def login(settings, monkeypatch):
    settings.PRIVATE_HOSTS = ["127.0.0.1"]
    with Dovecot() as server:
        monkeypatch.setenv("SSL_CERT_FILE", str(server.certificate))
        yield {"host": "127.0.0.1", "port": server.port, "username": "help", "secret": PASSWORD}


def test_a_stale_page_neither_overwrites_nor_removes_the_mailbox(boss, login):
    stale, mine = guard_of(boss.get(MAILBOX)), login | {"address": "mine@example.com"}
    boss.post(MAILBOX, login | stale | {"address": "theirs@example.com"})
    boss.post(MAILBOX, stale | {"disconnect": ""}, follow=True)
    refusal = boss.post(MAILBOX, mine | stale)
    assert [inbox.address for inbox in Inbox.objects.all()] == ["theirs@example.com"]
    assert "(mailbox: theirs@example.com, by staff boss" in refusal.text
    assert 'value="mine@example.com"' in refusal.text
    boss.post(MAILBOX, mine | guard_of(refusal))
    assert Inbox.objects.get().address == "mine@example.com"


def test_another_user_name_needs_the_password_typed(boss, login):
    form = login | {"address": "help@example.com"}
    boss.post(MAILBOX, form)
    assert (
        "Type the password or token anew" in boss.post(MAILBOX, form | {"username": "x", "secret": ""}).text
    )


def test_a_stale_page_neither_tests_nor_disconnects_a_shop(boss, store):
    url = f"{CONNECT}?vendor={store.vendor}"
    stale = guard_of(boss.get(url))
    boss.post(url, stale | {"address": store.address, "key_id": store.key_id, "secret": store.secret})
    for sent in ({"address": store.address, "secret": "another"}, {"disconnect": ""}):
        refusal = boss.post(url, stale | sent, follow=True)
        assert ("changed meanwhile" in refusal.text, Connection.objects.count()) == (True, 1)
    boss.post(CONNECT, guard_of(refusal) | {"disconnect": ""})
    assert not Connection.objects.exists()


@pytest.mark.parametrize("vendor", Connection.Vendor.values)
@pytest.mark.parametrize("answer", [b'{"open": "9-17"}', b"[]", b"null"])
def test_an_address_that_answers_with_other_json_is_named_as_no_shop(boss, settings, vendor, answer):
    class Anything(BaseHTTPRequestHandler):
        def do_GET(self):
            self.rfile.read(int(self.headers.get("Content-Length", 0)))
            self.send_response(200)
            self.end_headers()
            self.wfile.write(answer)

        do_POST = do_GET

    settings.PRIVATE_HOSTS = ["127.0.0.1"]
    with HTTPServer(("127.0.0.1", 0), Anything) as server:
        Thread(target=server.serve_forever, args=[0.01]).start()
        sent = {"address": f"http://127.0.0.1:{server.server_port}", "key_id": "id", "secret": "secret"}
        try:
            assert "but not as" in boss.post(f"{CONNECT}?vendor={vendor}", sent).text
        finally:
            server.shutdown()
