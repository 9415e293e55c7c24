"""A WooCommerce shop. It has no idempotency keys, so each refund is marked as ours, and is sent only once."""

import json
from base64 import b64encode
from collections.abc import Mapping
from datetime import UTC, datetime
from functools import cached_property, partial
from typing import Any

from refunds.gateways import KeyFault, NotSent, Rejected, Statement, Transfer, Unreachable
from refunds.models import Connection, Payment, Payout, RefundLine
from refunds.rules.money import Money, share
from refunds.rules.terms import DELIVERY_FEE, SERVICE_FEE, TIP, Remedy, Rule
from refunds.shops import woocommerce_orders
from refunds.shops.base import ShopFacts, ShopOrder, check_signature, key_in, lines_carried_by, mark_of
from refunds.shops.http import Caller
from refunds.shops.meanings import is_tip
from refunds.shops.woocommerce_orders import Node, cost, minor

Status = Payout.Status

TOPICS = ("order.created", "order.updated")
_ORDERS_A_PAGE, _ORDERS_OF_A_CUSTOMER = 25, 20
_RESTOCKED = {Rule.RETURN, Rule.CANCEL}


class WooCommerce:
    def __init__(self, connection: Connection, seconds: float) -> None:
        self.connection, self.caller = connection, Caller("WooCommerce", seconds)

    def check(self) -> ShopFacts:
        self._call("GET", "orders", params={"per_page": 1})
        # An empty batch changes nothing, and only a key that may write can send it.
        self._call("POST", "orders/batch", json={})
        with self.caller.expecting_the_shop():
            return ShopFacts([self._currency()], [self.connection.address])

    def subscribe(self, url: str) -> None:
        present = {
            one["topic"]: one
            for one in self._call("GET", "webhooks", params={"per_page": 100})
            if one["delivery_url"] == url
        }
        for topic in TOPICS:
            # WooCommerce disables one that fails seven times in a row, so it is switched on again.
            fields = {"status": "active", "secret": self.connection.key_for("webhooks")}
            if topic in present:
                self._call("PUT", f"webhooks/{present[topic]['id']}", json=fields)
            else:
                self._call(
                    "POST",
                    "webhooks",
                    json=fields | {"name": "Makegood", "topic": topic, "delivery_url": url},
                )

    def order_in_webhook(self, body: bytes, headers: Mapping[str, str]) -> str:
        if body.startswith(b"webhook_id="):
            return ""  # Its first ping is not signed.
        check_signature(body, headers.get("X-WC-Webhook-Signature", ""), self.connection.key_for("webhooks"))
        return str(json.loads(body).get("id", ""))

    def changed_since(self, moment: datetime, page: str) -> tuple[list[ShopOrder], str]:
        # By id, since paging by the time of change would skip an order whenever another one changes.
        since = moment.astimezone(UTC).replace(tzinfo=None).isoformat(timespec="seconds")
        number = int(page or 1)
        orders = self._orders(
            modified_after=since, dates_are_gmt="true", per_page=_ORDERS_A_PAGE, page=number
        )
        return list(map(self._read, orders)), str(number + 1) if len(orders) == _ORDERS_A_PAGE else ""

    def order(self, shop_id: str) -> ShopOrder | None:
        try:
            return self._read(self._call("GET", f"orders/{int(shop_id)}"))
        except Rejected:
            return None

    def search(self, *, customer: str = "", number: str = "", email: str = "") -> list[ShopOrder]:
        if customer.isdecimal():
            found = self._orders(customer=customer, per_page=_ORDERS_OF_A_CUSTOMER)
            return [self._read(order) for order in found if str(order["customer_id"]) == customer]
        # There is no filter by address, and the search matches any part of one.
        address = (email or customer).lower()
        found = self._orders(search=address, per_page=100 if number else _ORDERS_OF_A_CUSTOMER)
        own = [order for order in found if (order["billing"]["email"] or "").lower() == address]
        return [self._read(order) for order in own if number.upper() in ("", order["number"].upper())]

    def cancel(self, shop_id: str) -> None:
        self._call("PUT", f"orders/{int(shop_id)}", json={"status": "cancelled"})

    def step(self, currency: str) -> int:
        return 1

    def statement(self, payment: Payment) -> Statement:
        return _statement(self._refunds(self._id_of(payment)), payment)

    def send(self, payout: Payout) -> Transfer:
        if payout.remedy == Remedy.CREDIT:
            return self._issue_coupon(payout)
        shop_id, lines = self._id_of(payout.payment), lines_carried_by(payout)
        try:
            order = self._call("GET", f"orders/{shop_id}")
        except Unreachable as error:
            raise (error if isinstance(error, NotSent) else NotSent(str(error))) from None
        if order["currency"] != payout.money.currency:
            raise Rejected(f"The refund is in {payout.money.currency}, and the order in {order['currency']}.")
        refund = {
            "amount": payout.money.plain,
            # Not in its meta, which WooCommerce saves only after the money has moved.
            "reason": mark_of(payout),
            "api_refund": True,
            "api_restock": any(line.rule in _RESTOCKED for line in lines),
            "line_items": _line_items(lines, order),
        }
        made = self._call("POST", f"orders/{shop_id}/refunds", json=refund)
        if not made.get("refunded_payment"):
            raise Unreachable("WooCommerce has noted the refund, and does not say that it was paid.")
        return Transfer(Status.PAID, payout.amount, str(made["id"]), str(payout.key))

    def _issue_coupon(self, payout: Payout) -> Transfer:
        """Its code follows from the payout, so a second try finds it taken and makes no second coupon."""
        if (currency := self._currency()) != payout.money.currency:
            raise Rejected(
                f"The credit is in {payout.money.currency}, and a coupon can only be in {currency}."
            )
        code = self.connection.key_for(f"coupon {payout.key}")[:12]
        email = payout.payment.order.customer.email
        coupon = {"code": code, "discount_type": "fixed_cart", "amount": payout.money.plain, "usage_limit": 1}
        coupon |= {"email_restrictions": [email] if email else [], "description": mark_of(payout)}
        try:
            self._call("POST", "coupons", json=coupon)
        except Rejected as refusal:
            if "coupon_code_already_exists" not in str(refusal):
                raise
        return Transfer(Status.PAID, payout.amount, code.upper(), str(payout.key))

    def _currency(self) -> str:
        return str(self._call("GET", "data/currencies/current")["code"])

    @cached_property
    def _refundable_methods(self) -> set[str]:
        return {
            one["id"] for one in self._call("GET", "payment_gateways") if "refunds" in one["method_supports"]
        }

    def _read(self, order: Node) -> ShopOrder:
        refunds = self._refunds(order["id"]) if order["refunds"] else []
        reader = partial(woocommerce_orders.read, order, refunds, self._refundable_methods)
        return ShopOrder.read(order["id"], order["number"], reader, partial(_statement, refunds))

    def _orders(self, **filters: object) -> list[Node]:
        return list(self._call("GET", "orders", params={"orderby": "id", "order": "desc", **filters}))

    def _refunds(self, shop_id: object) -> list[Node]:
        refunds: list[Node] = []
        while len(refunds) % 100 == 0:
            page = self._call(
                "GET", f"orders/{shop_id}/refunds", params={"per_page": 100, "page": len(refunds) // 100 + 1}
            )
            if not page:
                break
            refunds += page
        return refunds

    def _id_of(self, payment: Payment) -> str:
        if not payment.order.shop_id:
            raise Rejected("The order did not come from the connected shop.")
        return payment.order.shop_id

    def _call(self, method: str, path: str, **options: Any) -> Any:
        if not (secret := self.connection.secret):
            raise KeyFault(
                "WooCommerce's secret is missing, or was stored under another secret key. Give it again."
            )
        headers = {
            "Authorization": f"Basic {b64encode(f'{self.connection.key_id}:{secret}'.encode()).decode()}"
        }
        response = self.caller.request(
            method, f"{self.connection.address}/wp-json/wc/v3/{path}", headers=headers, **options
        )
        answer = self.caller.json_of(response)
        if response.is_success:
            return answer
        code, message = (
            (answer.get("code", ""), answer.get("message", "")) if isinstance(answer, dict) else ("", "")
        )
        if response.status_code in (401, 403):
            raise KeyFault(
                f"WooCommerce refuses the key, which needs Read/Write permissions and https. {message}"
            )
        if code == "rest_no_route":
            raise NotSent("WordPress answers at this address, but WooCommerce is not active there.")
        # It answers 500 both when the gateway refuses and when it fails after the money has moved.
        fault = Unreachable if response.status_code >= 500 else Rejected
        raise fault(f"WooCommerce: {message} ({code})")


def _statement(refunds: list[Node], payment: Payment) -> Statement:
    transfers = []
    for refund in refunds:
        key, amount = key_in(refund["reason"]), minor(refund["amount"], payment.order.currency)
        # One of ours that is not marked as paid is still being sent, or its request has crashed.
        if refund["refunded_payment"] or not key:
            transfers.append(Transfer(Status.PAID, amount, str(refund["id"]), key))
    return Statement(tuple(transfers))


def _line_items(lines: list[RefundLine], order: Node) -> list[dict[str, Any]]:
    """The refund's lines as WooCommerce books them: each without its tax, and that by rate."""
    currency, fees = (
        order["currency"],
        [fee for fee in order["fee_lines"] if cost(fee, order["currency"]) > 0],
    )
    parts = {f"line:{line['id']}": [line] for line in order["line_items"]} | {
        DELIVERY_FEE: order["shipping_lines"],
        TIP: [fee for fee in fees if is_tip(fee["name"] or "")],
        SERVICE_FEE: [fee for fee in fees if not is_tip(fee["name"] or "")],
    }
    items = []
    for part, nodes in parts.items():
        own = [line for line in lines if line.part == part]
        if not own or not nodes:
            continue
        units, costs = sum(line.booking.whole_units for line in own), [cost(node, currency) for node in nodes]
        for node, amount in zip(nodes, share(sum(line.amount for line in own), costs), strict=True):
            net, *taxes = share(amount, [minor(one["total"], currency) for one in (node, *node["taxes"])])
            by_rate = zip(node["taxes"], taxes, strict=True)
            items.append(
                {
                    "id": node["id"],
                    "quantity": min(units, node.get("quantity", 0)),
                    "refund_total": Money(net, currency).plain,
                    "refund_tax": [
                        {"id": rate["id"], "refund_total": Money(tax, currency).plain}
                        for rate, tax in by_rate
                    ],
                }
            )
    return items
