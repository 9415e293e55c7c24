"""From a mail's bytes to what its sender has newly written."""

import re
from dataclasses import dataclass
from email import message_from_bytes, policy
from email.message import EmailMessage
from email.utils import parseaddr
from io import BytesIO

from bs4 import BeautifulSoup
from mailparser_reply import EmailReplyParser
from mailparser_reply.constants import MAIL_LANGUAGES
from PIL import Image

MARKER = "##-"
"""Heads each of our replies, so that a quote of one is known however the customer's program introduces it."""

# The library's own pattern misses Gmail's and Apple Mail's Spanish.
MAIL_LANGUAGES["es"]["wrote_header"] = r"^((?:> ?)*El\s.+\s?.*escribió:)$"
_LANGUAGES = [code for code in ("en", "es", "de", "fr", "pt") if code in MAIL_LANGUAGES]

_MOST_CHARACTERS, _MOST_TAGS = 200_000, 5000
_MESSAGE_ID = re.compile(r"<[!-;=?-~]{1,250}>")
_ROBOTS = re.compile(r"(mailer-daemon|postmaster|no-?reply|do-?not-?reply|bounces?)([+.-].*)?@", re.I)
_ROBOTS_HEADERS = ("list-", "x-autoreply", "x-autorespond", "x-failed-recipients")
_SIGNATURE = re.compile(
    r"^(--\s?|_{10,}|Em .{5,200} escreveu:"
    r"|(Sent from|Get Outlook|Von meinem|Gesendet von|Enviado (desde|do)|Envoyé de)\b.{0,40})$",
    re.M,
)
_SIGN_OFF = re.compile(
    r"^((many |kind(est)? |best |warm(est)? |with )*(regards|wishes|thanks)|thank you|best|cheers"
    r"|(yours )?(sincerely|faithfully)|yours|(un )?saludos?( cordiales)?|atentamente|(bien )?cordialement"
    r"|(mit freundlichen|viele|beste|liebe) grüßen?|atenciosamente|cumprimentos)[,.!]? *\n+"
    # A name must follow, since a complaint may go on after "Thanks".
    r"(?-i:[^\W\da-z_][\w.'-]*( [^\W\da-z_][\w.'-]*){0,3}) *$",
    re.I | re.M,
)
_POSTSCRIPT = re.compile(r"^P\.? ?S\b.*?(?=\n\n|\Z)", re.M | re.S)
_FORWARD = re.compile(r"^(-+ ?Forwarded message ?-+|Begin forwarded message:)", re.I | re.M)
_ABSENCE = re.compile(
    r"(out of (the )?office|auto(matic)?[ -]?reply|abwesenheit\w*|automatische antwort|réponse automatique"
    r"|respuesta automática|resposta automática) ?:",
    re.I,
)
_LEAST_SIDE_OF_A_PHOTO = 600
_QUOTES = (
    "blockquote, .gmail_quote, .gmail_signature, #Signature, #divRplyFwdMsg, #divRplyFwdMsg ~ *, style, head"
)


@dataclass(frozen=True, slots=True)
class Envelope:
    sender: str
    name: str
    subject: str
    message_id: str
    references: list[str]
    is_automatic: bool
    """An out-of-office reply, a bounce or a newsletter. Answering those makes loops."""
    fails_dmarc: bool


def parse(raw: bytes) -> EmailMessage:
    return message_from_bytes(raw, policy=policy.default)


def envelope_of(mail: EmailMessage) -> Envelope:
    name, sender = parseaddr(str(mail.get("From", "")))
    is_automatic = (
        not str(mail.get("Auto-Submitted", "no")).strip().lower().startswith("no")
        or str(mail.get("Precedence", "")).strip().lower() in ("bulk", "list", "junk", "auto_reply")
        or str(mail.get("Return-Path", "")).strip() == "<>"
        or mail.get_content_type() == "multipart/report"
        or any(header.lower().startswith(_ROBOTS_HEADERS) for header in mail)
        or bool(_ROBOTS.match(sender) or _ABSENCE.match(str(mail.get("Subject", ""))))
    )
    return Envelope(
        sender=sender.lower()[:250],
        name=name[:250],
        subject=" ".join(str(mail.get("Subject", "")).split())[:200],
        message_id=next(iter(_MESSAGE_ID.findall(str(mail.get("Message-ID", "")))), ""),
        references=_MESSAGE_ID.findall(f"{mail.get('References', '')} {mail.get('In-Reply-To', '')}")[-20:],
        is_automatic=is_automatic,
        # Only the topmost is our own provider's. Forging a failure would gain nobody anything.
        fails_dmarc="dmarc=fail" in str(mail.get("Authentication-Results", "")).lower(),
    )


def new_words(mail: EmailMessage) -> str:
    """The text without what it quotes, and without its signature."""
    if (body := mail.get_body(("plain", "html"))) is None:
        return ""
    text = str(body.get_content())[:_MOST_CHARACTERS].replace("\r\n", "\n")
    if body.get_content_subtype() == "html":
        if text.count("<") > _MOST_TAGS:
            raise OverflowError
        page = BeautifulSoup(text, "html.parser")
        for quote in page.select(_QUOTES):
            quote.extract()
        for block in page.select("br, p, div, li, tr"):
            block.append("\n")
        text = page.get_text()
    text = re.sub(r"\[cid:[^]\n]{1,200}]", "", text)
    # The library drops the line that introduces a quote, and all that follows it. That may hold the answer.
    unquoted = "\n".join(line for line in text.splitlines() if not line.startswith(">")).partition(MARKER)[0]
    above = EmailReplyParser(languages=_LANGUAGES).parse_reply(unquoted) or ""
    if _is_only_an_introduction(above):
        above = re.sub(r"\A.*?:\s*\n", "", unquoted, count=1, flags=re.S)
    above = _without_signature(_FORWARD.split(above)[0])
    # What they say is in or below something that they pass on. Our own replies are never read back.
    if MARKER not in text and (not above or above.endswith(":")):
        return _without_signature(re.sub(r"^>+ ?", "", text, flags=re.M))
    return above


def pictures_in(mail: EmailMessage) -> list[bytes]:
    """The attached and inline pictures. A small inline one is a logo or a portrait in a signature."""
    parts = (part for part in mail.walk() if part.get_content_maintype() == "image")
    pictures = [(part, part.get_content()) for part in parts]
    return [data for part, data in pictures if part.is_attachment() or not _is_small(data)]


def _is_small(picture: bytes) -> bool:
    try:
        return max(Image.open(BytesIO(picture)).size) < _LEAST_SIDE_OF_A_PHOTO
    except (OSError, Image.DecompressionBombError):
        return False


def _without_signature(text: str) -> str:
    text = _SIGNATURE.split(text)[0]
    if (sign_off := _SIGN_OFF.search(text)) and text[: sign_off.start()].strip():
        text = "\n".join([text[: sign_off.start()], *_POSTSCRIPT.findall(text[sign_off.end() :])])
    return text.strip()


def _is_only_an_introduction(text: str) -> bool:
    return not text.strip() or bool(
        re.match(r"\s*(On|Am|El|Le|Em) .{5,200}(wrote|schrieb.*|escribió|écrit|escreveu) ?:", text, re.S)
    )
