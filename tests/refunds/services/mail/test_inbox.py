"""Reading a real mailbox: each mail once, and none lost."""

from datetime import timedelta
from email.utils import format_datetime

import pytest
from django.utils import timezone

from refunds.models import Conversation, Inbox, Letter, Notice, Ticket
from refunds.models.sealing import seal
from refunds.services.mail import inbox
from refunds.services.mail.inbox import InboxFault, check_inbox, poll
from refunds.services.mail.letters import take_letter
from tests.imap import PASSWORD, Dovecot
from tests.letters import letter
from tests.orders import put


@pytest.fixture
def imap(shop, settings, monkeypatch):
    put()
    settings.PRIVATE_HOSTS = ["127.0.0.1"]
    with Dovecot() as server:
        monkeypatch.setenv("SSL_CERT_FILE", str(server.certificate))
        old = letter("From before the mailbox was given")
        old.replace_header("Date", format_datetime(timezone.now() - timedelta(hours=1)))
        server.deliver(old)
        box = Inbox(1, "help@example.com", "127.0.0.1", server.port, "help", sealed_secret=seal(PASSWORD))
        box.uid_validity, box.last_uid = check_inbox(box)
        box.save()
        yield server


def subjects():
    return sorted(Conversation.objects.values_list("thread__subject", flat=True))


def test_a_certificate_that_nobody_vouches_for_is_refused(imap, monkeypatch):
    monkeypatch.delenv("SSL_CERT_FILE")
    with pytest.raises(InboxFault, match="certificate cannot be trusted"):
        check_inbox(Inbox.objects.get())


def test_an_oauth_token_logs_in(imap):
    # Dovecot checks the bearer token as it would a password.
    box = Inbox.objects.get()
    box.uses_oauth = True
    assert check_inbox(box) == (box.uid_validity, 1)
    box.sealed_secret = seal("expired")
    with pytest.raises(InboxFault, match="refuses this user name"):
        check_inbox(box)


def test_mail_waits_while_the_mailbox_is_down_and_staff_are_told(imap):
    imap.deliver(letter("Cold", subject="A"))
    imap.stop()
    poll()
    assert "waits in the mailbox" in Notice.objects.get().text
    imap.start()
    poll()
    poll()
    assert subjects() == ["A"]
    assert not Notice.objects.exists()


def test_a_rebuilt_mailbox_repeats_nothing_and_loses_nothing(imap):
    imap.deliver(letter("Cold", subject="A"))
    poll()
    before = Inbox.objects.get().uid_validity
    imap.deliver(letter("Late", subject="B"))
    imap.rebuild()
    poll()
    assert Inbox.objects.get().uid_validity != before
    assert subjects() == ["A", "B"]


@pytest.mark.parametrize("is_stored", [False, True])
def test_a_crash_around_a_mail_neither_loses_nor_repeats_it(imap, monkeypatch, is_stored):
    def crash(**mail):
        if is_stored:
            take_letter(**mail)
        raise SystemExit

    imap.deliver(letter("Cold", subject="A"), letter("Late", subject="B"))
    monkeypatch.setattr(inbox, "take_letter", crash)
    with pytest.raises(SystemExit):
        poll()
    monkeypatch.setattr(inbox, "take_letter", take_letter)
    poll()
    assert (subjects(), Letter.objects.count()) == (["A", "B"], 2)


def test_a_mail_past_the_size_or_that_keeps_ending_the_worker_blocks_nothing(imap, monkeypatch):
    monkeypatch.setattr(inbox, "MAX_BYTES", 10**6)
    Inbox.objects.update(tries=3)
    imap.deliver(
        letter("Hi", subject="A"), letter("Hi", subject="B", photo=bytes(10**6)), letter("Hi", subject="C")
    )
    poll()
    assert subjects() == ["A", "B", "C"]
    first, second = Ticket.objects.order_by("pk").values_list("summary", flat=True)
    assert "kept stopping the worker" in first
    assert "over 1 MB" in second
