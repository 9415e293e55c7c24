"""Claims in, grants and declines out."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from refunds.rules import grants
from refunds.rules.errors import Invalid
from refunds.rules.grants import ALREADY_REFUNDED, Facts, Grant
from refunds.rules.ledger import Booking, Ledger
from refunds.rules.money import fill
from refunds.rules.policy import PolicyValues
from refunds.rules.review import History, automatic_total, review
from refunds.rules.terms import (
    A_PART,
    DELIVERY_FEE,
    FEES,
    GOODWILL,
    ITEM_PROBLEMS,
    Claim,
    Item,
    OrderStatus,
    PaymentStatus,
    Problem,
    Reason,
    Rule,
)


@dataclass(frozen=True, slots=True)
class Decline:
    claim: Claim
    reason: Reason


@dataclass(frozen=True, slots=True)
class Decision:
    due: list[Grant]
    """The grants that are refunded without an offer."""
    offered: list[Grant]
    declined: list[Decline]


def normalise(claims: Iterable[Claim], ledger: Ledger) -> list[Claim]:
    """One claim for each problem, in the order of deciding. Refuses items that the order lacks."""
    lines = {line.id: line for line in ledger.lines}
    quantities: dict[Problem, dict[tuple[str, bool], int]] = {}
    for claim in claims:
        units = quantities.setdefault(claim.problem, {})
        if claim.problem not in ITEM_PROBLEMS:
            continue
        known = "; ".join(f"{line.id} is {line.name}" for line in ledger.lines)
        if not claim.items:
            raise Invalid({"items": f"A {claim.problem} claim must name its lines: {known}."})
        for item in claim.items:
            if item.line not in lines:
                raise Invalid({"line": f"The order has no line {item.line!r}. Line {known}."})
            if item.quantity > (line := lines[item.line]).quantity:
                raise Invalid({"quantity": f"Only {line.quantity} of {line.name} were bought."})
            if item.part and claim.problem == Problem.RETURN:
                raise Invalid({"part": "Only a whole item can be returned."})
            key = (item.line, bool(item.part))
            units[key] = max(item.quantity, units.get(key, 0))
    if not quantities:
        raise Invalid({"claims": "Name at least one problem."})
    is_cancelled = Problem.CANCELLED in quantities and ledger.status == OrderStatus.CANCELLED
    if is_cancelled and ledger.available(overcharge=True):
        # All that was captured goes back, and no other claim may draw on a duplicate.
        quantities[Problem.CHARGED_TWICE] = {}
    items = {
        problem: tuple(
            Item(line=line, quantity=quantity, part=A_PART if is_part else None)
            for (line, is_part), quantity in sorted(units.items())
        )
        for problem, units in quantities.items()
    }
    return [Claim(problem=problem, items=items[problem]) for problem in Problem if problem in items]


def decide(
    claims: Mapping[Claim, datetime], ledger: Ledger, policy: PolicyValues, history: History, now: datetime
) -> Decision:
    """Decide normalised claims, each with the time at which the customer first raised it."""
    decider = _Decider(ledger, policy, history, now)
    # What the records prove is booked first, so that it never waits behind an offer.
    due = review(decider.take(claims, needs_acceptance=False), decider.ledger, policy, history)
    history = replace(history, automatic_today=history.automatic_today + automatic_total(due))
    offered = review(decider.take(claims, needs_acceptance=True), decider.ledger, policy, history)
    granted = {grant.claim for grant in (*due, *offered)}
    declined = [
        Decline(claim, reason)
        for claim, reason in decider.reasons.items()
        if claim not in granted or reason.code == "never_refundable"
    ]
    return Decision(due, offered, declined)


def goodwill(amount: int, note: str, ledger: Ledger, policy: PolicyValues, history: History) -> Grant:
    """A refund that staff grant without a claim, under the same balances and signals as any other."""
    if not 0 < amount <= ledger.available():
        raise Invalid({"amount": f"Enter more than zero and at most {ledger.money(ledger.available())}."})
    check_step(amount, ledger)
    names = {line.part: line.name for line in ledger.lines}
    # The parts that a claim is likeliest to need come last.
    claimable = {DELIVERY_FEE, *(line.part for line in ledger.lines if line.missing)}
    parts = sorted(ledger.paid, key=lambda part: (part in claimable, part not in FEES, -ledger.left(part)))
    bookings = tuple(
        Booking(part, taken, GOODWILL, Rule.GOODWILL, name=names.get(part, ""))
        for part, taken in zip(parts, fill(amount, [ledger.left(part) for part in parts]), strict=True)
        if taken
    )
    grant = Grant(None, Rule.GOODWILL, bookings, Reason.of("goodwill", note=note), draws=ledger.draw(amount))
    return review([grant], ledger.plus(grant.bookings, grant.draws), policy, history)[0]


def check_step(amount: int, ledger: Ledger) -> None:
    if amount % ledger.step:
        raise Invalid({"amount": f"The order's gateway sends multiples of {ledger.money(ledger.step)}."})


def into_refunds(granted: Sequence[Grant]) -> list[list[Grant]]:
    """Group grants so that each refund passes its gates together, and none waits for another's."""
    groups: dict[tuple[bool, ...], list[Grant]] = {}
    for grant in granted:
        waits = bool(grant.signals)
        groups.setdefault((waits, waits and grant.is_overcharge, grant.rule == Rule.RETURN), []).append(grant)
    return [group for _, group in sorted(groups.items())]


