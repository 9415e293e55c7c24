"""An owner's five steps, for Shopify and for WooCommerce, in the admin alone."""

import hmac
import re
import time

import pytest
from playwright.sync_api import expect

from tests.journeys.steps import barriers, press, refunds, say, visit
from tests.processes import wait_until


@pytest.fixture
def variables():
    return {"MAKEGOOD_PRIVATE_HOSTS": "127.0.0.1"}


def signed_in_page(snippet, customer):
    """What the theme makes of the snippet for this customer."""
    key, source = re.search(r"'([0-9a-f]{64})'", snippet)[1], re.search(r"http[^'\"]+/widget\.js", snippet)[0]
    signed = f"{customer}.{int(time.time()) + 1800}"
    token = f"{signed}.{hmac.new(key.encode(), signed.encode(), 'sha256').hexdigest()}"
    return f'<!doctype html><script src="{source}" data-jwt="{token}" defer></script>'


def test_a_shop_goes_live(store, demo, staff, new_page):
    order_id = store.add_order()
    store.add_order("1002", customer="8", email="other@example.com")

    visit(staff, "Connect a shop")
    press(staff, {"shopify": "Shopify", "woocommerce": "WooCommerce"}[store.vendor])
    staff.locator("[name=address]").fill(store.address)
    staff.locator("[name=key_id]").fill(store.key_id)
    for secret, answer in (("wrong", "refuses"), (store.secret, "may read and refund")):
        staff.locator("[name=secret]").fill(secret)
        press(staff, "Test")
        expect(staff.get_by_text(answer)).to_be_visible()
    assert store.secret not in staff.content()

    expect(staff.get_by_role("status")).to_contain_text(re.compile(r"Up to date.*2 orders", re.S))
    assert barriers(staff, ".desk") == []

    snippet, respond = staff.get_by_label("Snippet").input_value(), store.respond

    def theme(method, path, *request):
        is_page = path.startswith("/?customer=")
        return (200, signed_in_page(snippet, path[-1])) if is_page else respond(method, path, *request)

    def claim_a_mug(customer):
        site = new_page(f"{store.address}/?customer={customer}")
        site.get_by_role("button", name="Open the support chat").click()
        say(chat := site.frame_locator("iframe"), "One mug arrived broken")
        press(chat, "Accept")
        return chat

    store.respond = theme
    chat = claim_a_mug("7")
    expect(chat.locator(".receipt")).to_contain_text("Waiting for staff")

    visit(staff, "Approvals")
    press(staff, "Open the next case")
    press(staff, "Approve")
    expect(chat.locator(".receipt .tag").first).to_have_text("Paid")
    assert store.paid_out() == ["9.90"]

    visit(staff, "Connect a shop")
    with staff.expect_navigation():
        staff.get_by_role("switch").click()
    claim_a_mug("8")
    wait_until(lambda: store.paid_out() == ["9.90", "9.90"], "the second refund")

    store.refund_by_hand(order_id, "27.50", line=0)
    body, headers = store.webhook(order_id)
    assert staff.request.post(f"{demo.address}/webhooks/{store.vendor}", data=body, headers=headers).ok
    wait_until(lambda: demo.api("GET", "orders/1001")["lines"][0]["refunded"], "the webhook")
    say(chat, "The lamp is broken")
    expect(chat.get_by_text("already refunded that")).to_be_visible()
    assert refunds(demo) == [("9.90", "paid")] * 2
