"""A real socket to a real server and worker, on the tests' database."""

import json
from contextlib import contextmanager
from threading import Event
from urllib.request import Request, urlopen
from uuid import uuid4

import pytest
from django.db import transaction
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from refunds.models import Conversation, EndedVisit, Refund
from refunds.services.chat.events import tell
from support_ui.chat.tokens import pass_for, read_pass, token_for
from tests.actors import Chat
from tests.fakes.llm import says
from tests.orders import COMPLAINT, ago, put
from tests.processes import PATIENCE, Server, shared_database, wait_until


@pytest.fixture
def server(shop):
    put()
    with Server("serve", **shared_database()) as server:
        yield server


@contextmanager
def joined(server, chat, after=0, token=None):
    with connect(f"ws://127.0.0.1:{server.port}/ws/chat", proxy=None) as socket:
        socket.send(json.dumps({"token": token or token_for(chat.id), "after": after}))
        yield socket


def read_until(socket, **wanted):
    events = [json.loads(socket.recv(PATIENCE))]
    while not events[-1].items() >= wanted.items():
        events.append(json.loads(socket.recv(PATIENCE)))
    return events


def test_a_turn_outlives_its_socket_and_is_replayed_once_in_order(server, chat):
    with joined(server, chat) as socket:
        socket.send(json.dumps({"text": COMPLAINT}))
        before = read_until(socket, author="customer")
    wait_until(Refund.objects.filter(status="paid").exists, "the payout")
    wait_until(lambda: "$28.50" in chat.seen.text, "the reply")
    with joined(server, chat, after=before[-1]["seq"]) as socket:
        after = read_until(socket, seq=chat.seen.events[-1]["seq"])
    assert before + after == chat.seen.events
    assert not any({"memo", "arguments", "input_tokens"} & event.keys() for event in after)


def test_bad_frames_get_errors_and_bad_tokens_get_nothing(server, chat):
    with joined(server, chat) as socket:
        for frame in ("{", "[]", b"\xff", '{"txet": "hi"}', json.dumps({"text": "x" * 4001})):
            socket.send(frame)
            error = read_until(socket, type="error")[-1]
        assert "4,000 characters" in error["text"]
        socket.send(json.dumps({"text": COMPLAINT}))
        assert read_until(socket, status="paid")[-1]["amount"] == "28.50"

    for token in (token_for(chat.id) + "x", str(chat.id), 5):
        with joined(server, chat, token=token) as socket:
            assert json.loads(socket.recv(PATIENCE))["code"] == "bad_token"
            with pytest.raises(ConnectionClosed):
                socket.recv(PATIENCE)


def test_a_socket_that_is_open_hears_nothing_after_its_guest_signs_out(server, chat):
    visit = str(uuid4())
    with joined(server, chat, token=token_for(chat.id, visit)) as socket:
        read_until(socket, author="agent")
        EndedVisit.objects.create(pk=visit)
        with transaction.atomic():
            tell(conversation_id=chat.id, text="For your eyes only.")
        with pytest.raises(ConnectionClosed, match="4401"):
            socket.recv(PATIENCE)


def test_a_tab_that_was_offline_can_tell_a_sign_out_from_a_token_that_has_expired(server, chat):
    visit = str(EndedVisit.objects.create(pk=uuid4()).pk)
    with (
        joined(server, chat, token=token_for(chat.id, visit)) as socket,
        pytest.raises(ConnectionClosed, match="4401"),
    ):
        socket.recv(PATIENCE)
    with joined(server, chat, token="no longer good") as socket:
        assert json.loads(socket.recv(PATIENCE))["code"] == "bad_token"


def test_nor_does_it_hear_the_rest_of_a_turn_that_is_under_way(chat, llm):
    signed_out, signed = Event(), pass_for("c-1001")
    put()
    llm.will(lambda request: signed_out.wait(PATIENCE) and says("For your eyes only."))
    with (
        Server("serve", **shared_database(), **llm.variables) as server,
        joined(server, chat, token=token_for(chat.id, read_pass(signed).visit)) as socket,
    ):
        socket.send(json.dumps({"text": COMPLAINT}))
        read_until(socket, type="progress")
        url, headers = f"http://127.0.0.1:{server.port}/chat/sign-out", {"Authorization": f"Bearer {signed}"}
        urlopen(Request(url, b"", headers), timeout=PATIENCE).close()
        signed_out.set()
        with pytest.raises(ConnectionClosed, match="4401"):
            socket.recv(PATIENCE)


def test_a_slow_model_holds_up_no_other_chat_and_a_crash_loses_no_message(chat, llm):
    put()
    llm.will(llm.hang)
    with Server("serve", **shared_database(), **llm.variables) as first, joined(first, chat) as socket:
        socket.send(json.dumps({"text": COMPLAINT}))
        wait_until(lambda: llm.requests, "the model call")
        with joined(first, Chat()) as other:
            other.send(json.dumps({"text": "Talk to a person"}))
            read_until(other, type="handoff")
        assert not Refund.objects.exists()
        first.kill()

    Conversation.objects.update(lease_until=ago(1))
    with Server("serve", **shared_database()) as second, joined(second, chat) as socket:
        assert read_until(socket, status="paid")[-1]["amount"] == "28.50"
