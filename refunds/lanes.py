"""The lanes of the task queue. Work that waits on one outside party has its own, and so holds up no other."""

from enum import StrEnum


class Lane(StrEnum):
    OWN = "makegood"
    """What needs nobody else, and any task that names no lane."""
    STRIPE = "stripe"
    SHOP = "shop"
    """Refunds and cancellations in a connected shop."""
    ORDERS = "orders"
    CODES = "codes"
    MAIL = "mail"
    WEBHOOKS = "webhooks"
    MAILBOX = "mailbox"


AT_ONCE = dict.fromkeys(Lane, 1) | {Lane.OWN: 2, Lane.STRIPE: 2}
"""How many tasks of each lane one worker runs at a time. It has a process for each of them."""


def lane_of_gateway(name: str) -> Lane:
    return {"stripe": Lane.STRIPE, "shopify": Lane.SHOP, "woocommerce": Lane.SHOP}.get(name, Lane.OWN)
