"""What every gateway can do: send a refund, and say what has happened to a payment."""

from dataclasses import dataclass
from typing import Protocol

from refunds.models import Payment, Payout


class Unreachable(Exception):
    """There was no definite answer. Money may or may not have moved."""


class NotSent(Unreachable):
    """The request was turned away, or never left, so no money moved. It may succeed later."""


class KeyFault(NotSent):
    """The fault is in our key, and says nothing of this refund."""


class Rejected(Exception):
    """The gateway definitely did not do what this request asked."""


@dataclass(frozen=True, slots=True)
class Transfer:
    """A refund as the gateway knows it."""

    status: Payout.Status
    amount: int
    reference: str = ""
    key: str = ""
    """Our idempotency key, if the refund is one of ours."""
    failure: str = ""
    notice: str = ""
    """What staff should know of how it was sent."""


@dataclass(frozen=True, slots=True)
class Statement:
    transfers: tuple[Transfer, ...] = ()
    disputed: bool = False


class Gateway(Protocol):
    def step(self, currency: str) -> int:
        """The smallest amount that it can send, in our minor units."""

    def send(self, payout: Payout) -> Transfer: ...

    def statement(self, payment: Payment) -> Statement: ...
