"""The task worker, as a child of the web server."""

import logging
import os
import signal
import subprocess
import sys
from contextlib import suppress
from typing import Self

logger = logging.getLogger(__name__)

_SECONDS_TO_FINISH = 17
"""So that `serve` has gone within 20. The next start's sweep settles a payout that is cut off."""


class WorkerProcess:
    def __enter__(self) -> Self:
        self._start()
        return self

    def __exit__(self, *exception: object) -> None:
        assert self._process.stdin
        self._process.stdin.close()
        with suppress(subprocess.TimeoutExpired, KeyboardInterrupt):
            self._process.wait(_SECONDS_TO_FINISH)
        self._kill_what_is_left()

    async def keep_alive(self) -> None:
        if self._process.poll() is not None:
            logger.error("The worker exited with status %s. Starting another.", self._process.returncode)
            self._kill_what_is_left()
            self._start()

    def _start(self) -> None:
        # In a group of its own, Ctrl-C does not hit it in the middle of a payout. It stays in our session,
        # since Linux may share the CPU evenly among sessions, whatever their priority.
        # It stops when its input closes, which also happens if this process is killed.
        command = [sys.executable, "-P", "-m", "support_ui", "worker", "--until-input-ends"]
        self._process = subprocess.Popen(command, stdin=subprocess.PIPE, process_group=0)

    def _kill_what_is_left(self) -> None:
        if sys.platform == "win32":
            self._process.kill()
        else:
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(self._process.pid, signal.SIGKILL)
        self._process.wait()
