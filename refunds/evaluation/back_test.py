"""Replaying past claims under the policies as they are and as they would be."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from datetime import date, datetime, timedelta

from django.utils import timezone

from refunds.models import ClaimRecord, Order
from refunds.rules.decide import Decision, decide, normalise
from refunds.rules.errors import Invalid
from refunds.rules.ledger import Ledger
from refunds.rules.money import Money
from refunds.rules.policy import PolicyValues
from refunds.rules.remedies import remedies_for
from refunds.rules.review import History, automatic_total
from refunds.rules.terms import Claim, OrderStatus, Remedy
from refunds.services.money.ledger import unrefunded_ledger
from refunds.services.orders.export import status_at
from refunds.services.setup.policies import AllPolicies

DAYS, MOST_CLAIMS = 90, 2000


@dataclass(frozen=True, slots=True)
class Verdict:
    paid: Money
    reviewed: Money
    choices: tuple[Remedy, ...] = ()
    """What the customer may take in place of the money."""

    def __str__(self) -> str:
        parts = {"paid": self.paid, "to review": self.reviewed}
        text = " and ".join(f"{money} {how}" for how, money in parts.items() if money.minor) or "Nothing"
        return f"{text}, or as {' or '.join(self.choices)}" if self.choices else text


@dataclass(frozen=True, slots=True)
class Flip:
    record: ClaimRecord
    before: Verdict
    after: Verdict


@dataclass(frozen=True, slots=True)
class Total:
    paid: Money
    reviewed: Money
    cases: int


@dataclass(frozen=True, slots=True)
class BackTest:
    claims: int
    flips: list[Flip]
    totals: list[tuple[Total, Total]]
    """Before and after, for each currency."""

    @property
    def summary(self) -> Iterator[tuple[str, object, object, str]]:
        """The rows of the table of totals: a label, before, after, and the difference."""
        for old, new in self.totals:
            yield "Paid at once", old.paid, new.paid, _difference(old.paid, new.paid)
            yield "Sent to review", old.reviewed, new.reviewed, _difference(old.reviewed, new.reviewed)
        before, after = (sum(pair[side].cases for pair in self.totals) for side in (0, 1))
        yield "Cases for review", before, after, f"{after - before:+}".replace("-", "−")


def back_test(before: AllPolicies, after: AllPolicies) -> BackTest:
    """Replay recent claims under both policies, with every offer accepted, so only the change shows."""
    recent = ClaimRecord.objects.filter(raised_at__gte=timezone.now() - timedelta(days=DAYS)).order_by("-id")
    related = ("order__customer", "order__lines", "order__payments", "order__photos", "order__refunds__lines")
    records = sorted(recent.prefetch_related(*related)[:MOST_CLAIMS], key=lambda one: (one.raised_at, one.pk))
    old, new = (dict(_Replay(policies).of(records)) for policies in (before, after))
    currencies = sorted({verdict.paid.currency for verdict in old.values()})
    flips = [Flip(record, old[record], new[record]) for record in reversed(old) if old[record] != new[record]]
    totals = [(_total(old, currency), _total(new, currency)) for currency in currencies]
    return BackTest(claims=len(old), flips=flips, totals=totals)


def _difference(before: Money, after: Money) -> str:
    change = after.minor - before.minor
    return f"{'−' if change < 0 else '+'}{Money(abs(change), before.currency)}"


def _total(verdicts: dict[ClaimRecord, Verdict], currency: str) -> Total:
    own = {record: verdict for record, verdict in verdicts.items() if verdict.paid.currency == currency}
    return Total(
        paid=Money(sum(verdict.paid.minor for verdict in own.values()), currency),
        reviewed=Money(sum(verdict.reviewed.minor for verdict in own.values()), currency),
        cases=len({(one.order_id, one.raised_at) for one, verdict in own.items() if verdict.reviewed.minor}),
    )


def _person(order: Order) -> object:
    """The same for the orders that count towards one customer's limit."""
    return order.customer.mailbox or order.customer_id, order.is_test


@dataclass(slots=True)
class _Replay:
    policies: AllPolicies
    ledgers: dict[int, Ledger] = field(default_factory=dict)
    refunded: dict[object, dict[int, datetime]] = field(default_factory=lambda: defaultdict(dict))
    """For each customer, when each of their orders was last refunded."""
    automatic: Counter[tuple[date, str, bool]] = field(default_factory=Counter)

    def of(self, records: Sequence[ClaimRecord]) -> Iterator[tuple[ClaimRecord, Verdict]]:
        for record in records:
            try:
                decision = self.decide(record.claim, record.order, record.raised_at)
            except Invalid:
                continue  # The order has since lost the line.
            grants = [*decision.due, *decision.offered]
            paid = sum(grant.amount for grant in grants if not grant.signals)
            reviewed = sum(grant.amount for grant in grants if grant.signals)
            remedies = remedies_for(decision.offered, self.policies.values_for(record.order))
            yield record, Verdict(record.order.money(paid), record.order.money(reviewed), tuple(remedies[1:]))

    def decide(self, claim: Claim, order: Order, moment: datetime) -> Decision:
        # A claim of lateness made on the way was decided on delivery.
        status = order.status if claim.problem == "late" and order.delivered_at else status_at(order, moment)
        in_transit = order.is_in_transit or (status == OrderStatus.ON_THE_WAY and order.is_parcel)
        ledger = self.ledgers.get(order.pk) or unrefunded_ledger(order)
        ledger = replace(ledger, status=OrderStatus(status), in_transit=in_transit, as_of=moment)
        policy = self.policies.values_for(order)
        claims = dict.fromkeys(normalise([claim], ledger), moment)
        decision = decide(claims, ledger, policy, self.history(order, policy, moment), moment)
        for grant in (*decision.due, *decision.offered):
            ledger = ledger.plus(grant.bookings, grant.draws)
            self.automatic[timezone.localdate(moment), order.currency, order.is_test] += automatic_total(
                [grant]
            )
            if not grant.is_overcharge:
                self.refunded[_person(order)][order.pk] = moment
        self.ledgers[order.pk] = ledger
        return decision

    def history(self, order: Order, policy: PolicyValues, moment: datetime) -> History:
        since, own = moment - timedelta(days=policy.repeat_days), self.refunded[_person(order)]
        return History(
            other_refunded_orders=sum(time >= since for pk, time in own.items() if pk != order.pk),
            automatic_today=self.automatic[timezone.localdate(moment), order.currency, order.is_test],
            has_photo=bool(order.photos.all()),
        )
