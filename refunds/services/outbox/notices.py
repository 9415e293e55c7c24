import logging

from django.db.models import CharField

from refunds.models import Notice
from refunds.models.prepared import Given, Prepared

logger = logging.getLogger(__name__)

_NOTICE = Prepared(Notice.objects.filter(key=Given("key", CharField)))


def raise_notice(*, key: str, text: str) -> None:
    """Report a fault in the terminal, and in the admin until it is cleared."""
    logger.error("%s", text)
    Notice.objects.update_or_create(key=key, defaults={"text": text})


def clear_notice(*, key: str) -> None:
    # Looking first spares SQLite's write lock in the usual case.
    for notice in _NOTICE(key=key):
        notice.delete()
