"""Back, Forward and a stale tab, on pages that the desk's live refresh does not reach."""

import re

from playwright.sync_api import expect

from tests.journeys.steps import find, open_ticket, press, refunds, say, stale_tab
from tests.orders import COMPLAINT, LARGE, order_data
from tests.processes import Server


def send(page, *buttons):
    for name in buttons:
        with page.expect_navigation():
            press(page, name)


def test_back_from_a_back_test_keeps_the_change_until_it_is_saved(demo, customer, staff):
    say(customer, COMPLAINT)
    expect(customer.locator(".receipt")).to_be_visible()
    staff.goto(f"{demo.address}/admin/refunds/policy/1/change/")
    stale = stale_tab(staff)
    staff.locator("[name=late_minutes]").fill("21")
    send(staff, "Save", "Save the change")

    stale.locator("[name=name]").fill("Mine")
    stale.get_by_role("link", name=re.compile("Add another.*merchant", re.I)).click()
    stale.locator("[name=merchants-0-name]").fill("Corner shop")
    for buttons in (["Save", "Save"], ["Save", "Edit again", "Save"]):
        send(stale, *buttons)
        stale.go_back(wait_until="commit")
        expect(stale.locator(".errornote")).to_contain_text(["Nothing is saved yet"])
        for name, value in {"name": "Mine", "late_minutes": "21", "merchants-0-name": "Corner shop"}.items():
            expect(stale.locator(f"[name={name}]")).to_have_value(value)

    send(stale, "Save", "Save the change")
    stale.go_back()
    expect(stale.locator("[name=name]")).to_have_value("Mine")
    expect(stale.locator(".errornote, #unconfirmed")).to_have_count(0)


def test_a_debug_forms_answers_outlast_a_refusal_and_the_form(demo, staff):
    staff.goto(f"{demo.address}/admin/refunds/agent/1/debug/")
    staff.get_by_label("Debug the saved draft as").fill("48213")
    send(staff, "Start")
    staff.get_by_label("Message").fill("I need a company invoice")
    send(staff, "Send")
    stale, older = stale_tab(staff), stale_tab(staff)
    for page, company in ((staff, "Acme"), (stale, "Zeta"), (older, "Omega")):
        page.get_by_label("Company").fill(company)
    send(staff, "Send the form")
    expect(staff.get_by_label("Company")).to_have_value("Acme")
    staff.get_by_label("Send it to").fill("books@example.com")
    send(staff, "Send the form")
    expect(staff.get_by_label("What you typed")).to_have_count(0)
    send(stale, "Send the form")
    expect(stale.get_by_label("What you typed")).to_have_value("Zeta")

    send(staff, "Start again")
    send(older, "Send the form")
    expect(older.get_by_role("alert")).to_contain_text("changed meanwhile (chat started: ")
    expect(older.get_by_label("What you typed")).to_have_value("Omega")

    staff.get_by_label("Message").fill("I need a company invoice")
    send(staff, "Send")
    staff.get_by_label("Company").fill("Kappa")
    staff.get_by_label("Message").fill("My curry was cold")
    send(staff, "Send")
    expect(staff.get_by_label("What you typed")).to_have_value("Kappa")


def test_a_thing_to_try_replaces_the_last_one_but_no_typed_words(customer):
    box, ideas = customer.get_by_label("Your message"), customer.owner.page.locator("[data-say]")
    box.fill("Half a thought")
    for idea in (ideas.first, ideas.last):
        idea.click()
        expect(box).to_have_value(f"Half a thought\n{idea.get_attribute('data-say')}")
    customer.owner.page.reload()
    expect(box).to_have_value(f"Half a thought\n{ideas.last.get_attribute('data-say')}")


def test_a_withdrawals_acknowledgement_outlasts_back_forward_and_a_reload(demo, new_page):
    page = new_page(f"{demo.address}/withdraw?order=R-2051")
    page.get_by_label("Your name").fill("Retail Customer")
    page.get_by_label("E-mail address").fill("retail@example.com")
    page.reload()
    expect(page.get_by_label("Your name")).to_have_value("Retail Customer")
    send(page, "Continue", "Confirm withdrawal")
    acknowledgement = page.locator(".card").inner_text()
    page.go_back()
    for step in (page.go_forward, page.reload):
        step()
        assert page.locator(".card").inner_text() == acknowledgement


