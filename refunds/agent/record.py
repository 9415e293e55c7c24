"""What a turn has done so far. The tools write it, and the reply is made from it and checked against it."""

from dataclasses import dataclass, field, replace

from refunds.models import Order
from refunds.rules.money import Money
from refunds.services.claims import Settlement
from refunds.services.turns import Reply
from refunds.wording.decisions import can_appeal


@dataclass(slots=True)
class TurnRecord:
    settlements: dict[str, Settlement] = field(default_factory=dict)
    """By order number."""
    accounts: dict[str, str] = field(default_factory=dict)
    """Each settlement in words. Those take queries, so they are made along with it."""
    orders: dict[str, Order] = field(default_factory=dict)
    """Those that the turn has looked up or decided on, by number."""
    previewed: list[Money] = field(default_factory=list)
    handed_off: str = ""
    """What the customer is told of the ticket."""
    question: Reply | None = None
    """A form or a confirmation, with which the turn ends."""
    shop_texts: list[str] = field(default_factory=list)
    outside_texts: list[str] = field(default_factory=list)

    @property
    def account(self) -> str:
        """What the turn has done, in the templates' words."""
        return "\n\n".join(filter(None, [*self.accounts.values(), self.handed_off]))

    @property
    def has_offered(self) -> bool:
        return any(settlement.offers for settlement in self.settlements.values())

    @property
    def can_appeal(self) -> bool:
        return any(can_appeal(settlement.declined) for settlement in self.settlements.values())

    def settled(self, new: Settlement) -> Settlement:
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
