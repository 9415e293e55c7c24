"""The desk's pages and a turn at 100,000 orders and 1,000,000 events, and the turn at a tenth of that.

The rows are copies of a few real conversations, spread over a year.
Usage: python -m tests.benchmarks.scale  (on SQLite)
"""

import time
from decimal import Decimal
from statistics import median

from tests.benchmarks.bench import open_empty_shop
from tests.benchmarks.latency import turns

SEEDS, STEP = 10, 1000
PAGES = {
    "Approval queue": "/admin/refunds/approval/",
    "Transcripts": "/admin/refunds/conversation/",
    "Search, a word in 1 chat of 10": "/admin/refunds/conversation/?q=biryani",
    "Search, a word in most chats": "/admin/refunds/conversation/?q=late",
    "Search, an order": "/admin/refunds/conversation/?q=10003-77",
    "Dashboard, 30 days": "/admin/",
    "Dashboard, 90 days": "/admin/?days=90",
}


def seed():
    from refunds.models.event_contents import GuardTrace
    from refunds.services.chat.budgets import record_call
    from refunds.services.chat.events import append
    from tests.actors import Chat, Worker
    from tests.orders import COMPLAINT, put

    for number in range(SEEDS):
        put(str(10_000 + number), customer=str(number), merchant=f"Merchant {number}")
        chat = Chat(str(number))
        for text in [COMPLAINT] if number else ["The biryani was cold", "yes"]:
            chat.say(text)
        for _ in range(2):
            record_call(conversation_id=chat.id, model="model", tokens=1700, cost=Decimal("0.0005"))
        Worker().drain()
    append(chat.id, GuardTrace(outcome="out_of_time", cause=""))
    chat.say("Let me talk to a person")


def multiply(first, last):
    """Copy the seeds' rows once for each number. SQL takes seconds where the services take hours."""
    from django.apps import apps
    from django.db import connection, transaction

    orders = ["Customer", "Order", "OrderLine", "Payment"]
    chats = ["Conversation", "Event", "ModelCall", "Ticket"]
    names = [*orders, *chats, "ClaimRecord", "Refund", "RefundLine", "Payout"]
    copied = [apps.get_model("refunds", name) for name in names]

    def value(field):
        column, target = f'"{field.column}"', field.related_model or (field.primary_key and field.model)
        kind = (target._meta.pk if target in copied else field).get_internal_type()
        if kind == "UUIDField":
            return f"iif({column} IS NULL, NULL, substr({column}, 1, 24) || printf('%08x', n))"
        if target in copied:
            return f"{column} + n * {STEP}"
        if kind == "DateTimeField":
            return f"datetime({column}, printf('-%d minutes', n * 7919 % 525600 + 1))"
        if field.unique:
            return f"{column} || '-' || n"
        return "NULL" if field.name == "offer" else column

    with transaction.atomic(), connection.cursor() as cursor:
        for model in copied:
            table, fields = model._meta.db_table, model._meta.concrete_fields
            cursor.execute(f"CREATE TEMP TABLE IF NOT EXISTS seed_{table} AS SELECT * FROM {table}")
            cursor.execute(
                "WITH RECURSIVE copies(n) AS "
                f"(SELECT {first} UNION ALL SELECT n + 1 FROM copies WHERE n < {last}) "
                f"INSERT INTO {table} ({', '.join(f'`{field.column}`' for field in fields)}) "
                f"SELECT {', '.join(map(value, fields))} FROM copies, seed_{table}"
            )


def main():
    open_empty_shop()
    from django.contrib.auth.models import User

    from refunds.models import Event, Order, Refund
    from tests.processes import Server, shared_database
    from tests.support_ui.pages import signed_in

    seed()
    # The gap leaves room for the ids that the first turns take.
    for first, last in ((1, 999), (1010, 10_009)):
        multiply(first, last)
        with Server("serve", **shared_database()) as server:
            _, slow, usual = turns(server, 30)
        sizes = f"{Order.objects.count():,} orders, {Event.objects.count():,} events"
        print(f"{sizes}: a turn's median is {usual:.3f} s, its p95 {slow:.3f} s")

    print(f"Waiting for approval: {Refund.objects.filter(status='awaiting_approval').count():,}")
    client = signed_in(User.objects.create_superuser("boss"))
    for name, url in PAGES.items():
        times = []
        for _ in range(3):
            started = time.perf_counter()
            response = client.get(url, SERVER_NAME="localhost")
            times.append(time.perf_counter() - started)
            assert ("Guards tripped" if "Dashboard" in name else 'id="result_list"') in response.text, name
        print(f"{name}: {median(times):.3f} s")


if __name__ == "__main__":
    main()
