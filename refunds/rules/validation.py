"""Reading data from outside, with faults reported by field."""

from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from refunds.rules.errors import Invalid

M = TypeVar("M", bound=BaseModel)
NO_NUL = r"^[^\x00]*$"
"""PostgreSQL cannot store the NUL character."""


def parse(model: type[M], data: object, context: dict[str, Any] | None = None) -> M:
    if not isinstance(data, dict):
        raise Invalid({"body": "Send a JSON object."})
    try:
        return model.model_validate(data, context=context)
    except ValidationError as error:
        faults = error.errors(include_url=False, include_input=False)[:20]
        by_field = {".".join(map(str, fault["loc"])) or "body": _describe(fault) for fault in faults}
        raise Invalid(by_field) from None


def _describe(fault: Any) -> str:
    if fault["type"] == "string_pattern_mismatch":
        return "Text cannot hold the NUL character."
    if fault["type"] == "extra_forbidden":
        return "There is no such field."
    return str(fault["msg"]).removeprefix("Value error, ").rstrip(".") + "."
