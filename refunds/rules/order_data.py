"""An order as the shop sends it."""

import re
from datetime import UTC, datetime
from typing import Annotated, Literal

from pydantic import (
    AfterValidator,
    AwareDatetime,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    StrictBool,
    StringConstraints,
    ValidationInfo,
    WithJsonSchema,
)

from refunds.rules.errors import Invalid
from refunds.rules.money import CURRENCIES, LARGEST, Money, share, to_minor
from refunds.rules.terms import GatewayName, OrderStatus, PaymentStatus
from refunds.rules.validation import NO_NUL, parse

TIMES = ("as_of", "placed_at", "promised_at", "shipped_at", "delivered_at", "eta")


def _amount(value: object, info: ValidationInfo) -> int:
    if not isinstance(value, str):
        raise ValueError('Write the amount as a string, such as "12.50".')
    return to_minor(value, (info.context or {})["currency"])


def _moment(value: datetime) -> datetime:
    if not 1970 < value.year < 3000:
        raise ValueError("The year is out of range.")
    return value.astimezone(UTC)


def _options(value: object) -> object:
    if isinstance(value, dict):
        return [f"{name}: {choice}" for name, choice in value.items()]
    return [value] if isinstance(value, str) else value


def _account(text: str) -> str:
    if text and not re.fullmatch(r"acct_[A-Za-z0-9_]{1,95}", text):
        raise ValueError("Give the id of a connected account, which starts with acct_.")
    return text


def _web_address(text: str) -> str:
    if text and not (re.fullmatch(r"https?://[^\s/]\S*", text) and text.isprintable()):
        raise ValueError("Give an http or https address.")
    return text


Amount = Annotated[int, BeforeValidator(_amount), WithJsonSchema({"type": "string", "example": "12.50"})]
Moment = Annotated[AwareDatetime, AfterValidator(_moment)]
Id = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=100, pattern=NO_NUL)]
Text = Annotated[str, StringConstraints(strip_whitespace=True, max_length=250, pattern=NO_NUL)]
Units = Annotated[int, Field(strict=True, ge=0, le=1_000_000)]


class _Data(BaseModel):
    # A misspelt "delivery_fee" that was ignored would change what is refunded.
    model_config = ConfigDict(frozen=True, extra="forbid", coerce_numbers_to_str=True)


class CustomerData(_Data):
    id: Id
    email: Text = ""
    name: Text = ""


class LineData(_Data):
    id: Id
    name: Annotated[Text, Field(min_length=1)]
    quantity: Annotated[Units, Field(ge=1)]
    unit_price: Amount
    paid: Amount | None = None
    missing: Units = 0
    options: Annotated[list[Text], BeforeValidator(_options), Field(max_length=50)] = []
    refundable: StrictBool = True
    unsent: Units = 0
    returnable: StrictBool = True
    needs_review: StrictBool = False
    refunded: Units = 0


class PaymentData(_Data):
    reference: Id
    gateway: GatewayName
    status: PaymentStatus
    amount: Amount
    captured_at: Moment | None = None
    refunded: Amount | None = None
    account: Annotated[str, AfterValidator(_account)] = ""


class DeliveryData(_Data):
    courier: Text = ""
    address: Text = ""
    note: Annotated[str, StringConstraints(max_length=2000, pattern=NO_NUL)] = ""
    photo_url: Annotated[str, StringConstraints(max_length=2000, pattern=NO_NUL)] = ""
    carrier: Text = ""
    tracking_number: Text = ""
    tracking_url: Annotated[str, StringConstraints(max_length=500), AfterValidator(_web_address)] = ""


class OrderData(_Data):
    number: Id
    customer: CustomerData
    merchant: Text = ""
    status: OrderStatus
    currency: str
    as_of: Moment | None = None
    placed_at: Moment
    promised_at: Moment | None = None
    shipped_at: Moment | None = None
    delivered_at: Moment | None = None
    eta: Moment | None = None
    cancelled_by: Literal["shop", "customer"] | None = None
    delivery: DeliveryData | None = None
    lines: Annotated[list[LineData], Field(min_length=1, max_length=500)]
    discount: Amount = 0
    tax: Amount = 0
    delivery_fee: Amount = 0
    service_fee: Amount = 0
    tip: Amount = 0
    payments: Annotated[list[PaymentData], Field(max_length=50)]


