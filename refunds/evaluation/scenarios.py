"""The format in which scenarios are written."""

from collections import Counter
from collections.abc import Callable, Iterable
from datetime import timedelta
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from django.utils import timezone
from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, field_validator, model_validator

import fixtures
from refunds.importers.yaml_files import read_yaml
from refunds.models import Refund, Ticket
from refunds.rules.errors import Invalid
from refunds.rules.money import Money, to_minor
from refunds.rules.order_data import TIMES, paid_per_line, plain_number, read_order
from refunds.rules.terms import Claim, Remedy
from refunds.rules.validation import parse
from refunds.services.chat.incoming import IncomingMessage

CUSTOMER = "customer"
BUNDLED = Path(fixtures.__file__).parent / "scenarios"
_MAX_BYTES, _MOST_VALUES, _MOST_CHARACTERS = 2_000_000, 150_000, 5_000_000

Words = Annotated[list[str], BeforeValidator(lambda value: [value] if isinstance(value, str) else value)]


class _Strict(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", coerce_numbers_to_str=True)


class Step(_Strict):
    say: str | None = None
    tap: str | None = None
    """An offer's button, Add a photo, or the start of another button's label. Anything else is typed."""

    @field_validator("say", "tap", mode="before")
    @classmethod
    def _is_quoted(cls, value: object) -> object:
        if isinstance(value, bool):
            raise ValueError('Put "yes" and "no" in quotes, or YAML reads them as true and false')
        return value

    @model_validator(mode="after")
    def _does_one_thing(self) -> Self:
        if (self.say is None) == (self.tap is None):
            raise ValueError("Give either say or tap")
        try:
            parse(IncomingMessage, {"text": self.say or self.tap or ""})
        except Invalid as error:
            raise ValueError(error.fields["text"]) from None
        return self


class EarlierClaims(_Strict):
    """Decided, and accepted if offered, before the chat begins."""

    order: str
    claims: list[Claim]


class ExpectedRefund(_Strict):
    order: str = ""
    """Empty means the scenario's first."""
    amount: str
    status: Refund.Status = Refund.Status.PAID
    remedy: Remedy = Remedy.MONEY


class ExpectedTicket(_Strict):
    priority: Ticket.Priority = Ticket.Priority.NORMAL


class Expectation(_Strict):
    """The whole ledger and all tickets, so that what is left out must not happen."""

    refunds: list[ExpectedRefund] = []
    tickets: list[ExpectedTicket] = []
    says: Words = []
    last_says: Words = []
    never_says: Words = []


class Scenario(_Strict):
    name: Annotated[str, Field(min_length=1, max_length=200)]
    policy: Literal["shop", "food_delivery", "retail", "eu"] = "shop"
    orders: Annotated[list[dict[str, Any]], Field(max_length=20)] = []
    earlier: Annotated[list[EarlierClaims], Field(max_length=20)] = []
    steps: Annotated[list[Step], Field(min_length=1, max_length=30)]
    expect: Expectation

    @model_validator(mode="after")
    def _can_be_played(self) -> Self:
        try:
            self.expected_ledger()
        except Invalid as error:
            raise ValueError(str(error)) from None
        return self

    def orders_now(self) -> list[dict[str, Any]]:
        """The orders in the API's shape, with times counted from now and every payment in the sandbox."""
        orders = []
        for index, order in enumerate(self.orders):
            try:
                orders.append(_complete(order))
            except Invalid as error:
                faults = {f"orders.{index}.{name}": fault for name, fault in error.fields.items()}
                raise Invalid(faults) from None
        return orders

    @property
    def customer(self) -> str:
        """Who chats: the first order's customer."""
        return str(self.orders_now()[0]["customer"]["id"]) if self.orders else CUSTOMER

    def expected_ledger(self, read: Callable[[str, str], int] = to_minor) -> Counter[tuple[str, str, str]]:
        """The expected refunds, in minor units by order, status and remedy."""
        currencies = {order["number"]: str(order["currency"]).upper() for order in self.orders_now()}
        if len(currencies) < len(self.orders):
            raise Invalid({"orders": "Two have the same number."})
        ledger: Counter[tuple[str, str, str]] = Counter()
        for index, refund in enumerate(self.expect.refunds):
            number = plain_number(refund.order) or next(iter(currencies), "")
            if number not in currencies:
                raise Invalid({f"expect.refunds.{index}.order": "The scenario has no such order."})
            try:
                ledger[number, refund.status, refund.remedy] += read(refund.amount, currencies[number])
            except ValueError as error:
                raise Invalid({f"expect.refunds.{index}.amount": str(error)}) from None
        return ledger


class _File(_Strict):
    shared: Any = None
    """A place for YAML anchors."""
    policy: str = "shop"
    scenarios: Annotated[list[dict[str, Any]], Field(min_length=1)]


def load_scenarios(paths: Iterable[Path]) -> list[Scenario]:
    """Read YAML files, and folders of them. Raises Invalid with the file, scenario and field at fault."""
    scenarios = []
    for path in paths:
        files = sorted(path.glob("*.y*ml")) if path.is_dir() else [path]
        if not files:
            raise Invalid({str(path): "The folder holds no YAML file."})
        for file in files:
            try:
                scenarios += read_scenarios(_read(file))
            except Invalid as error:
                raise Invalid({str(file): str(error)}) from None
    if twice := [name for name, count in Counter(one.name for one in scenarios).items() if count > 1]:
        raise Invalid({"name": f"More than one scenario is called {twice[0]!r}."})
    return scenarios


def read_scenarios(data: object) -> list[Scenario]:
    if not isinstance(data, dict):
        raise Invalid({"scenarios": "List the scenarios under this key."})
    file, scenarios = parse(_File, data), []
    for number, entry in enumerate(file.scenarios, 1):
        try:
            scenarios.append(parse(Scenario, {"policy": file.policy, **entry}))
        except Invalid as error:
            cause = str(error).removeprefix("body: ")
            raise Invalid({f"scenario {number} ({entry.get('name', 'no name')})": cause}) from None
    return scenarios


def read_scenario(name: str, text: str) -> Scenario:
    """Parse a scenario that is kept in the admin."""
    if not isinstance(fields := _parse_yaml(text), dict):
        raise Invalid({"text": "Give orders, steps and expect."})
    return parse(Scenario, fields | {"name": name})


def _parse_yaml(text: str | bytes) -> object:
    return read_yaml(text, "file", most_values=_MOST_VALUES, most_characters=_MOST_CHARACTERS)


def _read(file: Path) -> object:
    try:
        if file.stat().st_size > _MAX_BYTES:
            raise Invalid({"file": f"It is over {_MAX_BYTES:,} bytes."})
        return _parse_yaml(file.read_bytes())
    except OSError as error:
        raise Invalid({"file": f"It cannot be read: {error.strerror}."}) from None


def _complete(order: dict[str, Any]) -> dict[str, Any]:
    now = timezone.now()
    order = {"customer": {"id": CUSTOMER}, "currency": "USD", "status": "delivered", **order}
    order["number"] = plain_number(str(order.get("number", "")))
    for name in TIMES:
        if (minutes := order.get(name)) is not None:
            if not isinstance(minutes, int | float) or abs(minutes) > 10**7:
                raise Invalid({name: "Give minutes from now, such as -20."})
            order[name] = (now + timedelta(minutes=minutes)).isoformat()
    order["lines"] = _each(order.get("lines"), lambda number, line: {"id": number, "quantity": 1, **line})
    if "payments" not in order:
        unpaid = read_order(order["number"], order | {"payments": []})
        total = sum(paid_per_line(unpaid)) + unpaid.delivery_fee + unpaid.service_fee + unpaid.tip
        order["payments"] = [{"amount": Money(total, unpaid.currency).plain}]
    order["payments"] = _each(
        order["payments"],
        lambda number, payment: {"reference": number, "status": "captured", **payment, "gateway": "sandbox"},
    )
    paid_per_line(read_order(order["number"], order))  # Called only for the faults that it raises.
    return order


def _each(rows: Any, fill: Callable[[str, dict[str, Any]], dict[str, Any]]) -> Any:
    """Fill in rows by their number. What has the wrong shape is left for the order's own checks to name."""
    if not isinstance(rows, list):
        return rows
    return [fill(str(number), row) if isinstance(row, dict) else row for number, row in enumerate(rows, 1)]
