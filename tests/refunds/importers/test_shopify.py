"""Shopify's export: tax, tips, removed lines and parcels."""

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from refunds.models import Order
from tests.orders import claim
from tests.refunds.importers.exports import PLACED, SENT, of_lines, offered, order, table

PENDING = {"fulfillment_status": "pending"}
UNSHIPPED = {"requires_shipping": "false", "taxable": "false", "fulfillment_status": "not_eligible"}


def item(name, price, quantity=1, **fields):
    usual = {"taxable": "true", "requires_shipping": "true", "fulfillment_status": "fulfilled"}
    fields = usual | {"name": name, "price": price, "quantity": quantity} | fields
    return {f"lineitem_{field}": value for field, value in fields.items()}


MUG, TRAY = item("Mug", 10), item("Tray", 20)


def export(*items, **columns):
    first = {
        "email": "a@example.com",
        "financial_status": "paid",
        "fulfillment_status": "fulfilled",
        "currency": "USD",
        "created_at": PLACED,
        "fulfilled_at": SENT,
        "subtotal": 30,
        "shipping": 5,
        "total": 35,
    } | columns
    return table({"name": "#1"} | first | items[0], *({"name": "#1"} | other for other in items[1:]))


def taxed(amount, name):
    return {"taxes": amount, "total": f"{35 + amount:.2f}", "tax_1_name": name, "tax_1_value": amount}


@pytest.mark.parametrize(
    ("tray", "columns", "paid", "shipping", "is_noted"),
    [
        (item("Tray", 20, taxable="false"), taxed(0.8, "Tax 8%"), ["10.80", "20.00"], "5.00", False),
        (TRAY, taxed(2.8, "Tax 8%"), ["10.80", "21.60"], "5.40", False),
        (TRAY, taxed(2.8, "Tax"), ["10.80", "21.60"], "5.40", True),
        (TRAY, taxed(2.4, "Tax"), ["10.80", "21.60"], "5.00", True),
        (TRAY, taxed(2.8, "VAT 8%") | {"total": 35}, ["10.00", "20.00"], "5.00", False),
        (
            TRAY,
            taxed(3.85, "GST 5%") | {"tax_1_value": 1.75, "tax_2_name": "PST 7%", "tax_2_value": 2.1},
            ["11.20", "22.40"],
            "5.25",
            False,
        ),
        (
            TRAY,
            taxed(3.3, "VAT 19%") | {"tax_1_value": 1.9, "tax_2_name": "VAT 7%", "tax_2_value": 1.4},
            ["11.90", "21.40"],
            "5.00",
            True,
        ),
    ],
)
def test_tax_goes_to_what_bore_it(load, tray, columns, paid, shipping, is_noted):
    report = load(export(MUG, tray, **columns))
    assert (of_lines("paid"), order()["delivery_fee"]) == (paid, shipping)
    assert ("Order 1: The file does not say how the tax was shared" in report) is is_noted


def test_the_preview_says_where_a_discount_was_spread(admin_client):
    file = SimpleUploadedFile(
        "orders.csv", export(MUG, TRAY, discount_amount=3, subtotal=27, total=32).encode()
    )
    assert (
        "does not say how a discount was shared"
        in admin_client.post("/admin/desk/import", {"file": file}).text
    )


@pytest.mark.parametrize(("name", "subtotal"), [("Tip", 30), ("Tip", 33), ("Spropitné", 30)])
def test_a_tip_is_no_line(load, name, subtotal):
    load(export(MUG, item(name, 3, **UNSHIPPED), TRAY, subtotal=subtotal, total=38))
    assert (of_lines("id"), of_lines("paid"), order()["tip"]) == (["1", "3"], ["10.00", "20.00"], "3.00")


def test_goods_that_are_called_tips_stay_goods(load):
    load(export(item("Tips", 10), TRAY))
    assert of_lines("name") == ["Tips", "Tray"]


@pytest.mark.parametrize(
    "columns",
    [{"outstanding_balance": 10}, {"financial_status": "partially_refunded", "refunded_amount": 10}],
)
def test_a_removed_line_cannot_be_claimed(load, columns):
    load(export(item("Mug", 10, **PENDING), TRAY, **columns))
    assert (offered(claim("missing_item", 1)), offered(claim("quality", 2))) == ([], [2000])
    assert of_lines("unsent") == [0, 0]


def test_a_removed_unit_leaves_the_others(load):
    load(export(item("Mug", 4, 3), item("Tray", 18), outstanding_balance=4))
    assert (of_lines("quantity"), of_lines("paid")) == ([2, 1], ["8.00", "18.00"])


def test_removed_shipping_is_not_taken_for_a_line_of_its_price(load):
    load(export(MUG, TRAY, shipping=0, total=40, outstanding_balance=10))
    assert (of_lines("paid"), order()["delivery_fee"]) == (["10.00", "20.00"], "0.00")


def test_a_balance_that_fits_no_line_is_for_staff(load):
    assert "which goods were removed" in load(export(MUG, TRAY, outstanding_balance=7))
    assert (of_lines("needs_review"), order()["payments"][0]["amount"]) == ([True, True], "28.00")


def test_fulfilled_is_sent(load):
    load(export(MUG, TRAY, fulfilled_at=f"{SENT} +0000 UTC"))
    assert (order()["status"], f"{order()['shipped_at']:%F %T}") == ("on_the_way", SENT)
    assert (offered(claim("not_delivered")), offered(claim("quality", 1))) == ([], [1000])


def test_a_copy_that_was_read_as_delivered_is_updated(load):
    load(export(MUG, TRAY))
    Order.objects.update(status="delivered", shipped_at=None, digest="")
    assert "1 updated" in load(export(MUG, TRAY))


def test_partial_means_that_some_lines_are_sent(load):
    load(export(MUG, item("Tray", 20, **PENDING), fulfillment_status="partial", fulfilled_at=""))
    assert offered(claim("not_delivered")) == offered(claim("quality", 2)) == []
    assert offered(claim("quality", 1)) == [1000]
