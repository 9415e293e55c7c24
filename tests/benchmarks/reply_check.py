"""Put recorded replies through the reply check, with no action on record and their numbers blanked.

Usage: python -m tests.benchmarks.reply_check REPLIES.jsonl  (with "text" and "after_action" on each line)
"""

import re

from tests.benchmarks.bench import data_path, open_empty_shop, read_lines


def main():
    rows = read_lines(data_path(__doc__))
    open_empty_shop()
    from refunds.agent.case_file import open_case_file
    from refunds.agent.llm.reply_check import objection_to
    from refunds.agent.llm.reply_check.statements import statements_in
    from refunds.agent.record import TurnRecord
    from refunds.services.conversations import receive
    from tests.actors import Chat

    chat = Chat()
    case = open_case_file(chat.conversation, receive(conversation_id=chat.id, body={"text": "Hello"}))
    record = TurnRecord()
    for announces in (True, False):
        texts = [
            re.sub(r"[$]?\d+(?:[.,]\d+)*", "X", row["text"])
            for row in rows
            if row["after_action"] == announces
        ]
        stopped = [text for text in texts if objection_to(text, case, record)]
        for_words = sum(any(one.act != "offered" for one in statements_in(text)) for text in stopped)
        kind = "announce an action" if announces else "announce none"
        print(
            f"Of {len(texts)} replies that {kind}, {len(stopped)} are stopped: {for_words} for their words."
        )


if __name__ == "__main__":
    main()
