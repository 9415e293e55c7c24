"""One shape for every error: {"error": {"code", "message", "fields"}}."""

import json
from collections.abc import Mapping
from typing import IO, Any

from rest_framework.exceptions import APIException
from rest_framework.parsers import BaseParser
from rest_framework.response import Response

from refunds.rules.errors import Invalid, NotFound, NotPermitted, Refused, TooMany

MAX_BODY_BYTES = 1_000_000
_STATUSES = {Invalid: 400, NotPermitted: 403, NotFound: 404, TooMany: 429}


class BoundedJSONParser(BaseParser):
    media_type = "application/json"

    def parse(
        self, stream: IO[Any], media_type: str | None = None, parser_context: Mapping[str, Any] | None = None
    ) -> Any:
        body = stream.read(MAX_BODY_BYTES + 1)
        if len(body) > MAX_BODY_BYTES:
            raise Invalid({"body": f"It is over {MAX_BODY_BYTES:,} bytes."})
        try:
            return json.loads(body)
        except (ValueError, RecursionError) as error:
            raise Invalid({"body": f"It is not valid JSON: {error}."}) from None


def error_body(refusal: Refused) -> dict[str, Any]:
    fields = {"fields": refusal.fields} if isinstance(refusal, Invalid) else {}
    return {"error": {"code": refusal.code, "message": str(refusal), **fields}}


def handle(error: Exception, context: dict[str, Any]) -> Response | None:
    if isinstance(error, Refused):
        return Response(error_body(error), status=_STATUSES.get(type(error), 409))
    if isinstance(error, APIException):
        headers = {"WWW-Authenticate": "Bearer"} if error.status_code == 401 else None
        body = {"error": {"code": error.default_code, "message": str(error.detail)}}
        return Response(body, status=error.status_code, headers=headers)
    return None
