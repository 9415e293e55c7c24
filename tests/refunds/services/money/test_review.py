"""Each signal sends to review, and none declines."""

import pytest

from refunds.models import PolicyLimits, Refund
from refunds.services.setup.policies import create_from_template, make_default
from tests.actors import Chat
from tests.orders import ago, claim, line, payment, plain, put


def signals(settlement):
    (refund,) = settlement.refunds
    assert (refund.status == "awaiting_approval") == bool(refund.signals)
    return [signal["code"] for signal in refund.signals]


@pytest.mark.parametrize(("price", "expected"), [("50.00", []), ("50.01", ["over_limit"])])
def test_the_limit(chat, price, expected):
    put(**plain(line("Cake", price, missing=1), paid=price))
    assert signals(chat.claim(claim("missing_item", 1))) == expected


def test_splitting_a_claim_does_not_get_under_the_limit(chat):
    put(**plain(line("Cake", "30.00", 3, missing=2), paid="90.00"))
    assert signals(chat.claim(claim("missing_item", (1, 1)))) == []
    assert signals(chat.claim(claim("missing_item", (1, 2)))) == ["over_limit"]


def test_a_duplicate_meets_the_limit_by_itself(chat):
    put(**plain(line("Cake", "45.00", missing=1), paid="45.00", payments=[payment("45.00")] * 2))
    assert signals(chat.claim(claim("missing_item", 1), claim("charged_twice"))) == []


def test_a_large_duplicate_does_not_hold_up_a_small_claim(chat):
    put(
        **plain(
            line("Cake", "60.00"), line("Candle", "1.00", missing=1), paid="", payments=[payment("61.00")] * 2
        )
    )
    refunds = chat.claim(claim("missing_item", 2), claim("charged_twice")).refunds
    assert [(refund.amount, refund.status) for refund in refunds] == [
        (100, "processing"),
        (6100, "awaiting_approval"),
    ]


@pytest.mark.parametrize(
    ("earlier", "days", "expected"),
    [("late", 29, ["repeat_customer"]), ("late", 31, []), ("charged_twice", 1, [])],
)
def test_refunds_on_three_other_orders(chat, earlier, days, expected):
    for number in "123":
        put(number)
        assert signals(chat.claim(claim(earlier), order=number)) == []
    Refund.objects.update(created_at=ago(days=days))
    put()
    assert signals(chat.claim(claim("late"))) == expected


def test_the_daily_cap_counts_the_shops_automatic_refunds_of_today(shop):
    def late(customer):
        put(customer, customer=customer)
        return signals(Chat(customer).claim(claim("late"), claim("charged_twice"), order=customer))

    PolicyLimits.objects.update(daily_cap=798)
    assert late("a") == late("b") == []
    put("c", customer="c")
    assert signals(Chat("c").claim(claim("late"), order="c")) == ["daily_cap"]
    Refund.objects.update(created_at=ago(days=1))
    assert late("d") == []


@pytest.mark.parametrize(
    ("changes", "code"),
    [
        ({"currency": "EUR"}, "no_limit"),
        ({"payments": [payment("21.81", refunded="0.01")]}, "outside_refund"),
        ({"payments": [payment("20.00"), payment("1.81", status="disputed")]}, "payment_disputed"),
        ({"age": 49 * 60, "delivered_at": None}, "window_unknown"),
    ],
)
def test_doubtful_records(chat, changes, code):
    put(**changes)
    assert signals(chat.claim(claim("missing_item", 2))) == [code]


@pytest.mark.parametrize(("status", "problem"), [("placed", "cancel"), ("on_the_way", "not_delivered")])
def test_an_old_copy_of_an_undelivered_order(chat, status, problem):
    order = put(status=status, as_of=ago(11))
    refund = chat.claim_and_accept(claim(problem))
    order.refresh_from_db()
    assert ([signal["code"] for signal in refund.signals], order.status) == (["old_copy"], status)


def test_wrong_and_poor_items_need_proof_together(chat):
    put(**plain(line("Dal", "8.00"), line("Rice", "8.00"), line("Tea", "1.00"), paid="17.00"))
    assert chat.claim_and_accept(claim("wrong_item", 1)).status == "processing"
    assert chat.claim_and_accept(claim("quality", 2)).signals[0]["code"] == "no_photo"


def test_a_cancelled_order_with_an_item_that_is_never_refunded(chat):
    put(
        **plain(
            line("Voucher", "9.00", refundable=False), paid="9.00", status="cancelled", cancelled_by="shop"
        )
    )
    assert signals(chat.claim(claim("cancelled"))) == ["includes_never_refundable"]


def test_the_merchant_chooses_the_policy(chat):
    retail = create_from_template(template="retail")
    retail.merchants.create(name="MÖBEL Haus")
    put("1", merchant="Möbel haus")
    put("2")
    assert chat.claim(claim("return", 1), order="1").offers
    assert not chat.claim(claim("return", 1), order="2").offers
    make_default(policy_id=retail.pk, by="test")
    assert chat.claim(claim("return", 1), order="2").offers
