"""A customer and a worker that run in the test's own process, on the real services and queue."""

from asgiref.sync import async_to_sync
from django.utils import timezone
from django.utils.module_loading import import_string
from django_q.brokers import get_broker
from django_q.signing import SignedPackage

from refunds.agent.turn import answer
from refunds.models import Agent, Conversation, Payout
from refunds.services.chat.conversations import start_conversation
from refunds.services.chat.turns import receive_and_begin
from refunds.services.money.claims import settle_claims
from refunds.services.money.offers import accept_offer
from refunds.services.money.payouts import sweep
from refunds.services.setup.agents import publish
from support_ui.chat.public import public_events


def configure(*models, **fields):
    """Publish the agent with these fields and language models."""
    Agent.objects.update(**fields)
    agent = Agent.objects.get()
    for model in models:
        agent.language_models.create(**model)
    publish(agent_id=agent.pk)


class Turn:
    """What the customer sees of one turn."""

    def __init__(self, events):
        self.events = events
        self.text = " ".join(event["text"] for event in self.of("message") if event["author"] != "customer")
        self.choices = [option["label"] for event in self.of("choices") for option in event["options"]]
        self.offers = [event["amount"] for event in self.of("offer")]
        self.receipts = [(event["amount"], event["status"]) for event in self.of("receipt")]

    def of(self, kind):
        return [event for event in self.events if event["type"] == kind]

    def __repr__(self):
        return f"<{self.text} {self.choices} offers={self.offers} receipts={self.receipts}>"


class Chat:
    def __init__(self, customer="c-1001", agent="", conversation=None):
        self.conversation = conversation or start_conversation(customer_reference=customer, agent=agent)
        self.id = self.conversation.pk

    def say(self, text=None, **body):
        turn = receive_and_begin(conversation_id=self.id, body={"text": text} if text else body)
        async_to_sync(answer)(self.id, begun=turn)
        asked_seq = Conversation.objects.get(pk=self.id).asked_seq
        return Turn(public_events(self.id, turn=turn.message.seq if turn else asked_seq))

    def claim(self, *claims, order="48213", wants="money"):
        return settle_claims(conversation=self.conversation, number=order, claims=claims, wants=wants)

    def accept(self, offer, remedy="money"):
        return accept_offer(conversation=self.conversation, offer_id=offer.pk, remedy=remedy)

    def claim_and_accept(self, *claims, order="48213", remedy="money"):
        (offer,) = self.claim(*claims, order=order).offers
        self.accept(offer, remedy)
        return offer.refunds.get()

    @property
    def seen(self):
        return Turn(public_events(self.id))

    def trace(self, kind):
        return [event.data for event in self.conversation.events.filter(type=kind)]


class Worker:
    def drain(self):
        """Run what the broker holds."""
        broker = get_broker()
        while broker.queue_size():
            for task_id, payload in broker.dequeue():
                task = SignedPackage.loads(payload)
                import_string(task["func"])(*task["args"])
                broker.acknowledge(task_id)

    def sweep_later(self):
        """Let every lease and pause run out, then sweep."""
        Payout.objects.update(next_attempt_at=timezone.now())
        sweep()
        self.drain()
