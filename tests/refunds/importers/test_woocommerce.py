"""WooCommerce's exports: refunds, fees, odd lines, statuses and the plugins' layouts."""

from decimal import Decimal

import pytest
from django.core.management import CommandError

from refunds.importers.base import rounded
from refunds.models import Ticket
from refunds.services.money.ledger import ledger_of
from tests.actors import Chat
from tests.orders import claim
from tests.refunds.importers.exports import PLACED, SENT, of_lines, offered, order, table

MUGS = "name:Mug|product_id:1|quantity:2|total:10.00|sub_total:10.00|tax:0.80"
TRAY = "name:Tray|product_id:2|quantity:1|total:20.00|sub_total:20.00|tax:1.60"
ORDER = {
    "order_number": 1,
    "order_date": PLACED,
    "paid_date": PLACED,
    "status": "completed",
    "order_currency": "USD",
    "payment_method": "stripe",
    "billing_email": "a@example.com",
    "shipping_total": "5.00",
    "order_total": "37.40",
}


def export(*lines, **columns):
    cells = {f"line_item_{place}": line for place, line in enumerate(lines or (MUGS, TRAY), 1)}
    return table(ORDER | cells | columns)


@pytest.mark.parametrize("listed", ["", "amount:6.48|reason:"])
def test_the_orders_refunds_count_once(load, listed):
    load(export(refunded_total="6.48", refund_items=listed))
    assert offered(claim("not_delivered")) == [3092]


@pytest.mark.parametrize(
    ("on_line", "on_order", "left"),
    [
        ("10.00", "10.80", []),
        ("5.00", "5.40", [540]),
        ("5.00", "", [540]),
        ("7.50", "8.10", [270]),
        ("2", "2", [880]),
    ],
)
def test_a_lines_refund_is_not_paid_again(load, on_line, on_order, left):
    load(export(f"{MUGS}|refunded:{on_line}", TRAY, refunded_total=on_order))
    assert offered(claim("quality", (1, 2))) == left
    assert Chat("a@example.com").claim(claim("charged_twice"), order="1").refunds == []


def test_our_own_refund_in_the_file_is_not_counted_twice(load, worker):
    load(export())
    refund = Chat("a@example.com").claim_and_accept(claim("quality", 1), order="1")
    worker.drain()
    load(export(f"{MUGS}|refunded:5.00", TRAY, refunded_total="5.40"))
    assert (ledger_of(refund.order).left("line:1"), Ticket.objects.count()) == (540, 0)


def test_an_older_file_does_not_undo_a_lines_refund(load):
    load(export(f"{MUGS}|refunded:10.00", TRAY))
    assert "1 older than our copy" in load(export())


def test_fees_are_told_apart(load):
    fees = "name:Member discount|total:-6.00|tax:-0.48;name:Tip (10%)|total:3|tax:0||name:Wrap|total:1|tax:0"
    report = load(export(fee_items=fees, fee_total="-2.00", fee_tax_total="-0.48", order_total="34.92"))
    assert (of_lines("paid"), order()["tip"], order()["service_fee"]) == (["8.64", "17.28"], "3.00", "1.00")
    assert "how a discount was shared" in report


def test_a_negative_line_is_a_discount(load):
    load(export(MUGS, "name:Trade-in|quantity:1|total:-3.24", TRAY, order_total="34.16"))
    assert (of_lines("id"), of_lines("paid")) == (["1", "3"], ["9.72", "19.44"])


@pytest.mark.parametrize(
    ("cell", "name", "quantity", "options"),
    [
        (MUGS.replace("Mug", "Acme | Mug | Size: L"), "Acme | Mug | Size: L", 2, []),
        (f"{MUGS}|Name:Wren|Quantity:6|_variation_id:3", "Mug", 2, ["name: Wren", "quantity: 6"]),
        (
            f"{MUGS}|quantity:6|Refunded:no|meta:Total:1 l",
            "Mug",
            2,
            ["quantity: 6", "refunded: no", "total: 1 l"],
        ),
        (MUGS.replace("quantity:2", "quantity:0.5"), "Mug", 1, ["quantity: 0.5"]),
        (MUGS.replace("quantity:2", "quantity:250 g"), "Mug", 1, ["quantity: 250 g"]),
    ],
)
def test_a_lines_text(load, cell, name, quantity, options):
    load(export(cell, TRAY))
    line = order()["lines"][0]
    assert (line["name"], line["quantity"], line["options"], line["paid"]) == (
        name,
        quantity,
        options,
        "10.80",
    )