def possible_numbers(text: str) -> list[str]:
    """The words that may be an order's number: those with a digit."""
    return re.findall(r"[\w-]*\d[\w-]*", text)


def plain_number(number: str) -> str:
    return number.strip().lstrip("#").strip()


def read_order(number: str, data: object) -> OrderData:
    """Check an order whole, or raise Invalid with the fields at fault."""
    if not isinstance(data, dict):
        raise Invalid({"body": "Send a JSON object."})
    currency = str(data.get("currency")).upper()
    if currency not in CURRENCIES:
        raise Invalid({"currency": 'Give a currency by its ISO 4217 code, such as "USD".'})
    if plain_number(str(data.get("number", number))) != plain_number(number):
        raise Invalid({"number": "The body and the address name different orders."})
    fields = data | {"number": plain_number(number), "currency": currency}
    order = parse(OrderData, fields, {"currency": currency})
    if faults := _faults(order):
        raise Invalid(faults)
    return order


def _faults(order: OrderData) -> dict[str, str]:
    faults = {}
    ids, references = [line.id for line in order.lines], [payment.reference for payment in order.payments]
    for index, line in enumerate(order.lines):
        if line.id in ids[:index]:
            faults[f"lines.{index}.id"] = "An earlier line has this id."
        if line.missing > line.quantity:
            faults[f"lines.{index}.missing"] = "More units are missing than were bought."
        if line.unsent and line.unsent + line.missing > line.quantity:
            faults[f"lines.{index}.unsent"] = "More units are unsent or missing than were bought."
        if line.refunded > line.quantity:
            faults[f"lines.{index}.refunded"] = "More units are refunded than were bought."
    for index, payment in enumerate(order.payments):
        if payment.reference in references[:index]:
            faults[f"payments.{index}.reference"] = "An earlier payment has this reference."
        if (payment.refunded or 0) > payment.amount:
            faults[f"payments.{index}.refunded"] = "More is refunded than was paid."
        if payment.account and payment.gateway != GatewayName.STRIPE:
            faults[f"payments.{index}.account"] = "Only a Stripe payment has an account."
    if len({payment.gateway == GatewayName.SANDBOX for payment in order.payments}) > 1:
        faults["payments"] = "An order cannot mix the sandbox's test money with real payments."
    if sum(line.unit_price * line.quantity for line in order.lines) > LARGEST:
        faults["lines"] = "The lines add up to too large an amount."
    for field in ("promised_at", "shipped_at", "delivered_at"):
        if (moment := getattr(order, field)) and moment < order.placed_at:
            faults[field] = "This is before placed_at."
    return faults


def paid_per_line(order: OrderData, step: int = 1) -> list[int]:
    """What each line was really paid: the shop's figure, or its share of the discount and the tax."""
    listed = [line.unit_price * line.quantity for line in order.lines]
    given = [line.paid for line in order.lines]
    if not order.discount and not order.tax:
        return [price if paid is None else paid for price, paid in zip(listed, given, strict=True)]

    total = sum(listed) - order.discount + order.tax
    if order.discount > sum(listed):
        fault = "This is more than the lines cost. Take a discount on a fee off that fee."
        raise Invalid({"discount": fault})
    rest = total - sum(paid or 0 for paid in given)
    if rest < 0 or (rest and None not in given):
        said, due = Money(total - rest, order.currency), Money(total, order.currency)
        fault = f"Their `paid` adds up to {said.plain}, but prices less discount plus tax make {due.plain}."
        raise Invalid({"lines": fault})
    weights = [price for price, paid in zip(listed, given, strict=True) if paid is None]
    shares = iter(share(rest, weights, step))
    return [next(shares) if paid is None else paid for paid in given]
