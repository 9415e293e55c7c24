import logging

from refunds.models import Notice

logger = logging.getLogger(__name__)


def raise_notice(*, key: str, text: str) -> None:
    """Report a fault in the terminal, and in the admin until it is cleared."""
    logger.error("%s", text)
    Notice.objects.update_or_create(key=key, defaults={"text": text})


def clear_notice(*, key: str) -> None:
    # Looking first spares SQLite's write lock in the usual case.
    if (notices := Notice.objects.filter(key=key)).exists():
        notices.delete()
