"""The tools with which a language model passes on what the customer decides."""

import re
from dataclasses import dataclass

from agentcore import Tool, ToolError
from refunds.agent.brain.asking import offer_question, yes_and_no
from refunds.agent.brain.decisions import is_yes
from refunds.agent.brain.memo import Memo
from refunds.agent.case_file import CaseFile
from refunds.agent.reading.labels import Act
from refunds.agent.reading.reading import Reading
from refunds.agent.tools import Toolbox
from refunds.models import Refund
from refunds.services.offers import accept_offer, decline_offer, withdraw_waiting
from refunds.services.turns import Reply
from refunds.wording import say

_ENDS_WITH_TWO_OPTIONS = re.compile(r"\b(?:or|oder|o|ou)\b[^.!?]*\?[^?]*\Z", re.I)


@dataclass(frozen=True, slots=True)
class ModelTools:
    toolbox: Toolbox
    case: CaseFile
    """As it was when the customer wrote."""
    reading: Reading

    @property
    def tools(self) -> list[Tool]:
        own = [*self.toolbox.own_tools, Tool.of(self.answer_offer), Tool.of(self.withdraw_refund)]
        # A shop's own tool may have had one of these names first.
        return list({tool.name: tool for tool in (*own, *self.toolbox.extras)}.values())

    async def answer_offer(self, offer: int, accept: bool, more_to_say: bool = False) -> str:
        """Pass on the customer's clear yes or no to an open offer."""
        toolbox, record = self.toolbox, self.toolbox.record
        if (seen := next((one for one in self.case.seen_offers if one.pk == offer), None)) is None:
            raise ToolError(
                "The customer had not seen that offer when they wrote, so it is theirs to answer."
            )
        if accept and (seen.cancels or self._may_be_no_yes()):
            memo = Memo(order=seen.order.number, asked="offer", about=seen.pk, buttons=yes_and_no())
            record.question = Reply(offer_question(seen), memo.choices, memo=memo.stored())
            return "Not accepted yet: the customer is asked to confirm."
        decide = accept_offer if accept else decline_offer
        said = await toolbox.act(
            lambda: decide(conversation=toolbox.conversation, offer_id=offer), more_to_say
        )
        if accept:
            record.decisions.append(said)
        else:
            record.has_declined = True
        return said

    async def withdraw_refund(self, refund: int) -> str:
        """Withdraw a refund that still waits, if the customer asks to."""
        toolbox = self.toolbox
        if not any(one.pk == refund and one.status in Refund.WAITING for one in self.case.refunds):
            raise ToolError(say("news.cannot_withdraw", refunds=""))
        said = await toolbox.act(
            lambda: withdraw_waiting(conversation=toolbox.conversation, refund_id=refund)
        )
        toolbox.record.decisions.append(said)
        return said

    def _may_be_no_yes(self) -> bool:
        """Whether the reader doubts the model, or the yes answers a question with two options."""
        reading = self.reading
        if reading.acts.isdisjoint([Act.YES, Act.OK, Act.WANT_MONEY]):
            return bool(reading.questions or reading.acts & {Act.NO, Act.STOP, Act.WITHDRAW, Act.WANT_GOODS})
        asked = [event.data["text"] for event in self.case.last_turn if event.data.get("author") == "agent"]
        is_bare = is_yes(reading) and Act.WANT_MONEY not in reading.acts
        return is_bare and any(_ENDS_WITH_TWO_OPTIONS.search(text[-1000:]) for text in asked)
