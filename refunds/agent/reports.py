"""What a model is told of the claims that it checked or made."""

from pydantic import BaseModel

from refunds.models import Order
from refunds.rules.decide import Decision
from refunds.services.claims import Settlement
from refunds.wording import explain
from refunds.wording.decisions import declines_in_words


class Verdict(BaseModel):
    problems: list[str]
    result: str
    amount: str | None = None
    why: str | None = None


class Report(BaseModel):
    verdicts: list[Verdict]
    say: str | None = None
    """What the customer is told."""


def foreseen(order: Order, decision: Decision) -> list[Verdict]:
    verdicts = [
        Verdict(
            problems=[grant.claim.problem] if grant.claim else [],
            result=f"would be {'offered' if grant.needs_acceptance else 'refunded'}"
            + (", if staff approve" if grant.signals else ""),
            amount=str(order.money(grant.amount)),
            why=explain("evidence", grant.evidence),
        )
        for grant in (*decision.due, *decision.offered)
    ]
    verdicts += [
        Verdict(problems=[one.claim.problem], result="would be declined", why=declines_in_words(order, [one]))
        for one in decision.declined
    ]
    return verdicts


def settled(settlement: Settlement) -> list[Verdict]:
    def problems(named: list[str]) -> list[str]:
        return list(dict.fromkeys(named))

    return [
        *(
            Verdict(
                problems=problems([line.problem for line in refund.lines.all()]),
                result=refund.status,
                amount=str(refund.money),
            )
            for refund in settlement.refunds
        ),
        *(
            Verdict(
                problems=problems([line["problem"] for line in offer.lines]),
                result="offered",
                amount=str(offer.money),
            )
            for offer in settlement.offers
        ),
        *(
            Verdict(problems=[decline.claim.problem], result="declined", why=decline.reason.code)
            for decline in settlement.declined
        ),
    ]
