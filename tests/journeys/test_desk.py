"""The desk, in a real browser."""

from pathlib import Path
from threading import Event

import pytest
from playwright.sync_api import expect

from tests.fakes import llm as model
from tests.journeys.steps import barriers, freeze, log_in, press, refunds, say, visit
from tests.orders import ALL_THREE, COMPLAINT, LARGE, order_data
from tests.processes import PATIENCE, Server, run, wait_until

PLATTERS = "Two sushi platters were missing"


@pytest.fixture
def variables(request, mailbox):
    on_model = request.getfixturevalue("llm").variables if "llm" in request.fixturenames else {}
    return {"EMAIL_URL": mailbox.url, **on_model}


def complain_and_leave(demo, number):
    demo.api("PUT", f"orders/{number}", order_data(customer=f"c-{number}", **LARGE))
    chat = demo.api("POST", "conversations", {"customer": f"c-{number}"})
    demo.api("POST", f"conversations/{chat['id']}/messages", {"text": PLATTERS})


def add_approver(staff, new_page, demo):
    staff.goto(f"{demo.address}/admin/auth/user/add/")
    for field, value in {
        "username": "second",
        "password1": "long enough",
        "password2": "long enough",
    }.items():
        staff.locator(f"[name={field}]").fill(value)
    staff.get_by_label("Approvers").check()
    press(staff, "Save")
    expect(staff.get_by_text("added successfully")).to_be_visible()
    return log_in(new_page(demo.printed["Admin"]), "second", "long enough")


def test_two_approvers_work_through_the_queue(demo, staff, customer, new_page, mailbox):
    second = add_approver(staff, new_page, demo)
    for number in ("7001", "7002"):
        complain_and_leave(demo, number)
    say(customer, f"{PLATTERS} from order 48190")
    expect(customer.locator(".receipt")).to_contain_text("Waiting for staff")

    for page, order in ((staff, "48190"), (second, "7001")):
        visit(page, "Approvals")
        expect(page.locator("[data-count=refunds_approval]")).to_have_text("3")
        press(page, "Open the next case")
        expect(page.get_by_role("link", name=f"Order {order}")).to_be_visible()
    assert barriers(staff, ".desk") == []

    staff.get_by_label("Message to the customer").fill("Did reception have the other two?")
    press(staff, "Ask the customer")
    expect(staff.get_by_role("link", name="Order 7002")).to_be_visible()
    expect(customer.get_by_text("Did reception have")).to_be_visible()
    say(customer, "They had one")
    expect(customer.get_by_text("passed that to the person")).to_be_visible()

    press(staff, "Approve")
    assert "$64.00" in mailbox.wait_for("c-7002@example.com", "approved")
    expect(staff.get_by_text("They had one")).to_be_visible()
    freeze(second)
    second.goto(staff.url)
    expect(second.get_by_text("demo has this open")).to_be_visible()
    staff.get_by_label("Message to the customer").fill("One turned up.")
    staff.get_by_label("Smaller amount").fill("34.56")
    press(staff, "Approve less")
    expect(customer.locator(".receipt .total")).to_contain_text("$34.56")
    press(second, "Approve")
    expect(second.locator(".errornote")).to_contain_text("decided by demo")
    expect(customer.locator(".receipt")).to_contain_text("Paid")
    assert refunds(demo) == [("64.00", "awaiting_approval"), ("64.00", "paid"), ("34.56", "paid")]


