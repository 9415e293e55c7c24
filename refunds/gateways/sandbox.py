from refunds.gateways.base import Statement, Transfer
from refunds.models import Payment, Payout, SandboxRefund


class Sandbox:
    """Test money, with durable books of its own."""

    def step(self, currency: str) -> int:
        return 1

    def send(self, payout: Payout) -> Transfer:
        order = payout.payment.order
        source = {"order": order.number, "payment": payout.payment.reference}
        amount = {"amount": payout.amount, "currency": order.currency}
        refund, _ = SandboxRefund.objects.get_or_create(key=payout.key, defaults={**source, **amount})
        return _transfer(refund)

    def statement(self, payment: Payment) -> Statement:
        refunds = SandboxRefund.objects.filter(order=payment.order.number, payment=payment.reference)
        return Statement(tuple(_transfer(refund) for refund in refunds))


def _transfer(refund: SandboxRefund) -> Transfer:
    return Transfer(Payout.Status.PAID, refund.amount, str(refund), str(refund.key))
