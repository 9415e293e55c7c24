"""All that a decision rests on, in one value that can be stored and asked again."""

from collections.abc import Sequence
from datetime import datetime
from typing import Self

from refunds.rules.decide import Decision, decide, normalise
from refunds.rules.grants import Grant
from refunds.rules.ledger import Ledger
from refunds.rules.policy import PolicyValues
from refunds.rules.review import History, automatic_total
from refunds.rules.stored import Stored
from refunds.rules.terms import Claim, Problem, Remedy


class ClaimCase(Stored):
    """The ledger and the history are stored with it, so a new field of theirs needs a default too."""

    claims: list[tuple[Claim, datetime]]
    """Each with the time at which the customer first raised it."""
    ledger: Ledger
    history: History
    now: datetime
    wants: Remedy = Remedy.MONEY
    repeat_days: int
    """Over which `history` counts the customer's other orders."""
    was_offered: bool = False
    """It led to an offer, which pays only by a case of its own, when it is accepted."""
    is_acceptance: bool = False
    granted: list[Problem] = []
    """The problems for which it made a refund."""
    automatic: int = 0
    """What those refunds added to the day's cap."""

    def with_outcome(self, refunded: Sequence[Grant], **kind: bool) -> Self:
        granted = [grant.claim.problem for grant in refunded if grant.claim]
        return self.model_copy(update={"granted": granted, "automatic": automatic_total(refunded), **kind})

    def decided_by(self, policy: PolicyValues) -> Decision:
        raised = dict(self.claims)
        in_order = {claim: raised[claim] for claim in normalise(raised, self.ledger, policy)}
        return decide(in_order, self.ledger, policy, self.history, self.now, self.wants)
