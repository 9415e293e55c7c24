"""200 chats while the web process and the worker are killed, and the model and the gateway time out.

Usage: python -m tests.benchmarks.faults [--postgres]  (which also restarts PostgreSQL and Redis)
"""

import time

from tests.benchmarks.bench import chosen_stack

if __name__ == "__main__":
    with chosen_stack() as (services, variables):
        from tests.actors import configure
        from tests.fakes.llm import FakeLLM
        from tests.fakes.stripe import FakeStripe
        from tests.faults import endure
        from tests.processes import shared_database

        configure(turn_seconds=10)
        started = time.monotonic()
        with FakeLLM() as llm, FakeStripe() as stripe:
            endure(200, llm, stripe, shared_database() | variables, services, pause=2)
        print(
            f"All answered once and paid once, and the audit is clean, in {time.monotonic() - started:.0f} s."
        )
