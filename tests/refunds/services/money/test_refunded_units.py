"""Units that the shop has refunded by other means than Makegood."""

import pytest

from refunds.models import Order
from refunds.rules.errors import Invalid
from refunds.services.money.conflicts import conflicts_of
from refunds.services.money.ledger import ledger_of
from refunds.services.orders.export import as_data
from tests.orders import claim, line, plain, put


def mugs(refunded, **changes):
    lines = (
        line("Mug", "4.00", 3, refunded=refunded, missing=changes.pop("missing", 0)),
        line("Tray", "20.00"),
    )
    return put(**plain(*lines, paid="32.00") | changes)


def test_only_the_other_units_can_be_claimed(chat):
    mugs(refunded=1)
    assert chat.claim(claim("quality", 1)).offers == []
    assert chat.claim_and_accept(claim("quality", (1, 3))).amount == 800
    assert chat.claim(claim("wrong_item", (1, 3))).offers == []


def test_a_refunded_line_is_declined_with_the_reason(chat):
    mugs(refunded=3)
    for item in [(1, 3), (1, 1, "handle")]:
        assert [one.reason.code for one in chat.claim(claim("quality", item)).declined] == [
            "refunded_outside"
        ]


def test_a_claim_on_the_whole_order_leaves_them_out(chat):
    order = mugs(refunded=2)
    assert ledger_of(order).available() == 2400
    refund = chat.claim_and_accept(claim("not_delivered"))
    assert [(booking.units, booking.amount) for booking in refund.bookings] == [(1, 400), (1, 2000)]


def test_a_missing_unit_that_the_shop_refunded_proves_nothing_more(chat):
    mugs(refunded=1, missing=1)
    outcome = chat.claim(claim("missing_item", (1, 2)))
    assert (outcome.refunds, [offer.amount for offer in outcome.offers]) == ([], [400])


def test_a_refund_conflicts_once_the_shop_has_refunded_its_units(chat):
    mugs(refunded=0)
    refund = chat.claim_and_accept(claim("quality", (1, 2)))
    mugs(refunded=1)
    assert conflicts_of(refund) == []
    mugs(refunded=2)
    assert "part_exceeded" in [conflict.code for conflict in conflicts_of(refund)]


def test_they_are_exported_and_within_the_quantity(shop):
    mugs(refunded=2)
    assert [one["refunded"] for one in as_data(Order.objects.get())["lines"]] == [2, 0]
    with pytest.raises(Invalid, match="More units are refunded than were bought"):
        mugs(refunded=4)
