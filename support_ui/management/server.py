"""What `serve` and `demo` share: the web server, its worker, and what they say as they start."""

import errno
import gc
import os
import signal
import socket
import sys
import warnings
from argparse import ArgumentParser
from collections.abc import Callable
from importlib import import_module
from threading import Timer
from typing import Any

from django.conf import settings
from django.core.management import CommandError
from django.db import connections
from django.utils import timezone

from refunds.management.base import DatabaseCommand
from refunds.models import Shop
from support_ui.management.brains import describe_brains, load_brains
from support_ui.management.worker_process import WorkerProcess

_EVERY_INTERFACE = ("0.0.0.0", "::")


class ServerCommand(DatabaseCommand):
    def add_arguments(self, parser: ArgumentParser) -> None:
        add = parser.add_argument
        add("--port", type=int, default=8000, help="Default: 8000. 0 takes any free port.")
        add("--host", default="127.0.0.1", help="The address to listen on. Default: loopback.")

    def prepare(self, address: str, options: dict[str, Any]) -> dict[str, str]:
        """Get the database ready, and return the lines to print by their labels."""
        raise NotImplementedError

    def handle(self, *args: Any, host: str, port: int, **options: Any) -> None:
        # First of all, so that a second start changes nothing under the server that is running.
        reservation = _reserve(host, port)
        port = reservation.getsockname()[1]
        name = f"[{host}]" if ":" in host else host
        if host in _EVERY_INTERFACE:
            name = "127.0.0.1"
        settings.ALLOWED_HOSTS.append(name)
        os.environ["MAKEGOOD_LISTENS_AT"] = address = f"http://{name}:{port}"
        settings.ADDRESS = settings.PUBLIC_URL or address
        lines = self.prepare(settings.ADDRESS, options) | describe_brains()
        if settings.PUBLIC_URL:
            lines["Listening"] = address
        # The worker is about to start, so it has not stalled.
        Shop.objects.update(swept_at=timezone.now())
        lines["Data"] = str(settings.HOME)
        connections.close_all()
        with WorkerProcess() as worker:
            if not _serve(host, reservation, worker, ready=lambda: self.announce(lines)):
                raise CommandError(f"Cannot listen on port {port} of {host}.")
        # Python would wait for every thread, and one that is stuck on the model hub or a frozen database
        # cannot be stopped. What it had begun is taken up after the next start.
        last_resort = Timer(1, os._exit, [0])
        last_resort.daemon = True
        last_resort.start()

    def announce(self, lines: dict[str, str]) -> None:
        table = "\n".join(f"  {label + ':':<10} {value}" for label, value in lines.items())
        self.stdout.write(f"\nMakegood is running. Ctrl-C stops it.\n\n{table}\n\n")
        self.stdout.flush()
        load_brains()


def _reserve(host: str, port: int) -> socket.socket:
    """Hold the port, or another program might take it while we start."""
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        return socket.create_server((host, port), family=family)
    except OverflowError:
        raise CommandError(f"--port must be from 0 to 65535, not {port}.") from None
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise CommandError(f"Port {port} is already in use. Choose another with --port.") from None
        cause = os.strerror(error.errno) if error.errno and error.errno > 0 else "there is no such address"
        raise CommandError(f"Cannot listen on port {port} of {host}: {cause}.") from None


def _serve(host: str, reservation: socket.socket, worker: WorkerProcess, ready: Callable[[], None]) -> bool:
    # Importing daphne's server installs Twisted's reactor, which no other command wants.
    from daphne.endpoints import build_endpoint_description_strings
    from daphne.server import Server, twisted_loop

    from support_ui.asgi import application
    from support_ui.chat.chores import Chores
    from support_ui.management.large_requests import refuse_large_requests

    # WhiteNoise reads its small files synchronously, which Django remarks on for each of them.
    warnings.filterwarnings("ignore", "StreamingHttpResponse must consume synchronous iterators")
    chores = Chores(worker.keep_alive)

    def on_ready() -> None:
        chores.start(twisted_loop)
        # By the time the loop runs this, the signal handlers are in place.
        twisted_loop.call_soon(ready)

    refuse_large_requests()
    _spare_the_debug_log()
    endpoints = build_endpoint_description_strings(host, reservation.getsockname()[1])
    server = Server(application, endpoints, ready_callable=on_ready)
    # A shell starts background jobs with SIGINT ignored, and Twisted would leave it so.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    # Django would load every page on the first request, while that customer waits.
    import_module(settings.ROOT_URLCONF)
    # What start-up loaded lives for good, so no collection need look through it again.
    gc.freeze()
    # After each SQL statement, a turn waits this long for a thread that reads someone's long message.
    sys.setswitchinterval(0.001)
    reservation.close()
    server.run()
    chores.stop()
    return not server.abort_start


def _spare_the_debug_log() -> None:
    """Autobahn lays out each socket's settings for that log, even when it is off."""
    # It can be imported only after Daphne has chosen Twisted for it.
    from autobahn.websocket import protocol

    protocol.pformat = str  # type: ignore[attr-defined, assignment]
