"""Every screen against a double click, Back, a reload and a second person."""

import re

import pytest
from playwright.sync_api import expect

from tests.journeys.steps import press, refunds, say, visit
from tests.orders import COMPLAINT, LARGE, order_data, payment
from tests.processes import PATIENCE

PHONE = {"viewport": {"width": 375, "height": 700}, "is_mobile": True, "has_touch": True}
# As a browser would that has no script to stop it: the same form, sent twice at once.
SEND_TWICE = """async (button) => {
    const send = () => fetch(button.form.action, {method: "POST", body: new FormData(button.form, button)});
    await Promise.all([send(), send()]);
}"""


@pytest.fixture
def variables(mailbox):
    return {"EMAIL_URL": mailbox.url}


def send_twice(page, name):
    page.get_by_role("button", name=name, exact=True).evaluate(SEND_TWICE)


def stale_tab(staff):
    """A second tab on the same page, which hears of no change."""
    tab = staff.context.new_page()
    tab.route(re.compile(r"\?unless="), lambda route: route.abort())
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


def test_figures_and_checks_are_true(demo, customer, staff):
    say(customer, COMPLAINT)
    expect(customer.locator(".receipt .tag").first).to_have_text("Paid")
    staff.reload()
    staff.locator(".figure", has_text="Test refunds by problem").get_by_role("link", name="$28.50").click()
    expect(staff.get_by_text("$28.50 in test money")).to_be_visible()

    visit(staff, "Policies")
    staff.get_by_role("link", name="Food delivery").click()
    staff.locator("[name=limits-0-daily_cap]").fill("1.000")
    press(staff, "Save")
    expect(staff.get_by_text("can be read as 1 or as 1000")).to_be_visible()

    staff.goto(f"{demo.address}/admin/refunds/agent/1/change/")
    staff.get_by_label(re.compile(r"\(Knowledge")).uncheck()
    press(staff, "Save and review for publishing")
    expect(staff.get_by_text("The draft has lost")).to_be_visible(timeout=PATIENCE * 2000)
    expect(staff.get_by_text("Nothing got worse")).to_have_count(0)
    editor = staff.context.new_page()
    editor.goto(f"{demo.address}/admin/refunds/agent/1/change/")
    editor.locator("[name=tone]").fill("Brisk")
    press(editor, "Save draft")
    expect(staff.get_by_text("has changed since the last check")).to_be_visible()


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


def test_staffs_forms_act_once(demo, customer, staff):
    open_ticket(customer, staff)
    staff.get_by_label("Reply in the chat").fill("I am on it")
    send_twice(staff, "Send")
    expect(customer.get_by_text("I am on it")).to_have_count(1)

    staff.goto(f"{demo.address}/admin/refunds/agent/add/")
    staff.get_by_label("Name").fill("Twice")
    send_twice(staff, "Blank")
    visit(staff, "Agents")
    expect(staff.get_by_role("link", name="Twice")).to_have_count(1)

    staff.goto(f"{demo.address}/admin/refunds/order/1/change/")
    for _ in range(2):
        staff.get_by_label("Amount in USD").fill("2.00")
        staff.get_by_label("Reason").fill("For the wait")
        with staff.expect_navigation():
            press(staff, "Grant refund")
        staff.go_back()
    assert [amount for amount, _ in refunds(demo)] == ["2.00"]
    expect(customer.get_by_text("Their reason: For the wait")).to_be_visible()


