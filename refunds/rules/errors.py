"""Refusals. Each has a code for programs and a message that names the cause."""


class Refused(Exception):
    """Nothing was changed."""

    code = "refused"


class Invalid(Refused):
    code = "invalid"

    def __init__(self, fields: dict[str, str]) -> None:
        super().__init__(" ".join(f"{field}: {fault}" for field, fault in fields.items()))
        self.fields = fields


class NotFound(Refused):
    code = "not_found"


class NotPermitted(Refused):
    code = "not_permitted"


class AlreadyDecided(Refused):
    code = "already_decided"


class NoLongerPayable(Refused):
    code = "no_longer_payable"


class TooMany(Refused):
    code = "too_many"
