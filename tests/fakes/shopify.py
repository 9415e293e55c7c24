"""A Shopify store. Each query is validated against Shopify's real schema, and then run on it."""

import hmac
import json
import re
import threading
from base64 import b64encode
from decimal import Decimal
from itertools import count
from urllib.parse import parse_qsl

from django.utils import timezone
from graphql import GraphQLError, graphql_sync
from graphql.execution.values import get_directive_values

from tests.fakes.http import FakeServer, Hangup
from tests.fakes.shopify_schema import schema
from tests.orders import ago


def bag(amount):
    # The shop's own currency is another, so that reading the wrong side shows.
    return {"presentmentMoney": {"amount": str(amount)}, "shopMoney": {"amount": "999.00"}}


def amount_of(node):
    return Decimal(node["amountSet"]["presentmentMoney"]["amount"])


def paged(rows):
    def resolve(info, first=None, after=None, **filters):
        if first is None or first > 250:
            raise GraphQLError("you must provide one of first or last")
        start = int(after or 0)
        page = {"hasNextPage": start + first < len(rows), "endCursor": str(start + first)}
        return {"nodes": rows[start : start + first], "pageInfo": page}

    return resolve


class FakeShopify(FakeServer):
    """`faults` are spent one for each refund request: "pending" and "declined" make a refund in that state;
    "lost" pays and hangs up; "internal" pays and answers an error; "down", "refused" and "busy" pay nothing.
    """

    vendor, key_id, secret = "shopify", "client", "shpss_fake"

    def __init__(self):
        self.schema, self.ids, self.lock = schema(), count(101), threading.Lock()
        self.orders, self.webhooks, self.tokens, self.keys = {}, [], [], {}
        self.scopes, self.currency = ["write_orders", "read_customers", "read_locations"], "USD"
        self.faults, self.inputs, self.throttled, self.is_down = [], [], 0, False
        self.hook = lambda moment: None

    def add_order(
        self, number="1001", *, customer="7", email="customer@example.com", is_sent=True, **changes
    ):
        """A lamp at 25.00 after its discount, two mugs, and delivery, all with 10% tax on top: 52.80."""
        order_id = str(next(self.ids))
        tracking = {"company": "Post", "number": "PX1", "url": "https://post.example/PX1"}
        parcel = {"status": "SUCCESS", "createdAt": ago(days=3).isoformat(), "trackingInfo": [tracking]}
        shipping = {"discountedPriceSet": bag("5.0"), "taxLines": [{"priceSet": bag("0.5")}]}
        self.orders[order_id] = {
            "id": f"gid://shopify/Order/{order_id}",
            "legacyResourceId": order_id,
            "name": f"#{number}",
            "email": email,
            "customer": customer and {"legacyResourceId": customer, "displayName": "A Customer"},
            "createdAt": ago(days=4).isoformat(),
            "updated": ago(days=3),
            "taxesIncluded": False,
            "presentmentCurrencyCode": "USD",
            "totalTipReceivedSet": bag("0.0"),
            "lines": [
                self.line("Desk lamp", "28.00", 1, discount="3.00", tax="2.50", is_sent=is_sent),
                self.line("Mug", "9.00", 2, tax="1.80", is_sent=is_sent),
            ],
            "shippingLines": paged([shipping]),
            "fulfillments": [parcel] if is_sent else [],
            "transactions": [self.transaction("SALE", "52.80")],
            "refunds": [],
            "disputes": [],
        } | changes
        return order_id

    def line(self, name, price, quantity, *, discount="0", tax="0", is_sent=True, **changes):
        return {
            "id": f"gid://shopify/LineItem/{next(self.ids)}",
            "name": name,
            "quantity": quantity,
            "currentQuantity": quantity,
            "unfulfilledQuantity": 0 if is_sent else quantity,
            "requiresShipping": True,
            "isGiftCard": False,
            "customAttributes": [],
            "originalUnitPriceSet": bag(price),
            "originalTotalSet": bag(Decimal(price) * quantity),
            "discountAllocations": [{"allocatedAmountSet": bag(discount)}],
            "taxLines": [{"priceSet": bag(tax)}],
        } | changes

    def transaction(self, kind, amount, **changes):
        fields = {"id": f"gid://shopify/OrderTransaction/{next(self.ids)}", "kind": kind, "status": "SUCCESS"}
        return (
            fields | {"gateway": "cards", "manualPaymentGateway": False, "amountSet": bag(amount)} | changes
        )

    def refund_by_hand(self, order_id, amount, line=None):
        order = self.orders[order_id]
        paid = {"parentId": order["transactions"][0]["id"], "amount": amount}
        lines = [] if line is None else [{"lineItemId": order["lines"][line]["id"], "quantity": 1}]
        self._book(order, {"transactions": [paid], "refundLineItems": lines}, "SUCCESS")

    def paid_out(self):
        moved = (
            one for order in self.orders.values() for one in order["transactions"] if one["kind"] == "REFUND"
        )
        return [str(amount_of(one)) for one in moved if one["status"] != "FAILURE"]

    def is_cancelled(self, order_id):
        return "cancelledAt" in self.orders[order_id]

    def webhook(self, order_id, secret=None):
        body = json.dumps({"id": 5, "order_id": int(order_id)}).encode()
        signature = b64encode(hmac.digest((secret or self.secret).encode(), body, "sha256")).decode()
        return body, {"X-Shopify-Hmac-SHA256": signature}

    def respond(self, method, path, headers, body):
        if self.is_down:
            raise Hangup
        if path == "/admin/oauth/access_token":
            form = dict(parse_qsl(body.decode()))
            if (form["client_id"], form["client_secret"]) != (self.key_id, self.secret):
                return 400, {"error": "invalid_client"}
            self.tokens.append(f"shpat_{next(self.ids)}")
            return 200, {"access_token": self.tokens[-1], "expires_in": 86399}
        if path != "/admin/api/2026-10/graphql.json":
            return 404, "Not found"
        if headers["X-Shopify-Access-Token"] not in self.tokens:
            return 401, {"errors": "Invalid API key or access token"}
        if self.throttled:
            self.throttled -= 1
            cost = {
                "requestedQueryCost": 20,
                "throttleStatus": {"currentlyAvailable": 10, "restoreRate": 100},
            }
            return 200, {
                "errors": [{"message": "Throttled", "extensions": {"code": "THROTTLED"}}],
                "extensions": {"cost": cost},
            }
        request = json.loads(body)
        result = graphql_sync(
            self.schema,
            request["query"],
            self._root(),
            variable_values=request["variables"],
            operation_name=request["operationName"],
        )
        for error in result.errors or ():
            if isinstance(error.original_error, Hangup):
                raise Hangup
        return 200, result.formatted

    def _root(self):
        shop = {
            "currencyCode": self.currency,
            "enabledPresentmentCurrencies": [],
            "primaryDomain": {"url": "https://shop.example"},
        }
        return {
            "shop": shop,
            "currentAppInstallation": {"accessScopes": [{"handle": scope} for scope in self.scopes]},
            "order": self._order,
            "orders": self._orders,
            "webhookSubscriptions": paged(self.webhooks),
            "webhookSubscriptionCreate": self._subscribe,
            "refundCreate": self._refund,
            "orderCancel": self._cancel,
        }

    def _order(self, info, id):
        self.hook("list")
        if (order := self.orders.get(id.rpartition("/")[2])) is None:
            return None

        def suggest(info, refundLineItems, **more):
            place = {"id": "gid://shopify/Location/1"}
            return {
                "refundLineItems": [
                    {"lineItem": {"id": one["lineItemId"]}, "location": place} for one in refundLineItems
                ]
            }

        return order | {"lineItems": paged(order["lines"]), "suggestedRefund": suggest}

    def _orders(self, info, query, **paging):
        rows = list(self.orders.values())[::-1]
        for field, value in re.findall(r'(\w+):(?:>=)?("(?:[^"\\]|\\.)*"|\S+)', query):
            value = value.strip('"')
            tests = {
                "updated_at": lambda row, value=value: row["updated"].isoformat() >= value,
                "email": lambda row, value=value: row["email"] == value,
                "name": lambda row, value=value: value in row["name"],
                "customer_id": lambda row, value=value: (
                    (row["customer"] or {}).get("legacyResourceId") == value
                ),
            }
            # Like Shopify, it ignores a filter that it does not know.
            rows = list(filter(tests.get(field, bool), rows))
        return paged(rows)(info, **paging)

    def _subscribe(self, info, topic, webhookSubscription):
        self.webhooks.append({"topic": topic, **webhookSubscription})
        return {"userErrors": []}

    def _cancel(self, info, orderId, refundMethod, **options):
        order = self.orders[orderId.rpartition("/")[2]]
        assert refundMethod == {"originalPaymentMethodsRefund": False}
        if order["fulfillments"]:
            return {
                "orderCancelUserErrors": [
                    {"message": "Cannot cancel an order that has outstanding fulfillments"}
                ]
            }
        order |= {"cancelledAt": timezone.now().isoformat(), "cancelReason": "CUSTOMER"}
        for line in order["lines"]:
            line |= {"currentQuantity": 0, "unfulfilledQuantity": 0}
        return {"orderCancelUserErrors": []}

    def _refund(self, info, input):
        directive = get_directive_values(
            self.schema.get_directive("idempotent"), info.field_nodes[0], info.variable_values
        )
        if not directive:
            raise GraphQLError("The @idempotent directive is required")
        self.hook("before")
        with self.lock:
            fault = self.faults.pop(0) if self.faults else None
            if fault == "down":
                raise Hangup
            if fault == "busy":
                return {
                    "userErrors": [{"message": "This request is currently in progress, please try again."}]
                }
            if directive["key"] not in self.keys:
                self.inputs.append(input)
                self.keys[directive["key"]] = self._create(input, fault)
        self.hook("after")
        if fault == "lost":
            raise Hangup
        if fault == "internal":
            raise GraphQLError("Internal error", extensions={"code": "INTERNAL_SERVER_ERROR"})
        return self.keys[directive["key"]]

    def _create(self, input, fault):
        order = self.orders[input["orderId"].rpartition("/")[2]]
        left = sum(
            amount_of(one) * (-1 if one["kind"] == "REFUND" else 1)
            for one in order["transactions"]
            if one["status"] != "FAILURE"
        )
        units = {line["id"]: line["currentQuantity"] for line in order["lines"]}
        lines = input["refundLineItems"]
        is_too_much = sum(Decimal(one["amount"]) for one in input.get("transactions", ())) > left
        is_too_many = any(one["quantity"] > units[one["lineItemId"]] for one in lines)
        lacks_place = any(one["restockType"] != "NO_RESTOCK" and "locationId" not in one for one in lines)
        if fault == "refused" or is_too_much or is_too_many or lacks_place or input.get("allowOverRefunding"):
            return {"userErrors": [{"message": "This cannot be refunded."}]}
        return {
            "refund": self._book(
                order, input, {"pending": "PENDING", "declined": "FAILURE"}.get(fault, "SUCCESS")
            ),
            "userErrors": [],
        }

    def _book(self, order, input, status):
        moved = [
            self.transaction(
                "REFUND", one["amount"], status=status, parentTransaction={"id": one["parentId"]}
            )
            for one in input.get("transactions", ())
        ]
        for one in input["refundLineItems"]:
            line = next(line for line in order["lines"] if line["id"] == one["lineItemId"])
            line["currentQuantity"] -= one["quantity"]
            line["unfulfilledQuantity"] = min(line["unfulfilledQuantity"], line["currentQuantity"])
        lines = [
            {"quantity": one["quantity"], "lineItem": {"id": one["lineItemId"]}}
            for one in input["refundLineItems"]
        ]
        refund = {
            "id": f"gid://shopify/Refund/{next(self.ids)}",
            "note": input.get("note"),
            "totalRefundedSet": bag("0"),
        }
        order["refunds"].append(refund | {"refundLineItems": paged(lines), "transactions": paged(moved)})
        order["transactions"] += moved
        order["updated"] = timezone.now()
        return order["refunds"][-1]
