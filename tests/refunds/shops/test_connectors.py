"""Both connectors over HTTP, against fakes."""

import re
import threading

import pytest
from django.utils import timezone

from refunds import tasks
from refunds.models import (
    Connection,
    Notice,
    Order,
    OrderLine,
    Payment,
    Payout,
    Refund,
    Shop,
    SkippedOrder,
    Ticket,
)
from refunds.rules.errors import AlreadyDecided, Refused
from refunds.services.money.approvals import retry
from refunds.services.money.payouts import mark_failed, mark_paid
from refunds.services.money.returns import receive_goods
from refunds.services.orders import syncing
from refunds.services.orders.batches import save_batch
from refunds.services.orders.connecting import connect, disconnect
from refunds.services.orders.saving import IncomingOrder
from refunds.services.people import guests
from tests.actors import Chat
from tests.fakes.http import Hangup
from tests.fakes.shopify import FakeShopify, bag
from tests.fakes.woocommerce import FakeWooCommerce
from tests.orders import claim, goods, line, order_data, put
from tests.processes import PATIENCE, Process, shared_database, wait_until

only_shopify = pytest.mark.parametrize("store", [FakeShopify], indirect=True)
only_woocommerce = pytest.mark.parametrize("store", [FakeWooCommerce], indirect=True)


@pytest.fixture
def join(store, retail, approver, worker):
    def join(**changes):
        fields = {name: getattr(store, name) for name in ("vendor", "address", "key_id", "secret")}
        advice = connect(**fields | changes, by=approver)
        Shop.objects.update(reviews_everything=False)
        worker.drain()
        return advice

    return join


@pytest.fixture
def order_id(store, join):
    order_id = store.add_order()
    join()
    return order_id


@pytest.fixture
def notify(store, client, worker):
    def notify(order_id, **options):
        body, headers = store.webhook(order_id, **options)
        status = client.post(
            f"/webhooks/{store.vendor}", body, "application/json", headers=headers
        ).status_code
        worker.drain()
        return status

    return notify


def item(name, units=1):
    return OrderLine.objects.get(name=name).reference, units


def claim_lamp(problem="quality", remedy="money"):
    return Chat("7").claim_and_accept(claim(problem, item("Desk lamp")), order="1001", remedy=remedy)


def statuses():
    return list(Payout.objects.values_list("status", flat=True))


def poll(worker):
    Connection.objects.update(next_poll_at=timezone.now())
    tasks.sweep()
    worker.drain()


# Connecting


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"secret": "wrong"}, "refuses"),
        ({"address": "/elsewhere"}, "address"),
        ({"may_write": False}, "scope|Read/Write"),
    ],
)
def test_what_is_wrong_is_named_and_nothing_is_kept(store, join, change, cause):
    if "may_write" in change:
        store.may_write, store.scopes, change = False, ["read_orders"], {}
    with pytest.raises(Refused, match=cause):
        join(**change | {"address": store.address + change.get("address", "")})
    assert not Connection.objects.exists()


def test_the_secret_is_stored_sealed_or_comes_from_a_variable(store, join, settings):
    store.currency = "EUR"
    settings.SECRETS = {store.vendor.upper(): store.secret}
    assert "no amounts for EUR" in join(secret="")[0]
    settings.SECRETS, subscribed = {}, len(store.webhooks)
    join()
    join(secret="")
    assert store.secret not in str(Connection.objects.values().get())
    assert len(store.webhooks) == subscribed > 0


# Orders


def test_an_order_arrives_with_what_was_paid_for_each_line(store, order_id):
    order = Order.objects.get()
    assert [(line.name, line.quantity, line.paid) for line in order.lines.all()] == [
        ("Desk lamp", 1, 2750),
        ("Mug", 2, 1980),
    ]
    assert (order.number, order.delivery_fee, order.total, order.is_in_transit) == ("1001", 550, 5280, True)
    assert (order.customer.reference, order.delivery["tracking_number"]) == ("7", "PX1")
    assert [(one.gateway, one.amount) for one in order.payments.all()] == [(store.vendor, 5280)]


