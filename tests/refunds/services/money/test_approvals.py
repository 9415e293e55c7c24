from uuid import uuid4

import pytest
from django.db import IntegrityError, connection

from refunds.models import AuditEntry, Order, Policy, PolicyLimits, Refund, SandboxRefund
from refunds.rules.errors import AlreadyDecided, Invalid, NoLongerPayable, NotPermitted
from refunds.services.money.approvals import approve, grant_goodwill, reject
from refunds.services.money.conflicts import doubts_about
from refunds.services.money.returns import receive_goods
from refunds.services.setup.policies import create_from_template, make_default
from tests.actors import Chat
from tests.orders import LARGE, ago, claim, line, payment, plain, put

PLATTERS = claim("missing_item", (1, 2))


@pytest.fixture
def waiting(chat):
    put(**LARGE)
    return chat.claim(PLATTERS).refunds[0]


def paid_out():
    return list(SandboxRefund.objects.order_by("id").values_list("amount", flat=True))


def test_nothing_is_paid_before_approval(waiting, worker):
    worker.sweep_later()
    assert paid_out() == []


def test_second_approval_pays_nothing_more(waiting, approver, worker, chat):
    approve(refund_id=waiting.pk, by=approver)
    with pytest.raises(AlreadyDecided, match="approver decided it"):
        approve(refund_id=waiting.pk, by=approver)
    worker.drain()
    worker.sweep_later()
    assert paid_out() == [6400]
    assert [status for _, status in chat.seen.receipts] == ["awaiting_approval", "processing", "paid"]
    assert "approved your refund of $64.00" in chat.seen.text


def test_only_an_approver_decides(waiting, ops):
    with pytest.raises(NotPermitted):
        approve(refund_id=waiting.pk, by=ops)
    with pytest.raises(NotPermitted):
        reject(refund_id=waiting.pk, by=ops, reason="No")
    with pytest.raises(NotPermitted):
        grant_goodwill(order_id=waiting.order_id, amount=1, reason="Sorry", by=ops, request_key=uuid4())


def test_the_decision_reaches_the_customers_newer_chat_too(waiting, approver, chat):
    later = Chat()
    reject(refund_id=waiting.pk, by=approver, reason="The courier's photo shows all four.")
    assert "photo shows all four" in chat.seen.text
    assert "photo shows all four" in later.seen.text


def test_after_a_rejection_the_same_claim_goes_to_a_person_and_not_the_queue(waiting, approver, chat):
    reject(refund_id=waiting.pk, by=approver, reason="No")
    assert "a person" in chat.claim(PLATTERS).in_words
    assert "a person" in Chat().claim(claim("missing_item", 1)).in_words
    assert Refund.objects.get().status == "rejected"


def test_a_smaller_amount_is_paid_and_the_rest_cannot_be_claimed_again(waiting, approver, worker, chat):
    approve(refund_id=waiting.pk, by=approver, amount=3200, note="One was found.")
    worker.drain()
    assert paid_out() == [3200]
    assert "approved $32.00 of the $64.00" in chat.seen.text
    assert chat.claim(claim("quality", 2)).declined[0].reason.code == "staff_decided"


@pytest.mark.parametrize(
    ("amount", "note", "field"),
    [(0, "x", "amount"), (-1, "x", "amount"), (6401, "x", "amount"), (100, " ", "reason")],
)
def test_a_bad_reduction_changes_nothing(waiting, approver, amount, note, field):
    with pytest.raises(Invalid, match=field):
        approve(refund_id=waiting.pk, by=approver, amount=amount, note=note)
    assert list(Refund.objects.values_list("amount", "status")) == [(6400, "awaiting_approval")]


