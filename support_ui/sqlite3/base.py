"""Django's SQLite backend, with a queue for this process's transactions.

SQLite has none. Whoever finds its lock taken sleeps for longer and longer, and loses it to each newcomer.
"""

from threading import RLock

from django.db.backends.sqlite3 import base

_queue = RLock()
_SECONDS_IN_THE_QUEUE = 2
"""After this a transaction goes on to SQLite's own lock, which alone keeps them apart."""


class DatabaseWrapper(base.DatabaseWrapper):
    _has_its_turn = False

    def set_autocommit(
        self, autocommit: bool, force_begin_transaction_with_broken_autocommit: bool = False
    ) -> None:
        """`atomic` turns it off to begin a transaction, and on again after the end."""
        if not autocommit and not self._has_its_turn:
            self._has_its_turn = _queue.acquire(timeout=_SECONDS_IN_THE_QUEUE)
        try:
            super().set_autocommit(autocommit, force_begin_transaction_with_broken_autocommit)
        finally:
            if self.autocommit:
                self._give_way()

    def close(self) -> None:
        super().close()
        self._give_way()

    def _give_way(self) -> None:
        if self._has_its_turn:
            self._has_its_turn = False
            _queue.release()
