"""The OpenAPI description, and its page."""

from typing import Any

from drf_spectacular.extensions import OpenApiAuthenticationExtension
from drf_spectacular.openapi import AutoSchema
from drf_spectacular.utils import OpenApiParameter

from support_ui.api.bodies import Error
from support_ui.api.keys import scope_for


class KeyScheme(OpenApiAuthenticationExtension):  # type: ignore[no-untyped-call]
    target_class = "support_ui.api.keys.KeyAuthentication"
    name = "key"

    def get_security_definition(self, auto_schema: AutoSchema) -> dict[str, str]:
        return {"type": "http", "scheme": "bearer"}


class Schema(AutoSchema):
    """Adds what every route shares: its scope, its filters and the one shape of errors."""

    view: Any

    def get_tags(self) -> list[str]:
        return [self.view.subject]

    def get_description(self) -> str:  # type: ignore[override]
        scope = scope_for(self.view.subject, self.method)
        return f"{super().get_description()} Needs the scope `{scope}`.".strip()

    def get_override_parameters(self) -> list[Any]:
        filters = getattr(self.view, "filters", ()) if self.method == "GET" else ()
        return [OpenApiParameter(name, str) for name in filters]

    def get_operation(self, *args: Any, **kwargs: Any) -> Any:
        if operation := super().get_operation(*args, **kwargs):
            shape = self.resolve_serializer(Error, "response")  # type: ignore[arg-type]
            error = {"application/json": {"schema": shape.ref}}
            operation["responses"]["4XX"] = {"description": "Nothing was changed.", "content": error}
        return operation