def test_a_stale_page_changes_nothing_and_a_live_one_follows(demo, customer, staff):
    demo.api("PUT", "orders/7001", order_data(customer="c-7", **LARGE | {"merchant": "Lumen Home"}))
    chat = f"conversations/{demo.api('POST', 'conversations', {'customer': 'c-7'})['id']}/messages"
    for text in ("I want to return all four sushi platters", "yes"):
        demo.api("POST", chat, {"text": text})
    find(staff, "refund 1")
    stale, watching = stale_tab(staff), staff.context.new_page()
    watching.goto(staff.url)
    press(staff, "Approve")
    stale.get_by_label("Message to the customer").fill("Too late")
    press(stale, "Reject")
    expect(stale.get_by_text("this has changed meanwhile")).to_contain_text("decided by demo")
    expect(stale.get_by_label("Message to the customer")).to_have_value("Too late")
    expect(watching.get_by_role("button", name="Approve", exact=True)).to_have_count(0)
    assert refunds(demo) == [("128.00", "awaiting_return")]

    open_ticket(customer, staff)
    stale = stale_tab(staff)
    say(customer, "There was glass in the biryani and I cut my mouth")
    expect(staff.locator("[name=priority]")).to_have_value("urgent")
    stale.get_by_label("Assignee").select_option("demo")
    press(stale, "Save")
    expect(stale.get_by_text("priority: urgent")).to_be_visible()
    stale.unroute_all()
    stale.wait_for_timeout(1000)  # A page tells the customer's messages apart by the second.
    say(customer, "Please hurry")
    expect(stale.locator(".chat")).to_contain_text("Please hurry")
    for answer in ("the customer last wrote", "Saved."):
        expect(stale.get_by_label("Assignee")).to_have_value("demo")
        expect(stale.locator("[name=priority]")).to_have_value("urgent")
        press(stale, "Save")
        expect(stale.get_by_text(answer)).to_be_visible()
    expect(staff.get_by_label("Assignee")).to_have_value("demo")

    visit(staff, "Shop")
    stale = stale_tab(staff)
    for page, field in ((staff, "name"), (stale, "away_note")):
        page.locator(f"[name={field}]").fill("Mine")
        with page.expect_navigation():
            press(page, "Save")
    expect(stale.get_by_text("changed meanwhile")).to_be_visible()


def test_saving_again_changes_only_what_was_touched(demo, staff):
    def save(page):
        with page.expect_navigation():
            page.get_by_role("button", name=re.compile("^Save( draft)?$")).last.click()

    staff.goto(f"{demo.address}/admin/auth/user/add/")
    for name, value in {
        "username": "ana",
        "password1": "a long secret",
        "password2": "a long secret",
    }.items():
        staff.locator(f"[name={name}]").fill(value)
    save(staff)
    user = staff.url
    stale = stale_tab(staff)
    staff.locator("[name=is_active]").uncheck()
    staff.get_by_label("Approvers").check()
    save(staff)
    stale.locator("[name=email]").fill("ana@example.com")
    save(stale)
    expect(stale.get_by_text("changed meanwhile")).to_be_visible()
    save(stale)
    staff.goto(user)
    expect(staff.locator("[name=email]")).to_have_value("ana@example.com")
    expect(staff.locator("[name=is_active]")).not_to_be_checked()
    expect(staff.get_by_label("Approvers")).to_be_checked()

    for record, theirs, mine in [
        ("shop", {"away_note": "Back at 9"}, {"name": "Mine"}),
        ("agent", {"greeting": "Welcome"}, {"tone": "Brisk"}),
        ("policy", {"limits-0-daily_cap": "777.00", "late_minutes": "21"}, {"name": "Mine"}),
        ("capability", {"description": "Theirs"}, {}),
    ]:
        address = f"{demo.address}/admin/refunds/{record}/1/change/"
        for page, values in ((staff, theirs), (stale, mine)):
            page.goto(address)
            for name, value in values.items():
                page.locator(f"#main [name={name}]").fill(value)
        for page in (staff, stale, stale):
            save(page)
        staff.goto(address)
        for name, value in (theirs | mine).items():
            expect(staff.locator(f"#main [name={name}]")).to_have_value(value)


def test_after_back_a_form_that_was_sent_is_empty(demo, customer, staff):
    def send_and_go_back(field, button):
        staff.locator(f"#live [name={field}]").fill("Solo")
        with staff.expect_navigation():
            press(staff, button)
        staff.go_back()
        staff.wait_for_timeout(300)  # The browser restores fields after the page has loaded.
        assert staff.locator(f"#live [name={field}]").input_value() == "", button

    open_ticket(customer, staff)
    send_and_go_back("text", "Send")
    send_and_go_back("note", "Add note")
    staff.get_by_role("link", name="Read the whole transcript").click()
    send_and_go_back("note", "Flag")
    staff.goto(f"{demo.address}/admin/refunds/agent/add/")
    send_and_go_back("name", "Retail")