def test_every_page_is_read_across_tasks_throttling_and_an_odd_order(store, join, worker, monkeypatch):
    for number in range(27):
        store.add_order(str(number))
    odd = store.orders[store.add_order("odd")]
    odd["presentmentCurrencyCode" if store.vendor == "shopify" else "currency"] = "XXX"
    monkeypatch.setattr(syncing, "_SECONDS_OF_A_POLL", 0.01)
    join()
    assert (Order.objects.count(), SkippedOrder.objects.get().number.strip("#")) == (27, "odd")
    store.refund_by_hand(store.add_order("new"), "1.00")
    store.throttled = 1
    for _ in range(2):
        poll(worker)
    assert (Order.objects.count(), Notice.objects.count()) == (28, 0)


def test_a_shop_that_is_down_is_one_notice_and_is_caught_up_with(store, order_id, worker):
    store.is_down = True
    poll(worker)
    store.refund_by_hand(order_id, "5.00")
    assert "could not be read" in Notice.objects.get().text
    store.is_down = False
    poll(worker)
    assert (Payment.objects.get().outside, Notice.objects.count()) == (500, 0)


def test_webhooks_that_are_forged_repeated_or_late(store, order_id, notify, client, worker):
    stale_body, headers = store.webhook(order_id)
    store.refund_by_hand(order_id, "9.90", line=1)
    assert (notify(order_id, secret="forged"), Payment.objects.get().outside) == (401, 0)
    assert [notify(order_id), notify(order_id)] == [200, 200]
    client.post(f"/webhooks/{store.vendor}", stale_body, "application/json", headers=headers)
    worker.drain()
    assert (Payment.objects.get().outside, OrderLine.objects.get(name="Mug").refunded) == (990, 1)
    assert [
        offer.amount for offer in Chat("7").claim(claim("quality", item("Mug", 2)), order="1001").offers
    ] == [990]


def test_a_guest_is_found_by_exactly_their_address(store, join, mailbox, worker):
    join()
    store.add_order("2001", customer=None, email="not.guest@example.com")
    store.add_order("2002", customer=None, email="guest@example.com")
    for number in ("2001", "2002"):
        guests.request_code(number=number, email="guest@example.com", caller="")
    worker.drain()
    assert (len(mailbox.letters), Order.objects.get().customer.reference) == (1, "guest@example.com")


@only_shopify
def test_shopifys_tips_long_orders_holds_and_cash(store, join):
    lines = [store.line(f"Item {n}", "1.00", 1, tax="0.10") for n in range(60)]
    lines += [
        store.line("Tip", "2.00", 1, requiresShipping=False),
        store.line("Gift", "5.00", 1, isGiftCard=True),
    ]
    paid = [
        store.transaction("SALE", "50.00", manualPaymentGateway=True),
        store.transaction("SALE", "9.00", status="PENDING"),
    ]
    paid.append(store.transaction("AUTHORIZATION", "22.00", totalUnsettledSet=bag("22.00")))
    store.add_order(lines=lines, taxesIncluded=True, totalTipReceivedSet=bag("2.0"), transactions=paid)
    join()
    order = Order.objects.get()
    assert (order.lines.count(), order.tip, order.total, order.lines.last().needs_review) == (
        61,
        200,
        7200,
        True,
    )
    assert [(one.gateway, one.status) for one in order.payments.all()] == [
        ("manual", "captured"),
        ("shopify", "authorized"),
    ]


@only_woocommerce
def test_woocommerces_fees_cash_and_first_ping(store, join, client):
    store.add_order("1", fee_lines=[store.line("Tip", "2.00"), store.line("Loyalty", "-4.73")], total="50.07")
    store.add_order("2", payment_method="cod")
    store.add_order("3", payment_method="cod", is_sent=False)
    join()
    tipped, collected, unpaid = Order.objects.order_by("number")
    assert ([line.paid for line in tipped.lines.all()], tipped.tip, tipped.total) == ([2475, 1782], 200, 5007)
    assert (collected.payments.get().gateway, unpaid.payments.count()) == ("manual", 0)
    assert (
        client.post("/webhooks/woocommerce", "webhook_id=1", "application/x-www-form-urlencoded").status_code
        == 200
    )


# Refunds