def test_a_gift_card_is_a_payment(load):
    load(export(MUGS, TRAY, "giftcard-name:AB-12|giftcard-id:4|used_balance:25", order_total="12.40"))
    assert [payment["amount"] for payment in order()["payments"]] == ["12.40", "25.00"]
    assert "AB-12" not in str(order())
    assert offered(claim("quality", 2)) == [2160]


def test_a_short_total_is_taken_only_if_the_subtotal_vouches_for_the_lines(load):
    with pytest.raises(CommandError, match="no order"):
        load(export(order_total="12.40", order_subtotal="5.00"))
    assert "less than its parts" in load(export(order_total="12.40", order_subtotal="30.00"))
    assert (offered(claim("quality", 2)), of_lines("needs_review")) == ([1240], [True, True])


@pytest.mark.parametrize(
    ("columns", "status", "is_paid"),
    [
        ({"status": "processing", "payment_method": "cod"}, "placed", False),
        ({"status": "on-hold", "payment_method": "bacs", "paid_date": ""}, "placed", False),
        ({"status": "wc-delivered", "payment_method": "cod"}, "delivered", True),
        ({"status": "out-for-delivery"}, "on_the_way", True),
        ({"status": "with-the-engraver"}, "preparing", True),
        ({"completed_date": SENT}, "on_the_way", True),
    ],
)
def test_statuses_and_uncollected_money(load, columns, status, is_paid):
    load(export(**columns))
    assert (order()["status"], bool(order()["payments"])) == (status, is_paid)


def test_webtoffees_row_for_each_item(load):
    columns = (
        "item_name",
        "item_quantity",
        "item_total",
        "item_total_tax",
        "item_refunded",
        "item_refunded_qty",
    )
    lines = ("Mug", 2, "10.00", "0.80", "5.00", -1), ("Tray", 1, "20.00", "1.60", "", "")
    load(table(*(ORDER | dict(zip(columns, line, strict=True)) for line in lines)))
    assert (of_lines("paid"), of_lines("refunded")) == (["10.80", "21.60"], [1, 0])


def advanced(mugs=2, trays=1, *, is_repeated=True, **changes):
    own = {
        "Order Number": 1,
        "Order Status": "Completed",
        "Order Date": PLACED,
        "Email (Billing)": "a@example.com",
        "Currency": "USD",
        "Order Subtotal Amount": 30,
        "Order Shipping Amount": 5,
        "Order Total Tax Amount": 2.4,
        "Order Total Amount": 37.4,
    } | changes
    mug = {"Item Name": "Mug", "Quantity (- Refund)": mugs, "Item Cost": 6}
    tray = {"Item Name": "Tray", "Quantity (- Refund)": trays, "Item Cost": 18}
    return table(own | mug, own | tray if is_repeated else tray)


@pytest.mark.parametrize("is_repeated", [True, False])
def test_advanced_order_export(load, is_repeated):
    assert "how the tax was shared" in load(advanced(is_repeated=is_repeated))
    assert (of_lines("paid"), order()["payments"][0]["amount"]) == (["12.96", "19.44"], "37.40")


@pytest.mark.parametrize(("mugs", "trays", "amount"), [(1, 1, 6.48), (0, 1, 12.96), (2, 0, 19.44)])
def test_its_quantities_leave_refunded_units_out(load, mugs, trays, amount):
    load(advanced(mugs, trays, **{"Order Refund Amount": amount}))
    assert (of_lines("quantity"), of_lines("refunded")) == ([2, 1], [2 - mugs, 1 - trays])


def test_its_lines_must_make_the_subtotal(load):
    with pytest.raises(CommandError, match="no order"):
        load(advanced(mugs=1))


@pytest.mark.parametrize(
    ("amount", "minor"), [("-2.00", -200), ("-0.005", -1), ("2.005", 201), ("2.004", 200)]
)
def test_a_negative_amount_is_rounded_as_a_positive_one_is(amount, minor):
    assert rounded(Decimal(amount), "USD") == minor
