"""Customers' mail, shaped as Gmail, Outlook and Apple Mail shape it. The texts are model-written."""

from email.message import EmailMessage
from email.utils import formatdate, make_msgid
from html import escape

CUSTOMER = "customer@example.com"
_WROTE = {
    "gmail": "On Thu, 31 Dec 2026 at 10:02, The Shop <help@example.com>\nwrote:",
    "gmail-es": "El jue, 31 dic 2026 a las 10:02, The Shop (<help@example.com>)\nescribió:",
    "gmail-pt": "Em qui., 31 de dez. de 2026 às 10:02, The Shop <help@example.com> escreveu:",
    "apple": "Sent from my iPhone\n\n> On 31 Dec 2026, at 10:02, The Shop <help@example.com> wrote:\n>",
    "apple-fr": "Envoyé de mon iPhone\n\n> Le 31 déc. 2026 à 10:02, The Shop <help@example.com> a écrit :\n>",
    "outlook": "_" * 32
    + "\nFrom: The Shop <help@example.com>\nSent: 31 December 2026 10:02\nSubject: Re: Hi",
    "outlook-de": "Von: The Shop <help@example.com>\nGesendet: 31.12.2026 10:02\nAn: Demo\nBetreff: Re: Hi",
}
PROGRAMS = [*_WROTE, "gmail-html", "outlook-html"]


def letter(text, *, subject="Order 48213", sender=CUSTOMER, photo=None, subtype="plain", **headers):
    mail = EmailMessage()
    mail["From"], mail["To"], mail["Subject"] = f"Demo Customer <{sender}>", "help@example.com", subject
    mail["Message-ID"], mail["Date"] = make_msgid(domain="example.com"), formatdate()
    for name, value in headers.items():
        mail[name.replace("_", "-")] = value
    mail.set_content(text, subtype=subtype)
    if photo:
        mail.add_attachment(photo, "image", "jpeg", filename="IMG_0412.jpg")
    return mail


def reply_to(ours, text, program="gmail", **more):
    quote = text_of(ours)
    if program == "gmail-html":
        body = f'<div>{escape(text)}</div><div class="gmail_quote">On Thu:<blockquote>{escape(quote)}'
    elif program == "outlook-html":
        body = (
            f'<p>{escape(text)}</p><div id="Signature">Demo</div><div id="divRplyFwdMsg">From: The Shop</div>'
        )
        body += f"<div>{escape(quote)}</div>"
    else:
        mark = "" if program.startswith("outlook") else "> "
        body = f"{text}\n\n{_WROTE[program]}\n\n" + "\n".join(mark + line for line in quote.splitlines())
    headers = {"In_Reply_To": ours["Message-ID"], "subtype": "html" if program.endswith("html") else "plain"}
    return letter(body, subject=str(ours["Subject"]), **headers | more)


def text_of(mail, subtype="plain"):
    return mail.get_body((subtype,)).get_content()