def test_a_set_up_link_that_was_used_says_so(new_page, tmp_path):
    with Server("serve", MAKEGOOD_HOME=tmp_path) as server:
        first = new_page(re.search(r"http\S+/setup/\S+", server.output)[0])
        stale, elsewhere = stale_tab(first), new_page(first.url)
        for page in (first, stale, elsewhere):
            page.locator("[name=username]").fill("owner")
            for name in ("password1", "password2"):
                page.locator(f"[name={name}]").fill("long enough")
            send(page, "Create and sign in")
        first.go_back()
        for page in (first, stale, elsewhere):
            expect(page.get_by_text("The first admin exists already")).to_be_visible()
        expect(elsewhere.get_by_role("button", name="Log in")).to_be_visible()


def test_a_bulk_delete_from_a_stale_list_says_what_had_gone(demo, staff):
    def choose_all(page):
        page.locator("#action-toggle").check()
        page.locator("[name=action]").select_option("delete_selected")
        with page.expect_navigation():
            page.locator("[name=index]").click()

    staff.goto(f"{demo.address}/admin/auth/group/add/")
    staff.locator("[name=name]").fill("Night shift")
    send(staff, "Save")
    staff.goto(f"{demo.address}/admin/auth/group/?q=Night")
    listing, confirming = stale_tab(staff), stale_tab(staff)
    for page in (staff, confirming):
        choose_all(page)
    for page in (staff, confirming):
        send(page, "Yes, I’m sure")
    choose_all(listing)
    for page in (confirming, listing):
        expect(page.get_by_text("1 of the 1 that you chose had been deleted already.")).to_be_visible()
        expect(page).to_have_url(re.compile(r"\?q=Night$"))


def test_after_back_the_demos_mail_form_no_longer_holds_what_was_sent(demo, new_page):
    page = new_page(f"{demo.address}/mail")
    page.locator("textarea").fill("My soup was cold")
    send(page, "Send")
    page.go_back()
    expect(page.locator("textarea")).not_to_have_value("My soup was cold")


def test_the_second_click_on_a_stale_save_does_not_land_on_the_warning(demo, staff):
    staff.goto(f"{demo.address}/admin/refunds/shop/1/change/")
    stale = stale_tab(staff)
    staff.locator("[name=away_note]").fill("Theirs")
    send(staff, "Save")
    stale.locator("[name=away_note]").fill("Mine")
    # The refusal's own Save comes up under the pointer, so ask what a click there would hit.
    stale.add_init_script("""addEventListener("DOMContentLoaded", () => {
        window.atFirst = getComputedStyle(document.querySelector("[name=_save]")).pointerEvents })""")
    send(stale, "Save")
    assert stale.evaluate("atFirst") == "none"
    send(stale, "Save")
    expect(stale.locator("[name=away_note]")).to_have_value("Mine")


def test_a_phone_shows_all_of_a_long_cell(demo, staff):
    staff.set_viewport_size({"width": 375, "height": 700})
    staff.goto(f"{demo.address}/admin/refunds/apikey/add/")
    staff.locator("[name=name]").fill("Till")
    for scope in staff.locator("[name=scopes]").all():
        scope.check()
    send(staff, "Make the key")
    cell = staff.locator(".field-may", has_text="tickets:write").first
    assert cell.evaluate("cell => cell.scrollHeight <= cell.clientHeight")


def test_a_page_says_when_it_is_no_longer_kept_up_to_date(demo, staff):
    staff.goto(f"{demo.address}/admin/refunds/order/1/change/")
    notice = staff.get_by_text("no longer kept up to date")
    expect(notice).to_be_hidden()
    staff.context.clear_cookies()
    expect(notice).to_be_visible()


def test_back_and_a_reload_keep_an_editors_changes_and_none_of_their_old_ticks(demo, staff):
    def save(page):
        with page.expect_navigation():
            press(page, "Save")

    staff.goto(f"{demo.address}/admin/refunds/shop/1/change/")
    second = stale_tab(staff)
    staff.locator("[name=admits_guests]").uncheck()
    save(staff)
    note, guests = second.locator("[name=away_note]"), second.locator("[name=admits_guests]")
    note.fill("Back at nine")
    save(second)
    expect(second.get_by_text("changed meanwhile")).to_be_visible()
    for leave in (second.reload, second.go_back):
        leave()
        expect(note).to_have_value("Back at nine")
        expect(guests).not_to_be_checked()
    save(second)
    staff.goto(f"{demo.address}/admin/refunds/shop/1/change/")
    expect(staff.locator("[name=away_note]")).to_have_value("Back at nine")
    expect(staff.locator("[name=admits_guests]")).not_to_be_checked()


