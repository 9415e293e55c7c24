"""What a turn costs the database, and what it may take from the start of the turn."""

from uuid import uuid4

from asgiref.sync import async_to_sync
from django.db.backends.utils import CursorWrapper

from refunds.agent.case_file import open_case_file
from refunds.agent.turn import answer
from refunds.models import Payment, Refund
from refunds.services.chat.turns import receive_and_begin
from refunds.services.money.claims import settle_claims
from support_ui.chat.socket import ChatSocket
from tests.actors import Chat
from tests.orders import COMPLAINT, claim, line, payment, plain, put

TRANSACTION_CONTROL = ("BEGIN", "SAVEPOINT", "RELEASE")


def test_the_readmes_complaint_takes_at_most_35_statements(shop, embeddings, monkeypatch):
    put(payments=[payment("21.81"), payment("21.81")])
    chat, statements, execute = Chat(), [], CursorWrapper._execute
    # As the widget opens it: with a sign-in, which each message checks.
    socket = ChatSocket()
    socket.customer_id, socket.visit = chat.conversation.customer_id, str(uuid4())

    def counted(cursor, sql, *rest):
        statements.append(sql)
        return execute(cursor, sql, *rest)

    # The turn runs on several threads, and Django's own counter sees only this one's connection.
    with monkeypatch.context() as patch:
        patch.setattr(CursorWrapper, "_execute", counted)
        turn = socket.store(chat.id, {"text": COMPLAINT, "client_id": "first"})
        async_to_sync(answer)(chat.id, begun=turn)

    assert chat.seen.receipts == [("28.50", "processing")]
    assert 20 < len([sql for sql in statements if not sql.startswith(TRANSACTION_CONTROL)]) <= 35


def begin(chat):
    turn = receive_and_begin(conversation_id=chat.id, body={"text": "The soup was missing"})
    seen = open_case_file(turn.conversation, turn.message).seen
    claims = [claim("missing_item", (1, 1))]
    return lambda: settle_claims(conversation=turn.conversation, number="1", claims=claims, seen=seen)


def soup(price):
    put("1", **plain(line("Soup", price, missing=1), paid=price))


def test_a_copy_that_comes_during_the_turn_is_the_one_that_counts(shop):
    soup("9.00")
    settle = begin(Chat())
    soup("4.00")
    assert [refund.amount for refund in settle().refunds] == [400]


def test_a_refund_or_a_dispute_that_comes_during_the_turn_counts(shop):
    soup("9.00")
    first, second = begin(Chat()), begin(Chat())
    Payment.objects.update(disputed_at_gateway=True)
    assert first().refunds == []
    Payment.objects.update(disputed_at_gateway=False)
    assert (len(first().refunds), second().refunds, Refund.objects.count()) == (1, [], 1)
