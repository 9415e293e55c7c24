"""The queue in front of SQLite's write lock is left free, however a transaction ends."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest
from django.db import Error, connection, transaction

from refunds.models import Shop
from support_ui.sqlite3.base import _queue


def is_free():
    def try_it():
        if is_mine := _queue.acquire(blocking=False):
            _queue.release()
        return is_mine

    with ThreadPoolExecutor(1) as another:
        return another.submit(try_it).result()


@pytest.mark.parametrize("ending", ["commit", "rollback", "close"])
def test_a_transaction_holds_the_queue_until_it_ends(shop, ending):
    with suppress(Error), transaction.atomic():
        with transaction.atomic():
            Shop.objects.update(name="Renamed")
        assert is_free() == (connection.vendor != "sqlite")
        if ending == "rollback":
            raise Error
        if ending == "close":
            connection.close()
    assert (is_free(), Shop.objects.filter(name="Renamed").exists()) == (True, ending == "commit")
