"""The words that every layer shares."""

from dataclasses import dataclass, field
from datetime import timedelta
from enum import StrEnum
from typing import Annotated, Self

from pydantic import BaseModel, ConfigDict, Field


class OrderStatus(StrEnum):
    PLACED = "placed"
    PREPARING = "preparing"
    ON_THE_WAY = "on_the_way"
    DELIVERED = "delivered"
    CANCELLED = "cancelled"


class PaymentStatus(StrEnum):
    AUTHORIZED = "authorized"
    CAPTURED = "captured"
    VOIDED = "voided"
    DISPUTED = "disputed"


class GatewayName(StrEnum):
    SANDBOX = "sandbox"
    STRIPE = "stripe"
    MANUAL = "manual"
    SHOPIFY = "shopify"
    WOOCOMMERCE = "woocommerce"


SHOP_GATEWAYS = (GatewayName.SHOPIFY, GatewayName.WOOCOMMERCE)
"""Those through which a connected shop pays."""


class Problem(StrEnum):
    # Claims are decided in this order, so that percentages come after the items that they overlap.
    CHARGED_TWICE = "charged_twice"
    CANCELLED = "cancelled"
    MISSING_ITEM = "missing_item"
    WRONG_ITEM = "wrong_item"
    QUALITY = "quality"
    RETURN = "return"
    LATE = "late"
    NOT_DELIVERED = "not_delivered"
    CANCEL = "cancel"


ITEM_PROBLEMS = (Problem.MISSING_ITEM, Problem.WRONG_ITEM, Problem.QUALITY, Problem.RETURN)
"""The problems whose claims name items."""
SHOWN_BY_A_PHOTO = (Problem.WRONG_ITEM, Problem.QUALITY)
"""The problems that go to review above an amount, unless there is a photo."""
FAULTS = (Problem.WRONG_ITEM, Problem.QUALITY)
"""The problems with goods that did come, which a guarantee covers."""
CANCELLING_PROBLEMS = frozenset({Problem.CANCEL, Problem.NOT_DELIVERED})
"""The problems that may cancel the order, and so need a fresh copy of it."""
GOODWILL = "goodwill"
"""Stands in for the problem on a refund that staff grant without a claim."""


class Remedy(StrEnum):
    MONEY = "money"
    CREDIT = "credit"
    REPLACEMENT = "replacement"


class Bearer(StrEnum):
    """Whom the shop's books charge for a line of a refund."""

    SHOP = "shop"
    MERCHANT = "merchant"
    COURIER = "courier"


class Rule(StrEnum):
    """The row of the policy behind an amount."""

    LATE = "late"
    VERY_LATE = "very_late"
    MARKED_MISSING = "marked_missing"
    REPORTED_ITEM = "reported_item"
    PART_OF_ITEM = "part_of_item"
    WHOLE_ORDER_UNUSABLE = "whole_order_unusable"
    RETURN = "return"
    OVERDUE = "overdue"
    NOT_RECEIVED = "not_received"
    CANCEL = "cancel"
    CANCELLED = "cancelled"
    DUPLICATE = "duplicate"
    EXCESS = "excess"
    GOODWILL = "goodwill"
    OWED = "owed"


CANCELLING_RULES = frozenset({Rule.CANCEL, Rule.OVERDUE})

# An order's parts are its lines and these fees. Money beyond its total belongs to no part of it.
DELIVERY_FEE, SERVICE_FEE, TIP = FEES = ("delivery_fee", "service_fee", "tip")
OVERCHARGE = "overcharge"

NO_REFERENCE = "payment"
"""Stands in for a payment's reference that an imported file lacks."""

A_PART = "a part"
"""Stands for any part of an item once a claim is decided. Each is worth the same share."""


class Item(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", coerce_numbers_to_str=True)

    line: Annotated[str, Field(description="The line's id in the order.")]
    quantity: Annotated[int, Field(ge=1, description="All affected units of the line, earlier ones too.")] = 1
    part: Annotated[str | None, Field(description='If only a part of it is affected: "the sauce".')] = None


class Claim(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    problem: Problem
    items: Annotated[tuple[Item, ...], Field(description=f"Only for {', '.join(ITEM_PROBLEMS)}.")] = ()


class Days(timedelta):
    """A span that may run to the end of its last day, and so must never be put in hours."""


@dataclass(frozen=True, slots=True)
class Reason:
    """Why, as a code and the facts behind it. The wording layer turns it into a sentence."""

    code: str
    facts: dict[str, object] = field(default_factory=dict)
    about: str = ""
    """For a conflict: the part or the payment that it concerns."""

    @classmethod
    def of(cls, code: str, **facts: object) -> Self:
        return cls(code, facts)

    @property
    def key(self) -> str:
        """A string to store, which is the same for the same code and facts."""
        return " ".join([self.code, *map(str, self.facts.values())])
