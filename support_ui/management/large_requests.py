"""The limit on a request's size. It is set in Daphne, which reads a whole body before Django sees any."""

import json
from typing import Any

from daphne import http_protocol

from support_ui.limits import MAX_REQUEST_BYTES

_ERROR = {"code": "too_large", "message": f"The request is over {MAX_REQUEST_BYTES // 10**6} MB."}
_BODY = json.dumps({"error": _ERROR})
_REFUSAL = (
    "HTTP/1.1 413 Content Too Large\r\nConnection: close\r\n"
    f"Content-Type: application/json\r\nContent-Length: {len(_BODY)}\r\n\r\n{_BODY}"
).encode()


def refuse_large_requests() -> None:
    # Daphne has no setting for the class.
    http_protocol.WebRequest = _BoundedRequest


class _BoundedRequest(http_protocol.WebRequest):
    """Answers 413 at the limit, then reads and drops the rest: most clients listen only after sending."""

    is_refused = False

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        # Twisted would parse each upload on the event loop, for nobody.
        super().__init__(*args, **kwargs | {"parsePOSTFormSubmission": False})

    def gotLength(self, length: int | None) -> None:
        super().gotLength(length)
        self._check(length or 0)

    def handleContentChunk(self, data: bytes) -> None:
        self._check(self.content.tell() + len(data))
        if not self.is_refused:
            super().handleContentChunk(data)

    def process(self) -> None:
        if self.is_refused:
            self.channel.loseConnection()
        else:
            super().process()

    def _check(self, size: int) -> None:
        if size > MAX_REQUEST_BYTES and not self.is_refused:
            self.is_refused = True
            self.channel.write(_REFUSAL)
