"""The tools with which a language model passes on what the customer decides."""

import re
from dataclasses import dataclass
from functools import partial

from agentcore import Tool, ToolError
from refunds.agent.brain.asking import offer_question, yes_and_no
from refunds.agent.brain.decisions import remedy_named
from refunds.agent.brain.state import Asked, DialogueState
from refunds.agent.case_file import CaseFile
from refunds.agent.message import ParsedMessage
from refunds.agent.reading.labels import Act
from refunds.agent.tools import Toolbox
from refunds.models import Offer, Refund, contents
from refunds.models.event_contents import AgentMessage
from refunds.rules.terms import Remedy
from refunds.services.chat.turns import Reply
from refunds.services.money.offers import accept_offer, decline_offer, withdraw_waiting
from refunds.wording import say

_ASKS_EITHER_OR = re.compile(r"\b(?:or|oder|o|ou)\b(?:[^.!?]|\.\d)*\?", re.I)
_NOT_CHOSEN = (
    "It is unclear which remedy they chose. Claim again with issue_refund and `wants`, which asks them."
)
_NOT_SEEN = "The customer had not seen that offer when they wrote, so it is theirs to answer."


@dataclass(frozen=True, slots=True)
class ModelTools:
    toolbox: Toolbox
    case: CaseFile
    """The case file as it was when the customer wrote."""
    parsed: ParsedMessage

    @property
    def tools(self) -> list[Tool]:
        own = [*self.toolbox.own_tools, Tool.of(self.answer_offer), Tool.of(self.withdraw_refund)]
        # A shop's own tool may have had one of these names first.
        return list({tool.name: tool for tool in (*own, *self.toolbox.extras)}.values())

    async def answer_offer(
        self, offer: int, accept: bool, more_to_say: bool = False, remedy: Remedy | None = None
    ) -> str:
        """Pass on the customer's clear yes or no to an open offer. A plain yes takes its first remedy."""
        conversation, record = self.toolbox.conversation, self.toolbox.record
        if (seen := next((one for one in self.case.seen_offers if one.pk == offer), None)) is None:
            raise ToolError(_NOT_SEEN)
        self._require_the_customer()
        remedy, wish = remedy or seen.remedy, self.parsed.reading.wish
        is_chosen = remedy == remedy_named(self.parsed.reading, seen) and wish.is_firm
        if accept and not is_chosen:
            # Nobody is given credit or goods, or money in their place, on a model's word alone.
            if remedy != seen.remedy:
                raise ToolError(_NOT_CHOSEN)
            wants_another = wish.remedy not in (None, remedy) or remedy in wish.spurned
            if seen.cancels or wants_another or self._is_yes_in_doubt():
                return self._confirm(offer_question(seen), "offer", seen)
        decide = partial(accept_offer, remedy=remedy) if accept else decline_offer
        said = await self.toolbox.act(lambda: decide(conversation=conversation, offer_id=offer), more_to_say)
        if accept:
            record.decisions.append(said)
        else:
            record.has_declined = True
        return said

    async def withdraw_refund(self, refund: int) -> str:
        """Withdraw a refund that still waits, if the customer asks to."""
        conversation, reading = self.toolbox.conversation, self.parsed.reading
        self._require_the_customer()
        waiting = next((one for one in self.case.refunds if one.pk == refund), None)
        if waiting is None or waiting.status not in Refund.WAITING:
            raise ToolError(say("news.cannot_withdraw", refunds=""))
        if reading.language == "en" and not (Act.WITHDRAW in reading.acts or reading.may_withdraw):
            question = say("ask.withdraw", amount=waiting.money, order=waiting.order)
            return self._confirm(question, "withdraw", waiting)
        said = await self.toolbox.act(lambda: withdraw_waiting(conversation=conversation, refund_id=refund))
        self.toolbox.record.decisions.append(said)
        return said

    def _require_the_customer(self) -> None:
        if self.case.sent.is_unverified:
            raise ToolError(
                "This came by e-mail, which decides nothing. Tell them to use the link in your reply."
            )

    def _is_yes_in_doubt(self) -> bool:
        """Whether the reader doubts the model, or the yes answers a question with two options."""
        reading = self.parsed.reading
        if Act.WANT_MONEY in reading.acts:
            return False
        if reading.may_refuse:
            return True
        said = [reply.text for reply in contents(self.case.last_turn, AgentMessage)]
        if self.parsed.state.asked == "model" and any(_ASKS_EITHER_OR.search(text[-2000:]) for text in said):
            return True
        is_against = reading.questions or reading.acts & {Act.NO, Act.STOP, Act.WITHDRAW, Act.WANT_GOODS}
        return bool(is_against) and reading.acts.isdisjoint([Act.YES, Act.OK])

    def _confirm(self, question: str, asked: Asked, subject: Offer | Refund) -> str:
        """End the turn with buttons, whose answer code then carries out."""
        state = DialogueState(order=subject.order.number, asked=asked, about=subject.pk, buttons=yes_and_no())
        self.toolbox.record.question = Reply(question, state.choices, state=state.stored())
        return "Not done yet: the customer is asked to confirm."
