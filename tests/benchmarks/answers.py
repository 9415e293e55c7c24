"""Score how replies to an offer are read.

Usage: python -m tests.benchmarks.answers ANSWERS.jsonl  (with "text" and "answer": yes, no or other)
"""

from collections import Counter

from tests.benchmarks.bench import data_path, open_empty_shop, read_lines

OUTCOMES = {"accepted": "yes", "declined": "no"}


def main():
    rows = read_lines(data_path(__doc__))
    open_empty_shop()
    from tests.actors import Chat
    from tests.orders import line, plain, put

    pairs = []
    for number, row in enumerate(rows, 50000):
        put(
            str(number), customer=str(number), **plain(line("Naan", "3.00"), line("Dal", "4.00"), paid="7.00")
        )
        chat = Chat(str(number))
        assert chat.say("The naan was cold").offers
        chat.say(row["text"])
        pairs.append((row["answer"], OUTCOMES.get(chat.conversation.offers.earliest("id").status, "other")))
    for name, some in (("All", pairs), ("Every second line", pairs[1::2])):
        counts, totals = Counter(some), Counter(wanted for wanted, _ in some)
        right = ", ".join(f"{answer} {counts[answer, answer]} of {total}" for answer, total in totals.items())
        print(f"{name}: {right}. Taken as yes wrongly: {counts['no', 'yes'] + counts['other', 'yes']}")


if __name__ == "__main__":
    main()
