import json
from datetime import timedelta
from io import StringIO
from uuid import uuid4

import pytest
import time_machine
from django.core.management import CommandError, call_command
from django.db import connection
from django.utils import timezone, translation

from refunds import tasks
from refunds.evaluation.recording import record_scenario
from refunds.models import Agent, Conversation, DraftCheck, Photo, Refund, Shop, Ticket
from refunds.search.transcripts import containing_words
from refunds.services.chat import tickets
from refunds.services.chat.conversations import rate
from refunds.services.chat.photos import store_photo
from refunds.services.money.approvals import grant_goodwill, reject
from refunds.services.money.payouts import mark_paid
from refunds.services.people import withdrawals
from tests.actors import Chat
from tests.orders import COMPLAINT, LARGE, claim, goods, line, payment, put
from tests.pictures import picture
from tests.support_ui.pages import page, signed_in


def command(*arguments):
    call_command(*arguments, stdout=(output := StringIO()))
    return output.getvalue()


@pytest.fixture
def story(chat, approver, worker):
    """The word Zebedee is in every place that holds someone's own words."""
    put(delivery={"address": "Zebedee Street"})
    put("70001", **LARGE, age=900)
    chat.say(f"{COMPLAINT}, says Zebedee")
    chat.say("Two sushi platters were missing from order 70001")
    reject(refund_id=Refund.objects.last().pk, by=approver, reason="Zebedee signed.")
    chat.say(photo=store_photo(conversation_id=chat.id, upload=picture()).pk)
    chat.say("Let Zebedee talk to a person")
    tickets.add_note(ticket=Ticket.objects.get(), text="Zebedee again", by=approver)
    rate(conversation_id=chat.id, rating=2, comment="Zebedee")
    worker.drain()


def test_a_customer_is_exported_whole_and_erased_but_for_the_sums(story, chat, ops):
    held = json.loads(command("export_customer", "Customer@example.com"))
    assert [len(held[name]) for name in ("orders", "refunds", "tickets", "conversations", "photos")] == [
        2,
        2,
        1,
        1,
        1,
    ]
    with pytest.raises(CommandError, match="Settle these first: Ticket"):
        command("erase_customer", "c-1001")
    tickets.close(ticket_id=Ticket.objects.get().pk, by=ops)
    command("erase_customer", "c-1001")
    everything = command("dumpdata", "refunds").lower()
    assert [
        word for word in ("zebedee", "customer@example.com", "demo customer", "c-1001") if word in everything
    ] == []
    assert not Conversation.objects.filter(containing_words("zebedee")).exists()
    assert not Photo.objects.get().path.exists()
    assert [refund.amount for refund in Refund.objects.all()] == [2850, 6400]
    assert signed_in(ops).get(page("conversation", chat.conversation)).status_code == 200


def test_an_erased_customers_orders_take_updates_and_stay_erased(chat, worker):
    put()
    put("70001", status="on_the_way", late=30, age=0)
    chat.say(COMPLAINT.replace("My order", "Order 48213"))
    chat.claim(claim("late"), order="70001")
    worker.drain()
    command("erase_customer", "c-1001")
    put("70001", late=30, age=0, delivery={"address": "Zebedee Street"})
    disputed = put(payments=[payment("21.81", status="disputed"), payment("21.81")])
    assert disputed.payments.first().status == "disputed"
    assert [refund.amount for refund in Refund.objects.all()] == [2850, 399]
    everything = command("dumpdata", "refunds").lower()
    assert [word for word in ("zebedee", "customer@example.com", "c-1001") if word in everything] == []


def test_old_transcripts_are_blanked_once_nothing_in_them_is_open(story, chat, ops):
    def kept_after(days):
        with time_machine.travel(timezone.now() + timedelta(days=days)):
            tasks.sweep()
        return [bool(one.seen.text.strip()) for one in (chat, other)]

    Shop.objects.update(retention_days=30)
    (other := Chat("c-2")).say("Hello")
    assert [kept_after(29), kept_after(31)] == [[True, True], [True, False]]
    tickets.close(ticket_id=Ticket.objects.get().pk, by=ops)
    assert kept_after(31) == [False, False]


def tables_that_hold(word):
    with connection.cursor() as cursor:
        found = []
        for table in connection.introspection.table_names():
            cursor.execute(f"SELECT * FROM {connection.ops.quote_name(table)}")
            if word in repr(cursor.fetchall()).lower():
                found.append(table)
        return found


def test_no_table_holds_a_word_of_an_erased_customers(retail, chat, approver, worker, admin_client, mailbox):
    lines = [line("Desk lamp", "28.00"), line("Mug", "9.00", 2, options={"Engraving": "Zebedee"})]
    order = put(**goods(lines=lines))
    chat.say("Hello, Zebedee here")
    chat.say("never mind")
    assert "Mug (Engraving: Zebedee)" in chat.say("Something arrived broken").choices
    credit = chat.claim_and_accept(claim("quality", 1), remedy="credit")
    with translation.override("de"):
        grant_goodwill(order_id=order.pk, amount=100, reason="For Zebedee", by=approver, request_key=uuid4())
    withdrawals.record(
        key=uuid4(), name="Zebedee", contract="Zebedee's", email="customer@example.com", items="Zebedee"
    )
    worker.drain()
    mark_paid(payout_id=credit.payouts.get().pk, by=approver, reference="ZEBEDEE-1")
    scenario = record_scenario(chat.conversation)
    admin_client.post(page("shopscenario", scenario), {"name": scenario.name, "text": f"{scenario.text}#"})
    DraftCheck.objects.create(
        agent=Agent.objects.get(), snapshot={}, total=1, trials=[{"scenario": scenario.name}]
    )
    tickets.close(ticket_id=Ticket.objects.get().pk, by=approver)
    assert {"django_admin_log", "refunds_orderline", "refunds_event"} < set(tables_that_hold("zebedee"))

    command("erase_customer", "c-1001")
    assert tables_that_hold("zebedee") == []
    put(**goods(lines=lines))
    assert tables_that_hold("zebedee") == [], "The shop's next copy must not bring it back."
