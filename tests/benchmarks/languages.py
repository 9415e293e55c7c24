"""Send each complaint to a fresh chat with no language model, and see which language it is answered in.

Usage: python -m tests.benchmarks.languages MESSAGES.jsonl  (with "text", "topics" and any "language")
"""

from collections import Counter

from tests.benchmarks.bench import data_path, open_empty_shop, read_lines

TICKETS = {"safety": "safety", "fraud": "fraud", "human": "customer_asked"}


def main():
    rows = read_lines(data_path(__doc__))
    open_empty_shop()
    from refunds.models import Conversation
    from tests.actors import Chat
    from tests.orders import put

    right, alarms = 0, Counter()
    for number, row in enumerate(rows, 100_000):
        put(str(number), customer=str(number))
        (chat := Chat(str(number))).say(row["text"])
        answered_in = Conversation.objects.get(pk=chat.id).current_language
        if answered_in == row.get("language", "en"):
            right += 1
        else:
            print(f"In {answered_in}: {row['text'][:100]}")
        reasons = {ticket.reason for ticket in chat.conversation.tickets.all()}
        for topic, reason in TICKETS.items():
            alarms[topic, topic in row["topics"], reason in reasons] += 1
            if (topic in row["topics"]) != (reason in reasons):
                print(f"{'Needless' if reason in reasons else 'No'} {topic} ticket: {row['text'][:200]}")
    print(f"Answered in their own language: {right} of {len(rows)}")
    for topic in TICKETS:
        found, missed, needless = (
            alarms[topic, *case] for case in ((True, True), (True, False), (False, True))
        )
        print(f"Tickets for {topic}: {found} of {found + missed}, and {needless} needless")


if __name__ == "__main__":
    main()
