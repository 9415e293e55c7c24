from refunds.gateways.base import Statement, Transfer
from refunds.models import Payment, Payout


class Manual:
    """The shop pays by its own means, and then marks the payout paid."""

    def step(self, currency: str) -> int:
        return 1

    def send(self, payout: Payout) -> Transfer:
        return Transfer(Payout.Status.DUE, payout.amount, key=str(payout.key))

    def statement(self, payment: Payment) -> Statement:
        return Statement()
