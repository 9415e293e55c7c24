"""One shape for every error: {"error": {"code", "message", "fields"}}."""

import errno
import json
import logging
from collections.abc import Mapping
from typing import IO, Any

from django.db import OperationalError
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.views import defaults
from rest_framework.exceptions import APIException
from rest_framework.parsers import BaseParser
from rest_framework.response import Response

from refunds.rules.errors import Invalid, NotFound, NotPermitted, Refused, TooMany
from refunds.services.chat.events import storable
from support_ui.capacity import unavailable

logger = logging.getLogger(__name__)

MAX_BODY_BYTES = 1_000_000
_READ_ONLY = "25006"
"""What PostgreSQL says to a write on a standby."""
_STATUSES = {Invalid: 400, NotPermitted: 403, NotFound: 404, TooMany: 429}


class BoundedJSONParser(BaseParser):
    media_type = "application/json"

    def parse(
        self, stream: IO[Any], media_type: str | None = None, parser_context: Mapping[str, Any] | None = None
    ) -> Any:
        limit = getattr((parser_context or {}).get("view"), "max_bytes", MAX_BODY_BYTES)
        if len(body := stream.read(limit + 1)) > limit:
            raise Invalid({"body": f"It is over {limit:,} bytes."})
        try:
            return json.loads(body)
        except (ValueError, RecursionError) as error:
            raise Invalid({"body": f"It is not valid JSON: {error}."}) from None


def error_body(refusal: Refused) -> dict[str, Any]:
    fields = {"fields": refusal.fields} if isinstance(refusal, Invalid) else {}
    return {"error": storable({"code": refusal.code, "message": str(refusal), **fields})}


def handle(error: Exception, context: dict[str, Any]) -> HttpResponse | None:
    if isinstance(error, Refused):
        return Response(error_body(error), status=_STATUSES.get(type(error), 409))
    if isinstance(error, OperationalError) or getattr(error.__cause__, "sqlstate", "") == _READ_ONLY:
        logger.error("A request found the database unusable", exc_info=error)
        return unavailable("unavailable", "The database is down, locked, read-only or full.")
    if isinstance(error, OSError) and error.errno == errno.ENOSPC:
        logger.error("A request found the disk full", exc_info=error)
        return unavailable("unavailable", "The disk is full.")
    if isinstance(error, APIException):
        headers = {"WWW-Authenticate": "Bearer"} if error.status_code == 401 else {}
        if wait := getattr(error, "wait", None):
            headers["Retry-After"] = str(wait)
        body = {"error": {"code": error.default_code, "message": str(error.detail)}}
        return Response(body, status=error.status_code, headers=headers)
    return None


def server_error(request: HttpRequest) -> HttpResponse:
    if not request.path.startswith("/api/"):
        return defaults.server_error(request)
    return JsonResponse({"error": {"code": "server_error", "message": "The log has the cause."}}, status=500)
