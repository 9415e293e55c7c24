"""Finding conversations by the words of their messages."""

from django.db import connection
from django.db.models import Q
from django.db.models.expressions import RawSQL

MOST_MESSAGES = 2000
"""Only the latest count, so that a common word is as quick as a rare one."""
_ON_SQLITE = """
    SELECT conversation_id FROM refunds_event WHERE id IN
    (SELECT rowid FROM message_words WHERE message_words MATCH %s ORDER BY rowid DESC LIMIT %s)
"""
_ON_POSTGRESQL = """
    SELECT conversation_id FROM refunds_event
    WHERE type = 'message' AND to_tsvector('simple', data ->> 'text') @@ plainto_tsquery('simple', %s)
    ORDER BY id DESC LIMIT %s
"""


def saying(words: str) -> Q:
    """Matches the conversations in which one message holds all of these words."""
    if connection.vendor == "postgresql":
        return Q(pk__in=RawSQL(_ON_POSTGRESQL, [words, MOST_MESSAGES]))
    # Unquoted, an apostrophe or the word AND would be FTS5's own syntax.
    quoted = " ".join('"{}"'.format(word.replace('"', '""')) for word in words.split())
    return Q(pk__in=RawSQL(_ON_SQLITE, [quoted, MOST_MESSAGES]))


def forget_removed_words() -> None:
    """SQLite's index keeps the words of a blanked message until its parts are merged."""
    if connection.vendor == "sqlite":
        with connection.cursor() as cursor:
            cursor.execute("INSERT INTO message_words (message_words) VALUES ('optimize')")
