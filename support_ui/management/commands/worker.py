import gc
import os
import sys
import time
from argparse import ArgumentParser
from datetime import timedelta
from typing import Any

from django.core.management import BaseCommand
from django.db import connection
from django_q.cluster import Cluster

from refunds.tasks import sweep
from refunds.wording import say


class Command(BaseCommand):
    help = "Run the worker that sends payouts, mail and webhooks. `serve` and `demo` start one themselves."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "--until-input-ends", action="store_true", help="Stop when standard input closes."
        )

    def handle(self, *args: Any, until_input_ends: bool, **options: Any) -> None:
        # The schedule's first run is half a minute away, and a crash may have left payouts waiting.
        sweep()
        connection.close()
        # What is loaded before the processes fork is held once: here, the phrases and the locale's data.
        say("policy.window", window=timedelta(hours=1))
        gc.freeze()
        if sys.platform != "win32":
            # When the cores are full, a customer who waits for a reply goes before a payout.
            os.nice(15)
        cluster = Cluster()
        cluster.start()
        if until_input_ends:
            os.read(sys.stdin.fileno(), 1)
            cluster.stop()
        while not cluster.has_stopped:
            time.sleep(0.2)
