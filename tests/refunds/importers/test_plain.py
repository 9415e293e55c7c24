"""The plain table: promised days and odd lines."""

import pytest

from refunds.models import Order
from tests.refunds.importers.exports import of_lines, table

ROW = {
    "order": 1,
    "customer_id": 7,
    "status": "delivered",
    "currency": "USD",
    "placed_at": "2025-03-01 10:00",
    "item": "Cheddar",
    "unit_price": "18.00",
    "total": "18.00",
}


@pytest.mark.parametrize(
    ("promise", "another", "read"),
    [
        ("2025-03-03", "2025-03-04 12:00", "03 23:59"),
        ("2025-03-03 00:00:00", "2025-03-04 00:00:00", "03 23:59"),
        ("2025-03-03 00:00:00", "2025-03-04 12:00:00", "03 00:00"),
        ("2025-03-01 00:00:00", "2025-03-04 12:00:00", "01 23:59"),
    ],
)
def test_a_promised_day_lasts_until_its_end(load, promise, another, read):
    load(table(ROW | {"promised_at": promise}, ROW | {"order": 2, "promised_at": another}))
    assert f"{Order.objects.get(number='1').promised_at:%d %H:%M}" == read


def test_half_a_kilo_and_a_negative_line(load):
    row = ROW | {"total": "7.00"}
    load(table(row | {"quantity": "0.5"}, row | {"item": "Voucher", "unit_price": "-2.00"}))
    assert (of_lines("quantity"), of_lines("paid")) == ([1], ["7.00"])
