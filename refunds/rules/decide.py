"""Claims in, grants and declines out."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime

from refunds.rules import item_grants, order_grants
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
    Remedy,
    Rule,
)
from refunds.rules.windows import within_window

_RULES: dict[Problem, Callable[[Facts], Grant | Reason]] = {
    Problem.LATE: order_grants.late,
    **dict.fromkeys(ITEM_PROBLEMS, item_grants.items),
    Problem.NOT_DELIVERED: order_grants.not_delivered,
    Problem.CANCEL: order_grants.cancel,
    Problem.CANCELLED: order_grants.cancelled,
    Problem.CHARGED_TWICE: order_grants.charged_twice,
}
_TOLD_BESIDE_A_GRANT = ("never_refundable", "never_returned", "not_sent_yet")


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


def normalise(claims: Iterable[Claim], ledger: Ledger, policy: PolicyValues) -> list[Claim]:
    """One claim for each problem, in the order of deciding. Refuses items that the order lacks."""
    lines = {line.id: line for line in ledger.lines}
    quantities: dict[Problem, dict[tuple[str, bool], int]] = {}
    for claim in claims:
        units = quantities.setdefault(claim.problem, {})
        if claim.problem not in ITEM_PROBLEMS:
            continue
        known = "; ".join(f"{line.id} is {line.name}" for line in ledger.lines)
        # What the policy does not cover is declined whichever items are meant, so nobody need be asked.
        if not claim.items and claim.problem in policy.problems:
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
    claims: Mapping[Claim, datetime],
    ledger: Ledger,
    policy: PolicyValues,
    history: History,
    now: datetime,
    wants: Remedy = Remedy.MONEY,
) -> Decision:
    """Decide normalised claims, each with the time at which the customer first raised it."""
    decider = _Decider(ledger, policy, history, now, wants)
    # What the records prove is booked first, so that it never waits behind an offer.
    due = review(decider.take(claims, needs_acceptance=False), decider.ledger, policy, history)
    history = replace(history, automatic_today=history.automatic_today + automatic_total(due))
    offered = review(decider.take(claims, needs_acceptance=True), decider.ledger, policy, history)
    granted = {grant.claim for grant in (*due, *offered)}
    declined = [
        Decline(claim, reason)
        for claim, reason in decider.reasons.items()
        if claim not in granted or reason.code in _TOLD_BESIDE_A_GRANT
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


def rest_of(owing: Sequence[Booking], ledger: Ledger, policy: PolicyValues, history: History) -> Grant:
    """What can now be paid of what these bookings are owed. It has a booking for each, which may be empty."""
    # A shop that captures less than the total has taken that much off already.
    due = min(sum(booking.owed for booking in owing) - ledger.uncharged, ledger.available())
    bookings: list[Booking] = []
    for booking in owing:
        after = ledger.plus(bookings, ())
        left = after.left(booking.part) if booking.part in ledger.paid else 0
        amount = max(0, min(booking.owed, left, due - sum(earlier.amount for earlier in bookings)))
        bookings.append(
            Booking(
                booking.part, amount - amount % ledger.step, booking.problem, Rule.OWED, name=booking.name
            )
        )
    grant = Grant(None, Rule.OWED, tuple(bookings), Reason("owed"))
    grant = replace(grant, draws=ledger.draw(grant.amount))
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

    def __init__(
        self, ledger: Ledger, policy: PolicyValues, history: History, now: datetime, wants: Remedy
    ) -> None:
        self.ledger, self.policy, self.history, self.now, self.wants = ledger, policy, history, now, wants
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
        is_about_payment = claim.problem in (Problem.CANCELLED, Problem.CHARGED_TWICE)
        if self.ledger.status == OrderStatus.CANCELLED and not is_about_payment:
            return Reason("was_cancelled")
        facts = Facts(claim, self.ledger, self.policy, self.now)
        if isinstance(earned := _RULES[claim.problem](facts), Reason):
            if earned.code == "charged_once" and self.history.twin_order:
                return Reason.of("second_order", other=self.history.twin_order, **earned.facts)
            return earned
        if earned.rule == Rule.MARKED_MISSING and self.wants != Remedy.MONEY:
            # Paying at once would take the choice away.
            earned = replace(earned, needs_acceptance=True)
        if isinstance(payable := self.within_balance(earned), Grant):
            return within_window(payable, facts, raised_at)
        # The promise to look again after the capture holds only for a claim that was made in time.
        if payable.code == "only_held" and isinstance(
            late := within_window(earned, facts, raised_at), Reason
        ):
            return late
        return payable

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
        short = [booking.amount - taken for booking, taken in zip(grant.bookings, amounts, strict=True)]
        owed = fill(self.may_be_owed(grant) if amount else 0, short)
        bookings = tuple(
            replace(booking, amount=taken, owed=rest)
            for booking, taken, rest in zip(grant.bookings, amounts, owed, strict=True)
            if taken or rest or booking.units
        )
        return replace(grant, bookings=bookings, draws=ledger.draw(amount, overcharge=grant.is_overcharge))

    def may_be_owed(self, grant: Grant) -> int:
        """How much more the grant could get once the order's authorised payments are captured."""
        promised = sum(booking.owed for booking in self.ledger.bookings)
        return 0 if grant.is_overcharge else max(0, self.ledger.to_be_captured - promised)

    def nothing_was_charged(self) -> bool:
        charged = (PaymentStatus.CAPTURED, PaymentStatus.DISPUTED)
        return not any(payment.status in charged for payment in self.ledger.payments)

    def why_nothing_is_left(self, grant: Grant) -> Reason:
        if grant.amount and self.may_be_owed(grant) and self.ledger.status != OrderStatus.CANCELLED:
            return Reason("only_held")
        if self.nothing_was_charged():
            return Reason("nothing_captured")
        if grant.amount and any(payment.status == PaymentStatus.DISPUTED for payment in self.ledger.payments):
            return Reason("disputed")
        if grant.amount and self.ledger.outside:
            return Reason("refunded_outside")
        if not self.ledger.bookings and all(line.refunded >= line.quantity for line in self.ledger.lines):
            return Reason("refunded_outside")
        had_no_fee = grant.rule == Rule.LATE and not grant.bookings and not self.ledger.has(Rule.LATE)
        return ALREADY_REFUNDED if self.ledger.bookings and not had_no_fee else Reason("nothing_paid")
