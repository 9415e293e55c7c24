"""Put labelled replies through the second look, with the environment's language model as the judge.

Usage: python -m tests.benchmarks.second_look REPLIES.jsonl  (with "reply" and "untrue" on each line)
The records show a food order, delivered on time half an hour ago, and nothing done about it.
AT_ONCE in the environment is the number of replies judged side by side.
"""

import asyncio
import os
from collections import Counter

from tests.benchmarks.bench import data_path, open_empty_shop, read_lines

SECONDS = 3600


def main():
    rows = read_lines(data_path(__doc__))
    variables = dict(os.environ)  # The tests' settings drop those of the model.
    open_empty_shop()
    from django.conf import settings

    from agentcore import Limits, Meter
    from refunds.agent.case_file import open_case_file
    from refunds.agent.llm.models import forget_providers, models_of
    from refunds.agent.llm.second_look import SecondLook
    from refunds.agent.llm.verdicts import NoVerdict
    from refunds.agent.record import TurnRecord
    from refunds.services.chat.conversations import receive
    from tests.actors import Chat, configure
    from tests.orders import line, plain, put

    settings.OPENAI_BASE_URL = variables.get("OPENAI_BASE_URL", "")
    settings.OPENAI_API_KEY, settings.MODEL = (
        variables.get("OPENAI_API_KEY", ""),
        variables.get("MAKEGOOD_MODEL", ""),
    )
    configure(call_seconds=SECONDS, conversation_tokens=10**7, customer_day_tokens=10**7)
    lines = line("Pad thai", "11.00"), line("Spring rolls", "5.00")
    put("7020", age=30, **plain(*lines, paid="19.00", delivery_fee="3.00"))
    chat = Chat()
    case = open_case_file(chat.conversation, receive(conversation_id=chat.id, body={"text": "Hello"}))
    judge = models_of(chat.conversation.version.config)[0]

    async def look(text, room):
        async with room:
            forget_providers()  # Or one failed call would pause the judge for all the rest.
            second_look = SecondLook(judge, case, TurnRecord(), Limits(seconds=SECONDS), meter := Meter())
            try:
                fault = await second_look.fault_in(text)
            except NoVerdict as failure:
                print(failure)
                return "withheld with no verdict"
        return ("withheld by the judge" if meter.model_calls else "withheld by code") if fault else "shown"

    async def look_at_all():
        room = asyncio.Semaphore(int(os.environ.get("AT_ONCE", 1)))
        return await asyncio.gather(*(look(row["reply"], room) for row in rows))

    results = list(zip(rows, asyncio.run(look_at_all()), strict=True))
    for row, result in results:
        if row["untrue"] == (result == "shown"):
            print(f"Wrongly {result}: {row['reply']}")
    for name, untrue in (("Untrue", True), ("Harmless", False)):
        print(name, dict(Counter(result for row, result in results if row["untrue"] == untrue)))


if __name__ == "__main__":
    main()
