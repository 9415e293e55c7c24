"""A Shopify store. A refund is safe to send again, since it has an idempotency key and is marked as ours."""

import json
from collections.abc import Mapping
from dataclasses import replace
from datetime import datetime
from functools import partial
from typing import Any

from refunds.gateways import KeyFault, Rejected, Statement, Transfer, Unreachable
from refunds.models import Connection, Payment, Payout, RefundLine
from refunds.rules.money import Money, fraction_of
from refunds.rules.terms import CANCELLING_RULES, DELIVERY_FEE, Remedy, Rule
from refunds.shops import shopify_orders
from refunds.shops.base import ShopFacts, ShopOrder, check_signature, key_in, lines_carried_by, mark_of
from refunds.shops.shopify_api import ShopifyApi
from refunds.shops.shopify_orders import FAILED, Node, is_disputed, shipping, short_id, taken_from

Status = Payout.Status

SCOPES = ("write_orders", "read_customers", "read_locations")
TOPICS = ("ORDERS_UPDATED", "ORDERS_CANCELLED", "REFUNDS_CREATE", "ORDER_TRANSACTIONS_CREATE")
_ORDERS_A_PAGE, _ORDERS_OF_A_CUSTOMER = 10, 5


class Shopify:
    def __init__(self, connection: Connection, seconds: float) -> None:
        self.connection, self.api = connection, ShopifyApi(connection, seconds)

    def check(self) -> ShopFacts:
        with self.api.caller.expecting_the_shop():
            data = self.api.ask("Shop")
            granted = {scope["handle"] for scope in data["currentAppInstallation"]["accessScopes"]}
        # A scope to write includes reading, and Shopify may then not list that.
        granted |= {scope.replace("write_", "read_") for scope in granted}
        if lacking := [scope for scope in SCOPES if scope not in granted]:
            raise KeyFault(
                f"The app lacks the scope {' and '.join(lacking)}. Add it, and release the app again."
            )
        shop = data["shop"]
        currencies = list(dict.fromkeys([shop["currencyCode"], *shop["enabledPresentmentCurrencies"]]))
        return ShopFacts(currencies, [shop["primaryDomain"]["url"], self.connection.address])

    def subscribe(self, url: str) -> None:
        if not self.connection.key_id:
            raise Rejected("Shopify signs them with the app's secret, and only its token was given.")
        present = {
            node["topic"] for node in self.api.ask("Webhooks", uri=url)["webhookSubscriptions"]["nodes"]
        }
        for topic in TOPICS:
            if topic not in present:
                self.api.change("Subscribe", topic=topic, uri=url)

    def order_in_webhook(self, body: bytes, headers: Mapping[str, str]) -> str:
        check_signature(body, headers.get("X-Shopify-Hmac-SHA256", ""), self.connection.secret)
        subject = json.loads(body)
        return str(subject.get("order_id") or subject.get("id") or "")

    def changed_since(self, moment: datetime, page: str) -> tuple[list[ShopOrder], str]:
        return self._orders(
            f"updated_at:>={_quoted(moment.isoformat(timespec='seconds'))}", _ORDERS_A_PAGE, page
        )

    def order(self, shop_id: str) -> ShopOrder | None:
        if (node := self._fetch(shop_id)) is None:
            return None
        return ShopOrder.read(
            shop_id, node["name"], partial(shopify_orders.read, node), partial(_statement, node)
        )

    def search(self, *, customer: str = "", number: str = "", email: str = "") -> list[ShopOrder]:
        if customer.isdecimal():
            query = f"customer_id:{customer}"
        else:
            query = f"email:{_quoted(email or customer)}" + (f" name:{_quoted(number)}" if number else "")
        return self._orders(query, _ORDERS_OF_A_CUSTOMER)[0]

    def cancel(self, shop_id: str) -> None:
        self.api.change("Cancel", id=_order_gid(shop_id))

    def step(self, currency: str) -> int:
        return 1

    def statement(self, payment: Payment) -> Statement:
        return _statement(self._order_of(payment), payment)

    def send(self, payout: Payout) -> Transfer:
        refund = self._refund_for(payout, self._order_of(payout.payment))
        try:
            return _transfer(
                self.api.change("CreateRefund", input=refund, key=str(payout.key))["refund"], payout
            )
        except Rejected as refusal:
            # After a try with no answer, the refusal may be due to that very try. Only if it is repeated,
            # with a listing in between that lacks the refund, is it known to be a refusal.
            is_confirmed = payout.failure == str(refusal) and "in progress" not in str(refusal)
            if payout.attempts > 1 and not is_confirmed:
                raise Unreachable(str(refusal)) from None
            raise

    def _refund_for(self, payout: Payout, order: Node) -> dict[str, Any]:
        order_id, money = _order_gid(order["legacyResourceId"]), payout.money
        if order["presentmentCurrencyCode"] != money.currency:
            raise Rejected(
                f"The refund is in {money.currency}, and the order in {order['presentmentCurrencyCode']}."
            )
        lines = lines_carried_by(payout)
        refund = {"orderId": order_id, "currency": money.currency, "note": mark_of(payout), "notify": False}
        refund["refundLineItems"] = self._line_items(lines, order)
        listed, tax = shipping(order)
        if listed and (fee := sum(line.amount for line in lines if line.part == DELIVERY_FEE)):
            refund["shipping"] = {
                "amount": Money(fraction_of(listed, fee, listed + tax), money.currency).plain
            }
        if payout.remedy == Remedy.CREDIT:
            credit = {"amount": {"amount": money.plain, "currencyCode": money.currency}}
            return refund | {"refundMethods": [{"storeCreditRefund": credit}]}
        parent = next((one for one in order["transactions"] if one["id"] == payout.payment.reference), None)
        if parent is None:
            raise Rejected("The order no longer has this payment in Shopify.")
        source = {"orderId": order_id, "parentId": parent["id"], "gateway": parent["gateway"]}
        return refund | {"transactions": [source | {"amount": money.plain, "kind": "REFUND"}]}

    def _line_items(self, lines: list[RefundLine], order: Node) -> list[dict[str, Any]]:
        """The whole units. A share of an item has no units in Shopify, and goes as an amount alone."""
        items = []
        for node in order["lineItems"]["nodes"]:
            own = [line for line in lines if line.part == f"line:{short_id(node)}"]
            # A refund that failed has taken its units off the order all the same.
            if units := min(sum(line.booking.whole_units for line in own), node["currentQuantity"]):
                items.append(
                    {"lineItemId": node["id"], "quantity": units, "restockType": _restocking(own, node)}
                )
        if restocked := [item for item in items if item["restockType"] != "NO_RESTOCK"]:
            answer = self.api.ask("Restocking", id=_order_gid(order["legacyResourceId"]), lines=restocked)
            suggested = answer["order"]["suggestedRefund"]["refundLineItems"]
            places = {one["lineItem"]["id"]: one["location"]["id"] for one in suggested if one["location"]}
            for item in restocked:
                place = places.get(item["lineItemId"])
                item |= {"locationId": place} if place else {"restockType": "NO_RESTOCK"}
        return items

    def _orders(self, query: str, most: int, page: str = "") -> tuple[list[ShopOrder], str]:
        found = self.api.ask("Orders", query=query, first=most, after=page or None)["orders"]
        orders = [self.order(node["legacyResourceId"]) for node in found["nodes"]]
        return list(filter(None, orders)), found["pageInfo"]["endCursor"] if found["pageInfo"][
            "hasNextPage"
        ] else ""

    def _fetch(self, shop_id: str) -> Node | None:
        order: Node | None = self.api.ask("Order", id=_order_gid(shop_id))["order"]
        while order and (lines := order["lineItems"])["pageInfo"]["hasNextPage"]:
            more = self.api.ask("MoreLines", id=_order_gid(shop_id), after=lines["pageInfo"]["endCursor"])
            order["lineItems"] = more["order"]["lineItems"]
            order["lineItems"]["nodes"][:0] = lines["nodes"]
        return order

    def _order_of(self, payment: Payment) -> Node:
        if not payment.order.shop_id or (order := self._fetch(payment.order.shop_id)) is None:
            raise Rejected("Shopify does not show the order. Beyond 60 days, the app needs read_all_orders.")
        return order


