from datetime import timedelta

import pytest
import time_machine
from django.utils import timezone

from refunds import tasks
from refunds.models import Customer, Notice, PolicyLimits
from refunds.services.chat import presence
from refunds.services.money.approvals import reject
from refunds.services.people import privacy
from support_ui import readiness
from tests.actors import Chat
from tests.orders import LARGE, claim, payment, put
from tests.processes import run

CUSTOMER = "customer@example.com"


@pytest.fixture
def waiting(chat, mailbox, approver, ops):
    put(**LARGE)
    return chat.claim(claim("missing_item", (1, 2))).refunds[0]


@pytest.fixture
def sweep_in(worker):
    def sweep_in(minutes):
        with time_machine.travel(timezone.now() + timedelta(minutes=minutes)):
            tasks.sweep()
            worker.drain()

    return sweep_in


def subjects(mailbox, name):
    return [letter.partition("\n")[0] for letter in mailbox.to(f"{name}@example.com")]


def test_approvers_hear_of_a_new_and_an_overdue_approval_once(waiting, mailbox, sweep_in):
    for minutes in (0, 119, 121, 130):
        sweep_in(minutes)
    assert subjects(mailbox, "approver") == [
        f"{waiting} of $64.00 needs approval",
        f"{waiting} of $64.00 is overdue for approval",
    ]
    assert f"/admin/refunds/approval/{waiting.pk}/change/" in mailbox.to("approver@example.com")[0]
    assert subjects(mailbox, "ops") == []


def test_an_urgent_ticket_is_mailed_and_an_ordinary_one_is_not(chat, mailbox, ops, worker):
    for text in ("Talk to a person", "I found glass in my food\nBcc: other@example.com", "I threw up"):
        chat.say(text)
    worker.drain()
    assert [(one["To"], one["Bcc"], "urgent" in one["Subject"]) for one in mailbox.letters] == [
        ("ops@example.com", None, True)
    ]


def test_the_daily_cap_is_mailed_once_at_80_percent(shop, mailbox, approver, worker):
    PolicyLimits.objects.update(daily_cap=2000)
    counts = []
    put(delivery_fee="17.00", payments=[payment("34.82")])
    Chat().claim(claim("late"))  # Test money must not use up the day's one warning.
    for number in "123456":
        paid = [payment("21.81", gateway="manual", reference=number)]
        put(number, customer=number, delivery_fee="3.30", payments=paid)
        Chat(number).claim(claim("late"), order=number)
        worker.drain()
        counts.append(len(mailbox.letters))
    assert counts == [0, 0, 0, 0, 1, 1]


@pytest.mark.parametrize(
    ("is_there", "looks", "counts"), [(False, False, [1, 1]), (True, False, [0, 1]), (True, True, [0, 0])]
)
def test_a_customer_is_mailed_a_decision_unless_they_see_it(
    waiting, chat, approver, mailbox, sweep_in, is_there, looks, counts
):
    if is_there:
        presence.mark_present(conversation_id=chat.id)
    reject(refund_id=waiting.pk, by=approver, reason="Signed for.")
    if looks:
        presence.mark_seen(conversation_id=chat.id, seq=999)
    for minutes, count in zip((0, 4), counts, strict=True):
        sweep_in(minutes)
        assert len([letter for letter in mailbox.to(CUSTOMER) if "Signed for." in letter]) == count


def test_mail_outlasts_an_outage(waiting, mailbox, sweep_in):
    mailbox.is_down = True
    sweep_in(0)
    assert "EMAIL_URL" in Notice.objects.get().text
    mailbox.is_down = False
    sweep_in(2)
    assert (len(mailbox.letters), Notice.objects.count()) == (1, 0)
    assert mailbox.letters[0]["Message-ID"] == mailbox.turned_away[0]["Message-ID"]


@pytest.mark.parametrize(("answer", "letters"), [("550 No such user", 0), ("450 Busy", 1)])
def test_a_recipient_is_tried_again_only_if_the_refusal_may_pass(waiting, mailbox, sweep_in, answer, letters):
    mailbox.answers["approver@example.com"] = answer
    sweep_in(0)
    assert not Notice.objects.exists()
    mailbox.answers.clear()
    sweep_in(2)
    assert len(mailbox.letters) == letters


def test_doctor_tries_the_sender(waiting, mailbox, settings):
    assert readiness._mail()[0] == "ok"
    mailbox.answers[settings.DEFAULT_FROM_EMAIL] = "550 Not yours"
    verdict, text = readiness._mail()
    assert (verdict, "MAKEGOOD_MAIL_FROM" in text, mailbox.letters) == ("fault", True, [])


def test_doctor_warns_of_a_password_with_no_tls(waiting, settings):
    settings.EMAIL_HOST_PASSWORD = "secret"
    assert "unencrypted" in readiness._mail()[1]


@pytest.mark.parametrize(("scheme", "port"), [("smtp", 25), ("smtp+tls", 587), ("smtp+ssl", 465)])
def test_each_scheme_has_its_own_port(scheme, port, tmp_path):
    printed = run("diffsettings", "--all", EMAIL_URL=f"{scheme}://mail.example.com", MAKEGOOD_HOME=tmp_path)
    assert f"EMAIL_PORT = {port}\n" in printed.stdout


def test_erasing_a_customer_with_no_address_sends_no_alert_again(waiting, mailbox, sweep_in):
    sweep_in(121)
    privacy.erase_customer(customer=Customer.objects.create(reference="no address"))
    sweep_in(130)
    assert len(subjects(mailbox, "approver")) == 2
