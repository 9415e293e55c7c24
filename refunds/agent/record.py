"""What a turn has done so far. The tools write it, and the reply is made from it and checked against it."""

from dataclasses import dataclass, field, replace

from refunds.models import Order
from refunds.rules.money import Money
from refunds.rules.terms import Problem
from refunds.services.chat.turns import Reply
from refunds.services.money.claims import Settlement
from refunds.wording import say
from refunds.wording.decisions import can_appeal


@dataclass(slots=True)
class TurnRecord:
    settlements: dict[str, Settlement] = field(default_factory=dict)
    """By order number."""
    accounts: dict[str, str] = field(default_factory=dict)
    """Each settlement in words, by order number. Made along with it, since wording it takes queries."""
    orders: dict[str, Order] = field(default_factory=dict)
    """The orders that the turn has looked up or decided on, by number."""
    claimed: set[Problem] = field(default_factory=set)
    previewed: list[Money] = field(default_factory=list)
    decisions: list[str] = field(default_factory=list)
    """What came of each acceptance or withdrawal that a model passed on, in words."""
    has_declined: bool = False
    has_more_to_say: bool = False
    handed_off: str = ""
    """What the customer is told of the ticket."""
    question: Reply | None = None
    """A form or a confirmation, with which the turn ends."""
    articles: list[str] = field(default_factory=list)
    """What the last search of the help articles found, the best first."""
    shop_texts: list[str] = field(default_factory=list)
    outside_texts: list[str] = field(default_factory=list)

    @property
    def account(self) -> str:
        """What the turn has done, in the templates' words."""
        # An offer that is declined beside something else was only being replaced.
        parts = [*self.decisions, *self.accounts.values(), self.handed_off]
        return "\n\n".join(filter(None, parts)) or (say("offer.declined") if self.has_declined else "")

    @property
    def has_acted(self) -> bool:
        return bool(self.account)

    @property
    def is_complete(self) -> bool:
        """Whether the templates say all that there is to say."""
        return self.question is not None or (self.has_acted and not self.has_more_to_say)

    @property
    def has_offered(self) -> bool:
        return any(settlement.offers for settlement in self.settlements.values())

    @property
    def can_appeal(self) -> bool:
        return any(can_appeal(settlement.declined) for settlement in self.settlements.values())

    def add_settlement(self, new: Settlement) -> Settlement:
        """Add a settlement. Returns all that the turn has settled on its order."""
        number = new.order.number
        whole = self.settlements[number] = new.after(self.settlements.get(number))
        self.orders[number], self.accounts[number] = new.order, whole.in_words
        return whole

    def note_outside_text(self, text: str) -> str:
        """Note what an outside tool said, whose ids and counts a reply may then repeat."""
        self.outside_texts.append(text)
        return text

    def closing_question(self) -> Reply | None:
        """The form or confirmation that a tool asked for, after the account of what was done."""
        if self.question is None:
            return None
        return replace(self.question, text=f"{self.account}\n\n{self.question.text}".strip())
