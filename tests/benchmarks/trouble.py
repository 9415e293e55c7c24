"""How long a payout takes while something else hangs, and what 130 waiting API messages hold.

Usage: python -m tests.benchmarks.trouble [--postgres]  (Linux only)
"""

import socket
import time
from concurrent.futures import ThreadPoolExecutor
from itertools import count

from tests.benchmarks.bench import chosen_stack
from tests.benchmarks.load import connections_of, status_of
from tests.fakes.http import FakeServer

_numbers = map(str, count(1))


class SlowReceiver(FakeServer):
    def respond(self, method, path, headers, body):
        self.closing.wait(4)
        return 200, {}


def refund(**changes):
    from tests.actors import Chat
    from tests.orders import claim, put

    put(number := next(_numbers), customer=number, **changes)
    item = (1, 2) if "lines" in changes else 2
    return Chat(number).claim(claim("missing_item", item), order=number).refunds[0]


def slowest_payout(how_many):
    from tests.processes import wait_until

    refunds = [refund() for _ in range(how_many)]
    wait_until(lambda: all(one.payouts.get().paid_at for one in refunds), "the payouts", patience=400)
    return max((one.payouts.get().paid_at - one.created_at).total_seconds() for one in refunds)


def payouts(variables):
    from django.conf import settings
    from django.contrib.auth.models import User

    from refunds.models import Shop
    from tests.fakes.stripe import FakeStripe
    from tests.orders import LARGE, payment
    from tests.processes import Server

    settings.SENDS_MAIL = True
    User.objects.create_superuser("boss", "boss@example.com")
    with socket.create_server(("127.0.0.1", 0)) as silent, SlowReceiver() as receiver, FakeStripe() as stripe:
        stripe.hook = lambda moment: stripe.closing.wait()
        variables = variables | stripe.variables
        variables["EMAIL_URL"] = f"smtp://127.0.0.1:{silent.getsockname()[1]}"
        variables |= {"MAKEGOOD_SECRET_SHOP": "whsec_" + "a" * 32, "MAKEGOOD_PRIVATE_HOSTS": "127.0.0.1"}
        with Server("serve", **variables) as server:
            slowest_payout(1)
            for _ in range(25):
                refund(**LARGE)
            print(f"The mail server hangs, with 25 refunds in review: {slowest_payout(5):.1f} s")
            Shop.objects.update(webhook_url=receiver.address)
            print(f"Also, webhooks take 4 s, for 30 refunds: {slowest_payout(30):.1f} s")
            for number in range(10):
                refund(payments=[payment("21.81", gateway="stripe", reference=f"pi_{number}")])
            print(f"Also, Stripe hangs, on 10 refunds: {slowest_payout(5):.1f} s")
            print(f"/healthz answers {server.request('GET', '/healthz')[0]}")
    Shop.objects.update(webhook_url="")


def waiting_messages(variables, how_many=130):
    from refunds.services.setup.api_keys import create_api_key
    from tests.actors import Chat, configure
    from tests.crowd import model_that_takes, seat
    from tests.fakes.llm import FakeLLM
    from tests.orders import COMPLAINT
    from tests.processes import Server

    def say(chat):
        return server.request("POST", f"/api/v1/conversations/{chat.id}/messages", {"text": COMPLAINT})[0]

    configure(turn_seconds=60, call_seconds=30)
    seat(how_many)
    chats = [Chat(str(100_000 + number)) for number in range(how_many)]
    with FakeLLM() as llm, Server("serve", **variables, **llm.variables) as server:
        llm.will(model_that_takes(20))
        server.key, pid = create_api_key(name="benchmark"), server.popen.pid
        with ThreadPoolExecutor(how_many) as callers:
            answers = callers.map(say, chats)
            time.sleep(15)
            held = f"{status_of(pid)['Threads']} threads and {connections_of(pid)} database connections"
            print(f"{how_many} waiting messages: {held}. {list(answers).count(200)} are answered")


if __name__ == "__main__":
    with chosen_stack() as (_, stack):
        from tests.processes import shared_database

        payouts(stack | shared_database())
        waiting_messages(stack | shared_database())
