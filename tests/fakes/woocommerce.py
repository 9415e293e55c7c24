"""A WooCommerce shop, with the faults of the real one: no keys, loose filters, and 500 for a refusal."""

import hmac
import json
import re
from base64 import b64encode
from decimal import Decimal
from itertools import count
from urllib.parse import parse_qsl, urlsplit

from tests.fakes.http import FakeServer, Hangup
from tests.orders import ago


def gmt(**span):
    return ago(**span).replace(tzinfo=None).isoformat(timespec="seconds")


def error(status, code):
    return status, {"code": code, "message": "Das geht leider nicht.", "data": {"status": status}}


class FakeWooCommerce(FakeServer):
    """`faults` are spent one for each refund request: "lost" pays and hangs up; "down" hangs up first;
    "refused" answers 500; "paid_and_500" pays, deletes its record and answers 500; "crashed" leaves a record
    that is not paid.
    """

    vendor, key_id, secret = "woocommerce", "ck_fake", "cs_fake"

    def __init__(self):
        self.ids, self.orders, self.webhooks, self.coupons = count(101), {}, [], []
        self.may_write, self.currency = True, "USD"
        self.faults, self.inputs, self.moved, self.throttled, self.is_down = [], [], [], 0, False
        self.hook = lambda moment: None

    def add_order(
        self, number="1001", *, customer="7", email="customer@example.com", is_sent=True, **changes
    ):
        """A lamp at 25.00 after its discount, two mugs, and delivery, all with 10% tax on top: 52.80."""
        order_id = next(self.ids)
        tracking = {
            "tracking_provider": "Post",
            "tracking_number": "PX1",
            "date_shipped": int(ago(days=3).timestamp()),
        }
        self.orders[str(order_id)] = {
            "id": order_id,
            "number": number,
            "status": "completed" if is_sent else "processing",
            "currency": "USD",
            "total": "52.80",
            "customer_id": int(customer or 0),
            "billing": {"email": email, "first_name": "A", "last_name": "Customer"},
            "date_created_gmt": gmt(days=4),
            "date_paid_gmt": gmt(days=4),
            "date_modified_gmt": gmt(days=3),
            "date_completed_gmt": gmt(days=3) if is_sent else None,
            "payment_method": "stripe",
            "payment_method_title": "Card",
            "line_items": [
                self.line("Desk lamp", "25.00", "2.50", subtotal="28.00", quantity=1),
                self.line("Mug", "18.00", "1.80", subtotal="18.00", quantity=2),
            ],
            "shipping_lines": [self.line("Post", "5.00", "0.50")],
            "fee_lines": [],
            "meta_data": [{"key": "_wc_shipment_tracking_items", "value": [tracking]}] if is_sent else [],
            "refunds": [],
        } | changes
        return str(order_id)

    def line(self, name, total, tax="0", **changes):
        amounts = {"total": total, "total_tax": tax, "taxes": [{"id": 1, "total": tax}]}
        return {"id": next(self.ids), "name": name, "meta_data": [], **amounts, **changes}

    def refund_by_hand(self, order_id, amount, line=None, reason=""):
        order = self.orders[order_id]
        lines = [] if line is None else [{"id": order["line_items"][line]["id"], "quantity": 1}]
        refund = self._book(order, {"amount": amount, "reason": reason, "line_items": lines})
        refund["refunded_payment"] = True
        self.moved.append(amount)

    def paid_out(self):
        return self.moved

    def is_cancelled(self, order_id):
        return self.orders[order_id]["status"] in ("cancelled", "refunded")

    def webhook(self, order_id, secret=None):
        body = json.dumps(self.orders[order_id]).encode()
        signature = b64encode(hmac.digest((secret or self.webhooks[0]["secret"]).encode(), body, "sha256"))
        return body, {"X-WC-Webhook-Signature": signature.decode()}

    def respond(self, method, path, headers, body):
        url = urlsplit(path)
        if self.is_down:
            raise Hangup
        if not url.path.startswith("/wp-json/wc/v3/"):
            return 404, "<h1>Not found</h1>"
        if headers["Authorization"] != f"Basic {b64encode(f'{self.key_id}:{self.secret}'.encode()).decode()}":
            return error(401, "woocommerce_rest_cannot_view")
        if method != "GET" and not self.may_write:
            return error(401, "woocommerce_rest_authentication_error")
        if self.throttled:
            self.throttled -= 1
            return 429, "Too many requests"
        route, given = (
            f"{method} {url.path.removeprefix('/wp-json/wc/v3/')}",
            json.loads(body) if body else dict(parse_qsl(url.query)),
        )
        if found := re.fullmatch(r"(\w+) orders/(\d+)(/refunds)?", route):
            order = self.orders.get(found[2])
            return (
                self._on_order(found[1], order, found[3], given)
                if order
                else error(404, "woocommerce_rest_shop_order_invalid_id")
            )
        return self._elsewhere(route, given)

    def _elsewhere(self, route, given):
        match route:
            case "GET orders":
                return 200, self._page(self._matching(given), given)
            case "POST orders/batch":
                return 200, {}
            case "GET data/currencies/current":
                return 200, {"code": self.currency}
            case "GET payment_gateways":
                return 200, [
                    {"id": "stripe", "method_supports": ["products", "refunds"]},
                    {"id": "cod", "method_supports": ["products"]},
                ]
            case "GET webhooks":
                return 200, self.webhooks
            case "POST webhooks":
                self.webhooks.append(given | {"id": len(self.webhooks)})
                return 201, self.webhooks[-1]
            case "POST coupons":
                if any(coupon["code"] == given["code"] for coupon in self.coupons):
                    return error(400, "woocommerce_rest_coupon_code_already_exists")
                self.coupons.append(given)
                if self.faults and self.faults.pop(0) == "lost":
                    raise Hangup
                return 201, given
        if route.startswith("PUT webhooks/"):
            self.webhooks[int(route.rpartition("/")[2])] |= given
            return 200, given
        return error(404, "rest_no_route")

    def _matching(self, given):
        """Like WooCommerce, it ignores a filter that it does not know."""
        rows = [
            row for row in self.orders.values() if row["date_modified_gmt"] > given.get("modified_after", "")
        ]
        rows = [row for row in rows if given.get("customer") in (None, str(row["customer_id"]))]
        return [row for row in rows[::-1] if given.get("search", "") in str(row["billing"])]

    def _page(self, rows, given):
        size, page = int(given.get("per_page", 10)), int(given.get("page", 1))
        assert size <= 100
        return rows[(page - 1) * size : page * size]

    def _on_order(self, method, order, is_refunds, given):
        if method == "GET":
            self.hook("list")
            return 200, self._page(order["refunds"], given) if is_refunds else order
        if method == "PUT":
            return 200, order.update(given) or order
        self.hook("before")
        fault = self.faults.pop(0) if self.faults else None
        if fault == "down":
            raise Hangup
        self.inputs.append(given)
        left = Decimal(order["total"]) - sum(Decimal(one["amount"]) for one in order["refunds"])
        if fault == "refused" or Decimal(given["amount"]) > left:
            return error(500, "woocommerce_rest_cannot_create_order_refund")
        refund = self._book(order, given)
        if fault == "crashed":
            raise Hangup
        if given.get("api_refund", True):
            self.moved.append(given["amount"])
            refund["refunded_payment"] = True
        if fault == "paid_and_500":
            order["refunds"].remove(refund)
            return error(500, "woocommerce_rest_cannot_create_order_refund")
        if Decimal(given["amount"]) == left:
            order["status"] = "refunded"
        self.hook("after")
        if fault == "lost":
            raise Hangup
        return 201, refund

    def _book(self, order, given):
        lines = [
            {
                "quantity": -one["quantity"],
                "meta_data": [{"key": "_refunded_item_id", "value": str(one["id"])}],
            }
            for one in given["line_items"]
        ]
        refund = {
            "id": next(self.ids),
            "amount": given["amount"],
            "reason": given["reason"],
            "line_items": lines,
        }
        order["refunds"].append(refund | {"refunded_payment": False})
        order["date_modified_gmt"] = gmt()
        return order["refunds"][-1]
