"""A shop that the first release stored opens with today's code, and each of its chats carries on."""

import json
from datetime import datetime
from pathlib import Path

import pytest
import time_machine
from django.contrib.auth.models import User
from django.core.management import CommandError, call_command
from django.core.management.color import no_style
from django.db import connection, transaction
from django.db.migrations.executor import MigrationExecutor
from django_q.conf import Conf

from refunds.models import Agent, AgentConfig, Conversation, Customer, Event, Policy, Refund, Ticket
from refunds.services.chat import staff_chat
from refunds.services.money.approvals import approve
from refunds.services.money.audit import audit
from refunds.services.setup.installation import install_defaults
from refunds.wording.phrases import translatable
from tests.actors import Chat, Worker

STORED = json.loads((Path(__file__).parent / "format_1.json").read_text(encoding="utf-8"))
LAST_MIGRATION = ("refunds", "0003_index_messages")


@pytest.fixture
def shop(transactional_db, embeddings, monkeypatch):
    """The stored rows, put into that release's tables and then migrated."""
    monkeypatch.setattr(Conf, "SECRET_KEY", STORED["secret_key"])
    call_command("migrate", *LAST_MIGRATION, verbosity=0)
    try:
        load_rows()
        with connection.cursor() as cursor:
            cursor.execute("UPDATE refunds_agent SET turn_seconds = 600")
    finally:
        call_command("migrate", verbosity=0)
    install_defaults()
    with time_machine.travel(datetime.fromisoformat(STORED["made_at"])):
        yield
        assert audit() == []


@transaction.atomic
def load_rows():
    loader = MigrationExecutor(connection).loader
    apps = loader.project_state([LAST_MIGRATION, *loader.graph.leaf_nodes("django_q")]).apps
    models = [apps.get_model(label) for label in STORED["rows"]]
    for model, rows in zip(models, STORED["rows"].values(), strict=True):
        model._base_manager.bulk_create(model(**row) for row in rows)
    with connection.cursor() as cursor:
        for statement in connection.ops.sequence_reset_sql(no_style(), models):
            cursor.execute(statement)


def chat_of(customer):
    return Chat(conversation=Conversation.objects.get(customer__reference=customer))


def status_of(customer):
    return Refund.objects.get(order__customer__reference=customer).status


def test_every_chat_carries_on(shop, approver, ops, client):
    """One test, since migrating takes seconds."""
    assert Event.objects.count() == len(STORED["rows"]["refunds.Event"])
    assert len(Agent.objects.get().live.config.capabilities) == 4
    assert not Refund.objects.filter(is_test=False).exists()
    assert not Customer.objects.exclude(email="").filter(mailbox="").exists()
    Policy.objects.update(repeat_orders=20)  # The stored customers share one address.
    snapshot = Agent.objects.get().live.snapshot
    call_seconds = [AgentConfig(**snapshot | {"turn_seconds": turn}).call_seconds for turn in (60, 600)]
    assert (Agent.objects.get().call_seconds, call_seconds) == (600, [20, 600]), (
        "A slow model must keep its time."
    )
    client.force_login(User.objects.create_superuser("owner"))
    for model in (Conversation, Refund, Ticket):
        for pk in model.objects.values_list("pk", flat=True):
            assert client.get(f"/admin/refunds/{model._meta.model_name}/{pk}/change/").status_code == 200

    assert "$28.50 for order PAID-1 has been paid" in chat_of("paid").say("Where is my refund?").text
    assert chat_of("paid").say("The raita was missing").receipts == []
    assert "cash" in chat_of("paid").say("Can I pay in cash?").text.lower()

    assert "waiting for staff" in chat_of("waiting").say("Any news?").text
    approve(refund_id=Refund.objects.get(status="awaiting_approval").pk, by=approver)
    Worker().drain()
    assert (status_of("waiting"), status_of("queued")) == ("paid", "paid")

    assert chat_of("offered").say("How much?").offers == []
    assert chat_of("offered").say("yes").receipts == [("4.00", "processing")]
    assert chat_of("which-item").say("Lassi").offers == ["2.00"]
    assert chat_of("how-many").say("two of them").offers == ["6.00"]
    (offer,) = chat_of("which-order").say("WHICH-ORDER-2").of("offer")
    assert (offer["order"], offer["amount"]) == ("WHICH-ORDER-2", "4.00")

    staff_chat.reply(ticket_id=Ticket.objects.get().pk, text="How can I help?", by=ops)
    assert chat_of("ticket").say("It is about my address").of("handoff")
    assert chat_of("billing").say("It's still wrong").of("handoff")
    (form,) = chat_of("form").seen.of("form")
    answers = {"field1": "Acme", "field3": "books@example.com"}
    assert chat_of("form").say(form=form["seq"], answers=answers).of("handoff")


def test_a_shops_translations_still_apply():
    """A translation is looked up by its template's name and English text, so neither may change."""
    today = translatable()
    assert {name: text for name, text in STORED["templates"].items() if today.get(name, text) != text} == {}


def test_audit_says_that_an_earlier_releases_database_must_be_upgraded_first(transactional_db):
    call_command("migrate", *LAST_MIGRATION, verbosity=0)
    try:
        with pytest.raises(CommandError, match="from an earlier release"):
            call_command("audit")
    finally:
        call_command("migrate", verbosity=0)
