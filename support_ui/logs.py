"""Log lines that hold no message's text and no secret."""

import json
import logging
import os
import re
import traceback
from datetime import UTC, datetime

from django.core.exceptions import RequestAborted

_SECRET_VARIABLES = re.compile(r"MAKEGOOD_SECRET_.*|OPENAI_API_KEY|STRIPE_(API_KEY|WEBHOOK_SECRET)")
_CREDENTIALS = re.compile(r"(?<=://)[^/\s@]+(?=@)|(?<=/setup/)\S+|\bmg_[\w-]{20,}")


class WithoutHangUps(logging.Filter):
    """asyncio reports a request that a shutdown cut off as an error that nobody handled."""

    def filter(self, record: logging.LogRecord) -> bool:
        return not (record.exc_info and isinstance(record.exc_info[1], RequestAborted))


class Formatter(logging.Formatter):
    def __init__(self, *, as_json: bool) -> None:
        super().__init__()
        self.as_json = as_json
        values = [value for name, value in os.environ.items() if _SECRET_VARIABLES.fullmatch(name)]
        self.secrets = [value for value in values if len(value) > 5]

    def format(self, record: logging.LogRecord) -> str:
        message = _CREDENTIALS.sub("•••", record.getMessage())
        for secret in self.secrets:
            message = message.replace(secret, "•••")
        line = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname,
            "logger": record.name,
            "message": message,
        }
        if record.exc_info and (error := record.exc_info[1]):
            # An exception's own text may quote anything, so only its type and place are kept.
            frames = "".join(traceback.format_tb(error.__traceback__))
            line["error"] = f"Traceback:\n{frames}{type(error).__name__}"
        return json.dumps(line | getattr(record, "facts", {})) if self.as_json else " ".join(line.values())
