"""Claims on an order of which only a part has been captured."""

from itertools import pairwise

import pytest
from django.db import transaction
from hypothesis import given
from hypothesis import strategies as st

from refunds import tasks
from refunds.models import Refund, RefundLine
from refunds.rules.money import Money
from refunds.services.money.approvals import approve
from refunds.services.money.audit import audit
from tests.actors import Chat
from tests.orders import claim, line, payment, plain, put
from tests.refunds.strategies import QUICK

LINES = [line("Cake", "20.00", missing=1), line("Tea", "4.00")]


def charge(*payments, lines=LINES):
    put(**plain(*lines, paid="0", payments=[payment(amount, status=status) for amount, status in payments]))


def ledger():
    return list(Refund.objects.values_list("amount", "status"))


def test_the_rest_is_told_and_follows_the_capture_once(chat, worker):
    charge(("6.00", "captured"), ("18.00", "authorized"))
    assert "A further $14.00 is due" in chat.claim(claim("missing_item", 1)).in_words
    for _ in range(2):
        charge(("6.00", "captured"), ("18.00", "captured"))
        tasks.sweep()
        worker.drain()
    assert ledger() == [(600, "paid"), (1400, "paid")]
    assert "Your refund of $14.00 for order 48213 is on its way" in chat.seen.text
    assert chat.seen.of("receipt")[-1]["notes"] == []


@pytest.mark.parametrize(
    ("later", "paid"), [(("18.00", "voided"), [600]), (("10.00", "captured"), [600, 600])]
)
def test_what_is_never_charged_is_not_refunded(chat, later, paid):
    charge(("6.00", "captured"), ("18.00", "authorized"))
    chat.claim(claim("missing_item", 1))
    charge(("6.00", "captured"), later)
    assert [amount for amount, _ in ledger()] == paid
    assert "no longer due" in chat.seen.text
    assert not RefundLine.objects.filter(owed__gt=0).exists()


def test_the_rest_waits_for_the_approval_of_the_first_part(chat, approver):
    charge(("6.00", "captured"), ("18.00", "authorized"))
    refund = chat.claim_and_accept(claim("quality", 1))
    assert [signal["code"] for signal in refund.signals] == ["no_photo"], (
        "The photo limit counts what is owed."
    )
    charge(("6.00", "captured"), ("18.00", "captured"))
    assert len(ledger()) == 1
    approve(refund_id=refund.pk, by=approver)
    tasks.sweep()
    assert ledger() == [(600, "processing"), (1400, "processing")]


def test_nothing_more_is_owed_once_staff_have_set_the_amount(chat, approver):
    charge(("6.00", "captured"), ("18.00", "authorized"))
    approve(
        refund_id=chat.claim_and_accept(claim("quality", 1)).pk, by=approver, amount=500, note="Half eaten"
    )
    charge(("6.00", "captured"), ("18.00", "captured"))
    assert ledger() == [(500, "processing")]


def test_a_claim_with_nothing_captured_is_taken_up_on_the_capture(chat):
    charge(("24.00", "authorized"))
    assert "only held on your card" in chat.claim(claim("missing_item", 1)).in_words
    charge(("24.00", "authorized"))
    charge(("24.00", "captured"))
    assert ledger() == [(2000, "processing")]


@QUICK
@given(
    prices=st.lists(st.integers(1, 1200), min_size=2, max_size=4),
    cuts=st.lists(st.floats(0, 1), min_size=1, max_size=2),
    data=st.data(),
)
def test_however_the_captures_fall_the_customer_ends_up_with_every_cent(shop, prices, cuts, data):
    lines = [
        line(f"Item {n}", Money(price, "USD").plain, missing=int(n > 0)) for n, price in enumerate(prices)
    ]
    edges = sorted({0, sum(prices), *(int(cut * sum(prices)) for cut in cuts)})
    amounts = [Money(end - start, "USD").plain for start, end in pairwise(edges)]
    steps = data.draw(st.permutations([*range(2, len(prices) + 1), *["capture"] * len(amounts)]))
    with transaction.atomic():
        chat, captured = Chat(), 0
        for step in [None, *steps]:
            if isinstance(step, int):
                chat.claim(claim("missing_item", step))
                continue
            captured += step == "capture"
            charge(
                *((one, "captured" if n < captured else "authorized") for n, one in enumerate(amounts)),
                lines=lines,
            )
        assert (sum(amount for amount, _ in ledger()), audit()) == (sum(prices[1:]), [])
        transaction.set_rollback(True)
