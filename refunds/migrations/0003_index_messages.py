"""A full-text index of messages. `refunds.search.transcripts` reads it."""

from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor

STATEMENTS = {
    # SQLite drops a table's triggers when Django rebuilds it, so a migration that does must restore these.
    "sqlite": [
        "CREATE VIRTUAL TABLE message_words USING fts5(text, tokenize = 'unicode61 remove_diacritics 2')",
        *(
            f"""
            CREATE TRIGGER message_words_on_{change} AFTER {change} ON refunds_event WHEN new.type = 'message'
            BEGIN
                DELETE FROM message_words WHERE rowid = new.id;
                INSERT INTO message_words (rowid, text) VALUES (new.id, json_extract(new.data, '$.text'));
            END
            """
            for change in ("insert", "update")
        ),
    ],
    "postgresql": [
        """
        CREATE INDEX message_words ON refunds_event
        USING gin (to_tsvector('simple', data ->> 'text')) WHERE type = 'message'
        """
    ],
}


def index_messages(apps: Apps, editor: BaseDatabaseSchemaEditor) -> None:
    for statement in STATEMENTS[editor.connection.vendor]:
        editor.execute(statement, params=None)


class Migration(migrations.Migration):
    dependencies = [("refunds", "0002_seal_audit_log")]
    operations = [migrations.RunPython(index_messages)]
