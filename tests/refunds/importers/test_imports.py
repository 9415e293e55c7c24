"""`import_orders`, on files as shops export them and as people save them."""

import csv
import json
from datetime import datetime, timedelta
from io import BytesIO, StringIO
from pathlib import Path

import pytest
from django.core.management import CommandError
from openpyxl import Workbook

from refunds.models import Order, Payment
from refunds.services.orders.export import as_data
from tests.actors import Chat
from tests.orders import ago, claim, order_data, put

PLAIN = (Path(__file__).parents[3] / "examples/orders.csv").read_text().replace("2026-12-2", "2025-12-2")
ROWS = list(csv.reader(StringIO(PLAIN)))
SHOPIFY = """Name,Email,Financial Status,Fulfillment Status,Currency,Subtotal,Shipping,Taxes,Total,\
Discount Amount,Created at,Lineitem quantity,Lineitem name,Lineitem price,Lineitem discount,\
Payment Reference,Refunded Amount
#1,A@example.com,partially_refunded,fulfilled,USD,27.00,5.00,2.70,34.70,3.00,{now},2,Mug,10.00,3.00,pi_1,4.00
#2,b@example.com,paid,unfulfilled,USD,8.00,0.00,0.00,9.00,0.00,{now},1,Pen,8.00,0.00,,0.00
#1,A@example.com,,,,,,,,,{now},1,Plate,10.00,0.00,,
#3,c@example.com,paid,unfulfilled,USD,12.00,4.00,2.00,12.00,4.00,{now},1,Bowl,12.00,0.00,x,0.00
""".format(now=f"{ago(30):%Y-%m-%d %H:%M:%S %z}")
WOO = """order_number,order_date,status,shipping_total,shipping_tax_total,order_total,\
order_currency,payment_method,customer_id,billing_email,refund_items,line_item_1
7,20-01-2025 10:00:00,completed,5,0.5,27.50,EUR,stripe,0,d@example.com,amount:2.00|reason:x,\
name:Cap|quantity:2|total:20.00|tax:2.0004|size:L
8,02-01-2025 10:00:00,processing,0,0,9,EUR,cod,4,,,name:Pin|quantity:1|total:9.00
9,02-01-2025 10:00:00,completed,0,0,9,EUR,cod,4,,amount:46.00,name:Pin|quantity:1|total:9.00
"""


def stored():
    return {order.number: as_data(order) for order in Order.objects.all()}


def as_csv(rows, **options):
    csv.writer(text := StringIO(), **options).writerows(rows)
    return text.getvalue()


def changed(change, *columns):
    places = [ROWS[0].index(column) for column in columns]
    return [
        ROWS[0],
        *(
            [change(cell) if cell and at in places else cell for at, cell in enumerate(row)]
            for row in ROWS[1:]
        ),
    ]


def dated(pattern):
    times = ("placed_at", "promised_at", "delivered_at")
    return changed(lambda text: format(datetime.fromisoformat(text), pattern), *times)


def workbook():
    book, file = Workbook(), BytesIO()
    for row in [["Orders"], [], *changed(float, "order", "unit_price", "tax", "total")]:
        book.active.append(
            [datetime.fromisoformat(cell) if str(cell).startswith("2025-") else cell for cell in row]
        )
    book.save(file)
    return file.getvalue()


AMOUNTS = ("unit_price", "tax", "delivery_fee", "total", "refunded")
SWAPPED = str.maketrans(",.", ".,")
SAVED_AS = {
    "semicolons and commas": as_csv(
        changed(lambda text: f"{float(text):,.2f}".translate(SWAPPED), *AMOUNTS), delimiter=";"
    ),
    "currency signs": as_csv(changed(lambda text: f"${float(text):,.2f}", *AMOUNTS)),
    "a code after each amount": as_csv(
        changed(lambda text: f"{float(text):,.{2 * (float(text) % 1 > 0)}f} EUR".translate(SWAPPED), *AMOUNTS)
    ),
    "ids as numbers": as_csv(changed(lambda text: f"{int(text):,}.0", "order", "customer_id")),
    "a mark": PLAIN.encode("utf-8-sig"),
    "Windows": PLAIN.replace("\n", "\r\n").encode("cp1252"),
    "Unicode text": as_csv(ROWS, delimiter="\t").encode("utf-16"),
    "Unicode with no mark": PLAIN.encode("utf-16-be"),
    "a line that names the delimiter": "sep=;\r\n" + as_csv(ROWS, delimiter=";"),
    "title and gaps": as_csv([["Orders, December"], [], ROWS[0], [], ROWS[1], ROWS[3], [""] * 5, ROWS[2]]),
    "headings": as_csv([[name.replace("_", " ").title() for name in ROWS[0]], *ROWS[1:]]),
    "day first": as_csv(dated("%d.%m.%Y %H:%M")),
    "month first": as_csv(dated("%m/%d/%y %I:%M %p")),
    "month names": as_csv(dated("%B %d, %Y %H:%M")),
    "time first": as_csv(dated("%H:%M %d/%m/%Y")),
    "zones": as_csv(
        changed(lambda text: f"{datetime.fromisoformat(text) + timedelta(hours=2)} GMT+2", *ROWS[0][5:8])
    ),
    "xlsx": workbook(),
}


