"""The screens under a finger, and at the width of a phone."""

import re

import pytest
from playwright.sync_api import expect

from tests.journeys.steps import press, refunds, say
from tests.orders import COMPLAINT, order_data

PHONE = {"viewport": {"width": 375, "height": 700}, "is_mobile": True, "has_touch": True}
COUNT_LINES = """(node) => {
    const text = new Range();
    text.selectNodeContents(node);
    return text.getClientRects().length;
}"""
UNTIL_SHOWN = """async (node, atLeast) => {
    await new Promise((done) => setTimeout(done, atLeast));
    const deadline = Date.now() + 20_000;
    while (!node.offsetParent && Date.now() < deadline) await new Promise(requestAnimationFrame);
}"""
SPILLS = (
    "(nodes) => nodes.filter((node) => node.scrollWidth > node.clientWidth).map((node) => node.textContent)"
)


@pytest.fixture
def variables(mailbox):
    return {"EMAIL_URL": mailbox.url}


def test_a_double_tap_in_the_chat_does_one_thing(demo, customer):
    say(customer, "One sushi platter was cold in order 48190")
    accept = customer.get_by_role("button", name="Accept")
    accept.hover()
    mouse = customer.owner.page.mouse
    for _ in range(4):
        mouse.down()
        mouse.up()
        customer.owner.page.wait_for_timeout(150)
    expect(customer.get_by_role("button", name="Withdraw request")).to_be_visible()
    expect(customer.locator(".message.customer")).to_have_count(2)
    assert [status for _, status in refunds(demo)] == ["awaiting_approval"]


def test_a_double_tap_does_not_press_the_button_that_comes_up(demo, new_page, mailbox):
    site = new_page(f"{demo.address}/?customer=", **PHONE)
    chat = site.frame_locator("iframe")

    def tap_twice(name):
        button = chat.get_by_role("button", name=name, exact=True).first
        button.tap(trial=True)
        box = button.bounding_box()
        for pause in (200, 700):
            site.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
            site.wait_for_timeout(pause)

    site.get_by_role("button", name="Open the support chat").click()
    chat.get_by_label("Order number").fill("48213")
    chat.get_by_label("E-mail address").fill("customer@example.com")
    tap_twice("Send me a code")
    code = re.search(r"\d{6}", mailbox.wait_for("customer@example.com", "Your code"))[0]
    chat.get_by_label("Code").fill(code)
    press(chat, "Continue")
    expect(chat.locator(".message.agent").nth(1)).to_be_visible()
    tap_twice("Talk to a person")
    expect(chat.get_by_text("Passed to our team")).to_be_visible()
    expect(chat.locator(".message.customer")).to_have_count(2)
    tap_twice("End chat")
    expect(chat.locator("#rating")).to_be_visible()


def test_on_a_phone_back_closes_the_chat_and_no_page_overflows(demo, staff, new_page):
    site = new_page(demo.printed["Shop"], **PHONE)
    site.get_by_role("button", name="Open the support chat").click()
    say(site.frame_locator("iframe"), "Two sushi platters were missing, and get me a person")
    expect(site.frame_locator("iframe").locator(".receipt")).to_be_visible()
    site.go_back()
    expect(site.locator("iframe")).to_be_hidden()
    assert site.url == demo.printed["Shop"]

    lists = staff.locator("#nav-sidebar a[href^='/admin/']").evaluate_all(
        "links => links.map(link => link.href)"
    )
    staff.set_viewport_size(PHONE["viewport"])
    agent = f"{demo.address}/admin/refunds/agent/1"
    pages, too_wide = [*dict.fromkeys(lists), f"{agent}/publish/", f"{agent}/versions/"], []
    for address in pages:
        staff.goto(address)
        if staff.evaluate("document.documentElement.scrollWidth > innerWidth"):
            too_wide.append(address)
        if address in lists:
            links = staff.locator("#result_list tbody th a").evaluate_all(
                "links => links.map(link => link.href)"
            )
            pages += links[: 4 if "capability" in address else 1]
    assert (len(pages) > 30, too_wide) == (True, [])


@pytest.mark.parametrize("pause", [450, 600])
def test_a_double_tap_on_accept_rates_nothing(demo, new_page, pause):
    demo.api("PUT", "orders/7001", order_data(customer="c-7"))
    token = demo.api("POST", "conversations", {"customer": "c-7"})["token"]
    chat = new_page(f"{demo.address}/chat#{token}", **PHONE)
    say(chat, "What is your refund policy?")
    say(chat, "The raita was the wrong one")
    # Where the stars come up depends on the chat's length, so the second tap seeks them out.
    chat.get_by_role("button", name="Accept").tap()
    star = chat.locator(".stars input").nth(1)
    star.evaluate(UNTIL_SHOWN, pause)
    box = star.bounding_box()
    chat.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    expect(chat.locator(".receipt .tag.paid")).to_be_visible()
    expect(chat.locator(".stars :checked")).to_have_count(0)
    star.tap()
    expect(star).to_be_checked()


def test_on_a_phone_titles_headings_and_buttons_are_whole(demo, customer, staff):
    say(customer, COMPLAINT)
    expect(customer.locator(".receipt")).to_be_visible()
    staff.set_viewport_size(PHONE["viewport"])
    for path in ("", "desk/going-live", "refunds/agent/1/publish/", "refunds/order/1/change/"):
        staff.goto(f"{demo.address}/admin/{path}")
        title = staff.locator("#header-inner h1 .truncate").last
        assert (title.bounding_box()["width"] > 30, title.evaluate_all(SPILLS)) == (True, []), path
        assert staff.get_by_role("searchbox").bounding_box()["width"] > 120

    press(staff, "Make a chat link")
    assert staff.get_by_role("button", name="Copy").evaluate(COUNT_LINES) == 1

    staff.goto(f"{demo.address}/admin/refunds/policy/1/change/")
    staff.locator("[name=late_minutes]").fill("50")
    press(staff, "Save")
    expect(staff.get_by_text("would be decided otherwise")).to_be_visible()
    assert staff.locator("#live :is(form, th, td)").evaluate_all(SPILLS) == []


def test_a_closed_chat_takes_no_click_until_it_has_heard_that_it_is_open(customer):
    send = customer.locator("#composer .send")
    expect(send).to_have_css("pointer-events", "auto")
    customer.owner.page.evaluate("Makegood.close()")
    expect(send).to_have_css("pointer-events", "none")
    customer.owner.page.evaluate("Makegood.open()")
    expect(send).to_have_css("pointer-events", "auto")
