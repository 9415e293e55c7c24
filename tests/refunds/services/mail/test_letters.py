"""A conversation by e-mail, from a mail's bytes to the reply on a real SMTP server."""

import pytest
from asgiref.sync import async_to_sync
from django.contrib.auth.models import User
from django.utils import timezone

from refunds.agent.danger import look_for_danger_in_mail
from refunds.agent.turn import answer
from refunds.models import Conversation, Customer, Event, Letter, Mail, Offer, Photo, Refund, Thread, Ticket
from refunds.services.chat import staff_chat
from refunds.services.mail.letters import ANSWERS_A_DAY, take_letter
from refunds.services.mail.parsing import new_words, pictures_in
from refunds.services.mail.replies import send_replies
from refunds.services.people.privacy import erase_customer
from support_ui.chat.tokens import chat_link
from tests.letters import CUSTOMER, PROGRAMS, letter, reply_to, text_of
from tests.orders import goods, put
from tests.pictures import picture


@pytest.fixture
def write(mailbox, worker):
    """Takes mails in, and returns what is sent in answer."""

    def write(*mails):
        before = len(mailbox.letters)
        for mail in mails:
            take_letter(raw=bytes(mail))
        for chat in Conversation.objects.all():
            async_to_sync(answer)(chat.pk)
        worker.drain()
        send_replies(link_to=chat_link, look_over=look_for_danger_in_mail)
        worker.drain()
        return [one for one in mailbox.letters[before:] if one["Auto-Submitted"] != "auto-generated"]

    return write


def said():
    return [event.data["text"] for event in Event.objects.filter(type="message", data__author="customer")]


def test_a_broken_mug_with_a_photo_gets_one_reply_in_its_thread_with_the_offer_and_a_link(write, retail):
    put(**goods())
    first = letter("Hello,\n\nmy mug arrived broken. Just one.\n\nThanks,\nDemo", photo=picture())
    (reply,) = write(first)
    offer = Offer.objects.get()
    assert (reply["To"], reply["Subject"]) == (CUSTOMER, "Re: Order 48213")
    assert reply["In-Reply-To"] == reply["References"] == first["Message-ID"]
    assert reply["Auto-Submitted"] == "auto-replied"
    for subtype in ("plain", "html"):
        assert "$9.00" in text_of(reply, subtype)
        assert "/chat#" in text_of(reply, subtype)
    assert (offer.status, offer.wants_photo, Photo.objects.count()) == ("open", False, 1)
    assert not Refund.objects.exists()


def test_a_proven_claim_is_paid_and_the_reply_holds_the_receipt(write):
    put()
    (reply,) = write(letter("I was charged twice."))
    assert Refund.objects.get().status == "paid"
    assert "$21.81" in text_of(reply)


def test_the_reply_is_in_the_customers_language(write):
    put()
    (reply,) = write(
        letter("Guten Tag, das Essen war kalt. Es geht um das Chicken biryani.", subject="Bestellung")
    )
    assert "Antworten Sie mit einer" in text_of(reply)
    assert 'lang="de"' in text_of(reply, "html")


@pytest.mark.parametrize("words", ["Yes please", "yes, I accept the offer", "1"])
def test_a_yes_by_mail_accepts_nothing(write, words):
    put()
    (offered,) = write(letter("The biryani was cold."))
    (reply,) = write(reply_to(offered, words))
    assert "/chat#" in text_of(reply)
    assert Offer.objects.get().status == "open"
    assert not Refund.objects.exists()


@pytest.mark.parametrize("program", PROGRAMS)
def test_an_answer_continues_the_conversation_without_what_it_quotes(write, program):
    put()
    (question,) = write(letter("The food was cold."))
    (reply,) = write(reply_to(question, "The biryani.", program))
    assert said()[-1] == "The biryani."
    assert Conversation.objects.count() == Offer.objects.count() == 1
    assert len(reply["References"].split()) == 2


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("It broke.\n\nKind regards,\nUma Byrne\nFire Safety Officer\nIn an emergency call 112", "It broke."),
        (
            "It broke.\nRegards\nMaya\n[cid:image001.png@01D]\n\nPS: the lid too",
            "It broke.\n\nPS: the lid too",
        ),
        ("It broke.\nThanks\nAlso the lid is missing", "It broke.\nThanks\nAlso the lid is missing"),
        ("It broke.\n\n---------- Forwarded message ---------\nYour order: a lamp", "It broke."),
        (
            "Begin forwarded message:\n> Your order\n\nIt cut me",
            "Begin forwarded message:\nYour order\n\nIt cut me",
        ),
        ("It was cold.\n\n-- \nDemo Customer\nFraud department", "It was cold."),
        (
            "Missing:\n- raita\n- naan\n\nThanks, and the rice",
            "Missing:\n- raita\n- naan\n\nThanks, and the rice",
        ),
        ("On 31 Dec 2026, at 10:02, Shop <a@example.com> wrote:\n> Which one?\n\nThe raita", "The raita"),
    ],
)
def test_only_quotes_and_signatures_are_dropped(text, words):
    assert new_words(letter(text)) == words


@pytest.mark.parametrize(
    "words",
    [
        "Hi,\n\n1\n\nDemo",
        "Number 1 please.",
        "The first one, thanks",
        "1\nKind regards,\nK C\nSenior Associate at A & B",
    ],
)
def test_a_number_presses_the_button_that_it_stood_for(write, words):
    put()
    (question,) = write(letter("The food was cold."))
    assert "1. Chicken biryani" in text_of(question)
    write(reply_to(question, words))
    assert said()[-1] == "Chicken biryani"
    assert Offer.objects.exists()


