"""E-mail goes through a table, so that it commits with its cause and survives an outage."""

from datetime import timedelta
from email.utils import parseaddr
from smtplib import SMTPRecipientsRefused, SMTPSenderRefused

from django.conf import settings
from django.core.exceptions import ValidationError
from django.core.mail import EmailMultiAlternatives
from django.core.validators import validate_email
from django.db.models import F
from django.utils import timezone
from django.utils.crypto import salted_hmac
from django_q.tasks import async_task

from refunds.lanes import Lane
from refunds.models import Event, Mail
from refunds.services.outbox.notices import clear_notice, raise_notice

_FIRST_PAUSE = timedelta(minutes=1)
_MOST_ATTEMPTS = 10
"""The pause doubles each time, so these span about 8 hours."""


def can_mail(address: str) -> bool:
    try:
        validate_email(address)
    except ValidationError:
        return False
    return settings.SENDS_MAIL and len(address) <= 254


def queue_mail(
    *,
    key: str,
    to: str,
    letter: str,
    after: timedelta = timedelta(0),
    unless_seen: Event | None = None,
    lane: Lane = Lane.MAIL,
    **more: object,
) -> None:
    """Send a letter, whose first line is its subject, once for each key. `more` are fields of Mail."""
    if not can_mail(to):
        return
    subject, _, body = letter.partition("\n")
    fields = {"to": to, "subject": " ".join(subject.split())[:250], "body": body, "unless_seen": unless_seen}
    due_at = timezone.now() + after
    mail, is_new = Mail.objects.get_or_create(key=key, defaults={**fields, **more, "next_attempt_at": due_at})
    if is_new and not after:
        async_task("refunds.tasks.send_mail", mail.pk, cluster=lane)


def send(*, mail_id: int) -> None:
    now, row = timezone.now(), Mail.objects.filter(pk=mail_id)
    due = row.filter(next_attempt_at__lte=now)
    if not (mail := due.select_related("unless_seen__conversation").first()):
        return
    # Of two workers with the same mail, only one finds it still due.
    if not due.update(next_attempt_at=now + _FIRST_PAUSE * 2**mail.attempts, attempts=F("attempts") + 1):
        return
    is_needless = mail.unless_seen and mail.unless_seen.conversation.seen_seq >= mail.unless_seen.seq
    if is_needless or _deliver(mail) or mail.attempts + 1 >= _MOST_ATTEMPTS:
        row.update(next_attempt_at=None, to="", subject="", body="", html="", headers={})


def sweep() -> None:
    for mail_id in Mail.objects.filter(next_attempt_at__lte=timezone.now()).values_list("pk", flat=True):
        async_task("refunds.tasks.send_mail", mail_id, cluster=Lane.MAIL)


def our_address() -> str:
    return parseaddr(settings.DEFAULT_FROM_EMAIL)[1]


def message_id_of(key: str) -> str:
    """The same on each attempt, so that a mailbox which gets two copies can tell."""
    domain = our_address().rpartition("@")[2].encode("idna").decode()
    return f"<{salted_hmac('message id', key, algorithm='sha256').hexdigest()[:32]}@{domain}>"


def _deliver(mail: Mail) -> bool:
    """Returns whether the letter is done with."""
    headers = {"Auto-Submitted": "auto-generated", "Message-ID": message_id_of(mail.key), **mail.headers}
    message = EmailMultiAlternatives(mail.subject, mail.body, to=[mail.to], headers=headers)
    if mail.html:
        message.attach_alternative(mail.html, "text/html")
    try:
        message.send()
    except SMTPRecipientsRefused as refusal:
        # That is about this address and not about the server. A 5xx is final, and a 4xx is not.
        return all(code >= 500 for code, _ in refusal.recipients.values())
    except (OSError, ValueError) as error:
        # The error's own text may quote the address.
        cause = getattr(error, "strerror", None) or type(error).__name__
        variable = "MAKEGOOD_MAIL_FROM" if isinstance(error, SMTPSenderRefused) else "EMAIL_URL"
        raise_notice(key="mail", text=f"An e-mail could not be sent ({cause}). Check {variable}.")
        return False
    clear_notice(key="mail")
    return True
