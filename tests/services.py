"""A Redis or a PostgreSQL of one's own, on loopback."""

import os
import shutil
import signal
import socket
import subprocess
import tempfile
from contextlib import suppress
from pathlib import Path

from tests.processes import wait_until


class Service:
    def __init__(self):
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]

    def start(self):
        self.process = subprocess.Popen(
            self.command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, **self.options
        )
        wait_until(self.is_ready, self.command[0])

    def is_ready(self):
        with suppress(OSError), socket.create_connection(("127.0.0.1", self.port)):
            return True

    def stop(self):
        # For PostgreSQL, this signal ends its sessions without waiting for them.
        self.process.send_signal(signal.SIGINT)
        self.process.wait()

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *exception):
        self.stop()


class Redis(Service):
    def __init__(self):
        super().__init__()
        self.url, self.options = f"redis://127.0.0.1:{self.port}", {}
        self.command = ["redis-server", "--bind", "127.0.0.1", "--port", str(self.port), "--save", ""]


class Postgres(Service):
    def __init__(self):
        super().__init__()
        self.url, self.folder = f"postgres://makegood@127.0.0.1:{self.port}/postgres", tempfile.mkdtemp()
        on_debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
        self.programs = (on_debian[-1] if on_debian else Path(shutil.which("initdb")).resolve()).parent
        # PostgreSQL refuses to run as root.
        self.options = {"cwd": self.folder} | ({"user": "postgres"} if os.geteuid() == 0 else {})
        shutil.chown(self.folder, self.options.get("user", os.geteuid()))
        create = [
            self.programs / "initdb",
            "-D",
            ".",
            "-U",
            "makegood",
            "-A",
            "trust",
            "-E",
            "UTF8",
            "--no-locale",
        ]
        subprocess.run(create, check=True, capture_output=True, **self.options)
        self.command = [
            self.programs / "postgres",
            "-D",
            ".",
            "-h",
            "127.0.0.1",
            "-p",
            str(self.port),
            "-k",
            ".",
        ]

    def is_ready(self):
        ask = [self.programs / "pg_isready", "-q", "-h", "127.0.0.1", "-p", str(self.port)]
        return subprocess.run(ask).returncode == 0

    def __exit__(self, *exception):
        self.stop()
        shutil.rmtree(self.folder)
