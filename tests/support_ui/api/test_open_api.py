"""The routes beyond a chat, scopes and limits, and the schema."""

import pytest
import time_machine
from django.core.files.uploadedfile import SimpleUploadedFile
from django.utils import timezone

from refunds.models import Order, Ticket
from refunds.services.setup.api_keys import create_api_key
from tests.orders import COMPLAINT, order_data, put
from tests.refunds.importers.test_imports import as_csv, dated


@pytest.fixture
def api(shop, client):
    whole = create_api_key(name="whole")

    def api(method, path, body=None, key=whole):
        send, headers = getattr(client, method), {"Authorization": f"Bearer {key}"}
        return send(f"/api/v1/{path}", body, content_type="application/json", headers=headers)

    return api


def test_an_order_is_read_in_the_shape_that_put_takes(api):
    put(discount="1.00", delivery={"note": "Door"})
    copy = api("get", "orders/48213").json()
    assert api("put", "orders/48213", copy).json()["result"] == "updated"
    assert api("get", "orders/48213").json() == copy


def test_each_of_many_orders_stands_or_falls_by_itself(api):
    orders = [order_data() | {"number": number} for number in "121"]
    orders[1]["tip"] = "-1"
    results = api("post", "orders", {"orders": orders}).json()["results"]
    assert [one["result"] for one in results] == ["created", "invalid", "updated"]
    assert (list(results[1]["error"]["fields"]), Order.objects.count()) == (["tip"], 1)


def test_a_helpdesk_reads_replies_and_closes_and_nothing_sent_twice_counts_twice(api, chat):
    put()
    said = {"text": f"{COMPLAINT}. Let me talk to a person", "client_id": "a"}
    first, second = (api("post", f"conversations/{chat.id}/messages", said).json() for _ in range(2))
    assert first == second
    ticket = Ticket.objects.get().pk
    for _ in range(2):
        api("post", f"tickets/{ticket}/reply", {"text": "Sorry!", "client_id": "a"})
    assert api("get", "conversations?customer=c-1001").json()["results"][0]["with_staff"]
    assert [api("post", f"tickets/{ticket}/close").status_code for _ in range(2)] == [200, 409]
    later = api("get", f"conversations/{chat.id}/events?after={first['events'][-1]['seq']}").json()["results"]
    assert [event["text"] for event in later if event.get("author") == "staff"] == ["Sorry!"]


def test_a_key_has_only_its_scopes_and_its_rate(api, settings):
    key, settings.API_RATE = create_api_key(name="reader", scopes=["refunds:read"]), 2
    assert "orders:write" in api("put", "orders/1", order_data(), key=key).json()["error"]["message"]
    with time_machine.travel(timezone.now(), tick=False):
        responses = [api("get", "refunds", key=key) for _ in range(3)]
    assert [response.status_code for response in responses] == [200, 200, 429]
    assert (responses[2].json()["error"]["code"], int(responses[2]["Retry-After"]) <= 60) == (
        "throttled",
        True,
    )


def test_the_schema_lists_every_route_and_its_page_needs_no_other_site(shop, client):
    paths = client.get("/api/v1/schema").json()["paths"]
    assert (len(paths), "4XX" in paths["/api/v1/orders/{number}"]["put"]["responses"]) == (14, True)
    assert "//" not in client.get("/api/v1/docs").text


def test_an_upload_asks_about_dates_and_is_previewed_before_it_is_imported(boss):
    file = SimpleUploadedFile("orders.csv", as_csv(dated("03/04/%Y %H:%M")).encode())
    asked = boss.post("/admin/desk/import", {"file": file})
    assert "Is the day first" in asked.text
    answer = {"token": asked.context["token"], "dates": "dmy"}
    assert "3 April 2025" in boss.post("/admin/desk/import", answer).text
    assert not Order.objects.exists()
    boss.post("/admin/desk/import", answer | {"confirmed": ""})
    assert Order.objects.count() == 2