def test_a_reload_keeps_new_rows_permissions_and_new_records(demo, staff):
    admin = f"{demo.address}/admin"
    staff.goto(f"{admin}/refunds/policy/2/change/")
    for place, name in [(1, "One more"), (2, "And another")]:
        staff.locator("#merchants-group .add-row").click()
        staff.locator(f"[name=merchants-{place}-name]").fill(name)
    for _ in range(2):
        staff.reload()
        expect(staff.locator("[name=merchants-2-name]")).to_have_value("And another")
    expect(staff.get_by_text("Your changes have been put back")).to_be_visible()
    expect(staff.locator("[name=merchants-TOTAL_FORMS]")).to_have_value("3")

    staff.goto(f"{admin}/auth/group/1/change/")
    staff.get_by_label("Can view log entry").check()
    staff.reload()
    expect(staff.get_by_label("Can view log entry")).to_be_checked()

    for path, name in [
        ("refunds/capability/add/?kind=skill", "instructions"),
        ("refunds/shopscenario/add/", "text"),
        ("desk/mailbox", "address"),
        ("desk/connect?vendor=woocommerce", "address"),
    ]:
        staff.goto(f"{admin}/{path}")
        staff.locator(f"[name={name}]").fill("Half typed")
        staff.reload()
        expect(staff.locator(f"[name={name}]")).to_have_value("Half typed")


def test_new_rows_outlast_a_back_test_and_an_agents_slow_page(demo, customer, staff):
    say(customer, COMPLAINT)
    expect(customer.locator(".receipt")).to_be_visible()
    staff.on("dialog", lambda dialog: dialog.accept())
    staff.goto(f"{demo.address}/admin/refunds/policy/2/change/")
    staff.locator("#merchants-group .add-row").click()
    (merchant := staff.locator("[name=merchants-1-name]:visible")).fill("One more")
    press(staff, "Save")
    expect(staff.get_by_role("button", name="Save the change")).to_be_visible()
    staff.go_back(wait_until="commit")
    expect(staff.get_by_text("These are your changes")).to_be_visible()
    staff.wait_for_load_state()
    staff.reload()
    expect(merchant).to_have_value("One more")

    staff.goto(f"{demo.address}/admin/refunds/agent/1/change/")
    staff.locator("#language_models-group .add-row").click()
    (model := staff.locator("[name=language_models-0-name]")).fill("my-model")
    staff.reload()
    expect(model).to_have_value("my-model")
    with staff.expect_navigation():
        staff.get_by_role("link", name="Discard them").click()
    expect(model).to_have_count(0)


def test_words_that_a_colleague_has_overtaken_are_shown_until_the_next_save(demo, staff):
    staff.goto(f"{demo.address}/admin/refunds/shop/1/change/")
    colleague = stale_tab(staff)
    staff.locator("[name=away_note]").fill("Mine")
    colleague.locator("[name=away_note]").fill("Theirs")
    with colleague.expect_navigation():
        press(colleague, "Save")
    for _ in range(2):
        staff.reload()
        expect(staff.get_by_label("What you typed")).to_have_value("Mine")
        expect(staff.locator("[name=away_note]")).to_have_value("Theirs")
    with staff.expect_navigation():
        press(staff, "Save")
    staff.reload()
    expect(staff.get_by_label("What you typed")).to_have_count(0)


def test_back_neither_lowers_a_priority_nor_forgets_what_a_draft_rested_on(demo, customer, staff):
    def send(page, button):
        with page.expect_navigation():
            press(page, button)

    open_ticket(customer, staff)
    colleague = stale_tab(staff)
    staff.get_by_role("link", name="Read the whole transcript").click()
    colleague.get_by_label("Priority").select_option("Urgent")
    send(colleague, "Save")
    staff.go_back()
    staff.wait_for_timeout(300)  # The browser fills forms in after the page has loaded.
    expect(staff.get_by_label("Priority")).to_have_value("urgent")

    for page, reason in [(staff, "For the wait"), (colleague, "Sorry")]:
        page.goto(f"{demo.address}/admin/refunds/order/1/change/")
        page.get_by_label("Amount in USD").fill("5")
        page.get_by_label("Reason").fill(reason)
    send(colleague, "Grant refund")
    for _ in range(2):
        staff.reload()
    send(staff, "Grant refund")
    expect(staff.get_by_text("this has changed meanwhile (left to refund")).to_be_visible()
    assert len(refunds(demo)) == 1
    send(staff, "Grant refund")
    assert len(refunds(demo)) == 2


