"""Customers write by e-mail: a real Dovecot, SMTP server, web server, worker and browser."""

import re

import pytest
from playwright.sync_api import expect

from tests.imap import PASSWORD, Dovecot
from tests.journeys.steps import barriers, press, refunds, visit
from tests.letters import CUSTOMER, letter, reply_to, text_of
from tests.mailbox import Mailbox
from tests.processes import run, wait_until


@pytest.fixture
def imap():
    with Dovecot() as server:
        yield server


@pytest.fixture
def smtp():
    with Mailbox() as server:
        yield server


class TestWithServers:
    @pytest.fixture
    def variables(self, imap, smtp):
        return {
            "EMAIL_URL": smtp.url,
            "SSL_CERT_FILE": imap.certificate,
            "MAKEGOOD_PRIVATE_HOSTS": "127.0.0.1",
        }

    def test_an_owner_gives_a_mailbox_and_a_customer_is_refunded(
        self, demo, staff, new_page, imap, smtp, variables, tmp_path
    ):
        def reply(place):
            def ours():
                return [one for one in smtp.letters if one["To"] == CUSTOMER and one["In-Reply-To"]]

            return wait_until(lambda: ours()[place:], "a reply")[0]

        imap.deliver(letter("I was charged twice, long before the mailbox was given."))
        visit(staff, "Mailbox")
        typed = {"address": "help@example.com", "host": "127.0.0.1", "port": imap.port, "username": "help"}
        for name, value in (typed | {"secret": "wrong"}).items():
            staff.locator(f"form.card [name={name}]").fill(str(value))
        press(staff, "Test")
        expect(staff.get_by_text("refuses this user name")).to_be_visible()
        staff.locator("[name=secret]").fill(PASSWORD)
        press(staff, "Test")
        expect(staff.get_by_text("The mailbox can be read")).to_be_visible()
        assert barriers(staff, "form.card") == []
        assert "help@example.com can be read" in run("doctor", MAKEGOOD_HOME=tmp_path, **variables).stdout

        imap.deliver(letter("Hello,\n\nthe food was cold.\n\nSent from my iPhone"))
        assert reply(0)["Reply-To"] == "help@example.com"
        imap.deliver(reply_to(reply(0), "The biryani", "outlook"))
        link = re.search(r"/chat#\S+", text_of(reply(1)))[0]
        chat = new_page(demo.address + link)
        expect(chat.get_by_role("button", name="Accept")).to_be_visible()
        assert refunds(demo, "48213") == []
        chat.get_by_role("button", name="Accept").click()
        expect(chat.locator(".offer")).to_contain_text("Accepted")
        assert len(refunds(demo, "48213")) == 1
        assert [one["channel"] for one in demo.api("GET", "conversations")["results"]] == ["email"]
        assert imap.unread() == 3


def test_the_demo_takes_a_mail_and_shows_the_answer_with_no_server(demo, new_page):
    page = new_page(f"{demo.address}/mail")
    press(page, "Send")
    expect(page.get_by_role("heading", name="Re: Order 48213")).to_be_visible()
    assert barriers(page) == []
    page.locator("#letters a").first.click()
    expect(page.get_by_role("button", name="Accept")).to_be_visible()
