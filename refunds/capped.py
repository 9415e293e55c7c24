"""Reading a stranger's file under a cap on time and memory."""

import os
import pickle
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar, cast

T = TypeVar("T")

MOST_CPU_SECONDS = 4
_MOST_MEMORY, _LONGEST_WAIT = 285_000_000, 30


class TooCostly(Exception):
    pass


def run_capped(read: Callable[[bytes], T], data: bytes, cpu_seconds: int = MOST_CPU_SECONDS) -> T:
    """Call `read` in a process of its own, and raise TooCostly if that runs out of time or memory.

    No header tells all that a file will cost its decoder, and a thread cannot be stopped.
    """
    command = [sys.executable, "-P", "-c", f"from {__name__} import _serve; _serve({cpu_seconds})"]
    variables = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
    call = pickle.dumps((read, data))
    try:
        child = subprocess.run(command, input=call, capture_output=True, env=variables, timeout=_LONGEST_WAIT)
    except subprocess.TimeoutExpired:
        raise TooCostly from None
    if child.returncode == 1:
        raise RuntimeError(child.stderr.decode(errors="replace")[-2000:])
    result = TooCostly() if child.returncode else pickle.loads(child.stdout)
    if isinstance(result, Exception):
        raise result
    return cast(T, result)


def _serve(cpu_seconds: int) -> None:
    read, data = pickle.load(sys.stdin.buffer)
    if sys.platform != "win32":
        import resource

        caps = {resource.RLIMIT_CPU: cpu_seconds, resource.RLIMIT_DATA: _MOST_MEMORY, resource.RLIMIT_CORE: 0}
        for kind, cap in caps.items():
            with suppress(ValueError):  # A lower cap is in force, or the system has no such cap.
                resource.setrlimit(kind, (cap, cap))
    try:
        result = read(data)
    except MemoryError:
        result = TooCostly()
    except ValueError as refusal:
        result = refusal
    pickle.dump(result, sys.stdout.buffer)
