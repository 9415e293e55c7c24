"""Replaying past claims under the policies as they are and as they would be."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from datetime import date

from django.utils import timezone

from refunds.models import ClaimRecord, Order, Ruling
from refunds.rules.case import ClaimCase
from refunds.rules.errors import Invalid
from refunds.rules.grants import Grant
from refunds.rules.money import Money
from refunds.rules.policy import PolicyValues
from refunds.rules.remedies import remedies_for, taken_as
from refunds.rules.review import History, automatic_total
from refunds.rules.terms import OrderStatus, Problem, Remedy
from refunds.services.money.history import history_of
from refunds.services.money.ledger import unrefunded_ledger
from refunds.services.orders.export import status_at
from refunds.services.setup.policies import AllPolicies

MOST_CLAIMS = 2000


@dataclass(frozen=True, slots=True)
class Verdict:
    granted: Money
    """Without review. It may be store credit, or wait for the goods to come back."""
    reviewed: Money
    choices: tuple[Remedy, ...] = ()
    """What the customer may take in place of the money."""

    def __str__(self) -> str:
        parts = {"granted": self.granted, "to review": self.reviewed}
        text = " and ".join(f"{money} {how}" for how, money in parts.items() if money.minor) or "Nothing"
        return f"{text}, or as {' or '.join(self.choices)}" if self.choices else text


@dataclass(frozen=True, slots=True)
class Flip:
    order: Order
    problems: str
    before: Verdict
    after: Verdict


@dataclass(frozen=True, slots=True)
class Total:
    granted: Money
    reviewed: Money
    cases: int
    is_test: bool


@dataclass(frozen=True, slots=True)
class BackTest:
    claims: int
    left_out: int
    """Those that the change would cover, but that never said which items they were about."""
    flips: list[Flip]
    totals: list[tuple[Total, Total]]
    """Before and after, for each currency, with test money apart."""

    @property
    def summary(self) -> Iterator[tuple[str, object, object, str]]:
        """The rows of the table of totals: a label, before, after, and the difference."""
        for is_test, label in ((False, "{}"), (True, "{} (test money)")):
            totals = [pair for pair in self.totals if pair[0].is_test == is_test]
            for old, new in totals:
                currency = f", {old.granted.currency}" if len(totals) > 1 else ""
                yield _row(label.format(f"Granted without review{currency}"), old.granted, new.granted)
                yield _row(label.format(f"Sent to review{currency}"), old.reviewed, new.reviewed)
            if totals:
                before, after = (sum(pair[side].cases for pair in totals) for side in (0, 1))
                yield label.format("Cases for review"), before, after, f"{after - before:+}".replace("-", "−")


def back_test(before: AllPolicies, after: AllPolicies) -> BackTest:
    """Replay recent claims on the facts of their day, under both policies."""
    cases = _past_cases()
    old, new = (list(_Replay(policies).of(cases)) for policies in (before, after))
    both = [(case, one, other) for case, one, other in zip(cases, old, new, strict=True) if one and other]
    flips = [
        Flip(order, _problems(case), one, other)
        for (order, case), one, other in reversed(both)
        if one != other
    ]
    kinds: dict[tuple[bool, str], list[tuple[Verdict, Verdict]]] = defaultdict(list)
    for (order, case), one, other in both:
        kinds[order.is_test, case.ledger.currency].append((one, other))
    totals = [
        (_total([one for one, _ in pairs], *kind), _total([other for _, other in pairs], *kind))
        for kind, pairs in sorted(kinds.items())
    ]
    return BackTest(claims=len(both), left_out=len(cases) - len(both), flips=flips, totals=totals)


def _past_cases() -> list[tuple[Order, ClaimCase]]:
    since = timezone.now() - Ruling.KEPT_FOR
    # Orders are joined, since SQLite refuses Django's prefetch of over 1,000 rows through a foreign key.
    rulings = Ruling.objects.filter(created_at__gte=since).select_related("order__customer")
    rulings = rulings.prefetch_related("order__payments").order_by("-id")
    cases = [(ruling.order, ClaimCase.model_validate(ruling.case)) for ruling in rulings[:MOST_CLAIMS]]
    unruled = ClaimRecord.objects.filter(raised_at__gte=since).exclude(
        order__in=Ruling.objects.values("order")
    )
    records = unruled.select_related("order__customer").order_by("-id")
    records = records.prefetch_related("order__payments", "order__lines", "order__photos")
    cases += [(record.order, _estimated_case(record)) for record in records[: MOST_CLAIMS - len(cases)]]
    cases.reverse()  # Of two at the same moment, the one that was recorded first comes first.
    return sorted(cases, key=lambda pair: pair[1].now)


def _estimated_case(record: ClaimRecord) -> ClaimCase:
    """The first release kept no rulings, so its claims are replayed on the order as it is now."""
    order, moment = record.order, record.raised_at
    # A claim of lateness made on the way was decided on delivery.
    status = (
        order.status if record.problem == Problem.LATE and order.delivered_at else status_at(order, moment)
    )
    ledger = replace(unrefunded_ledger(order), status=OrderStatus(status), as_of=moment)
    history = History(has_photo=bool(order.photos.all()))
    return ClaimCase(
        claims=[(record.claim, moment)], ledger=ledger, history=history, now=moment, repeat_days=0
    )


def _problems(case: ClaimCase) -> str:
    return ", ".join(claim.problem.replace("_", " ") for claim, _ in case.claims)


def _row(label: str, before: Money, after: Money) -> tuple[str, Money, Money, str]:
    change = after.minor - before.minor
    return label, before, after, f"{'−' if change < 0 else '+'}{Money(abs(change), before.currency)}"


def _total(verdicts: list[Verdict], is_test: bool, currency: str) -> Total:
    return Total(
        granted=Money(sum(verdict.granted.minor for verdict in verdicts), currency),
        reviewed=Money(sum(verdict.reviewed.minor for verdict in verdicts), currency),
        cases=sum(bool(verdict.reviewed.minor) for verdict in verdicts),
        is_test=is_test,
    )


@dataclass(slots=True)
class _Replay:
    """Under their own policy, the cases give exactly what happened. Under another, each bears on the next."""

    policies: AllPolicies
    granted: dict[int, list[Grant]] = field(default_factory=lambda: defaultdict(list))
    """By order: what this replay has granted, and the real history did not."""
    automatic: Counter[tuple[date, str, bool]] = field(default_factory=Counter)
    """By day, currency and test money: how much more this replay has refunded unreviewed."""

    def of(self, cases: Sequence[tuple[Order, ClaimCase]]) -> Iterator[Verdict | None]:
        for order, case in cases:
            try:
                yield self.verdict(order, case)
            except Invalid:
                yield None

    def verdict(self, order: Order, case: ClaimCase) -> Verdict:
        policy, day = (
            self.policies.values_for(order),
            (timezone.localdate(case.now), case.ledger.currency, order.is_test),
        )
        decision = self.with_earlier_changes(order, case, policy, self.automatic[day]).decided_by(policy)
        remedies = remedies_for(decision.offered, policy)
        # An offer that was never made is taken to be accepted. One that was made has its own answer.
        grants = decision.due if case.was_offered else [*decision.due, *decision.offered]
        if case.is_acceptance and case.wants in remedies_for(grants, policy):
            grants = taken_as(case.wants, grants)
        self.granted[order.pk] += [
            grant for grant in grants if grant.claim and grant.claim.problem not in case.granted
        ]
        self.automatic[day] += automatic_total(grants) - case.automatic
        granted = sum(grant.amount for grant in grants if not grant.signals)
        reviewed = sum(grant.amount for grant in grants if grant.signals)
        choices = () if case.was_offered else tuple(remedies[1:])
        return Verdict(case.ledger.money(granted), case.ledger.money(reviewed), choices)

    def with_earlier_changes(
        self, order: Order, case: ClaimCase, policy: PolicyValues, automatic: int
    ) -> ClaimCase:
        ledger = case.ledger
        for grant in self.granted[order.pk]:
            ledger = ledger.plus(grant.bookings, grant.draws)
        history = replace(case.history, automatic_today=max(0, case.history.automatic_today + automatic))
        if policy.repeat_days != case.repeat_days:
            others = history_of(order, policy, case.now).other_refunded_orders
            history = replace(history, other_refunded_orders=others)
        return case.model_copy(update={"ledger": ledger, "history": history})
