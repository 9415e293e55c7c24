"""Store credit and replacements."""

from contextlib import suppress

import pytest

from refunds.models import Payment, Payout, Policy, PolicyLimits, Refund, Ticket
from refunds.rules.errors import AlreadyDecided, Invalid
from refunds.services.money.approvals import approve, refund_instead
from refunds.services.money.payouts import mark_failed, mark_paid
from tests.orders import claim, goods, line, payment, plain, put, use_policy

pytestmark = pytest.mark.usefixtures("retail")
BROKEN = claim("quality", 1)


def ledger():
    return list(Refund.objects.values_list("remedy", "amount", "status"))


@pytest.fixture
def replaced(chat, worker, approver):
    put(**goods())
    refund = chat.claim_and_accept(BROKEN, remedy="replacement")
    worker.drain()
    mark_paid(payout_id=refund.payouts.get().pk, by=approver, reference="PX2")
    return refund


@pytest.mark.parametrize(
    ("order", "claims", "remedies"),
    [
        ({}, [BROKEN], "money credit replacement"),
        ({}, [claim("not_delivered")], "money credit replacement"),
        ({}, [claim("return", 1)], "money credit"),
        ({}, [claim("quality", (1, 1, "the bulb"))], "money credit"),
        ({"status": "placed"}, [claim("cancel")], "money"),
        ({"payments": [payment("20.00"), payment("31.00")]}, [BROKEN], "money"),
    ],
)
def test_an_offer_lists_the_remedies_that_fit(chat, order, claims, remedies):
    put(**goods(**order))
    chat.claim(*claims)
    assert chat.seen.of("offer")[0]["remedies"] == remedies.split()


def test_a_remedy_that_the_policy_lacks_is_refused(chat):
    use_policy("food_delivery")
    put()
    (offer,) = chat.claim(BROKEN).offers
    assert "can't give store credit" in chat.say(accept=offer.pk, remedy="credit").text
    assert (offer.remedies, ledger()) == (["money"], [])


def test_a_remedy_that_is_switched_off_after_the_offer_is_not_given(chat):
    put(**goods())
    (offer,) = chat.claim(BROKEN).offers
    Policy.objects.update(offers_credit=False)
    assert "can't give store credit" in chat.accept(offer, "credit")
    assert ledger() == []


@pytest.mark.parametrize("remedy", ["credit", "replacement"])
def test_it_moves_no_money_and_holds_the_balance(chat, worker, stripe, approver, mailbox, remedy):
    stripe.charge("pi_1", 5100)
    put(**goods(payments=[payment("51.00", gateway="stripe", reference="pi_1")]))
    payout = chat.claim_and_accept(BROKEN, remedy=remedy).payouts.get()
    worker.drain()
    assert (Payout.objects.get().status, stripe.posts) == ("due", [])
    for problem in ("quality", "missing_item", "return"):
        assert chat.claim(claim(problem, 1)).offers == []
    mark_paid(payout_id=payout.pk, by=approver, reference="CODE-7")
    worker.drain()
    assert ledger() == [(remedy, 2800, "paid")]
    assert "Reference: CODE-7" in mailbox.to("customer@example.com")[-1]
    assert "refund" not in chat.seen.of("message")[-1]["text"]


def test_it_meets_the_same_review_and_a_replacement_is_not_reduced(chat, approver):
    put(**goods(**plain(line("Chair", "140.00"), line("Mug", "9.00"), paid="149.00")))
    refund = chat.claim_and_accept(claim("missing_item", 1), remedy="replacement")
    assert [signal["code"] for signal in refund.signals] == ["over_limit"]
    with pytest.raises(Invalid, match="approved whole"):
        approve(refund_id=refund.pk, by=approver, amount=7000, note="Half")
    approve(refund_id=refund.pk, by=approver)
    assert "replacement for the Chair from order 48213 is being prepared" in chat.seen.text


def test_whoever_gets_the_order_again_does_not_get_the_fees_too(chat):
    put(**goods())
    assert chat.claim_and_accept(claim("not_delivered"), remedy="replacement").amount == 4600


def test_what_the_records_prove_is_not_paid_to_someone_who_wants_the_goods(chat):
    put(**goods(lines=[line("Desk lamp", "28.00", missing=1), line("Mug", "9.00", 2)]))
    (offer,) = chat.claim(claim("missing_item", 1), wants="replacement").offers
    assert (offer.remedies[0], ledger()) == ("replacement", [])
    chat.accept(offer, "replacement")
    assert ledger() == [("replacement", 2800, "processing")]


@pytest.mark.parametrize("again", [BROKEN, claim("missing_item", 1), claim("not_delivered")])
def test_a_replacement_that_fails_too_goes_to_staff_who_can_refund_it_once(
    replaced, chat, approver, worker, again
):
    settlement = chat.claim(again)
    assert (settlement.offers, settlement.refunds) == ([], [])
    assert "asked our staff" in settlement.in_words
    assert (Ticket.objects.get().reason, Ticket.objects.get().refund) == ("replacement", replaced)
    money = refund_instead(refund_id=replaced.pk, by=approver)
    worker.drain()
    for refund in (replaced, money):
        with pytest.raises(AlreadyDecided):
            refund_instead(refund_id=refund.pk, by=approver)
    assert ledger() == [("replacement", 2800, "withdrawn"), ("money", 2800, "paid")]
    assert chat.claim(BROKEN).offers == []


def test_a_replacement_does_not_stand_in_the_way_of_other_items(replaced, chat):
    assert chat.claim_and_accept(claim("quality", 2)).amount == 900


@pytest.mark.parametrize("is_issued", [True, False])
def test_credit_becomes_money_only_if_it_was_never_issued(chat, worker, approver, is_issued):
    put(**goods())
    refund = chat.claim_and_accept(BROKEN, remedy="credit")
    worker.drain()
    (mark_paid if is_issued else mark_failed)(payout_id=refund.payouts.get().pk, by=approver)
    with suppress(AlreadyDecided):
        refund_instead(refund_id=refund.pk, by=approver)
    assert Refund.objects.filter(remedy="money").count() == (not is_issued)


def test_credit_does_not_hide_a_refund_that_the_shop_made_itself(chat, worker, approver):
    put(**goods())
    refund = chat.claim_and_accept(BROKEN, remedy="credit")
    worker.drain()
    mark_paid(payout_id=refund.payouts.get().pk, by=approver)
    put(**goods(payments=[payment("51.00", refunded="18.00")]))
    assert Payment.objects.get().outside == 1800


def test_delivery_does_not_go_back_while_a_replacement_is_kept(replaced, chat):
    PolicyLimits.objects.update(standard_delivery=1000)
    assert [line.part for line in chat.claim_and_accept(claim("return", (2, 2))).lines.all()] == ["line:2"]


def test_a_further_unit_of_an_item_that_was_replaced_waits_for_staff(chat, worker, approver):
    put(**goods())
    first = chat.claim_and_accept(claim("missing_item", (2, 1)), remedy="replacement")
    worker.drain()
    mark_paid(payout_id=first.payouts.get().pk, by=approver)
    second = chat.claim_and_accept(claim("quality", (2, 2)))
    assert second.status == "awaiting_approval"
    assert [signal["code"] for signal in second.signals] == ["may_be_the_replacement"]