def test_a_refund_is_paid_with_its_lines_and_is_not_taken_for_the_shops_own(store, order_id, worker, notify):
    claim_lamp()
    worker.drain()
    notify(order_id)
    assert (statuses(), store.paid_out(), Payment.objects.get().outside) == (["paid"], ["27.50"], 0)
    (sent,), lamp = store.inputs, item("Desk lamp")[0]
    if store.vendor == "shopify":
        assert sent["refundLineItems"] == [
            {"lineItemId": f"gid://shopify/LineItem/{lamp}", "quantity": 1, "restockType": "NO_RESTOCK"}
        ]
    else:
        tax = [{"id": 1, "refund_total": "2.50"}]
        assert sent["line_items"] == [
            {"id": int(lamp), "quantity": 1, "refund_total": "25.00", "refund_tax": tax}
        ]
    assert (Ticket.objects.count(), OrderLine.objects.filter(refunded__gt=0).count()) == (0, 0)


def test_returned_goods_go_back_into_stock(store, order_id, worker, approver):
    receive_goods(refund_id=claim_lamp("return").pk, by=approver)
    worker.drain()
    (sent,) = store.inputs
    assert sent.get("api_restock") or sent["refundLineItems"][0]["restockType"] == "RETURN"


def test_a_refund_made_in_the_shop_a_moment_ago_is_not_paid_again(store, order_id, worker):
    claim_lamp()
    store.refund_by_hand(order_id, "27.50", line=0)
    worker.drain()
    assert (statuses(), store.paid_out()) == (["failed"], ["27.50"])


def test_a_cancellation_is_refunded_and_then_cancelled_there(store, join, worker):
    order_id = store.add_order(is_sent=False)
    join()
    Chat("7").claim_and_accept(claim("cancel"), order="1001")
    worker.drain()
    assert (store.paid_out(), store.is_cancelled(order_id)) == (["52.80"], True)
    assert (Order.objects.get().to_cancel_since, Ticket.objects.count()) == (None, 0)


def test_an_order_that_was_sent_meanwhile_is_neither_refunded_nor_cancelled(store, join, worker):
    order_id = store.add_order(is_sent=False)
    join()
    Chat("7").claim_and_accept(claim("cancel"), order="1001")
    sent = store.orders.pop(store.add_order())
    store.orders[order_id] |= {
        name: sent[name] for name in ("fulfillments", "status", "date_completed_gmt") if name in sent
    }
    worker.drain()
    assert (store.paid_out(), store.is_cancelled(order_id), statuses()) == ([], False, ["failed"])


def test_store_credit_is_issued_once_by_the_shop(store, order_id, worker):
    store.faults = ["lost"]
    claim_lamp(remedy="credit")
    for _ in range(2):
        worker.sweep_later()
    assert (statuses(), store.paid_out(), Payment.objects.get().outside) == (["paid"], [], 0)
    if store.vendor == "shopify":
        assert [
            sent["refundMethods"][0]["storeCreditRefund"]["amount"]["amount"] for sent in store.inputs
        ] == ["27.50"]
    else:
        assert [coupon["code"].upper() for coupon in store.coupons] == [
            Payout.objects.get().gateway_reference
        ]


def test_an_answer_that_is_lost_is_found_by_its_mark(store, order_id, worker):
    store.faults = ["lost"]
    claim_lamp()
    worker.drain()
    assert statuses() == ["unknown"]
    worker.sweep_later()
    assert (statuses(), store.paid_out(), len(store.inputs)) == (["paid"], ["27.50"], 1)


@only_shopify
@pytest.mark.parametrize("faults", [["down"], ["internal"], ["down", "busy", "busy"]])
def test_shopify_is_asked_again_under_the_same_key_and_a_new_token(store, order_id, worker, faults):
    store.faults = list(faults)
    claim_lamp()
    for _ in range(len(faults) + 1):
        store.tokens.clear()
        worker.sweep_later()
    assert (statuses(), store.paid_out()) == (["paid"], ["27.50"])


