"""Finding, sampling and exporting transcripts, and the dashboard's figures."""

import csv
import json
from datetime import timedelta

import pytest
import time_machine
from django.urls import reverse
from django.utils import timezone

from refunds import tasks
from refunds.models import Sample, Shop, Ticket
from refunds.services.chat.conversations import rate
from refunds.services.money.approvals import approve
from tests.actors import Chat, configure
from tests.fakes.llm import says
from tests.orders import COMPLAINT, LARGE, payment, put
from tests.support_ui.pages import page, signed_in


@pytest.fixture
def desk(ops):
    return signed_in(ops)


def customer_says(name, text, **order):
    put(f"9{name}00", customer=name, **order)
    (chat := Chat(name)).say(text)
    return chat


def test_a_search_says_when_it_leaves_older_messages_out(desk, monkeypatch):
    monkeypatch.setattr("refunds.search.transcripts.MOST_MESSAGES", 1)
    customer_says("1", "Hello zebra")
    customer_says("2", "Hello striped zebra")
    common, rare = (desk.get(page("conversation"), {"q": words}) for words in ("zebra", "striped zebra"))
    assert [row.customer.reference for row in common.context["cl"].result_list] == ["2"]
    assert ["Only the latest" in one.text for one in (common, rare)] == [True, False]


def test_transcripts_are_found_by_text_customer_order_and_each_filter(desk, worker, request):
    rate(conversation_id=customer_says("1", f"{COMPLAINT}. The café's fault").id, rating=5)
    customer_says("2", "It was late", late=0)
    customer_says("3", "Two sushi platters were missing", **LARGE)
    request.getfixturevalue("llm").will(says("I've refunded $500."))
    configure({"name": "priced", "input_price": 10, "output_price": 10})
    version = customer_says("4", "Hello").conversation.version
    worker.drain()
    expected = {
        "q=RAITA café's": "1",
        "q=9200": "2",
        "outcome=refunded": "1",
        "outcome=declined": "2",
        "outcome=waiting": "3",
        "outcome=none": "4",
        "guard=reply_check": "4",
        "guard=out_of_time": "",
        f"version={version.pk}": "4",
        "rating=5": "1",
        "cost=over-1": "4",
        "cost=over-25": "",
        "cost=free&rating=none": "23",
    }

    def found(query):
        rows = desk.get(f"{page('conversation')}?{query}").context["cl"].result_list
        return "".join(sorted(row.customer.reference for row in rows))

    assert {query: found(query) for query in expected} == expected
    assert found('q=" NEAR( * -zebra') == ""
    assert "4" in found("q=4")
    exported = desk.get(reverse("admin:refunds_conversation_export"), {"outcome": "refunded"}).getvalue()
    (transcript,) = map(json.loads, exported.splitlines())
    assert (transcript["rating"], "tool_call" in {event["type"] for event in transcript["events"]}) == (
        5,
        True,
    )


def test_a_sample_is_drawn_once_a_day_and_a_flag_opens_a_ticket(desk):
    Shop.objects.update(sample_size=2)
    with time_machine.travel(timezone.now() - timedelta(days=1)):
        chats = [customer_says(name, "Hello") for name in "123"]
        Chat("silent")
    tasks.sweep()
    tasks.sweep()
    first, second = Sample.objects.order_by("id")
    following = desk.post(page("conversation", first.conversation), {"do": "flag", "note": "Rude"}).url
    assert following == page("conversation", second.conversation)
    desk.post(following, {"do": "looks_fine"})
    assert [sample.verdict for sample in Sample.objects.order_by("id")] == ["flagged", "fine"]
    assert list(Ticket.objects.values_list("reason", "summary")) == [("flagged", "Rude")]
    assert not any(chat.seen.of("handoff") for chat in chats)


def test_only_a_settled_chat_whose_customer_stayed_away_counts_as_resolved(desk, approver, worker):
    with time_machine.travel(timezone.now() - timedelta(days=6)) as clock:
        customer_says("1", COMPLAINT)
        again, elsewhere = customer_says("2", COMPLAINT), customer_says("3", COMPLAINT)
        customer_says("4", "The biryani was cold")
        customer_says("5", "Talk to a person")
        approved = customer_says("6", "Two sushi platters were missing", **LARGE)
        approve(refund_id=approved.conversation.refunds.get().pk, by=approver)
        customer_says("7", "It was late", payments=[payment("21.81", gateway="manual")])
        worker.drain()
        clock.shift(timedelta(hours=30))
        again.say("Hello")
        Chat(elsewhere.conversation.customer.reference).say("Hello")
    customer_says("8", "Hello")
    charts = {chart.title: chart for chart in desk.get("/admin/").context["charts"]}
    assert charts["Resolved without staff"].note.startswith("2 of 8 ")
    assert charts["Conversations"].headline == "9"
    assert charts["Test refunds by merchant"].headline == "$149.50"
    assert charts["Test refunds by problem"].bars[0].text == "$72.10"


def test_finance_gets_sums_by_merchant_whose_names_stay_text(desk, worker):
    for name, merchant in zip("123", ["=1+1", "Café, Bar", "Café, Bar"], strict=True):
        customer_says(name, COMPLAINT, merchant=merchant)
    worker.drain()
    today = timezone.localdate()
    file = desk.get(reverse("desk:by_merchant"), {"first": today - timedelta(days=1), "last": today})
    assert list(csv.reader(file.content.decode("utf-8-sig").splitlines()))[1:] == [
        ["'=1+1", "USD", "sandbox", "1", "28.50"],
        ["Café, Bar", "USD", "sandbox", "2", "57.00"],
    ]


def test_a_sample_that_was_flagged_meanwhile_is_not_said_to_be_fine(desk):
    with time_machine.travel(timezone.now() - timedelta(days=1)):
        customer_says("1", "Hello")
    tasks.sweep()
    url = page("conversation", Sample.objects.get().conversation)
    desk.post(url, {"do": "flag", "note": "Rude"})
    answer = desk.post(url, {"do": "looks_fine"}, follow=True).text
    assert "Marked as fine" not in answer
    assert "was flagged meanwhile" in answer
    assert Sample.objects.get().verdict == "flagged"
