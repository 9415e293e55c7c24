from collections.abc import Iterable

from refunds.gateways.base import Gateway, KeyFault, NotSent, Rejected, Statement, Transfer, Unreachable
from refunds.gateways.manual import Manual
from refunds.gateways.sandbox import Sandbox
from refunds.gateways.stripe import Stripe
from refunds.rules.terms import GatewayName

__all__ = [
    "GATEWAYS",
    "Gateway",
    "KeyFault",
    "NotSent",
    "Rejected",
    "Statement",
    "Transfer",
    "Unreachable",
    "common_step",
]

GATEWAYS: dict[str, Gateway] = {
    GatewayName.SANDBOX: Sandbox(),
    GatewayName.STRIPE: Stripe(),
    GatewayName.MANUAL: Manual(),
}


def common_step(names: Iterable[str], currency: str) -> int:
    """The smallest amount that all of these gateways can send. A connected shop can send any."""
    return max((GATEWAYS[name].step(currency) for name in names if name in GATEWAYS), default=1)
