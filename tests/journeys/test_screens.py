"""Every screen against a double click, Back, a reload and a second person."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.fakes.llm import FakeLLM, calls, says
from tests.journeys.steps import find, open_ticket, press, refunds, say, stale_tab, visit
from tests.orders import COMPLAINT, LARGE, order_data
from tests.processes import PATIENCE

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


def test_a_form_outlasts_a_reload_and_the_launcher_a_double_click(demo, new_page):
    site = new_page(demo.printed["Shop"])
    say(chat := site.frame_locator("iframe"), "I need a company invoice")
    (field := chat.locator("[name=field1]")).fill("Acme")
    site.reload()
    expect(field).to_have_value("Acme")
    field.press("Escape")
    expect(site.locator("iframe")).to_be_hidden()
    box = site.get_by_role("button", name="Open the support chat").bounding_box()
    for _ in range(2):
        site.mouse.click(box["x"] + 20, box["y"] + 20)
    expect(field).to_be_visible()


def test_answers_to_a_form_that_another_tab_has_sent_come_back_in_the_message_box(demo, new_page):
    say(first := new_page(demo.printed["Shop"]).frame_locator("iframe"), "I need a company invoice")
    expect(first.locator("[name=field1]")).to_be_visible()
    second = new_page(demo.printed["Shop"]).frame_locator("iframe")
    for chat, company in ((first, "Acme"), (second, "Bolt")):
        chat.locator("[name=field1]").fill(company)
        chat.get_by_label("Send it to").fill("books@example.com")
    stale = second.locator("#log form.card:not(.choices)").element_handle()
    first.locator("#log form.card:not(.choices) button").click()
    expect(second.locator("[name=field1]")).to_have_count(0)
    expect(second.get_by_label("Your message")).to_have_value("Bolt\nbooks@example.com")
    expect(first.get_by_label("Your message")).to_have_value("")
    second.get_by_label("Your message").clear()
    # As if it had been pressed before that news came.
    stale.evaluate("form => form.onsubmit(new Event('submit'))")
    expect(second.get_by_label("Your message")).to_have_value(re.compile("Bolt"))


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

    with site.expect_popup() as opened:
        site.evaluate("void open(location.href)")
    duplicate = opened.value.frame_locator("iframe")
    expect(duplicate.get_by_text("About order 48213").first).to_be_visible()
    assert status() == 200
    with site.expect_response(re.compile("sign-out")):
        press(chat, "Sign out")
    assert status() == 403
    expect(duplicate.get_by_label("Order number")).to_be_attached()
    expect(duplicate.get_by_text("About order 48213")).to_have_count(0)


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
    staff.get_by_label("refunds:read").check()
    press(staff, "Make the key")
    headers = {"Authorization": f"Bearer {staff.get_by_label('To copy').input_value()}"}
    assert staff.request.get(f"{demo.address}/api/v1/refunds", headers=headers).ok


def test_back_after_a_form_of_two_steps_shows_a_page_of_ours(demo, customer, staff, new_page):
    def go_through_and_back(page, *buttons):
        for name in buttons:
            with page.expect_navigation():
                press(page, name)
        page.go_back()
        expect(page.get_by_role("button", name=buttons[0], exact=True).last).to_be_visible()

    notice = new_page(f"{demo.address}/withdraw?order=R-2051")
    notice.get_by_label("Your name").fill("Retail Customer")
    notice.get_by_label("E-mail address").fill("retail@example.com")
    go_through_and_back(notice, "Continue", "Confirm withdrawal")

    staff.goto(f"{demo.address}/admin/desk/import")
    staff.locator("[type=file]").set_input_files(Path(__file__).parents[2] / "examples/orders.csv")
    go_through_and_back(staff, "Preview", "Import")

    say(customer, COMPLAINT)
    expect(customer.locator(".receipt")).to_be_visible()
    staff.goto(f"{demo.address}/admin/refunds/policy/1/change/")
    go_through_and_back(staff, "Save", "Save the change")

    staff.goto(f"{demo.address}/admin/refunds/order/1/change/")
    staff.get_by_label("Amount in USD").fill("lots")
    staff.get_by_label("Reason").fill("Refused for its amount")
    with staff.expect_navigation():
        press(staff, "Grant refund")
    visit(staff, "Tickets")
    staff.wait_for_url(re.compile("ticket"))
    staff.go_back()
    expect(staff.get_by_label("Reason")).to_be_visible()


def test_publish_and_history_follow_a_colleague_and_a_stale_tab_overturns_nothing(demo, staff):
    agent = f"{demo.address}/admin/refunds/agent/1"

    def publish(tone):
        staff.goto(f"{agent}/change/")
        staff.locator("[name=tone]").fill(tone)
        press(staff, "Save and review for publishing")
        staff.get_by_role("button", name=re.compile("^Publish")).click()
        staff.wait_for_url(re.compile("versions"))

    watching = staff.context.new_page()
    watching.goto(f"{agent}/publish/")
    for tone in ("Brisk", "Warm"):
        publish(tone)
    expect(watching.get_by_text("The draft against version 4")).to_be_visible()
    expect(watching.get_by_text("Version 4 is live")).to_be_visible()

    stale = stale_tab(staff)
    watching.goto(staff.url)
    press(staff, "Make version 2 live")
    expect(watching.get_by_text("Version 2 is live")).to_be_visible()
    press(stale, "Make version 1 live")
    expect(stale.get_by_text("meanwhile (live version: 2, made live again by staff demo")).to_be_visible()
    expect(stale.get_by_text("Version 2 is live")).to_be_visible()

    stale.goto(f"{agent}/publish/")
    press(stale, "Play the scenarios")
    expect(stale.get_by_role("button", name=re.compile("^Publish"))).to_be_visible()
    for number in (4, 2):
        with staff.expect_navigation():
            press(staff, f"Make version {number} live")
    stale.get_by_role("button", name=re.compile("^Publish")).click()
    expect(stale.get_by_text("Nothing was done, since this has changed")).to_be_visible()


def test_a_double_click_sends_one_mail_and_moves_the_switch_once(demo, staff, new_page):
    def click_twice(button):
        button.click(trial=True)
        box = button.bounding_box()
        for pause in (350, 1000):
            button.page.mouse.click(box["x"] + 20, box["y"] + box["height"] / 2)
            button.page.wait_for_timeout(pause)

    page = new_page(f"{demo.address}/mail")
    sent = page.get_by_role("heading", name="Order 48213", exact=True)
    click_twice(page.get_by_role("button", name="Send"))
    expect(sent).to_have_count(1)
    send_twice(page, "Send")
    page.reload()
    expect(sent).to_have_count(2)

    click_twice(staff.get_by_role("switch"))
    expect(staff.get_by_role("switch")).to_be_checked()


def test_after_back_the_form_of_a_new_capability_is_empty(demo, staff):
    staff.goto(f"{demo.address}/admin/refunds/capability/add/?kind=skill")
    for name in ("name", "description", "instructions"):
        staff.locator(f"#live [name={name}]").fill("calming")
    with staff.expect_navigation():
        press(staff, "Save")
    staff.go_back()
    staff.wait_for_timeout(300)  # The browser restores fields after the page has loaded.
    assert staff.locator("#live [name=name]").input_value() == ""


def test_chatting_as_the_customer_is_about_that_order_and_names_its_agent(demo, staff):
    find(staff, "R-2051")
    staff.get_by_role("link", name="R-2051", exact=True).click()
    press(staff, "Chat as this customer")
    staff.get_by_label("Message").fill("Where is my order?")
    with staff.expect_navigation():
        press(staff, "Send")
    expect(staff.locator(".message").last).to_contain_text("R-2051")
    expect(staff.get_by_text("Support answers.")).to_be_visible()
    staff.get_by_role("link", name="Retail Customer and their orders").click()
    expect(staff.get_by_role("link", name="R-2051")).to_be_visible()


class TestWithAModel:
    @pytest.fixture
    def model(self):
        with FakeLLM() as fake:
            yield fake

    @pytest.fixture
    def variables(self, model):
        return {"OPENAI_BASE_URL": model.url, "OPENAI_API_KEY": model.key, "MAKEGOOD_MODEL": "fake-model"}

    def test_a_tables_customer_column_matches_in_any_letter_case(self, demo, staff, model):
        staff.goto(f"{demo.address}/admin/refunds/capability/add/?kind=table")
        for name, value in {"name": "points", "description": "Points", "customer_column": "ID"}.items():
            staff.locator(f"#live [name={name}]").fill(value)
        table = {
            "name": "points.csv",
            "mimeType": "text/csv",
            "buffer": b"id,Points\nC-1001,740\nC-1002,955\n",
        }
        staff.locator("[type=file]").set_input_files(table)
        with staff.expect_navigation():
            press(staff, "Save")
        staff.goto(f"{demo.address}/admin/refunds/agent/1/change/")
        staff.get_by_label("points (").check()
        with staff.expect_navigation():
            press(staff, "Save draft")

        debug = staff.frame_locator("iframe")
        debug.get_by_label("Debug the saved draft as").fill("c-1001")
        press(debug, "Start")
        model.will(calls("points"), says("Here you are."))
        debug.get_by_label("Message").fill("Tell me more")
        press(debug, "Send")
        expect(debug.locator(".scroller")).to_contain_text("Points: 740")
        expect(debug.locator(".scroller")).not_to_contain_text("Points: 955")
