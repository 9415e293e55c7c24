from importlib.resources import files

from django.conf import settings

from refunds.gateways import KeyFault
from refunds.models import Connection
from refunds.shops.base import Connector
from refunds.shops.shopify import Shopify
from refunds.shops.woocommerce import WooCommerce

SECONDS = 25
"""A task has 60 seconds, in which it may use a connector twice."""


def connector_of(connection: Connection, seconds: float = SECONDS) -> Connector:
    """A connector for one piece of work, which has this long in all."""
    is_shopify = connection.vendor == Connection.Vendor.SHOPIFY
    return Shopify(connection, seconds) if is_shopify else WooCommerce(connection, seconds)


def connector_named(vendor: str) -> Connector:
    if connection := Connection.objects.filter(vendor=vendor).first():
        return connector_of(connection)
    raise KeyFault(f"No {Connection.Vendor(vendor).label} shop is connected.")


def snippet_for(connection: Connection) -> str:
    """What goes into the shop's theme, to embed the chat and vouch for whoever is signed in."""
    text = (files(__package__) / "snippets" / f"{connection.vendor}.txt").read_text(encoding="utf-8")
    return text.replace("THE_ADDRESS", settings.ADDRESS).replace("THE_KEY", connection.key_for("theme"))
