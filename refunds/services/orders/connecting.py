"""Connecting a Shopify or WooCommerce shop."""

from datetime import timedelta
from urllib.parse import urlsplit

from django.contrib.auth.models import User
from django.db import transaction
from django.utils import timezone
from django_q.tasks import async_task

from refunds.gateways import Rejected, Unreachable
from refunds.lanes import Lane
from refunds.models import AuditEntry, Connection, Order, Policy, Shop, SkippedOrder
from refunds.models.sealing import seal
from refunds.rules.errors import Refused
from refunds.rules.order_data import read_order
from refunds.services.audit_log import log
from refunds.services.orders.syncing import webhook_url
from refunds.services.outbox.notices import clear_notice
from refunds.shops.base import ShopFacts
from refunds.shops.connected import connector_of

DAYS_OF_ORDERS = 60
"""As far back as Shopify shows them without a special permission."""


def connect(*, vendor: str, address: str, key_id: str, secret: str, by: User) -> list[str]:
    """Try the credentials, and keep them if they work. Returns advice. Raises Refused with the cause."""
    earlier = Connection.objects.filter(vendor=vendor, address=address).first()
    # A stored secret stays with its own address, or anyone who may edit that could have it sent elsewhere.
    since = timezone.now() - timedelta(days=DAYS_OF_ORDERS)
    connection = earlier or Connection(pk=1, vendor=vendor, address=address, changed_since=since)
    connection.key_id = key_id
    if secret:
        connection.sealed_secret = seal(secret)
    try:
        facts = connector_of(connection).check()
        if earlier is None and _would_mix_two_shops(connection):
            raise Refused(
                "Another shop's orders are here, and the two shops' customers could be taken for each other. "
                "Give this shop an installation of its own."
            )
    except (Rejected, Unreachable) as fault:
        raise Refused(str(fault)) from None
    _save(connection, facts, by, is_new=earlier is None)
    return [*advice_on(facts), *_subscribe(connection)]


def advice_on(facts: ShopFacts) -> list[str]:
    covered = set(Policy.objects.get(is_default=True).limits.values_list("currency", flat=True))
    if lacking := [currency for currency in facts.currencies if currency not in covered]:
        return [
            f"The default policy has no amounts for {', '.join(lacking)}, so those refunds wait for staff."
        ]
    return []


@transaction.atomic
def disconnect(*, by: User) -> None:
    """The orders stay. Their unpaid refunds wait until the shop is connected again."""
    log(action="shop.disconnected", subject=Shop.objects.get(), by=by)
    Connection.objects.all().delete()
    SkippedOrder.objects.all().delete()
    clear_notice(key="connection")


def _would_mix_two_shops(connection: Connection) -> bool:
    """A shop that has only moved to a new address still shows the orders that we have from it."""
    latest = Order.objects.exclude(shop_id="").order_by("-placed_at")[:3]
    was_connected = AuditEntry.objects.filter(action="shop.connected", details__address=connection.address)
    if not latest or was_connected.exists():
        return False
    for ours in latest:
        theirs = connector_of(connection, 5).order(ours.shop_id)
        if theirs and theirs.data and read_order(theirs.number, theirs.data).placed_at == ours.placed_at:
            return False
    return True


@transaction.atomic
def _save(connection: Connection, facts: ShopFacts, by: User, *, is_new: bool) -> None:
    shop = Shop.objects.select_for_update(no_key=True).get()
    connection.next_poll_at = timezone.now()
    connection.save(update_fields=None if is_new else ["key_id", "sealed_secret", "next_poll_at"])
    origins = [f"{site.scheme}://{site.netloc.lower()}" for site in map(urlsplit, facts.origins)]
    shop.origins = "\n".join(dict.fromkeys([*shop.origins.split(), *origins]))
    shop.reviews_everything |= is_new
    shop.save(update_fields=["origins", "reviews_everything"])
    log(action="shop.connected", subject=shop, by=by, vendor=connection.vendor, address=connection.address)
    async_task("refunds.tasks.poll_shop", cluster=Lane.ORDERS)


def _subscribe(connection: Connection) -> list[str]:
    try:
        connector_of(connection).subscribe(webhook_url(connection))
    except (Rejected, Unreachable) as fault:
        Connection.objects.update(has_webhooks=False)
        return [f"Webhooks could not be set up. They need an https MAKEGOOD_URL. {fault}"]
    Connection.objects.update(has_webhooks=True)
    return []
