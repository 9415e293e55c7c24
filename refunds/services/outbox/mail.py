"""E-mail goes through a table, so that it commits with its cause and survives an outage."""

from datetime import timedelta

from django.conf import settings
from django.core.exceptions import ValidationError
from django.core.mail import EmailMessage
from django.core.validators import validate_email
from django.db.models import F
from django.utils import timezone
from django_q.tasks import async_task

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
    *, key: str, to: str, letter: str, after: timedelta = timedelta(0), unless_seen: Event | None = None
) -> None:
    """Send a letter, whose first line is its subject, once for each key."""
    if not can_mail(to):
        return
    subject, _, body = letter.partition("\n")
    fields = {"to": to, "subject": " ".join(subject.split())[:250], "body": body, "unless_seen": unless_seen}
    due_at = timezone.now() + after
    mail, is_new = Mail.objects.get_or_create(key=key, defaults={**fields, "next_attempt_at": due_at})
    if is_new and not after:
        async_task("refunds.tasks.send_mail", mail.pk)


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
        row.update(next_attempt_at=None, to="", subject="", body="")


def sweep() -> None:
    for mail_id in Mail.objects.filter(next_attempt_at__lte=timezone.now()).values_list("pk", flat=True):
        async_task("refunds.tasks.send_mail", mail_id)


def _deliver(mail: Mail) -> bool:
    headers = {"Auto-Submitted": "auto-generated"}
    try:
        EmailMessage(mail.subject, mail.body, to=[mail.to], headers=headers).send()
    except (OSError, ValueError) as error:
        # The error's own text may quote the address.
        cause = getattr(error, "strerror", None) or type(error).__name__
        raise_notice(key="mail", text=f"An e-mail could not be sent ({cause}). Check EMAIL_URL.")
        return False
    clear_notice(key="mail")
    return True
