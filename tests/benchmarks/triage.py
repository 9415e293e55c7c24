"""Score the built-in brain's topics, and the router, on labelled messages.

Usage: python -m tests.benchmarks.triage MESSAGES.jsonl  (with "text" and "topics" on each line)
"""

import time
from statistics import fmean, quantiles

from tests.benchmarks.bench import data_path, open_empty_shop, read_lines

PREDICTABLE = {"delay", "refund_status", "human", "safety"}


def scores(pairs, only=None):
    pairs = [(wanted & only, found & only) if only else (wanted, found) for wanted, found in pairs]
    hits = sum(len(wanted & found) for wanted, found in pairs)
    wanted, found = (sum(map(len, side)) for side in zip(*pairs, strict=True))
    return (
        f"F1 {2 * hits / max(1, wanted + found):.3f}, recall {hits} of {wanted}, precision {hits} of {found}"
    )


def main():
    rows = read_lines(data_path(__doc__))
    open_empty_shop()
    from refunds.agent.brain.state import DialogueState
    from refunds.agent.llm.router import is_predictable
    from refunds.agent.reading.labels import Topic
    from refunds.agent.reading.reader import read
    from refunds.agent.reading.reading import Basket, Line

    # The topics are scored with no order, as `triage` reads them. The time is taken with one, as in a chat.
    order = Basket("1", "Spice Route", (Line("1", "Chicken biryani"), Line("2", "Raita"), Line("3", "Naan")))
    readings, costs = [read(row["text"]) for row in rows], []
    for row in rows:
        started = time.process_time()
        read(row["text"], [order])
        costs.append((time.process_time() - started) * 1000)
    pairs = [(set(row["topics"]), set(one.topics)) for row, one in zip(rows, readings, strict=True)]
    for topic in Topic:
        print(f"{topic:<14} {scores(pairs, {topic})}")
    for name, some in (("All", pairs), ("Every second line", pairs[1::2])):
        print(
            f"{name}: {scores(some)}. Exactly right: {fmean(wanted == found for wanted, found in some):.1%}"
        )
        print(f"  safety: {scores(some, {Topic.SAFETY})}")
    p95 = quantiles(costs, n=20)[-1]
    print(f"CPU a message: mean {fmean(costs):.0f} ms, p95 {p95:.0f} ms, most {max(costs):.0f} ms")
    kept = [
        (wanted, is_predictable(one, DialogueState()))
        for (wanted, _), one in zip(pairs, readings, strict=True)
        if wanted
    ]
    complaints = [is_kept for wanted, is_kept in kept if wanted - PREDICTABLE]
    stock = [is_kept for wanted, is_kept in kept if wanted <= PREDICTABLE]
    for name, some in (("complaints", complaints), ("predictable topics", stock)):
        print(f"On the fixed route, of {name}: {sum(some)} of {len(some)}")


if __name__ == "__main__":
    main()
