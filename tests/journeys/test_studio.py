"""The studio, in a real browser."""

from playwright.sync_api import expect

from tests.journeys.steps import press, refunds, say, visit
from tests.orders import COMPLAINT
from tests.processes import PATIENCE


def chat_address(demo, agent):
    token = demo.api("POST", "conversations", {"customer": "c-1002", "agent": agent})["token"]
    return f"{demo.address}/chat#{token}"


def test_create_edit_debug_publish_and_roll_back(demo, staff, new_page):
    def new_chat():
        return new_page(chat_address(demo, "parcels"))

    visit(staff, "Agents")
    staff.goto(f"{staff.url}add/")
    staff.get_by_label("Name").fill("Parcels")
    press(staff, "Retail")
    staff.locator("[name=greeting]").fill("Ahoy!")
    staff.locator("[name=name]").fill("")
    press(staff, "Save draft")
    expect(staff.get_by_text("This field is required")).to_be_visible()
    expect(staff.locator("[name=greeting]")).to_have_value("Ahoy!")
    staff.locator("[name=name]").fill("Parcels")
    staff.get_by_label("help (Knowledge base)").check()
    press(staff, "Save draft")
    expect(staff.get_by_text("The draft is saved")).to_be_visible()

    debug = staff.frame_locator("iframe")
    debug.get_by_label("Debug the saved draft as").fill("48213")
    press(debug, "Start")
    expect(debug.get_by_text("Ahoy!")).to_be_visible()
    for text, shown in ((COMPLAINT, "Refund of $28.50"), ("Talk to a person", "Passed to our team")):
        debug.get_by_label("Message").fill(text)
        press(debug, "Send")
        expect(debug.get_by_text(shown).last).to_be_visible()
    expect(debug.get_by_text("issue_refund")).to_be_visible()
    assert (refunds(demo), demo.api("GET", "tickets")["results"]) == ([], [])

    open_chat = new_chat()
    expect(open_chat.locator(".message")).to_contain_text("track a parcel")
    press(staff, "Save and review for publishing")
    expect(staff.get_by_role("row", name="Greeting")).to_contain_text("Ahoy!")
    expect(staff.get_by_text("Nothing got worse")).to_be_visible(timeout=PATIENCE * 2000)
    press(staff, "Publish")
    expect(staff.get_by_text("You made version 2 live")).to_be_visible()

    later = new_chat()
    expect(later.locator(".message")).to_contain_text("Ahoy!")
    for chat in (open_chat, later):
        say(chat, "Can I pay in cash?")
        expect(chat.locator(".message")).to_have_count(3)
    assert ["From “Paying”" in chat.locator("#log").inner_text() for chat in (open_chat, later)] == [
        False,
        True,
    ]

    press(staff, "Make version 1 live")
    expect(staff.get_by_text("The draft is as you left it")).to_be_visible()
    expect(new_chat().locator(".message")).to_contain_text("track a parcel")


def test_the_demo_agents_form_is_filled_in_and_its_chat_becomes_a_scenario(demo, customer, staff):
    say(customer, "I need a company invoice")
    customer.get_by_label("Company").fill("Acme")
    customer.get_by_label("Send it to").fill("books@example.com")
    customer.locator("#log").get_by_role("button", name="Send").click()
    expect(customer.get_by_text("Passed to our team, ticket")).to_be_visible()
    expect(customer.get_by_label("Company")).to_have_count(0)
    assert "Company: Acme" in demo.api("GET", "tickets")["results"][0]["summary"]

    visit(staff, "Conversations")
    staff.locator("#result_list tbody a").click()
    press(staff, "Make it a scenario")
    assert "say: I need a company invoice" in staff.locator("[name=text]").input_value()


def test_an_article_is_added_to_a_knowledge_base_whose_other_fields_stay(staff):
    visit(staff, "Capabilities")
    staff.get_by_role("link", name="help", exact=True).click()
    staff.wait_for_load_state()
    before = staff.locator("[type=text]").evaluate_all("(all) => all.map((one) => one.value)")
    article = {
        "name": "gifts.md",
        "mimeType": "text/markdown",
        "buffer": b"# Gift cards\n\nThey last a year.",
    }
    staff.locator("[type=file]").set_input_files(article)
    assert staff.locator("[type=text]").evaluate_all("(all) => all.map((one) => one.value)") == before
    press(staff, "Save")
    expect(staff.get_by_text("Saved. An agent")).to_be_visible()
