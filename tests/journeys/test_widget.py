"""The widget, embedded by a shop's site on another origin."""

import re
import time
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import jwt
import pytest
from playwright.sync_api import expect

from refunds.wording.phrases import shipped
from tests.journeys.steps import barriers, press, refunds, say, visit
from tests.orders import COMPLAINT, line, order_data, plain
from tests.pictures import picture

SECRET = "a secret that only the shop and Makegood know"
PHONE = {"viewport": {"width": 360, "height": 700}, "has_touch": True, "color_scheme": "dark"}


def vouch(customer):
    return jwt.encode({"sub": customer, "exp": int(time.time()) + 600}, SECRET)


@pytest.fixture
def variables(mailbox):
    return {"MAKEGOOD_SECRET_WIDGET": SECRET, "EMAIL_URL": mailbox.url}


@pytest.fixture
def site(demo, staff, tmp_path_factory):
    """A listed site, with a page for the demo customer and one for a guest."""
    folder = tmp_path_factory.mktemp("site")
    signed_in = f'data-jwt="{vouch("c-1001")}"'
    pages = {"index": signed_in, "guest": 'data-jwt=""', "french": f'{signed_in} data-language="fr-CA"'}
    for name, attributes in (pages | {"late": ""}).items():
        tag = f'<script src="{demo.address}/widget.js" {attributes} defer></script>'
        page = f'<!doctype html><html lang="en"><meta name="viewport" content="width=device-width">{tag}'
        (folder / f"{name}.html").write_text(f"{page}<title>Shop</title><h1>Shop</h1>")
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=folder)) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        origin = f"http://localhost:{server.server_port}"
        visit(staff, "Shop")
        staff.locator("[name=name]").fill("Tiffin & Co")
        staff.locator("[name=colour]").fill("#ffd400")
        staff.locator("[name=origins]").fill(origin)
        press(staff, "Save")
        expect(staff.get_by_text("changed successfully")).to_be_visible()
        yield origin
        server.shutdown()


def launcher(page):
    return page.get_by_role("button", name="Open the support chat")


def open_chat(page):
    launcher(page).click()
    return page.frame_locator("iframe")


def test_a_customer_picks_adds_a_photo_accepts_and_rates_on_a_phone(demo, site, staff, new_page):
    curry = plain(line("Lamb curry", "9.00", 3), line("Rice", "3.00"), paid="30.00")
    demo.api("PUT", "orders/7001", order_data(**curry))
    page = new_page(site, **PHONE)
    expect(launcher(page)).to_have_css("background-color", "rgb(255, 212, 0)")
    assert barriers(page) == []
    page.evaluate("Makegood.open({order: '7001'})")
    chat = page.frame_locator("iframe")
    expect(chat.get_by_role("heading", name="Tiffin & Co")).to_be_visible()
    assert page.locator("iframe").bounding_box() == {"x": 0, "y": 0, **PHONE["viewport"]}

    press(chat, "It was poor or damaged")
    chat.get_by_label("Lamb curry", exact=True).check()
    chat.get_by_label("How many of Lamb curry").fill("2")
    assert barriers(page.frames[1]) == []
    press(chat, "Continue")
    with page.expect_file_chooser() as chooser:
        chat.locator(".offer").get_by_role("button", name="Add a photo").click()
    chooser.value.set_files({"name": "IMG_1.HEIC", "mimeType": "", "buffer": picture(kind="HEIC")})
    expect(chat.get_by_alt_text("Your photo")).to_have_js_property("naturalWidth", 480)
    expect(chat.get_by_text("Replaced")).to_be_visible()
    press(chat, "Accept")

    receipt = chat.locator(".receipt")
    expect(receipt).to_contain_text("Paid")
    expect(receipt).to_contain_text("2 × $9.00")
    receipt.get_by_text("The rules behind this").click()
    expect(receipt.get_by_text("you get back what you paid")).to_be_visible()
    expect(chat.get_by_role("button", name="Talk to a person")).to_be_in_viewport()
    chat.get_by_label("4 of 5").check()
    chat.get_by_label("Anything to add?").fill("Quick")
    page.reload()
    expect(chat.get_by_label("4 of 5")).to_be_checked()
    expect(chat.get_by_label("Anything to add?")).to_have_value("Quick")
    chat.get_by_label("Anything to add?").focus()
    for scheme in ("dark", "light"):
        page.emulate_media(color_scheme=scheme)
        assert barriers(page.frames[1]) == []
    page.keyboard.press("Enter")
    expect(chat.get_by_text("Thank you for your rating")).to_be_visible()

    visit(staff, "Conversations")
    staff.locator("#result_list tbody a").click()
    expect(staff.get_by_text("Rated 4 of 5. Quick")).to_be_visible()
    expect(staff.get_by_alt_text("The customer's photo")).to_have_js_property("naturalWidth", 480)


