"""Nothing that was typed is lost, or sent unawares."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.journeys.steps import log_in, open_ticket, press, say, stale_tab
from tests.orders import LARGE, order_data, payment
from tests.processes import wait_until


@pytest.fixture
def variables(mailbox):
    return {"EMAIL_URL": mailbox.url}


def sign_in_as_guest(chat, mailbox):
    chat.get_by_label("Order number").fill("48213")
    chat.get_by_label("E-mail address").fill("customer@example.com")
    press(chat, "Send me a code")
    letter = mailbox.wait_for("customer@example.com", "Your code")
    chat.get_by_label("Code").fill(re.search(r"\d{6}", letter)[0])
    press(chat, "Continue")


def add_bea(demo, staff):
    staff.goto(f"{demo.address}/admin/auth/user/add/")
    for name, text in [
        ("username", "bea"),
        ("password1", "a-long-new-word"),
        ("password2", "a-long-new-word"),
    ]:
        staff.locator(f"[name={name}]").fill(text)
    staff.get_by_label("Ops").check()
    with staff.expect_navigation():
        press(staff, "Save")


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


def test_a_forms_words_outlast_the_pages_other_forms(demo, customer, staff):
    def send(button):
        with staff.expect_navigation():
            press(staff, button)

    open_ticket(customer, staff)
    note, reply = staff.locator("[name=note]"), staff.get_by_label("Reply in the chat")
    note.fill("Half a note")
    reply.fill("Hello")
    send("Save")
    expect(reply).to_have_value("Hello")
    send("Send")
    expect(note).to_have_value("Half a note")
    expect(reply).to_have_value("")
    expect(staff.get_by_role("button", name="Close ticket")).to_be_visible()
    reply.fill("Goodbye")
    send("Send and close")
    expect(staff.get_by_text("Your reply was sent. Ticket 1 is closed.")).to_be_visible()
    expect(note).to_have_value("Half a note")

    staff.goto(f"{demo.address}/admin/refunds/order/1/change/")
    staff.get_by_label("Reason").fill("For the wait")
    send("Make a chat link")
    expect(staff.get_by_label("Reason")).to_have_value("For the wait")


def test_a_draft_outlasts_a_guests_token(demo, new_page, mailbox):
    site, sockets = new_page(), []
    site.route_web_socket(re.compile("/ws/chat"), sockets.append)
    site.goto(f"{demo.address}/?customer=")
    chat = site.frame_locator("iframe")
    sign_in_as_guest(chat, mailbox)
    chat.get_by_label("Your message").fill("Half a thought")
    wait_until(lambda: site.wait_for_timeout(10) or sockets, "the socket")
    # What the server says a day later.
    sockets[-1].send(json.dumps({"seq": 0, "type": "error", "code": "bad_token", "text": "Too old."}))
    sockets[-1].close(code=4401)
    expect(chat.get_by_text("This chat has expired")).to_be_visible()
    expect(chat.get_by_label("Your message")).to_have_value("Half a thought")
    expect(chat.get_by_role("button", name="Send", exact=True)).to_be_disabled()


def test_the_comment_box_outlasts_a_reload_and_quick_replies_end_with_the_chat(customer):
    say(customer, "Hello")
    expect(customer.locator(".choices")).to_be_visible()
    press(customer, "End chat")
    expect(customer.locator(".choices")).to_have_count(0)
    with customer.owner.page.expect_response(re.compile("rating$")):
        customer.locator(".stars input").last.click()
    customer.owner.page.reload()
    customer.locator("#rating [name=comment]").fill("Quick")
    press(customer, "End chat")
    with customer.owner.page.expect_response(re.compile("rating$")) as sent:
        press(customer, "Start a new chat")
    assert (sent.value.status, sent.value.request.post_data_json) == (200, {"rating": 5, "comment": "Quick"})


def test_a_reply_is_not_left_behind_unsent(customer, staff):
    open_ticket(customer, staff)
    staff.get_by_role("link", name="Read the whole transcript").click()
    reply = staff.get_by_label("Write to the customer")
    reply.fill("One moment")
    press(staff, "Make it a scenario")
    expect(reply).to_have_js_property(
        "validationMessage", "You have not sent this. Send it, or clear it first."
    )
    press(staff, "Take over")
    expect(customer.get_by_text("One moment")).to_be_visible()


def test_a_note_outlasts_making_a_scenario(customer, staff):
    open_ticket(customer, staff)
    staff.get_by_role("link", name="Read the whole transcript").click()
    transcript = staff.url
    staff.get_by_label("What is wrong?").fill("Too curt")
    press(staff, "Make it a scenario")
    expect(staff.get_by_text("It expects what the agent did")).to_be_visible()
    staff.goto(transcript)
    expect(staff.get_by_label("What is wrong?")).to_have_value("Too curt")


def test_words_outlast_an_article_or_a_row_that_a_colleague_deletes(demo, staff):
    def save(page):
        with page.expect_navigation():
            press(page, "Save")

    staff.goto(f"{demo.address}/admin/refunds/capability/")
    staff.get_by_role("link", name="help", exact=True).click()
    second = stale_tab(staff)
    staff.get_by_label("Special diets").clear()
    save(staff)
    second.get_by_label("Special diets").fill("All our curries\nare free of nuts.")
    save(second)
    expect(second.get_by_label("What you typed")).to_have_value("All our curries\nare free of nuts.")

    for page in (staff, second):
        page.goto(f"{demo.address}/admin/refunds/policy/2/change/")
    staff.locator("label:has([name=merchants-0-DELETE])").click()
    save(staff)
    second.locator("[name=merchants-0-name]").fill("Another name")
    second.locator("[name=late_minutes]").fill("33")
    second.locator("[name=return_instructions]").fill("Wrap it well.")
    save(second)
    expect(second.get_by_label("What you typed")).to_have_value("Another name")


def test_a_choice_outlasts_the_pages_other_forms_but_not_a_colleagues(customer, staff):
    def send(page, button):
        with page.expect_navigation():
            press(page, button)

    open_ticket(customer, staff)
    colleague = stale_tab(staff)
    staff.get_by_label("Priority").select_option("High")
    staff.locator("[name=note]").fill("Ring them")
    send(staff, "Add note")
    expect(staff.get_by_label("Priority")).to_have_value("high")
    expect(staff.get_by_text("Not saved yet")).to_be_visible()
    colleague.get_by_label("Priority").select_option("Urgent")
    send(colleague, "Save")
    staff.reload()
    expect(staff.get_by_label("Priority")).to_have_value("urgent")
    expect(staff.get_by_text("Not saved yet")).to_be_hidden()


def test_a_dead_link_leads_to_a_sign_in_that_outlasts_a_reload(demo, new_page, mailbox):
    chat = new_page(f"{demo.address}/chat#too-old")
    expect(chat.get_by_text("This link no longer works")).to_be_visible()
    sign_in_as_guest(chat, mailbox)
    chat.get_by_label("Your message").fill("Half a thought")
    chat.reload()
    expect(chat.get_by_label("Your message")).to_have_value("Half a thought")


def test_a_chosen_assignee_outlasts_a_reply_and_a_note_outlasts_a_login(demo, customer, staff):
    add_bea(demo, staff)
    open_ticket(customer, staff)
    staff.get_by_label("Assignee").select_option("bea")
    staff.locator("[name=note]").fill("Ring them")
    for reply in ("Hello", "Goodbye"):
        expect(staff.get_by_label("Assignee")).to_have_value("bea")
        staff.get_by_label("Reply in the chat").fill(reply)
        with staff.expect_navigation():
            press(staff, "Send")
        staff.context.clear_cookies(name="makegood_demo")
    expect(staff.get_by_text("you are no longer logged in")).to_be_visible()
    expect(staff.get_by_label("What you typed")).to_have_value("Ring them")


def test_words_go_back_into_a_form_that_returns(demo, staff):
    demo.api("PUT", "orders/7001", order_data(customer="c-7", payments=[payment("21.81", gateway="manual")]))
    chat = f"conversations/{demo.api('POST', 'conversations', {'customer': 'c-7'})['id']}/messages"
    demo.api("POST", chat, {"text": "It was late"})

    def on_the_page_of(record, number, button):
        staff.goto(f"{demo.address}/admin/refunds/{record}/{number}/change/")
        with staff.expect_navigation():
            press(staff, button)

    on_the_page_of("manualpayout", 1, "It won't be paid")
    watching = staff.context.new_page()
    watching.goto(f"{demo.address}/admin/refunds/refund/1/change/")
    watching.get_by_label("Message to the customer").fill("No such account")
    on_the_page_of("refund", 1, "Retry")
    expect(watching.get_by_label("What you typed")).to_have_value("No such account")
    on_the_page_of("manualpayout", 2, "It won't be paid")
    expect(watching.get_by_label("Message to the customer")).to_have_value("No such account")
    expect(watching.get_by_label("What you typed")).to_have_count(0)


def test_the_next_person_in_a_tab_finds_none_of_the_last_ones_drafts(demo, customer, staff):
    def log_in_again(name, password):
        staff.context.clear_cookies(name="makegood_demo")
        staff.reload()
        with staff.expect_navigation():
            log_in(staff, name, password)

    add_bea(demo, staff)
    open_ticket(customer, staff)
    (reply := staff.get_by_label("Reply in the chat")).fill("Half a thought")
    log_in_again(demo.printed["Username"], demo.printed["Password"])
    expect(reply).to_have_value("Half a thought")
    log_in_again("bea", "a-long-new-word")
    expect(reply).to_have_value("")
    expect(staff.get_by_label("What you typed")).to_have_count(0)
