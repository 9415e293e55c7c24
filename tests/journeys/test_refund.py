"""The demo, in a real browser against a real server and worker."""

from playwright.sync_api import expect

from tests.journeys.steps import press, refunds, say, visit
from tests.orders import COMPLAINT, line, order_data

PLATTERS = "Two sushi platters were missing from order 48190"


def open_the_waiting_refund(staff):
    staff.get_by_role("link", name="Waiting for approval").click()
    staff.get_by_role("link", name="Refund 1").click()
    expect(staff.get_by_text("above the limit of $50.00")).to_be_visible()


def test_a_complaint_is_refunded_once_and_ops_can_read_how(demo, customer, staff):
    # Progress is on screen too briefly to wait for, so the page keeps a note of it.
    progress = customer.locator("#progress")
    progress.evaluate(
        """(node) => {
            window.shown = [];
            const note = (changes) => shown.push(...changes.map((change) => change.addedNodes[0]?.data));
            new MutationObserver(note).observe(node, {childList: true});
        }"""
    )
    say(customer, COMPLAINT)
    receipt = customer.locator(".receipt")
    expect(receipt.locator(".tag").first).to_have_text("Paid")
    expect(receipt.locator(".amount")).to_have_text(["$21.81", "$2.70", "$3.99", "$28.50"])
    expect(receipt).to_contain_text("order 48213")
    expect(receipt).to_contain_text("Test money")
    assert "Checking order 48213" in progress.evaluate("shown")

    say(customer, COMPLAINT)
    expect(customer.get_by_text("nothing more to refund")).to_be_visible()
    progress.page.reload()
    expect(customer.locator(".message")).to_have_count(5)
    expect(receipt).to_have_count(1)
    assert refunds(demo) == [("28.50", "paid")]

    visit(staff, "Conversations")
    staff.locator("#result_list tbody a").first.click()
    expect(staff.get_by_text("issue_refund")).to_have_count(2)


def test_a_large_refund_waits_for_staff_and_is_paid_on_approval(demo, customer, staff):
    say(customer, PLATTERS)
    expect(customer.locator(".message").last).to_contain_text("waiting for staff")
    staff.reload()
    open_the_waiting_refund(staff)
    assert refunds(demo) == [("69.12", "awaiting_approval")]
    press(staff, "Approve")
    expect(customer.get_by_text("Our staff have approved your refund of $69.12")).to_be_visible()
    expect(customer.locator(".receipt .tag").first).to_have_text("Paid")
    assert refunds(demo) == [("69.12", "paid")]


def test_a_rejection_gives_its_reason_even_after_the_tab_was_closed(demo, customer, staff):
    say(customer, PLATTERS)
    expect(customer.locator(".receipt")).to_contain_text("Waiting for staff")
    customer.owner.page.goto("about:blank")
    open_the_waiting_refund(staff)
    staff.get_by_label("Message to the customer").fill("Reception signed for <b>all four</b>.")
    staff.get_by_role("button", name="Reject").click()
    expect(staff.get_by_text("Nothing is waiting")).to_be_visible()
    customer.owner.page.goto(demo.printed["Shop"])
    expect(customer.locator(".message").last).to_contain_text("Reception signed for <b>all four</b>.")
    assert refunds(demo) == [("69.12", "rejected")]
    press(customer, "Appeal")
    expect(customer.get_by_text("Passed to our team")).to_be_visible()


def test_text_stays_text_and_an_offer_is_accepted_by_its_button(demo, new_page):
    markup = "<img src=x onerror=alert(1)>"
    demo.api("PUT", "orders/1", order_data(customer="c-9", lines=[line(markup, "5.00")]))
    page = new_page(f"{demo.address}/chat#{demo.api('POST', 'conversations', {'customer': 'c-9'})['token']}")
    say(page, "x" * 4001)
    expect(page.get_by_role("alert")).to_contain_text("4,000 characters")
    expect(page.get_by_label("Your message")).to_have_value("x" * 4001)
    say(page, f"{markup} was wrong")
    page.get_by_role("button", name="Accept").click()
    expect(page.locator(".offer")).to_contain_text("Accepted")
    expect(page.locator(".receipt")).to_contain_text(markup)
    expect(page.locator("img")).to_have_count(0)
