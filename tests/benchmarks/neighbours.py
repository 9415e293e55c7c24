"""Time one customer's turn alone, and beside a customer who keeps eight chats busy with long messages.

Usage: python -m tests.benchmarks.neighbours
"""

import random
import statistics
import time
from concurrent.futures import ThreadPoolExecutor
from threading import Event

from tests.benchmarks.bench import open_empty_shop
from tests.benchmarks.long_messages import WORDS

CHATS, TURNS = 8, 10


def main():
    open_empty_shop()
    from refunds.services.setup.api_keys import create_api_key
    from tests.actors import Chat
    from tests.orders import line, plain, put
    from tests.processes import Server, shared_database

    dice, is_over = random.Random(1), Event()
    for number in range(20):
        lines = (line(" ".join(dice.sample(WORDS, 3)), "1.00") for _ in range(60))
        put(f"60-{number}", customer="heavy", age=20 + 400 * number, **plain(*lines, paid="60.00"))
    long_message = " ".join(f"the {' '.join(dice.sample(WORDS, 2))} was missing," for _ in range(200))[:4000]
    for number in range(2 * TURNS + 1):
        put(str(1000 + number), customer=f"light {number}")
    light = iter([Chat(f"light {number}") for number in range(2 * TURNS + 1)])
    heavy = [Chat("heavy") for _ in range(CHATS)]

    def say(chat, text):
        started = time.perf_counter()
        events = server.api("POST", f"conversations/{chat.id}/messages", {"text": text})["events"]
        return time.perf_counter() - started, events

    def keep_busy(chat):
        while not is_over.is_set():
            say(chat, long_message)

    def light_turns(count):
        turns = [say(next(light), "The raita was missing") for _ in range(count)]
        assert all(any(event["type"] == "receipt" for event in events) for _, events in turns)
        return [seconds for seconds, _ in turns]

    with Server("serve", **shared_database()) as server, ThreadPoolExecutor(CHATS) as callers:
        server.key = create_api_key(name="benchmark")
        light_turns(1)
        time.sleep(5)
        alone = statistics.median(light_turns(TURNS))
        busy = [callers.submit(keep_busy, chat) for chat in heavy]
        try:
            time.sleep(1)
            beside = light_turns(TURNS)
        finally:
            is_over.set()
        for caller in busy:
            caller.result()
    print(f"Alone: {alone * 1000:.0f} ms")
    print(f"Beside: median {statistics.median(beside) / alone:.1f} times, worst {max(beside) / alone:.1f}")


if __name__ == "__main__":
    main()
