"""A small shop that embeds the widget, answers for its orders, and takes the webhooks.

    pip install pyjwt standardwebhooks
    python shop.py http://127.0.0.1:8000 9000

It needs the same MAKEGOOD_SECRET_WIDGET and MAKEGOOD_SECRET_SHOP as Makegood.
"""

import json
import os
import sys
from datetime import UTC, datetime, timedelta
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any

import jwt
from standardwebhooks import Webhook, WebhookVerificationError

CUSTOMER = {"id": "42", "name": "Example Customer", "email": "customer@example.com"}
ORDERS: dict[str, dict[str, Any]] = {
    number: {
        "number": number,
        "customer": CUSTOMER,
        "status": "placed",
        "currency": "USD",
        "placed_at": datetime.now(UTC).isoformat(),
        "lines": [{"id": "1", "name": item, "quantity": 1, "unit_price": price}],
        "payments": [
            {"reference": f"pay_{number}", "gateway": "manual", "status": "captured", "amount": price}
        ],
    }
    for number, item, price in [("A-1001", "Teapot", "24.00"), ("A-1002", "Mug", "9.00")]
}
events: dict[str, str] = {}


class Shop(BaseHTTPRequestHandler):
    def do_GET(self) -> None:
        # A real shop would take the customer from its own session.
        claims = {"sub": CUSTOMER["id"], "exp": datetime.now(UTC) + timedelta(minutes=10)}
        token = jwt.encode(claims, os.environ["MAKEGOOD_SECRET_WIDGET"])
        orders = "".join(
            f'<form method="post" action="/ship/{number}">{number}: {order["status"]} <button>Ship</button>'
            "</form>"
            for number, order in ORDERS.items()
        )
        widget = f'<script src="{sys.argv[1]}/widget.js" data-jwt="{token}" defer></script>'
        self.answer(200, f"<!doctype html><title>Shop</title>{widget}{orders}<p>{', '.join(events.values())}")

    def do_POST(self) -> None:
        if (number := self.path.removeprefix("/ship/")) in ORDERS:
            ORDERS[number]["status"] = "on_the_way"
            return self.do_GET()
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        try:
            message = Webhook(os.environ["MAKEGOOD_SECRET_SHOP"]).verify(body, dict(self.headers))
        except WebhookVerificationError:
            return self.answer(401, "")
        data = message["data"]
        if message["type"] == "orders.requested":
            own = [
                order
                for order in ORDERS.values()
                if data.get("customer") == order["customer"]["id"]
                or (data.get("order"), data.get("email")) == (order["number"], order["customer"]["email"])
            ]
            return self.answer(200, json.dumps({"orders": own}))
        # A webhook can come twice, always with the same id.
        events[self.headers["webhook-id"]] = message["type"]
        if message["type"] == "order.cancelled" and data["order"] in ORDERS:
            ORDERS[data["order"]] |= {"status": "cancelled", "cancelled_by": "customer"}
        return self.answer(200, "")

    def answer(self, status: int, text: str) -> None:
        self.send_response(status)
        self.send_header("Content-Type", "application/json" if text.startswith("{") else "text/html")
        self.end_headers()
        self.wfile.write(text.encode())


if __name__ == "__main__":
    with ThreadingHTTPServer(("127.0.0.1", int(sys.argv[2])), Shop) as server:
        print(f"http://127.0.0.1:{server.server_port}", flush=True)
        server.serve_forever()
