"""Whatever customers, staff, the shop and the gateway do, in any order, the money adds up."""

from collections import Counter
from contextlib import suppress
from uuid import uuid4

from django.db import transaction
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from refunds.models import Offer, Payment, Payout, Refund, RefundLine
from refunds.rules.errors import Refused
from refunds.rules.money import Money
from refunds.services.money import approvals, returns
from refunds.services.money.audit import audit
from refunds.services.money.offers import withdraw_waiting
from refunds.services.money.payouts import mark_failed, mark_paid, queue_reconciliation
from refunds.services.money.returns import receive_goods
from tests.actors import Chat, Worker
from tests.orders import ago, claim, put
from tests.refunds.strategies import LIMIT, QUICK, claims_on, cover_everything, orders

FAULTS = ["lost", "500", "500_after", "down", "429", "pending", "declined", "refused", None, None]


def having(*statuses):
    return precondition(lambda self: Refund.objects.filter(status__in=statuses).exists())


def oldest(*statuses):
    return Refund.objects.filter(status__in=statuses).first()


class Desk(RuleBasedStateMachine):
    def __init__(self, stripe, staff, reached):
        super().__init__()
        self.stripe, self.staff, self.reached, self.worker = stripe, staff, reached, Worker()
        self.by_hand = 0
        for books in (stripe.charges, stripe.refunds, stripe.disputes, stripe.keys, stripe.faults):
            books.clear()
        self.example = transaction.atomic()
        self.example.__enter__()

    @initialize(data=orders("stripe"))
    def an_order_arrives(self, data):
        for number, charge in enumerate(data["payments"]):
            charge["reference"] = f"pi_{number}"
            amount = Money.of(charge["amount"], data["currency"]).minor
            self.stripe.charge(charge["reference"], amount, data["currency"].lower())
        self.data, self.order, self.chat = data, put(**data), Chat()
        self.step = 10 if data["currency"] == "KWD" else 1
        self.paid = {f"line:{row.reference}": row.paid for row in self.order.lines.all()} | self.order.fees
        self.paid["overcharge"] = sum(amount for amount, _ in self.stripe.charges.values()) - self.order.total

    @rule(data=st.data(), accepts=st.booleans())
    def the_customer_claims(self, data, accepts):
        for offer in self.chat.claim(*data.draw(claims_on(self.data["lines"]))).offers:
            if accepts:
                self.chat.accept(offer, data.draw(st.sampled_from(offer.remedies)))

    @rule(remedy=st.sampled_from(["credit", "replacement", "money"]))
    def the_customer_got_a_wrong_item(self, remedy):
        # Drawn claims seldom end in credit or goods, and the draws change with the source's constants.
        for offer in self.chat.claim(claim("wrong_item", (self.order.lines.first().reference, 1))).offers:
            self.chat.accept(offer, remedy if remedy in offer.remedies else offer.remedies[0])

    @precondition(lambda self: Offer.objects.filter(status="open").exists())
    @rule()
    def the_customer_accepts_an_old_offer(self):
        self.chat.accept(Offer.objects.filter(status="open").earliest("id"))

    @having(*Refund.WAITING)
    @rule(decision=st.sampled_from(["approve", "approve", "reduce", "reject", "withdraw", "lapse"]))
    def a_waiting_refund_is_decided(self, decision):
        refund = oldest(*Refund.WAITING)
        with suppress(Refused):
            if decision == "withdraw":
                withdraw_waiting(conversation=self.chat.conversation, refund_id=refund.pk)
            elif decision == "reject":
                approvals.reject(refund_id=refund.pk, by=self.staff, reason="No")
            elif decision == "lapse":
                Refund.objects.filter(pk=refund.pk).update(return_by=ago(days=30), chased_at=ago(days=20))
                returns.sweep()
            elif refund.status == "awaiting_return":
                units = {refund.lines.first().part: 1} if decision == "reduce" else None
                receive_goods(refund_id=refund.pk, by=self.staff, units=units)
            else:
                less = refund.amount // 2 // self.step * self.step if decision == "reduce" else None
                approvals.approve(refund_id=refund.pk, by=self.staff, amount=less, note="Checked")

    @rule(steps=st.integers(1, 2000))
    def staff_grant_goodwill(self, steps):
        with suppress(Refused):
            approvals.grant_goodwill(
                order_id=self.order.pk,
                amount=steps * self.step,
                reason="Sorry",
                by=self.staff,
                request_key=uuid4(),
            )

    @precondition(lambda self: Payout.objects.filter(status="due").exists())
    @rule(can=st.booleans(), refunds_instead=st.booleans())
    def the_shop_issues_credit_or_sends_goods(self, can, refunds_instead):
        payout = Payout.objects.filter(status="due").first()
        (mark_paid if can else mark_failed)(payout_id=payout.pk, by=self.staff)
        if refunds_instead:
            with suppress(Refused):
                approvals.refund_instead(refund_id=payout.refund_id, by=self.staff)

    @having("failed")
    @rule(retries=st.booleans())
    def staff_handle_a_failure(self, retries):
        with suppress(Refused):
            if retries:
                approvals.retry(refund_id=oldest("failed").pk, by=self.staff)
            else:
                approvals.withdraw_failed(refund_id=oldest("failed").pk, by=self.staff, reason="Paid in cash")

    @having("processing")
    @rule(faults=st.lists(st.sampled_from(FAULTS), min_size=1, max_size=2), prunes=st.booleans())
    def the_worker_runs(self, faults, prunes):
        self.stripe.faults[:] = faults
        if prunes:
            self.stripe.keys.clear()
        self.worker.sweep_later()

    @precondition(lambda self: self.stripe.paid_out())
    @rule(fails=st.booleans())
    def stripe_settles_or_fails_a_refund(self, fails):
        refund = next(one for one in reversed(self.stripe.refunds) if one["status"] != "failed")
        refund["status"] = "failed" if fails and refund["metadata"] else "succeeded"
        self.webhooks_arrive()

    @precondition(lambda self: Refund.objects.exists() and not self.by_hand)
    @rule(
        steps=st.integers(1, 1500),
        event=st.sampled_from(["refund", "unreported refund", "dispute", "delivery"]),
    )
    def something_happens_outside(self, steps, event):
        if event == "delivery":
            put(**self.data | {"status": "delivered"})
        elif event == "dispute":
            self.stripe.disputes["pi_0"] = "lost"
        elif left := self.stripe.charges["pi_0"][0] - sum(self.stripe.paid_out("pi_0")):
            self.by_hand = self.stripe.add_refund("pi_0", min(left, steps * self.step))["amount"]
        if event != "unreported refund":
            self.webhooks_arrive()

    def webhooks_arrive(self):
        queue_reconciliation(gateway="stripe", references=list(self.stripe.charges))
        self.worker.drain()

    @invariant()
    def no_part_is_refunded_beyond_what_it_cost(self):
        booked = Counter()
        for row in RefundLine.objects.filter(refund__status__in=Refund.HOLDING):
            booked[row.part] += row.amount
        assert all(amount <= self.paid[part] for part, amount in booked.items())

    @invariant()
    def no_unit_is_made_good_twice(self):
        for bought in self.order.lines.all():
            rows = RefundLine.objects.filter(
                refund__status__in=Refund.HOLDING, part=f"line:{bought.reference}"
            )
            assert sum(row.booking.whole_units for row in rows) <= bought.quantity

    @invariant()
    def stripe_has_paid_only_released_refunds_and_each_at_most_once(self):
        payouts = {str(payout.key): payout for payout in Payout.objects.select_related("refund")}
        sent, unreviewed = Counter(), 0
        for at_stripe in self.stripe.refunds:
            if at_stripe["metadata"] and at_stripe["status"] != "failed":
                payout = payouts[at_stripe["metadata"]["makegood_payout"]]
                sent[payout.refund] += at_stripe["amount"]
                unreviewed += 0 if payout.refund.decided_by_id else payout.amount - payout.overcharge
        assert unreviewed <= LIMIT
        for refund, amount in sent.items():
            assert refund.status in ("processing", "paid", "failed")
            assert refund.is_money
            assert amount <= refund.amount

    def teardown(self):
        try:
            if self.stripe.charges:
                self.everything_settles()
        finally:
            transaction.set_rollback(True)
            self.example.__exit__(None, None, None)

    def everything_settles(self):
        self.reached.update(Payout.objects.values_list("status", flat=True))
        self.reached.update(Payout.objects.values_list("remedy", flat=True))
        self.stripe.faults.clear()
        self.stripe.keys.clear()
        for at_stripe in self.stripe.refunds:
            at_stripe["status"] = at_stripe["status"].replace("pending", "succeeded")
        self.webhooks_arrive()
        self.worker.sweep_later()
        for payout in Payout.objects.filter(status="due"):
            mark_paid(payout_id=payout.pk, by=self.staff)
        assert not Refund.objects.filter(status="processing").exists()
        paid = sum(payout.amount for payout in Payout.objects.filter(status="paid", remedy="money"))
        assert sum(self.stripe.paid_out()) == paid + self.by_hand
        assert sum(row.outside for row in Payment.objects.all()) == self.by_hand
        findings = audit()
        assert [one for one in findings if not one.has_ticket] == []
        assert not findings or self.by_hand or self.stripe.disputes


def test_the_money_adds_up(stripe, approver):
    cover_everything()
    reached, options = Counter(), settings(QUICK, stateful_step_count=20)
    run_state_machine_as_test(lambda: Desk(stripe, approver, reached), settings=options)
    assert {"held", "paid", "failed", "void", "credit", "replacement"} <= set(reached), (
        "The examples no longer reach every kind of payout."
    )
