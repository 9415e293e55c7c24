"""The folder that holds an installation's own files."""

import os
import secrets
from pathlib import Path

from django.core.exceptions import ImproperlyConfigured


def open_home(chosen: str, *, is_demo: bool) -> Path:
    checkout = Path(__file__).resolve().parent.parent
    parent = checkout if (checkout / "manage.py").exists() else Path.home()
    usual = parent / ".makegood" / ("demo" if is_demo else "shop")
    home = Path(chosen).expanduser() if chosen else usual
    try:
        home.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        fault = f"MAKEGOOD_HOME: cannot use {home} as a folder ({error.strerror})."
        raise ImproperlyConfigured(fault) from None
    return home.resolve()


def secret_key(home: Path) -> str:
    path = home / "secret_key"
    if not path.exists():
        draft = home / f"secret_key.{os.getpid()}"
        draft.touch(mode=0o600)
        draft.write_text(secrets.token_urlsafe(50))
        try:
            # Linking fails if another process got there first, and both then read the same key.
            os.link(draft, path)
        except OSError:
            if not path.exists():
                draft.replace(path)
        draft.unlink(missing_ok=True)
    return path.read_text().strip()
