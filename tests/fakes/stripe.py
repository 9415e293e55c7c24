"""Stripe's refunds and disputes, as its documentation describes them."""

import json
import threading
from urllib.parse import parse_qsl, urlsplit

import stripe

from tests.fakes.http import FakeServer, Hangup


def error(status, code, kind="invalid_request_error"):
    return status, {
        "error": {"type": kind, "code": code, "message": code.replace("_", " ").capitalize() + "."}
    }


class FakeStripe(FakeServer):
    """`faults` are spent one for each refund request:

    "pending" and "declined" make a refund in that state; "lost" pays and hangs up; "500_after" pays and
    answers 500; "500" and "refused" pay nothing; "down" and "429" never reach the idempotency layer.
    """

    key, secret = "sk_test_fake", "whsec_fake"

    def __init__(self):
        self.charges, self.refunds, self.disputes, self.keys = {}, [], {}, {}
        self.faults, self.posts, self.page_size = [], [], 100
        self.is_down, self.may_write, self.details = False, True, {}
        self.hook = lambda moment: None
        self._lock = threading.Lock()

    @property
    def variables(self):
        return {
            "STRIPE_API_KEY": self.key,
            "STRIPE_API_BASE": self.address,
            "STRIPE_WEBHOOK_SECRET": self.secret,
        }

    def charge(self, reference, amount, currency="usd", **details):
        """`details` are Connect's: the `account` that holds it, `transfer_data`, `application_fee_amount`."""
        self.charges[reference], self.details[reference] = (amount, currency), details

    def paid_out(self, reference=None):
        return [refund["amount"] for refund in self.refunds_of(reference) if refund["status"] != "failed"]

    def refunds_of(self, reference):
        return [one for one in self.refunds if reference in (None, one["payment_intent"], one["charge"])]

    def add_refund(self, reference, amount, status="succeeded", metadata=None):
        """Called by a test, this is a refund made in the dashboard."""
        is_intent = reference.startswith("pi_")
        refund = {
            "id": f"re_{len(self.refunds) + 1}",
            "object": "refund",
            "amount": amount,
            "currency": self.charges[reference][1],
            "payment_intent": reference if is_intent else "pi_unknown",
            "charge": f"ch_of_{reference}" if is_intent else reference,
            "status": status,
            "metadata": metadata or {},
        }
        self.refunds.append(refund)
        return refund

    def webhook(self, kind, subject):
        body = json.dumps({"id": "evt_1", "object": "event", "type": kind, "data": {"object": subject}})
        headers = {"Stripe-Signature": stripe.WebhookSignature.generate_signature_header(body, self.secret)}
        return {
            "path": "/webhooks/stripe",
            "data": body,
            "content_type": "application/json",
            "headers": headers,
        }

    def respond(self, method, path, headers, body):
        if self.is_down:
            raise Hangup
        if headers["Authorization"] != f"Bearer {self.key}":
            return error(401, "invalid_api_key")
        url = urlsplit(path)
        params = dict(parse_qsl(url.query or body.decode()))
        if method == "POST" and not self.may_write:
            return error(403, "more_permissions_required")
        in_path = "".join(url.path.split("/")[3:])
        if (
            not (reference := in_path or params.get("payment_intent") or params.get("charge"))
            and method == "GET"
        ):
            return self._list(url.path, None, params)
        details = self.details.get(reference, {})
        if reference not in self.charges or details.get("account") != headers.get("Stripe-Account"):
            return error(404 if method == "GET" else 400, "resource_missing")
        if in_path:
            return 200, {"id": reference, "currency": self.charges[reference][1], **details}
        needs = {"reverse_transfer": "transfer_data", "refund_application_fee": "application_fee_amount"}
        if any(name in params and detail not in details for name, detail in needs.items()):
            return error(400, "parameter_invalid")
        if method == "GET":
            self.hook("list")
            return self._list(url.path, reference, params)
        self.hook("before")
        with self._lock:
            answer = self._post(headers["Idempotency-Key"], reference, params)
        self.hook("after")
        return answer

    def _list(self, path, reference, params):
        if path == "/v1/disputes":
            rows = [{"id": "du_1", "object": "dispute", "status": self.disputes.get(reference)}]
            rows = rows if reference in self.disputes else []
        else:
            rows = self.refunds_of(reference)[::-1]
        if after := params.get("starting_after"):
            rows = rows[[row["id"] for row in rows].index(after) + 1 :]
        page = rows[: self.page_size]
        return 200, {"object": "list", "url": path, "data": page, "has_more": len(rows) > len(page)}

    def _post(self, key, reference, params):
        self.posts.append((key, params))
        fault = self.faults.pop(0) if self.faults else None
        if fault == "down":
            raise Hangup
        if fault == "429":
            return error(429, "rate_limit")
        if key not in self.keys:
            self.keys[key] = (params, self._create(reference, params, fault))
        first_params, answer = self.keys[key]
        if fault == "lost":
            raise Hangup
        return answer if params == first_params else error(400, "idempotency_mismatch", "idempotency_error")

    def _create(self, reference, params, fault):
        charged, currency = self.charges[reference]
        left = charged - sum(self.paid_out(reference))
        amount = int(params.get("amount", left))
        if fault == "500":
            return error(500, "internal", "api_error")
        if fault == "refused":
            return error(400, "charge_not_refundable")
        if self.disputes.get(reference) not in (None, "won"):
            return error(400, "charge_disputed")
        if amount > left:
            return error(400, "amount_too_large" if left else "charge_already_refunded")
        if currency == "kwd" and amount % 10:
            return error(400, "parameter_invalid_integer")
        status = {"pending": "pending", "declined": "failed"}.get(fault, "succeeded")
        metadata = {name[9:-1]: value for name, value in params.items() if name.startswith("metadata[")}
        refund = self.add_refund(reference, amount, status, metadata)
        return error(500, "internal", "api_error") if fault == "500_after" else (200, dict(refund))
