import pytest

from refunds.models import Order, Payout, Shop, Webhook
from refunds.services.money.payouts import pay_queued
from refunds.services.setup.api_keys import create_api_key
from refunds.services.setup.policies import create_from_template, make_default
from tests.orders import COMPLAINT, claim, goods, line, order_data, payment, put


@pytest.fixture
def api(shop, client):
    headers = {"Authorization": f"Bearer {create_api_key(name='test')}"}

    def call(method, path, body=None):
        if method == "get":
            return client.get(f"/api/v1/{path}", headers=headers)
        return getattr(client, method)(
            f"/api/v1/{path}", body, content_type="application/json", headers=headers
        )

    return call


@pytest.fixture
def send(api):
    conversation = api("post", "conversations", {"customer": "c-1001"}).json()
    return lambda body: api("post", f"conversations/{conversation['id']}/messages", body)


@pytest.mark.parametrize("header", ["", "Bearer", "Bearer mg_wrong", "Basic abc", "Bearer é"])
@pytest.mark.parametrize(
    "path", ["refunds", "tickets", "payouts", "conversations", "orders/1", "payouts/1/paid"]
)
def test_every_other_route_needs_one(db, client, header, path):
    response = client.get(f"/api/v1/{path}", headers={"Authorization": header})
    assert (response.status_code, response.json()["error"]["code"]) == (401, "authentication_failed")


def test_from_an_order_to_a_paid_refund(api, send, worker):
    assert [api("put", "orders/%2348213", order_data()).status_code for _ in range(2)] == [201, 200]
    events = send({"text": COMPLAINT}).json()["events"]
    assert [event["seq"] for event in events] == sorted(event["seq"] for event in events)
    assert [event["amount"] for event in events if event["type"] == "receipt"] == ["28.50"]
    worker.drain()
    (refund,) = api("get", "refunds?order=%2348213").json()["results"]
    assert (
        refund.items() >= {"order": "48213", "amount": "28.50", "currency": "USD", "status": "paid"}.items()
    )
    assert api("get", "refunds?order=1").json()["results"] == []


@pytest.mark.parametrize(("button", "receipts"), [("accept", 1), ("decline", 0)])
def test_an_offer_is_accepted_or_declined_by_its_id(send, button, receipts):
    put()
    (offer,) = [
        event for event in send({"text": "The raita was wrong"}).json()["events"] if event["type"] == "offer"
    ]
    types = [event["type"] for event in send({button: offer["id"]}).json()["events"]]
    assert (types.count("receipt"), types.count("offer"), types[-1]) == (receipts, 0, "message")


def test_tickets_are_listed_by_customer(api, send):
    send({"text": "Talk to a person"})
    (ticket,) = api("get", "tickets?customer=c-1001").json()["results"]
    assert (ticket["status"], ticket["priority"]) == ("open", "normal")
    assert api("get", "tickets?customer=c-2").json()["results"] == []
    assert api("get", "tickets?custmer=c-2").status_code == 400


@pytest.mark.parametrize(
    ("body", "field"),
    [
        (order_data(lines=[line("a", "-1")]), "lines.0.unit_price"),
        ("{", "body"),
        ("[]", "body"),
        ("[" * 10**5, "body"),
        (" " * 10**6 + "{}", "body"),
    ],
    ids=["a negative price", "broken", "a list", "nested", "huge"],
)
def test_an_invalid_order_is_a_400_that_names_the_field(api, body, field):
    response = api("put", "orders/1", body)
    assert (response.status_code, list(response.json()["error"]["fields"])) == (400, [field])
    assert not Order.objects.exists()


@pytest.mark.parametrize(
    "body",
    [
        {"text": "x" * 4001},
        {"text": " "},
        {"text": 5},
        {},
        {"text": "a", "accept": 1},
        {"accept": True},
        {"accept": 10**30},
        "nonsense",
    ],
)
def test_a_bad_message_gets_an_error_event_and_the_chat_goes_on(send, body):
    response = send(body)
    assert (response.status_code, response.json()["events"][0]["type"]) == (400, "error")
    assert send({"text": "x" * 4000}).json()["events"][-1]["type"] == "choices"


