"""One message, with all that the built-in brain knows as it plans the answer."""

from refunds.agent.brain import orders, questions
from refunds.agent.brain.cues import has_cue
from refunds.agent.brain.memo import Memo, pressed, recall
from refunds.agent.brain.plan import Plan
from refunds.agent.brain.text import normalise
from refunds.agent.case_file import CaseFile
from refunds.agent.tools import Toolbox
from refunds.models import Order
from refunds.wording import say

_FEW_WORDS = 10


class Exchange:
    def __init__(self, case: CaseFile, toolbox: Toolbox) -> None:
        self.toolbox = toolbox
        self.case, self.text = case, normalise(case.text)
        self.before, self.button = recall(case), pressed(case)
        self.memo = Memo(order=self.before.order, last=self.before.last)
        self.plan = Plan(self.memo)
        self.named = orders.by_number(case.text, case.orders)

    @property
    def order(self) -> Order | None:
        """The one being talked about."""
        return next((order for order in self.case.orders if order.number == self.memo.order), None)

    @property
    def is_short(self) -> bool:
        return len(self.text.split()) <= _FEW_WORDS

    def cue(self, name: str) -> bool:
        return has_cue(name, self.text)

    def not_found(self) -> str:
        typed = "" if self.button else orders.unknown_number(self.case.text)
        number = "" if self.named else self.case.message.data.get("order") or typed
        return say("order.not_found", order=number) if number else ""

    def tell(self, *sentences: str) -> None:
        self.plan.statements += filter(None, sentences)

    def ask_problem(self, phrase: str) -> None:
        order = self.order or next(iter(self.case.orders), None)
        policy = self.case.policies[order.number] if order else None
        questions.ask_problem(self.plan, say(phrase, order=order), policy)
