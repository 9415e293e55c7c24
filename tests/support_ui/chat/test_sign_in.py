"""Who may open a chat, and where it may be embedded."""

import gzip
import hmac
import re
import time
from datetime import timedelta
from importlib.resources import files

import jwt
import pytest
import time_machine
from django.utils import timezone

from refunds.models import Connection, Conversation, Mail, Shop
from support_ui.chat.tokens import pass_for
from tests.orders import put
from tests.support_ui.pages import form_of

SECRET = "s" * 40


@pytest.fixture
def post(shop, client, settings):
    settings.SECRETS = {"WIDGET": SECRET}

    def post(path, bearer="", **body):
        headers = {"Authorization": f"Bearer {bearer}"}
        return client.post(f"/chat/{path}", body, content_type="application/json", headers=headers)

    return post


def vouch(seconds=300, key=SECRET, algorithm="HS256", **claims):
    claims = {"sub": "c-1001", "exp": seconds and int(time.time()) + seconds} | claims
    return jwt.encode({name: value for name, value in claims.items() if value}, key, algorithm)


def test_a_page_view_starts_nothing_and_a_reload_resumes(post):
    signed = post("sign-in", jwt=vouch()).json()["pass"]
    assert post("open", signed, create=False).json() == {}
    post("open", signed)
    post("open", signed)
    assert Conversation.objects.get().customer.reference == "c-1001"
    with time_machine.travel(timezone.now() + timedelta(hours=13)):
        assert post("open", signed).status_code == 403


def test_a_token_opens_no_other_conversation(post):
    token = post("open", post("sign-in", jwt=vouch()).json()["pass"]).json()["token"]
    assert post("open", token, resume=False).json()["token"] == token
    assert Conversation.objects.count() == 1


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"seconds": -120}, "expired"),
        ({"seconds": None}, "exp"),
        ({"seconds": 86_400}, "within an hour"),
        ({"sub": None}, "sub"),
        ({"key": "x" * 40}, "Signature"),
        ({"key": None, "algorithm": "none"}, "alg"),
    ],
)
def test_a_bad_jwt_is_refused_with_its_cause(post, options, cause):
    response = post("sign-in", jwt=vouch(**options))
    assert (response.status_code, cause in response.json()["error"]["message"]) == (403, True)


@pytest.fixture
def ask(post, mailbox, worker):
    put()

    def ask(order="#48213", email="Customer@example.com"):
        response = post("guest", order=order, email=email)
        worker.drain()
        codes = re.findall(r"code is (\d{6})", "".join(mailbox.to("customer@example.com")))
        return response, codes[-1] if codes else None

    return ask


def test_a_guests_code_works_once_and_is_not_kept(post, ask):
    response, code = ask()
    post("open", post("code", **response.json(), code=code).json()["pass"])
    assert Conversation.objects.get().customer.reference == "c-1001"
    assert post("code", **response.json(), code=code).status_code == 400
    assert Mail.objects.get().body == ""


def test_a_code_dies_after_five_tries_or_ten_minutes(post, ask):
    response, code = ask()
    for _ in range(5):
        post("code", **response.json(), code="wrong")
    assert post("code", **response.json(), code=code).status_code == 400
    response, code = ask()
    with time_machine.travel(timezone.now() + timedelta(minutes=11)):
        assert post("code", **response.json(), code=code).status_code == 400


@pytest.mark.parametrize(
    ("guest", "letters"), [({}, 10), ({"order": "1"}, 0), ({"email": "other@example.com"}, 0)]
)
def test_no_answer_shows_whether_the_order_exists(post, ask, mailbox, guest, letters):
    responses = [ask(**guest)[0] for _ in range(11)]
    assert [(one.status_code, list(one.json())) for one in responses] == [(200, ["id"])] * 10 + [
        (429, ["error"])
    ]
    assert "wrong or has run out" in post("code", **responses[0].json(), code="x").text
    assert len(mailbox.letters) == letters


def test_without_mail_there_are_no_guests(post):
    assert post("guest", order="48213", email="customer@example.com").status_code == 403


def test_only_listed_origins_may_embed_the_chat(boss, client):
    url = "/admin/refunds/shop/1/change/"
    assert (
        "is no origin" in boss.post(url, form_of(boss, url) | {"origins": "https://a.example/cart; *"}).text
    )
    boss.post(url, form_of(boss, url) | {"origins": "https://Shop.example:443/"})
    assert Shop.objects.get().origins == "https://shop.example"
    policy = client.get("/chat", {"origin": "https://shop.example"})["Content-Security-Policy"]
    assert policy.endswith("frame-ancestors 'self' https://shop.example")
    assert client.get("/chat", {"origin": "https://shop.example.net"}).status_code == 403


def test_the_widget_is_small(shop, client):
    def size(data):
        return len(gzip.compress(data))

    parts = [file.read_bytes() for file in (files("support_ui") / "static/makegood/widget").iterdir()]
    assert size(client.get("/widget.js").content) < 3000
    assert sum(map(size, [*parts, client.get("/chat").content])) < 30_000


def test_signing_out_ends_the_pass_and_its_tokens_and_no_other(shop, client):
    def post(path, bearer):
        return client.post(
            f"/chat/{path}", {}, "application/json", headers={"Authorization": f"Bearer {bearer}"}
        )

    here, elsewhere = pass_for("c-1001"), pass_for("c-1001")
    token = post("open", here).json()["token"]
    post("sign-out", here)
    assert [post("open", bearer).status_code for bearer in (here, token, elsewhere)] == [403, 403, 200]


@pytest.mark.parametrize(
    ("key", "seconds", "status"),
    [("theme", 1800, 200), ("webhooks", 1800, 403), ("theme", -60, 403), ("theme", 9000, 403)],
)
def test_a_themes_token_needs_its_own_key_and_a_near_expiry(shop, client, key, seconds, status):
    connection = Connection.objects.create(pk=1, vendor="shopify", changed_since=timezone.now())
    signed = f"7.{int(time.time()) + seconds}"
    token = f"{signed}.{hmac.new(connection.key_for(key).encode(), signed.encode(), 'sha256').hexdigest()}"
    assert client.post("/chat/sign-in", {"jwt": token}, "application/json").status_code == status
