"""Makegood's commands as real processes."""

import json
import os
import re
import signal
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from urllib.error import HTTPError
from urllib.parse import quote
from urllib.request import ProxyHandler, Request, build_opener

from django.conf import settings
from django.db import connection

MANAGE = str(Path(__file__).parent.parent / "manage.py")
PATIENCE = int(os.environ.get("PATIENCE", 60))


def wait_until(condition, what="the condition", patience=PATIENCE):
    deadline = time.monotonic() + patience
    while not (result := condition()):
        assert time.monotonic() < deadline, f"Gave up waiting for {what}."
        time.sleep(0.05)
    return result


def environment(**variables):
    inherited = {
        name: value
        for name, value in os.environ.items()
        if name not in ("DATABASE_URL", "DJANGO_SETTINGS_MODULE")
    }
    return inherited | {name: str(value) for name, value in variables.items()}


def shared_database():
    """The variables with which a process shares the tests' database and secret key."""
    db = connection.settings_dict
    if connection.vendor == "sqlite":
        url = f"sqlite:///{db['NAME']}"
    else:
        login = f"{quote(db['USER'])}:{quote(db['PASSWORD'])}"
        url = f"postgres://{login}@{db['HOST']}:{db['PORT'] or 5432}/{db['NAME']}"
    return {"DATABASE_URL": url, "MAKEGOOD_HOME": settings.HOME}


def run(*arguments, **variables):
    command = [sys.executable, MANAGE, *map(str, arguments)]
    return subprocess.run(
        command, env=environment(**variables), capture_output=True, text=True, timeout=4 * PATIENCE
    )


def is_running(pid):
    listed = subprocess.run(["ps", "-o", "stat=", "-p", str(pid)], capture_output=True, text=True).stdout
    return bool(listed.strip()) and not listed.strip().startswith("Z")


class Process:
    def __init__(self, *arguments, program=(sys.executable, MANAGE), **variables):
        self._log = tempfile.NamedTemporaryFile()  # noqa: SIM115
        self.popen = subprocess.Popen(
            [*program, *map(str, arguments)],
            env=environment(**variables),
            stdin=subprocess.DEVNULL,
            stdout=self._log,
            stderr=subprocess.STDOUT,
            start_new_session=True,
        )

    @property
    def output(self):
        return Path(self._log.name).read_text()

    def descendants(self):
        table = subprocess.run(["ps", "-A", "-o", "pid=,ppid="], capture_output=True, text=True).stdout
        pairs, family = [tuple(map(int, row.split())) for row in table.splitlines()], {self.popen.pid}
        while new := {pid for pid, parent in pairs if parent in family} - family:
            family |= new
        return family - {self.popen.pid}

    def kill(self):
        """SIGKILL it with all that shares its process group."""
        os.killpg(self.popen.pid, signal.SIGKILL)
        self.popen.wait()

    def stop(self, how=signal.SIGTERM):
        if self.popen.poll() is None:
            self.popen.send_signal(how)
        return self.popen.wait(PATIENCE)

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        self.stop()


class Server(Process):
    def __init__(self, command, *arguments, port=0, **variables):
        super().__init__(command, "--port", port, *arguments, **variables)
        wait_until(lambda: "  Data:" in self.output or self.popen.poll() is not None, "the server")
        assert self.popen.poll() is None, self.output
        self.printed = dict(re.findall(r"^  ([\w -]+): +(.*)$", self.output, re.M))
        self.address = self.printed.get("Listening") or self.printed["Admin"].removesuffix("/admin/")
        self.port = int(self.address.rpartition(":")[2])
        self.key = self.printed.get("API key", "")

    def request(self, method, path, body=None):
        headers = {"Authorization": f"Bearer {self.key}", "Content-Type": "application/json"}
        data = None if body is None else json.dumps(body).encode()
        try:
            response = build_opener(ProxyHandler({})).open(
                Request(self.address + path, data, headers, method=method)
            )
        except HTTPError as error:
            response = error
        with response:
            text = response.read().decode()
            return response.status, json.loads(text) if "json" in response.headers["Content-Type"] else text

    def api(self, method, path, body=None):
        status, answer = self.request(method, f"/api/v1/{path}", body)
        assert status < 300, answer
        return answer