def test_a_changed_policy_or_a_higher_price_pays_what_staff_saw(waiting, approver, worker):
    Policy.objects.update(problems=[])
    put(**LARGE | {"lines": [line("Sushi platter", "33.00", 4, missing=3)]})
    approve(refund_id=waiting.pk, by=approver)
    worker.drain()
    assert paid_out() == [6400]


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"payments": [payment("134.00", status="disputed")]}, "is now disputed"),
        ({"payments": [payment("134.00", refunded="100.00")]}, r"only \$34.00 left"),
        ({"lines": [line("Sushi platter", "10.00", 4, missing=2)]}, r"shows \$40.00 paid"),
        ({"lines": [line("Sushi platter", "32.00", 4)]}, "no longer marks"),
    ],
)
def test_an_approval_that_the_records_no_longer_bear_out_is_refused(waiting, approver, changes, cause):
    put(**LARGE | changes)
    with pytest.raises(NoLongerPayable, match=cause):
        approve(refund_id=waiting.pk, by=approver)
    assert Refund.objects.get().status == "awaiting_approval"


def test_what_is_left_after_an_outside_refund_can_still_be_approved(waiting, approver, worker):
    put(**LARGE | {"payments": [payment("134.00", refunded="100.00")]})
    seen = [doubt.key for doubt in doubts_about(Refund.objects.get())]
    approve(refund_id=waiting.pk, by=approver, amount=3400, note="The rest went back by hand.", despite=seen)
    worker.drain()
    assert paid_out() == [3400]


def test_an_approval_is_checked_again_when_it_is_paid(waiting, approver, worker):
    approve(refund_id=waiting.pk, by=approver)
    put(**LARGE | {"payments": [payment("134.00", refunded="134.00")]})
    worker.drain()
    assert (paid_out(), Refund.objects.get().status) == ([], "failed")


def test_a_cancellation_takes_effect_when_its_refund_is_approved(chat, approver):
    put(**LARGE, status="placed")
    refund = chat.claim_and_accept(claim("cancel"))
    assert Order.objects.get().status == "placed"
    approve(refund_id=refund.pk, by=approver)
    assert Order.objects.get().status == "cancelled"


@pytest.mark.parametrize(("price", "reviewed"), [("40.00", False), ("400.00", True)])
def test_a_return_passes_review_and_then_waits_for_the_goods(chat, approver, worker, price, reviewed):
    make_default(policy_id=create_from_template(template="retail").pk, by="test")
    put(**plain(line("Lamp", price), paid=price, age=29 * 1440))
    refund = chat.claim_and_accept(claim("return", 1))
    if reviewed:
        with pytest.raises(AlreadyDecided):
            receive_goods(refund_id=refund.pk, by=approver)
        approve(refund_id=refund.pk, by=approver)
    worker.sweep_later()
    assert (Refund.objects.get().status, paid_out()) == ("awaiting_return", [])
    receive_goods(refund_id=refund.pk, by=approver)
    worker.drain()
    assert paid_out() == [refund.amount]


def test_goodwill_meets_the_same_balance_and_limit(approver, worker):
    def grant(amount, key=None):
        return grant_goodwill(
            order_id=order.pk, amount=amount, reason="Sorry", by=approver, request_key=key or uuid4()
        )

    order, key = put(**LARGE), uuid4()
    assert grant(3000, key) == grant(3000, key)
    assert grant(3000).status == "awaiting_approval"
    with pytest.raises(Invalid, match=r"at most \$74.00"):
        grant(7401)
    worker.drain()
    assert paid_out() == [3000]


def test_refunds_in_flight_count_against_what_is_left(chat, approver, worker):
    PolicyLimits.objects.update(photo_above=5000)
    order = put(**plain(line("Pie", "5.00", 8, missing=2), paid="40.00", as_of=ago(1)))
    chat.claim(claim("missing_item", (1, 2)))
    worker.drain()
    grant_goodwill(order_id=order.pk, amount=2500, reason="Sorry", by=approver, request_key=uuid4())
    assert chat.claim(claim("quality", (1, 8))).offers[0].amount == 500


def test_the_audit_log_says_who_decided_and_cannot_be_changed(waiting, approver):
    approve(refund_id=waiting.pk, by=approver)
    entry = AuditEntry.objects.get(action="refund.approved")
    assert (entry.actor, entry.details) == ("staff approver", {"amount": "$64.00"})
    for statement in ("UPDATE refunds_auditentry SET actor = 'nobody'", "DELETE FROM refunds_auditentry"):
        with pytest.raises(IntegrityError, match="cannot be changed"), connection.cursor() as cursor:
            cursor.execute(statement)
