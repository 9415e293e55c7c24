"""One message being answered: what the dialogue knows, and the plan that it builds up."""

from collections.abc import Callable
from dataclasses import dataclass, field

from refunds.agent.brain.state import Asked, Button, DialogueState
from refunds.agent.case_file import CaseFile
from refunds.agent.help import Help
from refunds.agent.reading.labels import Act
from refunds.agent.reading.reading import Reading
from refunds.models import Conversation, Offer, Order, Ticket
from refunds.rules.terms import Claim
from refunds.wording import say


@dataclass(slots=True)
class Plan:
    """What the turn will do, in this order, and what it will say."""

    state: DialogueState
    dropped_offers: list[Offer] = field(default_factory=list)
    claims: list[Claim] = field(default_factory=list)
    """The claims to make on the order in `state`."""
    looks_up_policy: bool = False
    form: str = ""
    hand_off: str = ""
    """The reason for a ticket."""
    statements: list[str] = field(default_factory=list)
    """Said before the account of what was done."""
    closing: str = ""
    """Said after it: a question, or a reminder."""

    @property
    def is_empty(self) -> bool:
        acts = self.claims or self.looks_up_policy or self.form or self.hand_off
        return not (acts or self.statements or self.closing)


class Exchange:
    def __init__(
        self, case: CaseFile, reading: Reading, before: DialogueState, find_help: Callable[[], Help]
    ) -> None:
        self.case, self.reading, self.before = case, reading, before
        self.find_help = find_help
        """Searches the articles and forms for the message. It is slow, so it runs only when called."""
        self.state = DialogueState(order=before.order, last=before.last)
        self.state.want(before.wants)
        self.plan = Plan(self.state)
        self.drops_question = False
        """Whether our last question is given up, and not put again."""

    @property
    def order(self) -> Order | None:
        """The order being talked about."""
        return self.case.order(self.state.order)

    @property
    def named_orders(self) -> list[Order]:
        return [order for order in self.case.orders if order.number in self.reading.named_orders]

    @property
    def offer(self) -> Offer | None:
        """The latest open offer that this turn does not drop."""
        dropped = self.plan.dropped_offers
        return next((offer for offer in reversed(self.case.offers) if offer not in dropped), None)

    def does(self, *acts: Act) -> bool:
        """Whether the message has any of these dialogue acts."""
        return not self.reading.acts.isdisjoint(acts)

    def tell_of_waiting(self, ticket: Ticket) -> None:
        by_mail = self.case.conversation.channel == Conversation.Channel.EMAIL
        self.tell(say("handoff.in_thread") if by_mail else say("chat.ticket_waits", ticket=ticket.pk))

    def tell(self, *sentences: str) -> None:
        self.plan.statements += [text for text in sentences if text and text not in self.plan.statements]

    def ask(self, asked: Asked, question: str, buttons: dict[str, Button]) -> None:
        self.plan.closing, self.state.asked, self.state.buttons = question, asked, buttons