def test_the_keyboard_alone_serves_and_an_input_methods_enter_sends_nothing(demo, site, new_page):
    page = new_page(site)
    expect(launcher(page)).to_be_visible()
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    chat = page.frame_locator("iframe")
    expect(box := chat.get_by_label("Your message")).to_be_focused()
    page.keyboard.type("にほん")
    box.dispatch_event("keydown", {"key": "Enter", "isComposing": True})
    expect(box).to_have_value("にほん")
    box.clear()

    for text in ("late", "raita missing", "charged twice"):
        page.keyboard.type(text)
        page.keyboard.press("Enter")
    expect(chat.locator(".tag.paid")).to_have_count(3)
    assert refunds(demo) == [("3.99", "paid"), ("2.70", "paid"), ("21.81", "paid")]
    chat.locator("#scroll").hover()
    page.mouse.wheel(0, -5000)
    expect(chat.locator(".message").first).to_be_in_viewport()
    page.keyboard.press("Escape")
    expect(launcher(page)).to_be_focused()
    expect(page.locator("iframe")).to_be_hidden()


def test_a_dropped_socket_loses_and_doubles_nothing_and_news_shows_as_unread(demo, site, staff, new_page):
    page, network = new_page(), {"is_up": True, "sockets": []}

    def relay(socket):
        if network["is_up"]:
            network["sockets"].append(socket)
            socket.connect_to_server()

    page.context.route_web_socket(re.compile("/ws/chat"), relay)
    page.goto(site)
    chat = open_chat(page)
    say(chat, "Two sushi platters were missing from order 48190")
    expect(chat.locator(".receipt")).to_contain_text("Waiting for staff")

    network["is_up"] = False
    network["sockets"][0].close()
    say(chat, COMPLAINT)
    expect(chat.get_by_text("Sending…")).to_be_visible()
    staff.goto(f"{demo.address}/admin/refunds/approval/1/change/")
    press(staff, "Approve")
    expect(chat.get_by_text("Not sent.")).to_be_visible()
    network["is_up"] = True
    press(chat, "Try again")
    expect(chat.locator(".tag.paid")).to_have_count(2)
    told = ["Hello", "Two sushi", "waiting for staff", "approved", "My order was late", r"\$28.50"]
    expect(chat.locator(".message")).to_have_text([re.compile(words) for words in told])

    press(chat, "Talk to a person")
    expect(chat.locator(".message")).to_have_count(8)
    page.wait_for_timeout(300)
    page.reload()
    staff.goto(f"{demo.address}/admin/refunds/ticket/1/change/")
    staff.get_by_label("Reply in the chat").fill("How can I help?")
    press(staff, "Send")
    expect(launcher(page)).to_have_text("1")
    expect(open_chat(page).locator(".message")).to_have_count(9)
    expect(launcher(page).locator("span")).to_be_hidden()


