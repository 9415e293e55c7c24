"""Type τ²-bench's retail cancellations and returns to the built-in brain as plain requests.

Usage: python -m tests.benchmarks.retail_requests FOLDER  (which holds db.json and actions.jsonl)
"""

import sys
from collections import Counter
from itertools import count

from tests.benchmarks.bench import data_path, open_empty_shop


def request(order, lines, number):
    names = [order["items"][int(line) - 1]["name"].lower() for line in lines]
    things = [f"the {name}" if times == 1 else f"both {name}s" for name, times in Counter(names).items()]
    listed = " and ".join(filter(None, [", ".join(things[:-1]), *things[-1:]]))
    if lines:
        return f"I want to return {listed}" + (f" from order {number}" if number else "")
    return (
        f"Please cancel order {number}"
        if number
        else f"Cancel the order with the {order['items'][0]['name']}"
    )


def answer(turn, order, lines):
    """The button that a customer who wants these lines would press."""
    labels = [str(line) for line in order.lines.filter(reference__in=lines)]
    fitting = [
        label for label in turn.choices if f"Order {order} " in label or label.startswith(tuple(labels))
    ]
    return fitting[0] if fitting else None


def main():
    folder = data_path(__doc__)
    open_empty_shop()
    from refunds.models import Order
    from refunds.services.orders.saving import save_order
    from tests.actors import Chat
    from tests.benchmarks.retail_data import as_order, open_retail, wanted

    (orders, actions), customers, missed = open_retail(folder), count(100), 0
    for gives_number in (True, False):
        right = questions = 0
        for action in actions:
            customer, source = str(next(customers)), orders[action["arguments"]["order_id"]]
            for number, order in orders.items():
                if order["user_id"] == action["user_id"]:
                    save_order(
                        number=number + customer, data=as_order(order) | {"customer": {"id": customer}}
                    )
            order = Order.objects.get(number=source["order_id"].lstrip("#") + customer)
            (lines, cents), chat = wanted(source, action), Chat(customer)
            turn = chat.say(text := request(source, lines, gives_number and f"#{order}"))
            for _ in range(5):
                if label := answer(turn, order, lines):
                    turn, questions = chat.say(label), questions + 1
            offers = list(chat.conversation.offers.filter(status="open"))
            parts = {line["part"] for offer in offers for line in offer.lines if line["problem"] == "return"}
            found = ([(offer.order, offer.amount) for offer in offers], parts)
            if found == ([(order, cents)], {f"line:{line}" for line in lines}):
                right += 1
            else:
                print(f"> {text}\n{turn}")
        missed += len(actions) - right
        how = "With" if gives_number else "Without"
        print(
            f"{how} the order's number: {right} of {len(actions)} right, after {questions} questions in all"
        )
    sys.exit(bool(missed))


if __name__ == "__main__":
    main()
