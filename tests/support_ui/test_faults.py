from tests.actors import configure
from tests.faults import endure
from tests.processes import shared_database


def test_each_chat_is_answered_and_paid_once_through_kills_and_time_outs(shop, llm, stripe, embeddings):
    configure(turn_seconds=6)
    endure(12, llm, stripe, shared_database(), pause=0.5)
