"""The web process's CPU for the README's complaint, in this checkout and in others, by turns.

Usage: python -m tests.benchmarks.cpu [OTHER_CHECKOUT...]  (Linux only; each checkout needs its own .venv)
"""

import asyncio
import os
import subprocess
import sys
from pathlib import Path
from statistics import median

ROOT = Path(__file__).parents[2]
ROUNDS, TURNS = 3, 60


def measure():
    """Runs within each checkout, so it uses only the helpers that the first release had too."""
    from tests.benchmarks.bench import open_empty_shop
    from tests.benchmarks.load import cpu_seconds

    open_empty_shop()
    from tests.crowd import arrive, model_that_takes, seat
    from tests.fakes.llm import FakeLLM
    from tests.processes import Server, shared_database

    with FakeLLM() as llm:
        llm.will(model_that_takes(0))
        for variables in ({}, llm.variables):
            first, counted = seat(10), seat(TURNS)
            with Server("serve", **shared_database(), **variables) as server:
                asyncio.run(arrive(server.port, first, 8))
                before = cpu_seconds(server.popen.pid)
                asyncio.run(arrive(server.port, counted, TURNS / 5))
                print((cpu_seconds(server.popen.pid) - before) / TURNS * 1000)


def milliseconds_in(checkout):
    command = [checkout / ".venv/bin/python", "-P", __file__, "--measure"]
    variables = os.environ | {"PYTHONPATH": str(checkout)}
    printed = subprocess.check_output(command, cwd=checkout, env=variables, text=True)
    return [float(line) for line in printed.split()]


if __name__ == "__main__":
    if sys.argv[1:] == ["--measure"]:
        measure()
    else:
        checkouts = [ROOT, *(Path(name).resolve() for name in sys.argv[1:])]
        rounds = [[milliseconds_in(checkout) for checkout in checkouts] for _ in range(ROUNDS)]
        for checkout, results in zip(checkouts, zip(*rounds, strict=True), strict=True):
            built_in, on_a_model = map(median, zip(*results, strict=True))
            print(f"{checkout}: {built_in:.1f} ms on the built-in brain, {on_a_model:.1f} ms on a model")
