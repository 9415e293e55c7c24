"""Refunds through Stripe. A payment's reference is the id of its PaymentIntent or Charge."""

import math
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from fractions import Fraction
from typing import TYPE_CHECKING, Any

from django.conf import settings

from refunds.gateways.base import KeyFault, Rejected, Statement, Transfer, Unreachable
from refunds.models import Payment, Payout, Shop
from refunds.rules.errors import Invalid
from refunds.rules.money import Money, digits

if TYPE_CHECKING:
    from stripe import StripeClient

Status = Payout.Status

KEY_FIELD = "makegood_payout"
TIMEOUT_SECONDS = 12
"""A payout makes four requests, which must fit in a task's 60 seconds."""

# Stripe's own list. It differs from ISO 4217 for ISK, MGA and UGX.
_ZERO_DECIMAL = {"BIF", "CLP", "DJF", "GNF", "JPY", "KMF", "KRW", "MGA", "PYG", "RWF", "VND", "VUV"}
_ZERO_DECIMAL |= {"XAF", "XOF", "XPF"}
_STATUSES = {"succeeded": Status.PAID, "failed": Status.FAILED, "canceled": Status.FAILED}
_SETTLED_FOR_THE_SHOP = ("won", "warning_closed", "prevented")
_KEY_REFUSED = (
    "Stripe refused STRIPE_API_KEY, which must write refunds, and read disputes, charges and PaymentIntents."
)
_PLATFORM_PAID = (
    "The platform has funded a refund of a merchant's charge, since the transfer was not reversed. "
    "Choose who funds Stripe Connect refunds, under Shop."
)


class Stripe:
    def step(self, currency: str) -> int:
        # Stripe wants three-decimal amounts to end in 0.
        return 10 if digits(currency) == 3 else _scale(currency).denominator

    def send(self, payout: Payout) -> Transfer:
        payment, currency = payout.payment, payout.payment.order.currency
        if payout.amount % (step := self.step(currency)):
            raise Rejected(f"Stripe refunds {currency} only in multiples of {Money(step, currency)}.")
        params: Any = {
            **_payment_param(payment),
            "amount": int(payout.amount * _scale(currency)),
            "metadata": {KEY_FIELD: str(payout.key)},
        }
        funding = Shop.objects.get().connect_refunds
        with _client(payment.account) as client:
            source = client.v1.payment_intents if _is_intent(payment) else client.v1.charges
            charge = source.retrieve(payment.reference).to_dict()
            _check_currency(charge, currency)
            refund = client.v1.refunds.create(
                params | _connect_params(charge, funding), {"idempotency_key": str(payout.key)}
            )
        notice = _PLATFORM_PAID if charge.get("transfer_data") and not funding else ""
        return replace(_transfer(refund.to_dict(), currency), notice=notice)

    def statement(self, payment: Payment) -> Statement:
        currency = payment.order.currency
        params: Any = {**_payment_param(payment), "limit": 100}
        with _client(payment.account) as client:
            refunds = [refund.to_dict() for refund in client.v1.refunds.list(params).auto_paging_iter()]
            disputes = list(client.v1.disputes.list(params).auto_paging_iter())
        return Statement(
            tuple(_transfer(refund, currency) for refund in refunds),
            disputed=any(dispute.status not in _SETTLED_FOR_THE_SHOP for dispute in disputes),
        )


def check_key() -> None:
    """Raises Rejected or Unreachable unless the key can do all that a payout needs."""
    with _client() as client:
        client.v1.refunds.list({"limit": 1})
        client.v1.disputes.list({"limit": 1})
        client.v1.charges.list({"limit": 1})
        client.v1.payment_intents.list({"limit": 1})
    # A key that may write is told that there is no such charge. One that may not is refused first.
    with suppress(Rejected), _client() as client:
        client.v1.refunds.create({"charge": "ch_makegood_checks_its_key", "amount": 1})


