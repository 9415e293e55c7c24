"""Send real messages, each to a fresh chat about a copy of the demo's order, and print the replies.

Usage: python -m tests.benchmarks.real_messages MESSAGES.jsonl [COUNT]
"""

import sys
from collections import Counter

from tests.benchmarks.bench import data_path, open_empty_shop, read_lines

# All that the copy's records prove: the delay, the raita and the second charge.
PROVEN = {"late": 399, "marked_missing": 270, "duplicate": 2181}


def main():
    rows = read_lines(data_path(__doc__))[: int(sys.argv[2]) if sys.argv[2:] else 100]
    open_empty_shop()
    from refunds.models import RefundLine
    from refunds.services.money.audit import audit
    from refunds.wording import say
    from tests.actors import Chat, Worker
    from tests.orders import put

    outcomes, unproven, menus = Counter(), 0, ([], [])
    for index, row in enumerate(rows):
        number = str(50000 + index)
        put(number, customer=number)
        turn = Chat(number).say(row["text"].replace("48213", number))
        print(f"> {row['text']}\n{turn.text} {turn.choices or ''}\n")
        kinds = {"hand-off": turn.of("handoff"), "refund": turn.receipts, "offer": turn.offers}
        is_bare_menu = turn.text in (say("chat.lost"), say("chat.upset"), say("chat.hello"))
        if row["topics"]:
            menus[index % 2].append(is_bare_menu)
        kinds |= {"question": "?" in turn.text or len(turn.choices) > 1, "answer": turn.text, "silence": True}
        outcomes[next(kind for kind, happened in kinds.items() if happened)] += 1
        lines = RefundLine.objects.filter(refund__order__number=number)
        unproven += sum(line.amount for line in lines if line.amount != PROVEN.get(line.rule))
    Worker().drain()
    findings = audit()
    print(dict(outcomes), f"Paid without proof: {unproven / 100:.2f}. Audit findings: {len(findings)}.")
    for name, some in (("All", [*menus[0], *menus[1]]), ("Every second line", menus[1])):
        print(f"{name}: the bare menu answered {sum(some)} of {len(some)} messages that have a topic.")
    sys.exit(bool(outcomes["silence"] or unproven or findings))


if __name__ == "__main__":
    main()
