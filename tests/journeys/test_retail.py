"""The demo's retail shop, in a real browser."""

import re

import pytest
from playwright.sync_api import expect

from tests.journeys.steps import barriers, press, refunds, say, visit
from tests.processes import wait_until


@pytest.fixture
def variables(mailbox):
    return {"EMAIL_URL": mailbox.url}


@pytest.fixture
def site(demo, new_page):
    page = new_page(demo.printed["Shop"])
    page.get_by_role("link", name="Retail Customer").click()
    return page


def test_tracking_a_return_a_replacement_and_a_withdrawal(demo, site, staff, mailbox):
    chat = site.frame_locator("iframe")
    say(chat, "Where is my order?")
    expect(chat.locator(".message").last).to_contain_text("Not sent yet: 1 × Bookshelf")
    expect(chat.get_by_role("link", name="tracking.example.com")).to_have_attribute(
        "href", re.compile("EX204817365IE$")
    )

    say(chat, "I want to return one of the two cushions")
    press(chat, "Refund")
    expect(chat.locator(".receipt")).to_contain_text("1 Example Street")
    reference = re.search(r"RMA-\d+", mailbox.wait_for("retail@example.com", "1 Example Street"))[0]
    visit(staff, "Refunds")
    staff.locator("#searchbar").fill(reference)
    staff.locator("#searchbar").press("Enter")
    staff.get_by_role("link", name="Refund 1").click()
    press(staff, "The goods are back")
    expect(chat.locator(".receipt .tag").first).to_have_text("Paid")

    say(chat, "The vase arrived broken")
    press(chat, "Replacement")
    receipt = chat.locator(".receipt").last
    expect(receipt).to_contain_text("Replacement for order R-2087")
    wait_until(lambda: demo.api("GET", "payouts?status=due&remedy=replacement")["results"], "the worker")
    visit(staff, "Manual payouts")
    staff.get_by_role("link", name="Payout 2").click()
    expect(staff.get_by_role("listitem").filter(has_text="1 × Glass vase")).to_be_visible()
    staff.get_by_label("Your reference").fill("EX999")
    press(staff, "Mark as sent")
    expect(receipt).to_contain_text("Reference: EX999")
    assert refunds(demo) == [("19.00", "paid"), ("24.00", "paid")]

    site.get_by_role("link", name="Withdraw from contract here").last.click()
    site.get_by_label("Your name").fill("Retail Customer")
    site.get_by_label("E-mail address").fill("retail@example.com")
    assert barriers(site) == []
    press(site, "Continue")
    press(site, "Confirm withdrawal")
    expect(site.get_by_text("Your withdrawal is recorded")).to_be_visible()
    assert "R-2051" in mailbox.wait_for("retail@example.com", "notice of withdrawal")
    mailbox.wait_for("retail@example.com", "Wool blanket")
    assert refunds(demo, "R-2051") == [("81.90", "awaiting_return")]
