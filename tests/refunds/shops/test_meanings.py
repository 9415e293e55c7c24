import pytest

from refunds.shops.meanings import (
    is_tip,
    order_status,
    spread_discount,
    was_collected,
    woocommerce_stage,
    woocommerce_status,
)


def test_a_tip_is_known_by_its_whole_name():
    tips = ["Tip", "TIP (10%)", "Tip 15%", "Driver's tip", "Tip for the team", "Gratuity", "Trinkgeld"]
    assert all(map(is_tip, tips))
    assert not any(map(is_tip, ["Filter tips", "Tip jar", "Tulip", "Felt tip pen", ""]))


@pytest.mark.parametrize(
    ("cancelled", "delivered", "sent", "status"),
    [
        (False, False, 0, "placed"),
        (False, False, 1, "on_the_way"),
        (False, False, 2, "on_the_way"),
        (False, True, 1, "on_the_way"),
        (False, True, 2, "delivered"),
        (True, True, 2, "cancelled"),
    ],
)
def test_fulfilled_is_sent_and_not_delivered(cancelled, delivered, sent, status):
    assert order_status(cancelled=cancelled, delivered=delivered, sent=sent, ordered=2) == status


@pytest.mark.parametrize(
    ("word", "status"),
    [
        ("wc-on-hold", "placed"),
        ("Ready for Pickup", "preparing"),
        ("with-the-engraver", "preparing"),
        ("partial-shipped", "on_the_way"),
        ("Completed", "on_the_way"),
        ("wc-delivered", "delivered"),
        ("refunded", "cancelled"),
    ],
)
def test_status_words(word, status):
    assert woocommerce_status(woocommerce_stage(word), has_dispatch_time=True) == status


@pytest.mark.parametrize(
    ("word", "method", "has_paid_date", "collected"),
    [
        ("processing", "cod", True, False),
        ("shipped", "Paiement à la livraison", False, False),
        ("cancelled", "Cash on delivery", True, False),
        ("completed", "cod", False, True),
        ("on-hold", "bacs", True, False),
        ("processing", "bacs", False, True),
        ("processing", "Pay by invoice", False, False),
        ("on-hold", "stripe", False, False),
        ("on-hold", "stripe", True, True),
        ("cancelled", "stripe", False, False),
        ("failed", "stripe", True, False),
        ("with-the-engraver", "stripe", False, False),
    ],
)
def test_whether_the_money_was_collected(word, method, has_paid_date, collected):
    assert was_collected(woocommerce_stage(word), method=method, has_paid_date=has_paid_date) is collected


def test_a_discount_comes_off_the_goods_and_then_the_fees():
    assert spread_discount(600, [1000, 0, 2000], [500]) == ([800, 0, 1600], [500])
    assert spread_discount(3100, [1000, 2000], [500]) == ([0, 0], [400])
    assert spread_discount(0, [1000]) == ([1000], [])
    with pytest.raises(ValueError, match="more than the rest"):
        spread_discount(1001, [1000])