@pytest.mark.parametrize("how", SAVED_AS)
def test_a_file_as_people_save_it_is_the_same_as_a_clean_one(load, how):
    assert "2 created" in load(PLAIN)
    assert stored()["5002"]["payments"][0]["amount"] == "1240.50"
    assert load(SAVED_AS[how]).endswith("Plain table: 0 created, 0 updated, 2 unchanged, 0 skipped.\n")


def test_an_ambiguous_date_is_a_question(load):
    ambiguous = as_csv(dated("03/04/%Y %H:%M"))
    with pytest.raises(CommandError, match=r"Row 2 has the date 03/04/2025 18:30\. Is the day first"):
        load(ambiguous)
    load(ambiguous, "--dates", "mdy")
    assert Order.objects.get(number="5001").placed_at.month == 3


def test_importing_again_updates_and_a_dry_run_saves_nothing(load):
    assert "2 created" in load(PLAIN, "--dry-run")
    assert stored() == {}
    load(PLAIN)
    assert "1 updated, 1 unchanged" in load(PLAIN.replace(",40.00", ",90.00"))
    assert [payment.outside for payment in Payment.objects.order_by("order__number")] == [0, 9000]
    assert "1 older than our copy" in load(PLAIN)
    put("5001", customer="42")
    assert "2 older than our copy" in load(PLAIN)


def test_shopify(load):
    assert "row 3, order 2. total: The parts add up to 8.00, not 9.00" in load(SHOPIFY)
    first, third = stored()["1"], stored()["3"]
    assert [line["paid"] for line in first["lines"]] == ["18.70", "11.00"]
    assert (first["customer"]["id"], first["delivered_at"], first["payments"][0]["gateway"]) == (
        "a@example.com",
        None,
        "manual",
    )
    assert (third["tax"], third["delivery_fee"]) == ("0.00", "0.00")

    late = Chat("a@example.com").claim(claim("late"), order="1").refunds[0]
    assert {signal["code"] for signal in late.signals} == {"times_unknown", "outside_refund"}
    assert Chat("c@example.com").claim_and_accept(claim("cancel"), order="3").status == "awaiting_approval"


def test_stripe_is_used_only_on_request_and_with_its_ids(load):
    load(SHOPIFY, "--stripe")
    assert dict(Payment.objects.values_list("reference", "gateway")) == {"pi_1": "stripe", "x": "manual"}
    assert "Ask for Stripe again" in load(SHOPIFY)


def test_woocommerce(load):
    assert "row 4, order 9. refunds: 46.00 is refunded of the 9.00 paid" in load(WOO)
    cap, unpaid = stored()["7"], stored()["8"]
    assert (cap["lines"][0]["paid"], cap["lines"][0]["options"], cap["delivery_fee"]) == (
        "22.00",
        ["size: L"],
        "5.50",
    )
    assert (cap["payments"][0]["refunded"], unpaid["payments"], unpaid["placed_at"].month) == ("2.00", [], 1)


def test_json_lines(load):
    order = order_data(payments=[{"status": "captured", "amount": "21.81"}]) | {"number": "#9"}
    assert "row 2" in load(f"{json.dumps(order)}\n{{broken\n")
    assert Payment.objects.get(order__number="9").gateway == "manual"


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ("", "empty"),
        (PLAIN.replace("Chicken", '"Chicken'), "stray quote"),
        (PLAIN.replace(",total,", ",sum,"), "lacks the columns total"),
        (b"PK\x03\x04 and no more", "not an Excel workbook"),
        (
            PLAIN.replace("2025-12-20 18:30", "20/12/2025")
            .replace("2025-12-21", "12/21/2025")
            .replace("2025-12-20", "03/04/2025"),
            "not all written",
        ),
    ],
)
def test_a_file_that_cannot_be_read_is_refused_whole(load, data, cause):
    with pytest.raises(CommandError, match=cause):
        load(data)
    assert stored() == {}
