"""Reading the mailbox over IMAP. Nothing in it is changed, so people can go on using it."""

import asyncio
import imaplib
import re
import ssl
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import timedelta
from email.utils import parsedate_to_datetime

from django.utils import timezone
from django_q.tasks import async_task

from refunds.gateways import Unreachable
from refunds.gateways.outside import RequestFailed, allowed_addresses
from refunds.lanes import Lane
from refunds.models import Inbox
from refunds.models.sealing import unseal
from refunds.rules.errors import Refused
from refunds.services.mail.letters import take_letter
from refunds.services.mail.parsing import parse
from refunds.services.outbox.notices import clear_notice, raise_notice
from refunds.shops.http import Caller
from refunds.wording import say

MAX_BYTES = 25_000_000
POLL_EVERY = timedelta(seconds=15)
_LEASE = timedelta(seconds=90)
_SECONDS_OF_A_POLL, _SECONDS_OF_A_REQUEST = 25, 15
_TRIES_AT_A_MAIL = 3
_MONTHS = ("Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec")

_access_tokens: dict[str, tuple[str, float]] = {}
"""By refresh token, each with the time until which it serves."""


class InboxFault(Refused):
    """The mailbox cannot be read. The text names the cause."""


def check_inbox(inbox: Inbox) -> tuple[int, int]:
    """Try the mailbox. Returns its UIDVALIDITY and its latest UID."""
    with _opened(inbox) as imap:
        return _validity(imap), max(_uids(imap, "UID *"), default=0)


def queue_poll() -> None:
    due = Inbox.objects.filter(next_poll_at__lte=timezone.now())
    # Looking first spares SQLite's write lock in the usual case.
    if due.exists() and due.update(next_poll_at=timezone.now() + _LEASE):
        async_task("refunds.tasks.poll_inbox", cluster=Lane.MAILBOX)


def poll() -> None:
    if (inbox := Inbox.objects.first()) is None:
        return
    try:
        with _opened(inbox) as imap:
            _read_new_mail(imap, inbox)
        clear_notice(key="inbox")
    except InboxFault as fault:
        raise_notice(key="inbox", text=f"Customers' e-mail cannot be read, and waits in the mailbox. {fault}")
    Inbox.objects.update(next_poll_at=timezone.now() + POLL_EVERY)


def _read_new_mail(imap: imaplib.IMAP4, inbox: Inbox) -> None:
    started, began_at = time.monotonic(), timezone.now()
    row = Inbox.objects.filter(connected_at=inbox.connected_at)
    if (validity := _validity(imap)) != inbox.uid_validity:
        # The mailbox was rebuilt and renumbered. Recent mail is read again, and known by its digest.
        day, latest = inbox.read_at - timedelta(days=2), max(_uids(imap, "UID *"), default=0)
        recent = _uids(imap, f"SINCE {day.day}-{_MONTHS[day.month - 1]}-{day.year}")
        inbox.last_uid, inbox.renumbered_to, inbox.tries = min(recent, default=latest + 1) - 1, latest, 0
        row.update(uid_validity=validity, last_uid=inbox.last_uid, renumbered_to=latest, tries=0)
    # "N:*" gives the last mail even if it is below N.
    for uid in (uid for uid in _uids(imap, f"UID {inbox.last_uid + 1}:*") if uid > inbox.last_uid):
        if time.monotonic() - started > _SECONDS_OF_A_POLL:
            return
        _take(imap, uid, inbox)
        inbox.tries = 0
        row.update(last_uid=uid, tries=0)
    row.update(read_at=began_at)