class _Decider:
    """Decides one claim after another, each against what the ones before it left."""

    def __init__(self, ledger: Ledger, policy: PolicyValues, history: History, now: datetime) -> None:
        self.ledger, self.policy, self.history, self.now = ledger, policy, history, now
        self.reasons: dict[Claim, Reason] = {}

    def take(self, claims: Mapping[Claim, datetime], *, needs_acceptance: bool) -> list[Grant]:
        """Book the grants of one kind into `self.ledger`, and note why each claim earns no more."""
        taken = []
        for claim, raised_at in claims.items():
            # One claim can earn twice, such as for a duplicate and then for some other excess.
            while isinstance(verdict := self.judge(claim, raised_at), Grant):
                if verdict.needs_acceptance != needs_acceptance:
                    break
                taken.append(verdict)
                self.ledger = self.ledger.plus(verdict.bookings, verdict.draws)
                if not verdict.amount:
                    break
            else:
                self.reasons.setdefault(claim, verdict)
        return taken

    def judge(self, claim: Claim, raised_at: datetime) -> Grant | Reason:
        if self.history.overruled:
            return Reason("staff_decided")
        if claim.problem not in self.policy.problems:
            return Reason("not_covered")
        verdict = grants.grant(Facts(claim, self.ledger, self.policy, self.now))
        if isinstance(verdict, Grant):
            verdict = self.within_balance(verdict)
        if isinstance(verdict, Grant):
            return self.within_window(verdict, claim.problem, raised_at)
        if verdict.code == "charged_once" and self.history.twin_order:
            return Reason.of("second_order", other=self.history.twin_order, **verdict.facts)
        return verdict

    def within_balance(self, grant: Grant) -> Grant | Reason:
        ledger = self.ledger
        amount = min(grant.amount, ledger.available(overcharge=grant.is_overcharge))
        amount -= amount % ledger.step
        if not amount and not (grant.cancels and self.nothing_was_charged()):
            return self.why_nothing_is_left(grant)
        if not amount and grant.signals:
            # With no money to hold, there is no refund for staff to review.
            return Reason("cannot_confirm")
        amounts = fill(amount, [booking.amount for booking in grant.bookings])
        pairs = zip(grant.bookings, amounts, strict=True)
        bookings = tuple(replace(booking, amount=taken) for booking, taken in pairs if taken or booking.units)
        return replace(grant, bookings=bookings, draws=ledger.draw(amount, overcharge=grant.is_overcharge))

    def nothing_was_charged(self) -> bool:
        charged = (PaymentStatus.CAPTURED, PaymentStatus.DISPUTED)
        return not any(payment.status in charged for payment in self.ledger.payments)

    def why_nothing_is_left(self, grant: Grant) -> Reason:
        if self.nothing_was_charged():
            return Reason("nothing_captured")
        if grant.amount and any(payment.status == PaymentStatus.DISPUTED for payment in self.ledger.payments):
            return Reason("disputed")
        if grant.amount and self.ledger.outside:
            return Reason("refunded_outside")
        had_no_fee = grant.rule == Rule.LATE and not grant.bookings and not self.ledger.has(Rule.LATE)
        return ALREADY_REFUNDED if self.ledger.bookings and not had_no_fee else Reason("nothing_paid")

    def within_window(self, grant: Grant, problem: Problem, raised_at: datetime) -> Grant | Reason:
        ledger, policy = self.ledger, self.policy
        if problem in (Problem.CHARGED_TWICE, Problem.CANCELLED):
            window = timedelta(days=policy.payment_claim_days)
            start = ledger.delivered_at or ledger.placed_at
        elif ledger.status != OrderStatus.DELIVERED:
            return grant
        else:
            is_return = problem == Problem.RETURN
            window = timedelta(days=policy.return_days) if is_return else timedelta(hours=policy.claim_hours)
            if ledger.delivered_at is None:
                surely_open = raised_at - ledger.placed_at <= window
                return grant if surely_open else grant.flagged(Reason("window_unknown"))
            start = ledger.delivered_at
        if raised_at - start <= window:
            return grant
        return Reason.of("window_closed", window=window, closed=start + window)
