"""Time whole turns on the longest messages, for customers with the largest orders.

Usage: python -m tests.benchmarks.long_messages
"""

import random
import string
import time

from tests.benchmarks.bench import open_empty_shop

WORDS = ["chicken", "spicy", "garlic", "rice", "noodle", "soup", "salad", "wrap", "lamb", "tofu", "fried"]


def main():
    open_empty_shop()
    from tests.actors import Chat
    from tests.orders import line, plain, put

    dice = random.Random(1)

    def order(size):
        return plain(*(line(" ".join(dice.sample(WORDS, 3)), "1.00") for _ in range(size)), paid=f"{size}.00")

    put("500", customer="one order of 500 lines", **order(500))
    for number in range(20):
        put(f"60-{number}", customer="20 orders of 60 lines", age=20 + 400 * number, **order(60))
    messages = {
        "prose": "The fees keep going up, nobody answers, and my food was cold again. " * 60,
        "items": " ".join(f"the {' '.join(dice.sample(WORDS, 2))} was missing," for _ in range(200)),
        "names only": " ".join(dice.choices(WORDS, k=800)),
        "random letters": " ".join("".join(dice.choices(string.ascii_lowercase, k=7)) for _ in range(500)),
        "one-letter words": "a." * 2000,
        "longer once normalised": "\N{ARABIC LIGATURE SALLALLAHOU ALAYHE WASALLAM}" * 4000,
    }
    Chat().say("Loading is not counted")
    for customer in ("one order of 500 lines", "20 orders of 60 lines"):
        for kind, text in messages.items():
            chat, started = Chat(customer), time.perf_counter()
            assert chat.say(text[:4000]).text
            print(f"{customer}, {kind}: {time.perf_counter() - started:.2f} s")


if __name__ == "__main__":
    main()
