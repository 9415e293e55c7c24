import pytest

from refunds.models import Customer, Order
from refunds.rules.errors import Invalid
from refunds.services.orders.saving import save_order
from tests.orders import ago, claim, line, order_data, payment, plain, put

pytestmark = pytest.mark.usefixtures("shop")


def paid(order):
    return [row.paid for row in order.lines.all()]


def test_discount_and_tax_are_shared_over_the_lines():
    assert paid(put()) == [1512, 270]
    order = put("2", lines=[line(name, "1.00") for name in "abc"], discount="1.00", tax="0.00")
    assert (paid(order), order.total) == ([67, 67, 66], 599)


def test_the_shops_own_figures_come_first():
    assert paid(put(lines=[line("Biryani", "14.00"), line("Raita", "2.50", paid="2.50")])) == [1532, 250]
    assert paid(put("2", **plain(line("Lamp", "10.00", paid="8.00"), paid="8.00"))) == [800]


def test_a_leading_hash_is_no_part_of_the_number():
    assert put("#48213") == put("48213")


@pytest.mark.parametrize(
    ("changes", "field"),
    [
        ({"currency": "XYZ"}, "currency"),
        ({"status": "lost"}, "status"),
        ({"tax": "-1.00"}, "tax"),
        ({"tip": "1.005"}, "tip"),
        ({"tip": 1.5}, "tip"),
        ({"delivery_fees": "1.00"}, "delivery_fees"),
        ({"discount": "17.00"}, "discount"),
        ({"placed_at": "2026-12-25T18:30:00"}, "placed_at"),
        ({"delivered_at": ago(days=3)}, "delivered_at"),
        ({"as_of": ago(days=-2)}, "as_of"),
        ({"merchant": "a\x00b"}, "merchant"),
        ({"merchant": "\ud800"}, "merchant"),
        ({"customer": ""}, "customer.id"),
        ({"lines": []}, "lines"),
        ({"lines": [line("a", "1.00", 0)]}, "lines.0.quantity"),
        ({"lines": [line("a", "1.00", missing=2)]}, "lines.0.missing"),
        ({"lines": [line("a", "1.00"), line("b", "1.00", id="1")]}, "lines.1.id"),
        ({"lines": [line("a", "1.00", paid="9.00")]}, "lines"),
        ({"currency": "JPY"}, "lines.1.unit_price"),
        ({"payments": [payment("1.00", refunded="2.00")]}, "payments.0.refunded"),
        ({"payments": [payment("1.00", gateway="paypal")]}, "payments.0.gateway"),
        ({"payments": [payment("1.00"), payment("1.00", reference="pay_1")]}, "payments.1.reference"),
        ({"payments": [payment("1.00"), payment("1.00", gateway="manual")]}, "payments"),
    ],
)
def test_an_invalid_order_names_the_field_and_stores_nothing(changes, field):
    with pytest.raises(Invalid) as raised:
        put(**changes)
    assert field in raised.value.fields
    assert not Order.objects.exists()
    assert not Customer.objects.exists()


def test_an_older_update_is_ignored():
    put(as_of=ago(1))
    order, result = save_order(number="48213", data=order_data(as_of=ago(5), merchant="Elsewhere"))
    assert (result, order.merchant) == ("ignored", "Spice Route")


def test_no_update_moves_the_first_promise():
    first = put(late=40).promised_at
    assert put(late=0).promised_at == first


def test_no_update_undoes_our_cancellation(chat):
    put(status="placed")
    chat.claim_and_accept(claim("cancel"))
    assert put(status="preparing").status == "cancelled"


@pytest.mark.parametrize(
    ("changes", "field"),
    [
        ({"customer": "c-2"}, "customer.id"),
        ({"currency": "EUR"}, "currency"),
        ({"payments": [payment("21.81", gateway="manual", reference="real")]}, "payments.0.gateway"),
    ],
)
def test_what_refunds_rest_on_cannot_change(chat, changes, field):
    put()
    chat.claim(claim("late"))
    with pytest.raises(Invalid) as raised:
        put(**changes)
    assert field in raised.value.fields
    assert Customer.objects.count() == 1
