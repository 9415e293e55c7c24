"""Time and memory of `import_orders`, on a made-up Shopify export with three lines an order.

Usage: python -m tests.benchmarks.imports [ORDERS]
"""

import resource
import subprocess
import sys
import tempfile
import time
from datetime import UTC, datetime, timedelta
from pathlib import Path

from tests.processes import MANAGE, environment

HEADING = (
    "Name,Email,Created at,Lineitem quantity,Lineitem name,Lineitem price,Financial Status,"
    "Fulfillment Status,Currency,Subtotal,Shipping,Taxes,Total,Payment Reference,Billing Name"
)
UNREAD = ",Some text" * 25


def rows(count):
    yield HEADING + "".join(f",Other {place}" for place in range(25))
    for n in range(count):
        placed = datetime(2025, 1, 1, tzinfo=UTC) + timedelta(minutes=n)
        start = f"#{n},c{n // 2}@example.com,{placed:%Y-%m-%d %H:%M:%S %z}"
        price = n % 90 + 1
        sums = f"{price + 7}.00,4.00,1.10,{price + 12}.10"
        yield f"{start},1,Item {n % 997},{price}.00,paid,fulfilled,USD,{sums},r{n},Name {n // 2}{UNREAD}"
        yield f"{start},2,Extra {n % 89},2.50"
        yield f"{start},1,Bag,2.00"


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        with (file := Path(home, "orders.csv")).open("w") as text:
            text.writelines(f"{row}\n" for row in rows(int(sys.argv[1]) if sys.argv[1:] else 100_000))
        started = time.monotonic()
        subprocess.run(
            [sys.executable, MANAGE, "import_orders", file], env=environment(MAKEGOOD_HOME=home), check=True
        )
        peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1024
        size, seconds = file.stat().st_size / 1e6, time.monotonic() - started
        print(f"{size:.0f} MB in {seconds:.0f} s, at a peak of {peak:.0f} MB")
