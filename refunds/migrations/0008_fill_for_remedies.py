"""Fill the new columns from what is stored. PostgreSQL wants this apart from the changes to the tables."""

from typing import Any

from django.db import migrations

from refunds.models.orders import mailbox_of


def fill(apps: Any, schema_editor: Any) -> None:
    customers, refunds, tickets = (
        apps.get_model("refunds", name).objects for name in ("Customer", "Refund", "Ticket")
    )
    with_address = list(customers.exclude(email="").only("email"))
    for customer in with_address:
        customer.mailbox = mailbox_of(customer.email)
    customers.bulk_update(with_address, ["mailbox"], batch_size=500)

    refunds.filter(order__payments__gateway="sandbox").update(is_test=True)

    # A key was "conflict:ORDER:REFUND:CODE:CODE", and did not say which part each code concerns.
    for ticket in tickets.filter(key__startswith="conflict:"):
        ticket.conflicts = [[code, ""] for code in ticket.key.split(":")[3:]]
        ticket.save(update_fields=["conflicts"])


class Migration(migrations.Migration):
    dependencies = [("refunds", "0007_remedies")]
    operations = [migrations.RunPython(fill, migrations.RunPython.noop)]
