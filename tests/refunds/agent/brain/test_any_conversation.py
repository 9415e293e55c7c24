"""Whatever is said, in whatever order, the dialogue answers."""

import random

import pytest

from refunds.agent.reading.corpus import load_examples
from refunds.agent.reading.labels import GOODS_ROLES, Topic
from refunds.models import Ticket
from tests.actors import Chat
from tests.orders import line, plain, put

pytestmark = pytest.mark.usefixtures("embeddings")

LINES = (line("Naan", "3.00", 3, missing=1), line("Chicken curry", "9.00"), line("Chicken combo", "8.00"))
GOODS = ["naan", "naans", "chicken", "curry", "combo", "sauce", "teapot"]


@pytest.fixture(scope="module")
def messages():
    return [one for one in load_examples() if one.labels.isdisjoint([Topic.SAFETY, Topic.FRAUD])]


@pytest.mark.parametrize("seed", range(6))
def test_every_message_gets_a_reply_and_none_ends_in_a_failure(shop, messages, caplog, seed):
    dice = random.Random(seed)
    put(**plain(*LINES, paid="26.00"))
    put(
        "1001",
        **plain(
            *LINES, paid="26.00", age=dice.choice([40, 900]), status=dice.choice(["placed", "delivered"])
        ),
    )
    for _ in range(4):
        chat, choices = Chat(), []
        for _ in range(8):
            spans = dice.choice(messages).spans
            text = " ".join(
                dice.choice(GOODS) if role in GOODS_ROLES else " ".join(words) for words, role in spans
            )
            turn = chat.say(dice.choice([text, text, "yes", *choices[:2]]))
            choices = turn.choices
            assert turn.text
    assert "A turn failed" not in caplog.text
    assert not Ticket.objects.filter(summary__contains="failed to answer").exists()