def test_staff_take_over_during_a_slow_model_call_and_hand_back(llm, demo, staff, customer, new_page):
    release = Event()
    llm.will(lambda request: release.wait(PATIENCE) and model.refunds(*ALL_THREE))
    expect(customer.locator(".message")).to_have_count(1)
    visit(staff, "Conversations")
    staff.locator("#result_list tbody a").click()
    say(customer, COMPLAINT)
    expect(staff.get_by_text(COMPLAINT)).to_be_visible()
    wait_until(lambda: llm.requests, "the model call")

    other = new_page(f"{demo.printed['Shop']}?customer=c-1002").frame_locator("iframe")
    press(other, "Talk to a person")
    expect(other.get_by_text("A person will reply in this chat.")).to_be_visible()

    staff.get_by_label("Write to the customer").fill("Let me look into this.")
    press(staff, "Take over")
    expect(customer.get_by_text("You are chatting with our team")).to_be_visible()
    release.set()
    say(customer, "It was late")
    expect(staff.get_by_text("Sent to our team")).to_have_count(2)
    expect(customer.locator(".message.agent")).to_have_count(1)
    assert refunds(demo) == []

    staff.get_by_label("Write to the customer").fill("The assistant will do that.")
    press(staff, "Send and hand back")
    expect(customer.get_by_text("The automated assistant is back")).to_be_visible()
    llm.will(model.says("I'm transferring you to a colleague now."))
    say(customer, COMPLAINT)
    expect(customer.locator(".receipt")).to_contain_text("$28.50")
    expect(customer.get_by_text("transferring")).to_have_count(0)
    expect(staff.get_by_text("Withheld from the customer").first).to_be_visible()
    expect(staff.get_by_text("problem: charged_twice")).to_be_hidden()
    staff.get_by_text("issue_refund").click()
    expect(staff.get_by_text("problem: charged_twice")).to_be_visible()
    assert barriers(staff, ".desk") == []


def test_a_ticket_is_assigned_noted_and_closed_and_the_agent_answers_again(demo, customer, new_page):
    press(customer, "Talk to a person")
    expect(customer.get_by_text("Nobody is at the desk right now")).to_be_visible()
    staff = log_in(new_page(demo.printed["Admin"]), demo.printed["Username"], demo.printed["Password"])
    staff.get_by_role("switch", name="Send every refund to review").click()
    visit(staff, "Tickets")
    staff.get_by_role("link", name="Ticket 1").click()
    staff.get_by_label("Assignee").select_option("demo")
    staff.get_by_label("Priority").select_option("High")
    press(staff, "Save")
    staff.get_by_label("Note").fill("A regular.")
    press(staff, "Add note")
    expect(staff.get_by_text("A regular.")).to_be_visible()
    staff.get_by_label("Reply in the chat").fill("All sorted.")
    press(staff, "Send and close")
    expect(customer.get_by_text("All sorted.")).to_be_visible()
    expect(customer.get_by_text("A regular.")).to_have_count(0)
    assert [one["priority"] for one in demo.api("GET", "tickets?status=closed")["results"]] == ["high"]

    say(customer, "Order 48213 was late")
    expect(customer.locator(".receipt")).to_contain_text("Waiting for staff")


def test_the_demos_history_fills_the_screens_and_fits_a_phone(browser, new_page, tmp_path):
    with Server("demo", MAKEGOOD_HOME=tmp_path) as demo:
        page = new_page(demo.printed["Admin"], viewport={"width": 390, "height": 800})
        log_in(page, demo.printed["Username"], demo.printed["Password"])
        expect(page.locator(".figure:has(i)")).to_have_count(6)
        assert barriers(page, ".desk") == []
        for name in ("approval", "ticket", "sample"):
            page.goto(f"{demo.address}/admin/refunds/{name}/")
            page.locator("#result_list tbody a").first.click()
            expect(page.locator(".desk .card").first).to_be_visible()
            assert page.evaluate("document.documentElement.scrollWidth") <= 390
    assert run("audit", MAKEGOOD_HOME=tmp_path).returncode == 0


def test_an_upload_that_the_server_would_refuse_is_stopped_on_the_form(demo, staff):
    staff.goto(f"{demo.address}/admin/desk/import")
    upload = staff.locator("[type=file]")
    upload.set_input_files({"name": "orders.csv", "mimeType": "text/csv", "buffer": b"x" * 25_000_001})
    assert "over the 25 MB" in upload.evaluate("(input) => input.validationMessage")
    upload.set_input_files(Path(__file__).parents[2] / "examples/orders.csv")
    press(staff, "Preview")
    expect(staff.get_by_text("Nothing is saved yet")).to_be_visible()