def test_text_that_no_database_can_store_is_still_answered(send):
    assert send({"text": "a\x00b \ud800"}).json()["events"][0]["text"] == "a\ufffdb \ufffd"


@pytest.mark.parametrize(
    "path",
    [
        f"conversations/{'0' * 8}-0000-0000-0000-{'0' * 12}/messages",
        "conversations/",
        f"refunds/{'9' * 30}/received",
        "payouts/1/paid",
    ],
)
def test_what_does_not_exist_is_a_404(api, path):
    response = api("post", path, {})
    assert (response.status_code, response.json()["error"]["code"]) == (404, "not_found")


def test_a_return_is_marked_received_and_its_manual_payout_paid(api, chat, worker):
    make_default(policy_id=create_from_template(template="retail").pk, by="test")
    put(payments=[payment("21.81", gateway="manual")])
    refund = chat.claim_and_accept(claim("return", 1))
    assert [api("post", f"refunds/{refund.pk}/received").status_code for _ in range(2)] == [200, 409]
    worker.drain()
    (due,) = api("get", "payouts?status=due").json()["results"]
    assert (due["order"], due["payment"], due["amount"]) == ("48213", "pay_1", "15.12")
    assert [api("post", f"payouts/{due['id']}/paid", {"reference": "TX"}).status_code for _ in range(2)] == [
        200,
        409,
    ]
    assert Payout.objects.get().refund.status == "paid"


def test_a_conversation_has_the_language_that_it_was_opened_in(api):
    opened = api("post", "conversations", {"customer": "c-1001", "language": "de-AT"}).json()
    (greeting,) = api("get", f"conversations/{opened['id']}/events").json()["results"]
    assert (opened["language"], "Bestellung" in greeting["text"]) == ("de", True)
    assert api("get", f"conversations/{opened['id']}").json()["language"] == "de"
    assert api("post", "conversations", {"customer": "c-1001"}).json()["language"] == "en"
    refused = api("post", "conversations", {"customer": "c-1001", "language": "sv"})
    assert refused.json()["error"]["fields"] == {"language": "Choose one of: en, es, de, fr, pt."}


def test_credit_is_chosen_announced_and_issued_without_passing_for_money(api, send, retail, worker):
    Shop.objects.update(webhook_url="https://shop.example/hooks")
    put(**goods())
    (offer,) = [
        event for event in send({"text": "The lamp is broken"}).json()["events"] if "remedies" in event
    ]
    assert send({"text": "hi", "remedy": "credit"}).status_code == 400
    send({"accept": offer["id"], "remedy": "credit"})
    pay_queued()
    hook = Webhook.objects.get(type__endswith=".due")
    assert (hook.type, hook.data["amount"], hook.data["test"]) == ("credit.due", "28.00", True)
    assert api("get", "payouts?status=due").json()["results"] == []
    (payout,) = api("get", "payouts?status=due&remedy=credit").json()["results"]
    assert api("post", f"payouts/{payout['id']}/paid", {"reference": "CODE"}).json()["gateway"] == "manual"
    (refund,) = api("get", "refunds?remedy=credit").json()["results"]
    assert (refund["status"], Webhook.objects.latest("id").data["remedy"]) == ("paid", "credit")


def test_a_return_is_found_by_its_reference_and_received_in_part(api, retail, chat):
    put(**goods())
    refund = chat.claim_and_accept(claim("return", (2, 2)))
    route = f"refunds/{refund.pk}/partly-received"
    assert api("post", route, {"unit": {"line:2": 1}}).status_code == 400
    assert api("post", route, {"units": {"line:2": 1}}).json()["amount"] == "9.00"
    found = api("get", f"refunds?return=rma-{refund.pk}").json()["results"]
    assert [one["status"] for one in found] == ["processing", "awaiting_return"]
