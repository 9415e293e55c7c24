"""Make the database itself refuse to change the audit log.

SQLite drops these triggers whenever a migration rebuilds the table, so such a migration must add them again.
"""

from typing import Any

from django.db import migrations

SEAL = {
    "sqlite": [
        f"CREATE TRIGGER audit_log_no_{action} BEFORE {action} ON refunds_auditentry "
        "BEGIN SELECT RAISE(ABORT, 'The audit log cannot be changed.'); END"
        for action in ("update", "delete")
    ],
    "postgresql": [
        "CREATE OR REPLACE FUNCTION refuse_audit_change() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN "
        "RAISE integrity_constraint_violation USING MESSAGE = 'The audit log cannot be changed.'; END $$",
        "CREATE TRIGGER audit_log_sealed BEFORE UPDATE OR DELETE ON refunds_auditentry "
        "FOR EACH ROW EXECUTE FUNCTION refuse_audit_change()",
    ],
}


def seal(apps: Any, schema_editor: Any) -> None:
    for statement in SEAL[schema_editor.connection.vendor]:
        schema_editor.execute(statement)


class Migration(migrations.Migration):
    dependencies = [("refunds", "0001_initial")]
    operations = [migrations.RunPython(seal)]
