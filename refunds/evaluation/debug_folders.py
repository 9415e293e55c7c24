"""Where debug chats are kept. The worker clears them away, and need not load the agent for that."""

import shutil
import time
from pathlib import Path

from django.conf import settings

_KEPT_SECONDS = 24 * 3600


def discard_debug_chats(*, older_than: float = _KEPT_SECONDS) -> None:
    for home in debug_folder().glob("*"):
        if time.time() - max(file.stat().st_mtime for file in (home, *home.iterdir())) >= older_than:
            shutil.rmtree(home, ignore_errors=True)


def debug_folder() -> Path:
    return Path(settings.HOME, "debug")