def test_staff_answer_in_the_thread(write, admin_client):
    put()
    (first,) = write(asked := letter("I want to talk to a person."))
    ticket = Ticket.objects.get()
    staff_chat.reply(ticket_id=ticket.pk, text="Hello <b>there</b>", by=User.objects.get())
    (reply,) = write()
    assert (reply["In-Reply-To"], reply["Auto-Submitted"]) == (asked["Message-ID"], "no")
    assert "Hello <b>there</b>" in text_of(reply)
    assert "Hello &lt;b&gt;there" in text_of(reply, "html")
    assert "e-mail" in text_of(first)
    assert "By e-mail" in admin_client.get(f"/admin/refunds/ticket/{ticket.pk}/change/").text


def test_a_stranger_gets_one_reply_that_reveals_nothing_and_one_ticket(write):
    put()
    (reply,) = write(letter("Order 48213 was cold.", sender="stranger@example.org"))
    assert write(letter("Hello?", subject="Again", sender="stranger@example.org")) == []
    assert reply["To"] == "stranger@example.org"
    assert not any(word in text_of(reply) for word in ("Spice", "biryani", "Demo", "/chat#"))
    assert Ticket.objects.get().reason == Ticket.Reason.MAIL
    assert not Offer.objects.exists()


def test_a_strangers_report_of_an_injury_is_urgent(write, embeddings):
    (reply,) = write(letter("It exploded and my son is in hospital with burns.", sender="a@example.org"))
    assert Ticket.objects.get().priority == Ticket.Priority.URGENT
    assert "a@example.org" in Ticket.objects.get().summary
    assert "doctor" in text_of(reply)


@pytest.mark.parametrize(("side", "photos"), [(400, 0), (800, 1)])
def test_a_picture_in_a_signature_is_no_photo(side, photos):
    mail = letter("It is torn.")
    mail.add_related(picture(kind="PNG", size=(side, side)), "image", "png", cid="<image001>")
    assert len(pictures_in(mail)) == photos


def test_a_forger_cannot_have_the_reply_sent_elsewhere_or_join_a_thread(write):
    put()
    (reply,) = write(letter("The biryani was cold.", Reply_To="forger@example.org"))
    assert reply["To"] == CUSTOMER
    (other,) = write(reply_to(reply, "Yes", sender="forger@example.org"))
    assert "/chat#" not in text_of(other)
    assert Conversation.objects.count() == 2


def test_mail_that_fails_dmarc_goes_to_staff_unanswered(write):
    put()
    assert write(letter("I was charged twice.", Authentication_Results="mx.example.com; dmarc=fail")) == []
    assert "forged" in Ticket.objects.get().summary
    assert not Refund.objects.exists()


def test_mail_that_is_not_about_an_order_becomes_a_ticket(write):
    put()
    assert len(write(letter("Are you hiring drivers at the moment?", subject="A job"))) == 1
    assert Ticket.objects.count() == 1


@pytest.mark.parametrize(
    "headers",
    [
        {"Auto_Submitted": "auto-replied"},
        {"Precedence": "bulk"},
        {"subject": "Out of Office: Your order"},
        {"List_Unsubscribe": "<mailto:off@example.com>"},
        {"Return_Path": "<>"},
        {"X_Autoreply": "yes"},
        {"sender": "MAILER-DAEMON@example.com"},
        {"sender": "makegood@localhost"},
    ],
)
def test_what_a_program_sent_is_never_answered(write, headers):
    put()
    assert write(letter("I was charged twice.", **headers)) == []
    assert not Conversation.objects.exists()


def test_replies_to_one_sender_are_capped(write):
    put()
    replies = [write(letter("Where is my order?", subject=f"Order {n}")) for n in range(ANSWERS_A_DAY + 2)]
    assert list(map(len, replies)) == [1] * ANSWERS_A_DAY + [0, 0]
    assert Ticket.objects.filter(summary__contains="times in a day").exists()


def test_a_mail_is_handled_once(write):
    put()
    mail = letter("The biryani was cold.")
    assert len(write(mail, mail)) == 1
    assert write(mail) == []
    assert len(said()) == 1


@pytest.mark.parametrize(
    "raw",
    [
        bytes(letter("Cold")).replace(b'charset="utf-8"', b'charset="no-such"'),
        bytes(letter("It was cold. " * 1000)),
        bytes(letter("", subject="")),
        bytes(letter("<div>" * 40_000, subtype="html")),
        b"\x00\xff\xfe not a mail",
    ],
    ids=["unknown charset", "long", "empty", "nested", "no mail"],
)
def test_mail_that_cannot_be_used_becomes_a_ticket(write, raw):
    put()
    write(raw)
    assert Ticket.objects.get().reason == Ticket.Reason.MAIL


@pytest.mark.parametrize("sender", [CUSTOMER, "stranger@example.org"])
def test_card_numbers_are_masked_and_erasure_leaves_nothing_of_the_mail(write, sender):
    def stored():
        return repr(
            [list(model.objects.values()) for model in (Event, Thread, Letter, Ticket, Mail, Customer)]
        )

    put()
    card = "4242 4242 4242 4242"
    (reply,) = write(letter(f"Zebra, the biryani was cold. {card}", subject=f"Zebra {card}", sender=sender))
    assert card not in stored() + reply.as_string()
    assert "Zebra" in stored()
    Ticket.objects.update(status=Ticket.Status.CLOSED, closed_at=timezone.now())
    erase_customer(customer=Customer.objects.get(email=sender))
    assert "Zebra" not in stored()
    assert sender not in stored()
