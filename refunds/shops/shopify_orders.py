"""Reading an order of Shopify's API. Amounts are in the currency that the customer paid in."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from refunds.rules.money import Money, fraction_of, to_minor
from refunds.shops.base import key_in
from refunds.shops.meanings import is_tip, order_status

Node = dict[str, Any]

FAILED = ("FAILURE", "ERROR")
_SETTLED_FOR_THE_SHOP = ("WON", "PREVENTED")
_CANCELLED_BY = {"CUSTOMER": "customer", "INVENTORY": "shop", "STAFF": "shop", "OTHER": "shop"}


def minor(bag: Node | None, currency: str) -> int:
    return to_minor(bag["presentmentMoney"]["amount"], currency) if bag else 0


def short_id(node: Node) -> str:
    return str(node["id"]).rpartition("/")[2]


def captures(order: Node) -> list[Node]:
    return [
        one
        for one in order["transactions"]
        if one["kind"] in ("SALE", "CAPTURE") and one["status"] == "SUCCESS"
    ]


def is_disputed(order: Node) -> bool:
    return any(dispute["status"] not in _SETTLED_FOR_THE_SHOP for dispute in order["disputes"])


def taken_from(refund: Node, order: Node) -> Counter[str]:
    """What a refund that has not failed takes of each payment. Store credit counts against the first."""
    currency, known = order["presentmentCurrencyCode"], [one["id"] for one in captures(order)]
    taken: Counter[str] = Counter()
    for transaction in refund["transactions"]["nodes"] if known else ():
        if transaction["kind"] == "REFUND" and transaction["status"] not in FAILED:
            parent = (transaction["parentTransaction"] or {}).get("id", "")
            taken[parent if parent in known else known[0]] += minor(transaction["amountSet"], currency)
    if known and not refund["transactions"]["nodes"]:
        taken[known[0]] += minor(refund["totalRefundedSet"], currency)
    return +taken


def shipping(order: Node) -> tuple[int, int]:
    """What delivery cost as Shopify lists it, and the tax on top of that."""
    currency, lines = order["presentmentCurrencyCode"], order["shippingLines"]["nodes"]
    return sum(minor(line["discountedPriceSet"], currency) for line in lines), sum(
        _tax_on_top(line, order) for line in lines
    )


def read(order: Node) -> dict[str, Any]:
    currency, customer = order["presentmentCurrencyCode"], order["customer"] or {}

    def plain(amount: int) -> str:
        return Money(amount, currency).plain

    tip = minor(order["totalTipReceivedSet"], currency)
    goods = [
        line
        for line in order["lineItems"]["nodes"]
        if not (tip and not line["requiresShipping"] and is_tip(line["name"]))
    ]
    parcels = [one for one in order["fulfillments"] if one["status"] == "SUCCESS"]
    unsent = sum(line["unfulfilledQuantity"] for line in goods)
    has_come = bool(parcels) and all(
        one["deliveredAt"] or one["displayStatus"] == "DELIVERED" for one in parcels
    )
    status = order_status(
        cancelled=bool(order["cancelledAt"]),
        delivered=has_come,
        sent=len(parcels),
        ordered=len(parcels) + unsent,
    )
    email = (order["email"] or "").lower()
    other_fees = ("originalTotalDutiesSet", "originalTotalAdditionalFeesSet")
    fees = {
        "delivery_fee": sum(shipping(order)),
        "service_fee": sum(minor(order[name], currency) for name in other_fees),
        "tip": tip,
    }
    payments = list(_payments(order))
    charged = sum(to_minor(payment["amount"], currency) for payment in payments)
    shortfall = sum(_paid(line, order) for line in goods) + sum(fees.values()) - charged
    # A line that an edit took off the order explains a shortfall. One that an edit added may be unpaid.
    struck = sum(fraction_of(_paid(one, order), _gone(one, order)[1], one["quantity"]) for one in goods)
    is_underpaid = charged > 0 and shortfall - struck > len(goods)
    return {
        "customer": {
            "id": customer.get("legacyResourceId") or email or f"order {order['name']}",
            "email": email,
            "name": customer.get("displayName", "")[:250],
        },
        "status": status,
        "cancelled_by": _CANCELLED_BY.get(order["cancelReason"]),
        "currency": currency,
        "placed_at": order["createdAt"],
        **_journey(parcels, has_come),
        "lines": [
            _line(
                line, order, is_under_way=bool(parcels), is_all_paid=shortfall <= 0, is_underpaid=is_underpaid
            )
            for line in goods
        ],
        **{name: plain(amount) for name, amount in fees.items()},
        "payments": payments,
    }


def _journey(parcels: list[Node], has_come: bool) -> dict[str, Any]:
    if not parcels:
        return {}
    latest = max(parcels, key=lambda one: one["createdAt"])
    tracking: Node = next(iter(latest["trackingInfo"]), {})
    names = {"carrier": "company", "tracking_number": "number", "tracking_url": "url"}
    delivery = {ours: tracking.get(theirs) or "" for ours, theirs in names.items()}
    if not delivery["tracking_url"].startswith(("https://", "http://")):
        delivery["tracking_url"] = ""
    return {
        "shipped_at": latest["createdAt"],
        "delivered_at": max(filter(None, (one["deliveredAt"] for one in parcels)), default=None)
        if has_come
        else None,
        # A carrier's estimate moves, and is no promise of the shop's.
        "eta": latest["estimatedDeliveryAt"],
        "delivery": delivery,
    }


def _paid(line: Node, order: Node) -> int:
    currency = order["presentmentCurrencyCode"]
    discount = sum(minor(one["allocatedAmountSet"], currency) for one in line["discountAllocations"])
    return minor(line["originalTotalSet"], currency) - discount + _tax_on_top(line, order)


def _gone(line: Node, order: Node) -> tuple[int, int]:
    """The units that the shop took off the order: with a refund, and with no money moving."""
    # Cancelling takes every unit off the order, whether or not any money goes back.
    if order["cancelledAt"]:
        return 0, 0
    ours = refunded = 0
    for refund in order["refunds"]:
        items = refund["refundLineItems"]["nodes"]
        units = sum(one["quantity"] for one in items if one["lineItem"]["id"] == line["id"])
        if key_in(refund["note"]):
            ours += units
        elif taken_from(refund, order):
            refunded += units
    return refunded, max(0, line["quantity"] - line["currentQuantity"] - ours - refunded)


def _line(
    line: Node, order: Node, *, is_under_way: bool, is_all_paid: bool, is_underpaid: bool
) -> dict[str, Any]:
    currency, (refunded, struck) = order["presentmentCurrencyCode"], _gone(line, order)
    is_still_owed = is_all_paid and struck > 0
    # Apps keep their own data under names that start so, and themes hide those.
    options = [
        f"{one['key']}: {one['value']}"[:250]
        for one in line["customAttributes"]
        if not one["key"].startswith("_")
    ]
    return {
        "id": short_id(line),
        "name": line["name"][:250],
        "quantity": line["quantity"],
        "unit_price": Money(minor(line["originalUnitPriceSet"], currency), currency).plain,
        "paid": Money(_paid(line, order), currency).plain,
        "refunded": refunded if is_still_owed else refunded + struck,
        "unsent": line["unfulfilledQuantity"] if is_under_way else 0,
        "needs_review": line["isGiftCard"] or is_still_owed or is_underpaid,
        "options": options[:50],
    }


def _tax_on_top(line: Node, order: Node) -> int:
    taxes = () if order["taxesIncluded"] else line["taxLines"]
    return sum(minor(tax["priceSet"], order["presentmentCurrencyCode"]) for tax in taxes)


def _payments(order: Node) -> Iterator[dict[str, Any]]:
    currency = order["presentmentCurrencyCode"]
    # Only a manual payment needs this. Of the others, a statement tells what has gone back.
    outside = sum(
        (taken_from(one, order) for one in order["refunds"] if not key_in(one["note"])), Counter[str]()
    )
    given_back = (
        one for one in order["transactions"] if (one["kind"], one["status"]) == ("CHANGE", "SUCCESS")
    )
    change = sum(minor(one["amountSet"], currency) for one in given_back)
    for one in captures(order):
        amount = minor(one["amountSet"], currency)
        # For cash or a transfer, Shopify would only note a refund, and move no money.
        is_manual = one["manualPaymentGateway"]
        if is_manual and change < amount:
            amount, change = amount - change, 0
        yield {
            "reference": one["id"],
            "gateway": "manual" if is_manual else "shopify",
            "status": "disputed" if is_disputed(order) else "captured",
            "amount": Money(amount, currency).plain,
            "captured_at": one["processedAt"],
            "refunded": Money(min(amount, outside[one["id"]]), currency).plain if is_manual else None,
        }
    voided = {
        (one["parentTransaction"] or {}).get("id") for one in order["transactions"] if one["kind"] == "VOID"
    }
    for one in order["transactions"]:
        is_open = one["kind"] == "AUTHORIZATION" and one["status"] == "SUCCESS" and one["id"] not in voided
        if is_open and (held := minor(one["totalUnsettledSet"], currency)):
            yield {
                "reference": one["id"],
                "gateway": "shopify",
                "status": "authorized",
                "amount": Money(held, currency).plain,
            }
