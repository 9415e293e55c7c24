"""What this process has learnt of a model's provider, so that one chat's wait spares the others."""

import time
from dataclasses import dataclass

PAUSE_SECONDS = 60
_LONGEST_PAUSE = 3600


@dataclass(slots=True)
class Health:
    needs_responses: bool = False
    may_have_a_notice: bool = True
    """Whether staff may have been told that it is down, if only by an earlier process."""
    failures: int = 0
    """Calls in a row that failed."""
    paused_until: float = 0
    """The end of its pause, on the monotonic clock. 0 while it is up."""

    @property
    def is_paused(self) -> bool:
        return time.monotonic() < self.paused_until

    def pause(self, seconds: float | None = None) -> None:
        self.paused_until = time.monotonic() + min(seconds or PAUSE_SECONDS, _LONGEST_PAUSE)

    def admit(self, call_seconds: float) -> bool:
        """Whether to call. After a pause, one call finds out whether it is back while the rest stay away."""
        if self.is_paused:
            return False
        if self.paused_until:
            self.pause(call_seconds)
        return True