def payments_in_webhook(body: bytes, signature: str) -> list[str]:
    """Check a webhook's signature, and return the references of the payment that it concerns."""
    import stripe

    if not settings.STRIPE_WEBHOOK_SECRET:
        raise Invalid({"Stripe-Signature": "It cannot be checked, as STRIPE_WEBHOOK_SECRET is not set."})
    try:
        event = stripe.Webhook.construct_event(body, signature, settings.STRIPE_WEBHOOK_SECRET).to_dict()
    except (stripe.SignatureVerificationError, TypeError, ValueError):
        raise Invalid({"Stripe-Signature": "It does not match the body, or is too old."}) from None
    if not event.get("type", "").startswith(("refund.", "charge.refund", "charge.dispute.")):
        return []
    subject = event["data"]["object"]
    references = [subject.get(name) for name in ("id", "charge", "payment_intent")]
    return [reference for reference in references if isinstance(reference, str)]


@contextmanager
def _client(account: str = "") -> Iterator["StripeClient"]:
    # The SDK is slow to import, and most processes never need it.
    import stripe

    if not settings.STRIPE_API_KEY:
        raise KeyFault("STRIPE_API_KEY is not set.")
    try:
        yield stripe.StripeClient(
            settings.STRIPE_API_KEY,
            stripe_account=account or None,
            base_addresses={"api": settings.STRIPE_API_BASE},
            http_client=stripe.RequestsClient(timeout=TIMEOUT_SECONDS),
            max_network_retries=0,
        )
    except (stripe.AuthenticationError, stripe.PermissionError) as error:
        if account and error.error and error.error.code == "account_invalid":
            raise Rejected(f"Stripe: the key has no access to the account {account}.") from None
        raise KeyFault(_KEY_REFUSED) from None
    except stripe.StripeError as error:
        is_refusal = isinstance(error, stripe.InvalidRequestError | stripe.CardError)
        if is_refusal and error.code not in ("idempotency_key_in_use", "lock_timeout", "rate_limit"):
            raise Rejected(f"Stripe: {error.user_message} ({error.code or error.http_status})") from None
        raise Unreachable(f"Stripe: {type(error).__name__} ({error.http_status or 'no answer'})") from None


def _scale(currency: str) -> Fraction:
    """Stripe's units in one of our minor units."""
    theirs = 0 if currency in _ZERO_DECIMAL else max(2, digits(currency))
    return Fraction(10**theirs, 10 ** digits(currency))


def _is_intent(payment: Payment) -> bool:
    return payment.reference.startswith("pi_")


def _payment_param(payment: Payment) -> dict[str, str]:
    return {"payment_intent" if _is_intent(payment) else "charge": payment.reference}


def _connect_params(charge: dict[str, Any], funding: str) -> dict[str, bool]:
    """Stripe refuses to reverse a transfer or a fee that the charge does not have."""
    params = {}
    if charge.get("transfer_data") and funding in (Shop.ConnectRefunds.MERCHANT, Shop.ConnectRefunds.BOTH):
        params["reverse_transfer"] = True
    if charge.get("application_fee_amount") and funding == Shop.ConnectRefunds.BOTH:
        params["refund_application_fee"] = True
    return params


def _check_currency(record: dict[str, Any], currency: str) -> None:
    """Stripe's amounts are in the charge's currency, whatever the order's is."""
    if (charged_in := record["currency"].upper()) != currency:
        raise Rejected(f"The order is in {currency}, but Stripe charged it in {charged_in}.")


def _transfer(refund: dict[str, Any], currency: str) -> Transfer:
    _check_currency(refund, currency)
    status = _STATUSES.get(refund["status"], Status.PENDING)
    cause = refund.get("failure_reason") or refund["status"]
    return Transfer(
        status=status,
        amount=math.ceil(refund["amount"] / _scale(currency)),
        reference=refund["id"],
        key=(refund.get("metadata") or {}).get(KEY_FIELD, ""),
        failure=f"Stripe: {cause}" if status == Status.FAILED else "",
    )