@only_shopify
@pytest.mark.parametrize(("faults", "looks"), [(["refused"], 1), (["down", "refused"], 3), (["declined"], 1)])
def test_shopifys_refusal_is_a_failure_that_can_be_retried(store, order_id, worker, approver, faults, looks):
    store.faults, refund, seen = list(faults), claim_lamp(), []
    for _ in range(looks):
        worker.sweep_later()
        seen += statuses()
    assert seen == ["unknown"] * (looks - 1) + ["failed"]
    retry(refund_id=refund.pk, by=approver)
    worker.drain()
    assert (statuses(), store.paid_out()) == (["void", "paid"], ["27.50"])


@only_shopify
@pytest.mark.parametrize(("ending", "status"), [("SUCCESS", "paid"), ("FAILURE", "failed")])
def test_a_pending_refund_is_not_paid_until_shopify_says_so(store, order_id, worker, notify, ending, status):
    store.faults = ["pending"]
    claim_lamp()
    worker.sweep_later()
    assert statuses() == ["pending"]
    store.orders[order_id]["transactions"][-1]["status"] = ending
    notify(order_id)
    assert statuses() == [status]


@only_woocommerce
@pytest.mark.parametrize("fault", ["down", "refused", "paid_and_500", "crashed"])
def test_woocommerces_unknown_outcome_goes_to_staff_and_never_to_a_second_try(
    store, order_id, worker, approver, fault
):
    store.faults, payout = [fault], claim_lamp().payouts.get()
    worker.drain()
    with pytest.raises(AlreadyDecided):
        mark_failed(payout_id=payout.pk, by=approver)
    for _ in range(6):
        worker.sweep_later()
    assert (statuses(), len(store.inputs)) == (["unknown"], int(fault != "down"))
    assert "may or may not have been paid" in Ticket.objects.get().summary
    if store.paid_out():
        mark_paid(payout_id=payout.pk, by=approver)
    else:
        mark_failed(payout_id=payout.pk, by=approver)
        store.orders[order_id]["refunds"].clear()
        retry(refund_id=payout.refund_id, by=approver)
        worker.drain()
    assert (Refund.objects.get().status, store.paid_out()) == ("paid", ["27.50"])


@only_woocommerce
def test_a_key_that_may_not_write_leaves_no_doubt(store, order_id, worker):
    store.may_write = False
    claim_lamp()
    worker.drain()
    assert (statuses(), Notice.objects.count()) == (["queued"], 1)
    store.may_write = True
    worker.sweep_later()
    assert (statuses(), store.paid_out()) == (["paid"], ["27.50"])


@pytest.mark.parametrize("moment", ["list", "before", "after"])
def test_a_worker_that_is_killed_around_each_call_pays_at_most_once(store, order_id, moment):
    reached, killed = threading.Event(), threading.Event()

    def stall(now):
        if now == moment and not reached.is_set():
            reached.set()
            killed.wait(PATIENCE)
            raise Hangup

    claim_lamp()
    store.hook, variables = stall, shared_database() | {"MAKEGOOD_PRIVATE_HOSTS": "127.0.0.1"}
    with Process("worker", **variables) as worker:
        assert reached.wait(PATIENCE), worker.output
        worker.kill()
    killed.set()
    Payout.objects.update(next_attempt_at=timezone.now())
    is_for_staff = (store.vendor, moment) == ("woocommerce", "before")
    with Process("worker", **variables):
        wait_until(lambda: statuses() == ["unknown" if is_for_staff else "paid"], "the payout")
    assert store.paid_out() == ([] if is_for_staff else ["27.50"])


def test_a_file_does_not_overwrite_a_connected_shops_order(order_id):
    (result,) = save_batch(copies=[IncomingOrder.of("1001", order_data())], from_file=True)
    assert "connected shop" in str(result)


# Orders that are not the usual kind


def to_review():
    return list(OrderLine.objects.filter(needs_review=True).values_list("name", flat=True))


@only_woocommerce
def test_a_coupon_is_not_made_in_another_currency(store, order_id, worker):
    store.currency = "JPY"
    claim_lamp(remedy="credit")
    worker.drain()
    assert (statuses(), store.coupons) == (["failed"], [])


@only_woocommerce
@pytest.mark.parametrize("change", [{"total": "12.80"}, {"status": "partial-shipped"}])
def test_an_order_that_does_not_say_what_was_paid_or_sent_is_reviewed(store, join, change):
    store.add_order(**change)
    join()
    assert to_review() == ["Desk lamp", "Mug"]