def test_a_half_typed_decision_is_shown_after_the_case_was_decided_in_ones_absence(demo, staff):
    demo.api("PUT", "orders/7001", order_data(customer="c-7", **LARGE))
    chat = f"conversations/{demo.api('POST', 'conversations', {'customer': 'c-7'})['id']}/messages"
    demo.api("POST", chat, {"text": "Two sushi platters were missing"})
    staff.goto(f"{demo.address}/admin/refunds/refund/1/change/")
    colleague = stale_tab(staff)
    staff.get_by_label("Message to the customer").fill("Too worn")
    staff.get_by_role("link", name="Read the whole transcript").click()
    with colleague.expect_navigation():
        press(colleague, "Approve")
    for come_back in (staff.go_back, staff.reload):
        come_back()
        expect(staff.get_by_label("What you typed")).to_have_value("Too worn")


def test_an_unsent_message_follows_its_customer_into_the_chat_where_staff_have_replied(customer, staff):
    say(customer, "Someone hacked my account")
    expect(customer.get_by_text("Passed to our team")).to_be_visible()
    press(customer, "End chat")
    press(customer, "Start a new chat")
    expect(customer.get_by_text("Passed to our team")).to_have_count(0)
    customer.get_by_label("Your message").fill("Half a thought")
    find(staff, "ticket 1")
    staff.get_by_label("Reply in the chat").fill("Is this you?")
    with staff.expect_navigation():
        press(staff, "Send")
    customer.owner.page.reload()
    expect(customer.get_by_text("Is this you?")).to_be_visible()
    expect(customer.get_by_label("Your message")).to_have_value("Half a thought")
    staff.goto(re.sub("/ticket/.*", "/order/1/change/", staff.url))
    expect(staff.get_by_text("Fraud was reported on this customer's account")).to_be_visible()


def test_the_bin_takes_one_new_row_and_leaves_the_others_as_typed(demo, staff):
    staff.goto(f"{demo.address}/admin/refunds/policy/2/change/")
    for place, name in enumerate(["One", "Two", "Three"], 1):
        staff.locator("#merchants-group .add-row").click()
        staff.locator(f"[name=merchants-{place}-name]").fill(name)
    staff.locator("#merchants-group .delete-template:visible").first.dblclick(delay=60)
    expect(staff.locator("[name=merchants-TOTAL_FORMS]")).to_have_value("3")
    for place, name in enumerate(["Two", "Three"], 1):
        expect(staff.locator(f"[name=merchants-{place}-name]")).to_have_value(name)
    expect(staff.locator("[name$=-DELETE]:checked")).to_have_count(0)

    staff.goto(f"{demo.address}/admin/refunds/agent/1/change/")
    staff.locator("#language_models-group .add-row").click()
    # Whatever slides under the pointer, such as a capability's label, must not take the second click.
    takes_clicks = staff.evaluate(
        """() => {
            document.querySelector("#language_models-group .delete-template").click();
            return getComputedStyle(document.querySelector(".field-capabilities label")).pointerEvents;
        }"""
    )
    assert takes_clicks == "none"


def test_the_shops_banners_follow_a_page_that_refreshes(demo, customer, staff):
    open_ticket(customer, staff)
    colleague = stale_tab(staff)
    colleague.goto(f"{demo.address}/admin/")
    with colleague.expect_navigation():
        colleague.get_by_role("switch").click()
    say(customer, "Anyone there?")
    expect(staff.get_by_text("Every refund is being sent to review")).to_be_visible()


def test_an_export_comes_once_and_dates_in_the_wrong_order_stay_to_be_mended(staff):
    asked = []
    staff.on("request", lambda request: "refund-lines" in request.url and asked.append(request.url))
    first, last = staff.locator("[name=first]"), staff.locator("[name=last]")
    first.fill("2026-03-20")
    last.fill("2026-03-01")
    press(staff, "Download CSV")
    expect(staff.locator("[name=last]:invalid")).to_have_value("2026-03-01")
    last.fill("2026-03-21")
    with staff.expect_download():
        staff.get_by_role("button", name="Download CSV").dblclick(delay=60)
    assert [url.partition("?")[2] for url in asked] == ["first=2026-03-20&last=2026-03-21"]