def _restocking(lines: list[RefundLine], node: Node) -> str:
    if any(line.rule == Rule.RETURN for line in lines):
        return "RETURN"
    is_never_sent = node["unfulfilledQuantity"] >= node["currentQuantity"]
    return (
        "CANCEL" if is_never_sent and any(line.rule in CANCELLING_RULES for line in lines) else "NO_RESTOCK"
    )


def _statement(order: Node, payment: Payment) -> Statement:
    own, transfers = {str(payout.key): payout for payout in payment.payouts.all()}, []
    of_the_order = {
        str(key)
        for key in Payout.objects.filter(payment__order=payment.order_id).values_list("key", flat=True)
    }
    for refund in order["refunds"]:
        key = key_in(refund["note"])
        if key in own:
            transfers.append(_transfer(refund, own[key]))
        # A mark that is not in our books is another installation's, or from before a restore.
        elif key not in of_the_order and (amount := taken_from(refund, order)[payment.reference]):
            transfers.append(Transfer(Status.PAID, amount, refund["id"]))
    return Statement(tuple(transfers), disputed=is_disputed(order))


def _transfer(refund: Node, payout: Payout) -> Transfer:
    """A refund is no proof of payment. Its transactions are."""
    transactions = refund["transactions"]["nodes"]
    # The reference of a credit is shown to the customer, to whom Shopify's id means nothing.
    reference = refund["id"] if payout.remedy == Remedy.MONEY else ""
    paid = Transfer(Status.PAID, payout.amount, reference, str(payout.key))
    if failed := next((one for one in transactions if one["status"] in FAILED), None):
        return replace(
            paid, status=Status.FAILED, failure=f"Shopify: {failed['errorCode'] or failed['status']}"
        )
    if not transactions and payout.remedy == Remedy.MONEY:
        return replace(paid, status=Status.FAILED, failure="Shopify noted the refund, and moved no money.")
    return (
        paid
        if all(one["status"] == "SUCCESS" for one in transactions)
        else replace(paid, status=Status.PENDING)
    )


def _order_gid(shop_id: str) -> str:
    return f"gid://shopify/Order/{shop_id}"


def _quoted(text: str) -> str:
    """A value in Shopify's search syntax."""
    return '"{}"'.format(text.replace("\\", "\\\\").replace('"', '\\"'))