@only_woocommerce
def test_odd_fields_keep_no_order_out(store, join):
    store.add_order("1", email=None)
    store.add_order("2", meta_data=[{"key": "_wc_shipment_tracking_items", "value": ["PX1"]}])
    store.add_order("3", billing=None)
    join()
    assert (Order.objects.count(), SkippedOrder.objects.get().number) == (2, "3")


@only_shopify
@pytest.mark.parametrize(
    ("is_added", "is_removed", "reviewed", "refunded"),
    [
        (True, False, ["Desk lamp", "Mug", "Vase"], 0),
        (False, True, ["Desk lamp"], 0),
        (True, True, [], 1),
    ],
    ids=["added and unpaid", "removed and not refunded", "swapped"],
)
def test_an_edit_is_judged_by_the_money_that_moved(store, join, is_added, is_removed, reviewed, refunded):
    lines = store.orders[store.add_order()]["lines"]
    if is_added:
        lines.append(store.line("Vase", "27.50", 1))
    if is_removed:
        lines[0]["currentQuantity"] = 0
    join()
    assert (to_review(), OrderLine.objects.get(name="Desk lamp").refunded) == (reviewed, refunded)


@only_shopify
def test_change_from_cash_is_no_overcharge(store, join):
    cash = [
        store.transaction(*one, manualPaymentGateway=True) for one in (("SALE", "60"), ("CHANGE", "7.20"))
    ]
    store.add_order(transactions=cash)
    join()
    assert Payment.objects.get().amount == 5280


def test_goods_that_were_refunded_on_an_imported_copy_are_not_offered_again(store, join, approver):
    put("1001", customer="customer", **goods(lines=[line("Desk lamp", "28.00"), line("Mug", "9.00", 2)]))
    Payment.objects.update(gateway="manual")
    Chat("customer").claim_and_accept(claim("missing_item", item("Mug", 2)), order="1001")
    store.add_order(email="customer@example.com")
    join()
    assert Order.objects.get().customer.reference == "7"
    assert not Chat("7").claim(claim("missing_item", item("Mug", 2)), order="1001").offers


@only_woocommerce
def test_a_refunded_order_stays_current_when_its_customer_or_gateway_changes(store, order_id, notify, worker):
    claim_lamp()
    worker.drain()
    store.orders[order_id] |= {"customer_id": 8, "payment_method": "gone", "status": "delivered"}
    store.orders[order_id]["billing"]["email"] = "other@example.com"
    notify(order_id)
    order = Order.objects.get()
    assert (order.status, order.customer.reference) == ("delivered", "7")
    assert order.customer.email == "customer@example.com"


@only_woocommerce
def test_our_manual_payout_does_not_hide_the_shops_own_refund(store, join, notify, approver, worker):
    order_id = store.add_order(payment_method="bacs")
    join()
    claim_lamp()
    worker.drain()
    mark_paid(payout_id=Payout.objects.get().pk, reference="transfer", by=approver)
    store.refund_by_hand(order_id, "19.80")
    notify(order_id)
    assert Payment.objects.get().outside == 1980


@only_woocommerce
def test_a_manual_payout_that_is_recorded_in_the_shop_with_its_pages_mark_counts_once(
    store, join, notify, approver, worker, admin_client
):
    order_id = store.add_order(payment_method="bacs")
    join()
    claim_lamp()
    worker.drain()
    payout = Payout.objects.get()
    mark_paid(payout_id=payout.pk, reference="transfer", by=approver)
    page = admin_client.get(f"/admin/refunds/manualpayout/{payout.pk}/change/").text
    store.refund_by_hand(order_id, "19.80", reason=re.search("<code>(Makegood .*?)</code>", page)[1])
    notify(order_id)
    assert Payment.objects.get().outside == 0


def test_a_second_shop_is_refused_and_the_first_may_come_back(store, order_id, join, approver):
    disconnect(by=approver)
    with FakeWooCommerce() as other, pytest.raises(Refused, match="Another shop's orders"):
        join(**{name: getattr(other, name) for name in ("vendor", "address", "key_id", "secret")})
    join()
    assert Connection.objects.get().address == store.address
