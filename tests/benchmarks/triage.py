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
    from refunds.agent.brain.topics import Topic, topics_in
    from refunds.agent.router import is_predictable

    topics_in("Loading is not counted.")
    pairs, costs = [], []
    for row in rows:
        started = time.process_time()
        pairs.append((set(row["topics"]), set(topics_in(row["text"]))))
        costs.append((time.process_time() - started) * 1000)
    for topic in Topic:
        print(f"{topic:<14} {scores(pairs, {topic})}")
    print(f"All: {scores(pairs)}\nEvery fourth line: {scores(pairs[3::4])}")
    for name, some in (("all", pairs), ("every second line", pairs[1::2])):
        print(f"Exactly right, {name}: {fmean(wanted == found for wanted, found in some):.1%}")
    p95 = quantiles(costs, n=20)[-1]
    print(f"CPU a message: mean {fmean(costs):.0f} ms, p95 {p95:.0f} ms, most {max(costs):.0f} ms")
    complaints = [row["text"] for row in rows if set(row["topics"]) - PREDICTABLE]
    stock = [row["text"] for row in rows if row["topics"] and set(row["topics"]) <= PREDICTABLE]
    for name, texts in (("complaints", complaints), ("predictable topics", stock)):
        print(f"On the fixed route, of {name}: {sum(map(is_predictable, texts))} of {len(texts)}")


if __name__ == "__main__":
    main()