def test_words_outlast_their_form(demo, staff):
    payments = [payment("134.00", gateway="manual")]
    demo.api("PUT", "orders/7001", order_data(customer="c-7", **LARGE | {"payments": payments}))
    chat = f"conversations/{demo.api('POST', 'conversations', {'customer': 'c-7'})['id']}/messages"
    demo.api("POST", chat, {"text": "Two sushi platters were missing"})
    for record, field, theirs, mine in [
        ("refund", "Message to the customer", "Approve", "Reject"),
        ("manualpayout", "Your reference", "Mark as paid", "It won't be paid"),
    ]:
        staff.goto(f"{demo.address}/admin/refunds/{record}/1/change/")
        expect(staff.get_by_label(field)).to_be_visible()
        stale, watching = stale_tab(staff), staff.context.new_page()
        watching.goto(staff.url)
        for page in (stale, watching):
            page.get_by_label(field).fill("Too worn")
        with staff.expect_navigation():
            press(staff, theirs)
        press(stale, mine)
        for page in (stale, watching):
            expect(page.get_by_text("has changed meanwhile (status: ")).to_be_visible()
            expect(page.get_by_label("What you typed")).to_have_value("Too worn")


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


def test_no_words_are_lost(demo, customer, staff):
    open_ticket(customer, staff)
    staff.get_by_label("Reply in the chat").fill("Hello")
    press(staff, "Send")
    expect(customer.get_by_text("has joined the chat")).to_be_visible()
    colleague = staff.context.new_page()
    colleague.goto(staff.url)
    colleague.get_by_label("Reply in the chat").fill("One more thing")
    say(customer, "I was charged twice")
    expect(staff.locator(".chat")).to_contain_text("charged twice")
    press(staff, "Close ticket")
    expect(customer.locator(".receipt")).to_contain_text("$21.81")
    press(colleague, "Reopen and send")
    expect(customer.get_by_text("One more thing")).to_be_visible()

    site, is_offline = customer.owner.page, True
    site.route_web_socket(re.compile("/ws/chat"), lambda socket: is_offline or socket.connect_to_server())
    site.reload()
    say(customer, "Sent into the void")
    customer.get_by_label("Your message").fill("Half a thought")
    is_offline = False
    site.reload()
    expect(colleague.locator(".chat")).to_contain_text("Sent into the void")
    expect(customer.get_by_label("Your message")).to_have_value("Half a thought")


def test_a_guest_keeps_their_place_and_signing_out_ends_their_pass(demo, new_page, mailbox):
    site = new_page(f"{demo.address}/?customer=")
    chat = site.frame_locator("iframe")
    chat.get_by_label("Order number").fill("48213")
    chat.get_by_label("E-mail address").fill("customer@example.com")
    press(chat, "Send me a code")
    code = re.search(r"\d{6}", mailbox.wait_for("customer@example.com", "Your code"))[0]
    expect(chat.get_by_label("Code")).to_be_visible()
    site.reload()
    chat.get_by_label("Code").fill(code)
    press(chat, "Continue")
    expect(chat.get_by_text("About order 48213")).to_be_visible()

    headers = {"Authorization": f"Bearer {site.evaluate('sessionStorage.makegood')}"}

    def status():
        return site.request.post(f"{demo.address}/chat/open", headers=headers, data={}).status

    assert status() == 200
    with site.expect_response(re.compile("sign-out")):
        press(chat, "Sign out")
    assert status() == 403


def test_the_first_chat_and_the_first_key_need_no_terminal(demo, staff, new_page):
    find(staff, "48213")
    staff.get_by_role("link", name="48213", exact=True).click()
    press(staff, "Make a chat link")
    chat = new_page(staff.get_by_label("To copy").input_value())
    say(chat, "The raita was missing")
    expect(chat.locator(".receipt")).to_contain_text("$2.70")
    press(staff, "Chat as this customer")
    staff.get_by_label("Message").fill("It was late")
    press(staff, "Send")
    expect(staff.get_by_text("I'm refunding $3.99").last).to_be_visible()
    assert [amount for amount, _ in refunds(demo)] == ["2.70"]

    staff.goto(f"{demo.address}/admin/refunds/apikey/add/")
    staff.get_by_label("Name").fill("Till")
    press(staff, "Make the key")
    headers = {"Authorization": f"Bearer {staff.get_by_label('To copy').input_value()}"}
    assert staff.request.get(f"{demo.address}/api/v1/refunds", headers=headers).ok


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