def _take(imap: imaplib.IMAP4, uid: int, inbox: Inbox) -> None:
    about, headers = _fetch(imap, uid, "(RFC822.SIZE BODY.PEEK[HEADER])")
    if not headers or (uid <= inbox.renumbered_to and _is_from_before(headers, inbox)):
        return
    if (size := re.search(rb"RFC822\.SIZE (\d+)", about)) and int(size[1]) > MAX_BYTES:
        take_letter(raw=headers, fault=say("for_staff.large_mail", most=MAX_BYTES // 10**6))
    elif inbox.tries >= _TRIES_AT_A_MAIL:
        take_letter(raw=headers, fault=say("for_staff.unreadable_mail", cause="it kept stopping the worker"))
    else:
        # Counted first, since a mail that ends the worker would otherwise block the rest for ever.
        Inbox.objects.update(tries=inbox.tries + 1)
        take_letter(raw=_fetch(imap, uid, "(BODY.PEEK[])")[1] or headers)


def _is_from_before(headers: bytes, inbox: Inbox) -> bool:
    with suppress(ValueError, TypeError):
        return parsedate_to_datetime(str(parse(headers)["Date"])) < inbox.connected_at.replace(microsecond=0)
    return False


def _fetch(imap: imaplib.IMAP4, uid: int, what: str) -> tuple[bytes, bytes]:
    """What the server says about a mail, and the part that was asked for. Empty if the mail has gone."""
    status, answer = imap.uid("FETCH", str(uid), what)
    if status != "OK":
        raise InboxFault("The server does not hand a mail over.")
    about = b" ".join(part[0] if isinstance(part, tuple) else part or b"" for part in answer)
    return about, next((part[1] for part in answer if isinstance(part, tuple)), b"")


def _uids(imap: imaplib.IMAP4, criteria: str) -> list[int]:
    status, answer = imap.uid("SEARCH", criteria)
    if status != "OK":
        raise InboxFault("The server refuses to list its mail.")
    return sorted(map(int, (answer[0] or b"").split()))


def _validity(imap: imaplib.IMAP4) -> int:
    return int(imap.response("UIDVALIDITY")[1][0] or 0)


@contextmanager
def _opened(inbox: Inbox) -> Iterator[imaplib.IMAP4]:
    try:
        asyncio.run(allowed_addresses(inbox.host, inbox.port))
        # imaplib's own context would accept any certificate.
        tls = ssl.create_default_context()
        with imaplib.IMAP4_SSL(
            inbox.host, inbox.port, ssl_context=tls, timeout=_SECONDS_OF_A_REQUEST
        ) as imap:
            _log_in(imap, inbox)
            if imap.select("INBOX", readonly=True)[0] != "OK":
                raise InboxFault("The account has no INBOX.")
            yield imap
    except ssl.SSLCertVerificationError as error:
        raise InboxFault(f"The server's certificate cannot be trusted: {error.verify_message}.") from None
    except (RequestFailed, Unreachable) as error:
        raise InboxFault(str(error)) from None
    except (OSError, imaplib.IMAP4.error) as error:
        raise InboxFault(
            f"{inbox.host} does not answer as IMAP over TLS on port {inbox.port} ({type(error).__name__})."
        ) from None


def _log_in(imap: imaplib.IMAP4, inbox: Inbox) -> None:
    if not inbox.secret:
        raise InboxFault("Its password or token is missing, or was stored under another secret key.")
    try:
        if inbox.uses_oauth:
            proof = f"user={inbox.username}\x01auth=Bearer {_access_token(inbox)}\x01\x01".encode()
            # A server that refuses sends a second challenge, which must get an empty answer.
            imap.authenticate("XOAUTH2", lambda challenge: b"" if challenge else proof)
        else:
            imap.login(inbox.username, inbox.secret)
    except imaplib.IMAP4.abort:
        raise
    except (imaplib.IMAP4.error, UnicodeEncodeError):
        raise InboxFault("The server refuses this user name with this password or token.") from None


def _access_token(inbox: Inbox) -> str:
    """With an address for tokens, the secret is a refresh token. Otherwise it is the access token itself."""
    if not inbox.token_url:
        return inbox.secret
    token, until = _access_tokens.get(inbox.secret, ("", 0))
    if time.monotonic() >= until:
        form = {"grant_type": "refresh_token", "refresh_token": inbox.secret, "client_id": inbox.client_id}
        form["client_secret"] = unseal(inbox.sealed_client_secret)
        caller = Caller("The address for tokens", _SECONDS_OF_A_REQUEST)
        answer = caller.json_of(caller.request("POST", inbox.token_url, headers={}, data=form))
        if not isinstance(answer, dict) or not (token := answer.get("access_token", "")):
            raise InboxFault("The address for tokens refuses this refresh token or client.")
        _access_tokens[inbox.secret] = token, time.monotonic() + int(answer.get("expires_in", 0)) / 2
    return token