def test_a_guest_signs_in_by_code_and_the_next_customer_sees_nothing_of_theirs(demo, site, new_page, mailbox):
    page = new_page(f"{site}/guest.html")
    chat = open_chat(page)
    chat.get_by_label("Order number").fill("48213")
    chat.get_by_label("E-mail address").fill("customer@example.com")
    assert barriers(page.frames[1]) == []
    press(chat, "Send me a code")
    chat.get_by_label("Code", exact=True).fill("1")
    press(chat, "Continue")
    expect(chat.get_by_role("alert")).to_contain_text("wrong")
    code = re.search(r"\d{6}", mailbox.wait_for("customer@example.com", "Your code"))[0]
    chat.get_by_label("Code", exact=True).fill(code)
    press(chat, "Continue")
    expect(chat.get_by_text("Order 48213 was delivered")).to_be_visible()
    page.reload()
    expect(open_chat(page).get_by_text("Order 48213 was delivered")).to_be_visible()
    chat.get_by_label("Your message").fill("A draft")

    page.evaluate("(token) => Makegood.signIn(token)", vouch("c-1002"))
    expect(chat.locator(".message")).to_have_count(1)
    expect(chat.get_by_label("Your message")).to_have_value("")
    page.evaluate("Makegood.signOut()")
    expect(chat.get_by_label("Order number")).to_be_visible()
    page.reload()
    expect(open_chat(page).get_by_label("Order number")).to_be_visible()
    expect(chat.locator(".message")).to_have_count(0)


def test_an_unlisted_site_gets_no_chat_and_the_full_page_needs_none(demo, site, new_page):
    page = new_page()
    with page.expect_console_message(lambda message: "list this site's origin" in message.text):
        page.goto(site.replace("localhost", "127.0.0.1"))
    expect(page.get_by_role("button")).to_be_hidden()

    page.goto(f"{demo.address}/chat#jwt={vouch('c-1001')}&order=48190")
    expect(page.get_by_text("Order 48190 was delivered")).to_be_visible()
    page.reload()
    expect(page.locator(".message")).to_have_count(3)
    press(page, "End chat")
    expect(page.get_by_text("How did we do?")).to_be_visible()
    press(page, "Start a new chat")
    expect(page.locator(".message")).to_have_count(1)


def test_the_widget_opens_in_the_pages_language_and_follows_the_customers(demo, site, new_page):
    french, german = shipped("fr"), shipped("de")
    page = new_page(f"{site}/french.html")
    page.get_by_role("button", name=french["widget.open"]).click()
    chat = page.frame_locator("iframe")
    chat.get_by_label(french["widget.message"], exact=True).fill("Meine Bestellung 48213 kam viel zu spät")
    page.keyboard.press("Enter")
    press(chat, german["topic.delay"])
    expect(chat.get_by_text(german["widget.refund_title"].format(order="48213"))).to_be_visible()
    expect(chat.get_by_label(german["widget.message"], exact=True)).to_be_visible()
    expect(chat.locator("#person")).to_have_text(german["widget.person"])
    assert barriers(page.frames[1]) == []


def test_a_draft_waits_for_a_late_sign_in_and_goes_with_another_customers(demo, site, new_page):
    page = new_page(f"{site}/late.html")
    chat = open_chat(page)
    chat.get_by_label("E-mail").fill("half@example")
    page.wait_for_function("sessionStorage['makegood-kept']?.includes('half@')")
    page.reload()
    open_chat(page)
    expect(chat.get_by_label("E-mail")).to_have_value("half@example")

    page.evaluate("Makegood.signIn", vouch("c-1001"))
    chat.get_by_label("Your message").fill("Not yet sent")
    page.wait_for_function("sessionStorage['makegood-kept'].includes('Not yet')")
    page.reload()
    open_chat(page)
    expect(chat.get_by_label("E-mail")).to_be_visible()
    page.evaluate("Makegood.signIn", vouch("c-1001"))
    expect(chat.get_by_label("Your message")).to_have_value("Not yet sent")
    page.evaluate("Makegood.signIn", vouch("c-1002"))
    page.wait_for_function("!sessionStorage['makegood-kept'].includes('Not yet')")
