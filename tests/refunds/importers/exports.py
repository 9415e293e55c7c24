"""Small exports of one order, number 1, of the customer a@example.com."""

import csv
from io import StringIO

from refunds.models import Order
from refunds.services.orders.export import as_data
from tests.actors import Chat
from tests.orders import ago

PLACED, SENT = (f"{ago(hours=hours):%Y-%m-%d %H:%M:%S}" for hours in (30, 20))


def table(*rows):
    writer = csv.DictWriter(text := StringIO(), list(dict.fromkeys(name for row in rows for name in row)))
    writer.writeheader()
    writer.writerows(rows)
    return text.getvalue()


def order():
    return as_data(Order.objects.get())


def of_lines(field):
    return [line[field] for line in order()["lines"]]


def offered(*claims):
    return [offer.amount for offer in Chat("a@example.com").claim(*claims, order="1").offers]
