"""Telling the demo's database from any other.

The mark is a table outside the migrations, so that it exists before they run and no real shop has it.
"""

from datetime import datetime

from django.db import connection, transaction
from django.utils import timezone

_MARK = "makegood_demo"


def is_empty() -> bool:
    return not connection.introspection.table_names()


def is_demo_database() -> bool:
    return _MARK in connection.introspection.table_names()


def loaded_at() -> datetime | None:
    if not is_demo_database():
        return None
    with connection.cursor() as cursor:
        cursor.execute(f"SELECT loaded_at FROM {_MARK}")
        row = cursor.fetchone()
    return datetime.fromisoformat(row[0]) if row else None


def start_afresh() -> None:
    """Drop every table of a database that is empty or the demo's own, and mark it."""
    cascade = " CASCADE" if connection.vendor == "postgresql" else ""
    with connection.constraint_checks_disabled(), transaction.atomic(), connection.cursor() as cursor:
        # In this order, a full-text index comes before the tables that it drops by itself.
        for table in sorted(connection.introspection.table_names()):
            cursor.execute(f"DROP TABLE IF EXISTS {connection.ops.quote_name(table)}{cascade}")
        cursor.execute(f"CREATE TABLE {_MARK} (loaded_at text NOT NULL)")


def mark_loaded() -> None:
    with connection.cursor() as cursor:
        cursor.execute(f"INSERT INTO {_MARK} VALUES (%s)", [timezone.now().isoformat()])
