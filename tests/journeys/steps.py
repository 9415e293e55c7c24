"""What people do in a browser."""

import re

from axe_playwright_python.base import AXE_SCRIPT
from playwright.sync_api import expect


def say(chat, text):
    chat.get_by_label("Your message").fill(text)
    chat.get_by_label("Your message").press("Enter")


def press(page, name):
    page.get_by_role("button", name=name, exact=True).last.click()


def visit(page, name):
    page.locator("#nav-sidebar, nav").get_by_role("link", name=re.compile(rf"\b{name}\b")).first.click()


def log_in(page, name, password):
    page.get_by_label("Username").fill(name)
    page.locator("[name=password]").fill(password)
    page.get_by_role("button", name="Log in").click()
    return page


def refunds(server, order=""):
    found = server.api("GET", f"refunds?order={order}" if order else "refunds")["results"]
    return [(refund["amount"], refund["status"]) for refund in found]


def barriers(frame, within="html"):
    """axe-core's serious and critical findings."""
    frame.evaluate(f"() => {{ {AXE_SCRIPT} }}")
    found = frame.evaluate("(within) => axe.run(within, {iframes: false})", within)["violations"]
    return [(one["id"], one["nodes"][0]["html"]) for one in found if one["impact"] in ("serious", "critical")]


def freeze(page):
    """From now on the page hears of no change."""
    page.route(re.compile(r"\?unless="), lambda route: route.abort())


def stale_tab(staff):
    """A second tab on the same page, which hears of no change."""
    tab = staff.context.new_page()
    freeze(tab)
    tab.goto(staff.url)
    return tab


def find(staff, term):
    staff.get_by_role("searchbox", name="Find an order").fill(term)
    with staff.expect_navigation():
        staff.keyboard.press("Enter")


def open_ticket(customer, staff):
    press(customer, "Talk to a person")
    expect(customer.get_by_text("Passed to our team")).to_be_visible()
    find(staff, "ticket 1")
