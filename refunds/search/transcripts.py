"""Finding conversations by the words of their messages."""

from django.db import connection
from django.db.models import Q
from django.db.models.expressions import RawSQL

MOST_MESSAGES = 2000
"""How many of the latest matches are used. The cap makes a common word as quick as a rare one."""
_ON_SQLITE = """
    SELECT conversation_id FROM refunds_event WHERE id IN
    (SELECT rowid FROM message_words WHERE message_words MATCH %s ORDER BY rowid DESC LIMIT %s)
"""
_ON_POSTGRESQL = """
    SELECT conversation_id FROM refunds_event
    WHERE type = 'message' AND to_tsvector('simple', data ->> 'text') @@ plainto_tsquery('simple', %s)
    ORDER BY id DESC LIMIT %s
"""


def containing_words(words: str) -> Q:
    """Matches the conversations in which one message holds all of these words."""
    return Q(pk__in=RawSQL(*_latest(words, MOST_MESSAGES)))


def is_too_common(words: str) -> bool:
    """Whether `containing_words` leaves out older messages that match."""
    query, values = _latest(words, MOST_MESSAGES + 1)
    with connection.cursor() as cursor:
        cursor.execute(query, values)
        return len(cursor.fetchall()) > MOST_MESSAGES


def _latest(words: str, most: int) -> tuple[str, list[str | int]]:
    if connection.vendor == "postgresql":
        return _ON_POSTGRESQL, [words, most]
    # Unquoted, an apostrophe or the word AND would be FTS5's own syntax.
    quoted = " ".join('"{}"'.format(word.replace('"', '""')) for word in words.split())
    return _ON_SQLITE, [quoted, most]


def forget_removed_words() -> None:
    """Purge blanked messages from SQLite's index, which keeps their words until its parts are merged."""
    if connection.vendor == "sqlite":
        with connection.cursor() as cursor:
            cursor.execute("INSERT INTO message_words (message_words) VALUES ('optimize')")
