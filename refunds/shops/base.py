"""What a connected shop can do, beyond what every gateway can."""

import hmac
import re
from base64 import b64encode
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, Protocol

from refunds.gateways import Gateway, Statement
from refunds.models import Payment, Payout, RefundLine
from refunds.rules.errors import Invalid

_MARK = re.compile(r"Makegood ([0-9a-f-]{36})")


@dataclass(frozen=True, slots=True)
class ShopOrder:
    id: str
    number: str
    data: dict[str, Any] = field(default_factory=dict)
    """In the API's shape."""
    fault: str = ""
    """Why it cannot be read, if so."""
    statement_of: Callable[[Payment], Statement] = lambda payment: Statement()
    """What the same answer says of each payment's refunds."""

    @classmethod
    def read(
        cls,
        id: object,
        number: object,
        reader: Callable[[], dict[str, Any]],
        statement_of: Callable[[Payment], Statement],
    ) -> "ShopOrder":
        """One odd order must not keep the others out."""
        try:
            return cls(str(id), str(number), reader(), statement_of=statement_of)
        except (ValueError, ArithmeticError) as error:
            return cls(str(id), str(number), fault=str(error))
        except (LookupError, TypeError, AttributeError) as error:
            return cls(str(id), str(number), fault=f"It lacks a field that orders have ({error}).")


@dataclass(frozen=True, slots=True)
class ShopFacts:
    currencies: list[str]
    origins: list[str]
    """The sites on which its customers shop."""


class Connector(Gateway, Protocol):
    """Each method raises Unreachable or Rejected with a cause that an owner can act on."""

    def check(self) -> ShopFacts:
        """Try the address, the key and its permissions."""

    def subscribe(self, url: str) -> None:
        """Have the shop post news of its orders here. Safe to repeat."""

    def order_in_webhook(self, body: bytes, headers: Mapping[str, str]) -> str:
        """The id of the order that it concerns, if any. Raises Invalid unless the shop has signed it."""

    def changed_since(self, moment: datetime, page: str) -> tuple[list[ShopOrder], str]:
        """A page of orders, the newest first, and the next page. An empty page is the first, or none."""

    def order(self, shop_id: str) -> ShopOrder | None: ...

    def search(self, *, customer: str = "", number: str = "", email: str = "") -> list[ShopOrder]:
        """A customer's latest orders, or those that a guest may mean. Vendors' filters are loose."""

    def cancel(self, shop_id: str) -> None:
        """Cancel an order, and refund nothing."""


def mark_of(payout: Payout) -> str:
    """It goes in the refund's note, by which we know it for ours when we list them."""
    return f"Makegood {payout.key}"


def key_in(note: str | None) -> str:
    return found[1] if (found := _MARK.search(note or "")) else ""


def lines_carried_by(payout: Payout) -> list[RefundLine]:
    """A refund's lines go with the first of its payouts, so that the shop counts each unit once."""
    live = payout.refund.payouts.exclude(status=Payout.Status.VOID)
    first = next((one for one in live if one.amount > one.overcharge), None)
    return [line for line in payout.refund.lines.all() if line.amount] if payout == first else []


def check_signature(body: bytes, signature: str, key: str) -> None:
    expected = b64encode(hmac.digest(key.encode(), body, "sha256"))
    if not key or not hmac.compare_digest(expected, signature.encode()):
        raise Invalid({"signature": "It does not match the body."})
