"""The five languages that ship, with no language model."""

from string import Formatter

import pytest
from django.utils import translation

from refunds.models import Agent, Conversation, Refund, Ticket
from refunds.models.agents import SHIPPED_LANGUAGES
from refunds.rules.money import Money
from refunds.services.money.approvals import reject
from refunds.wording import say, show
from refunds.wording.phrases import shipped
from tests.actors import Chat, configure
from tests.orders import line, plain, put

pytestmark = pytest.mark.usefixtures("embeddings")

DINNER = plain(
    line("Currywurst", "9.00"), line("Tamales de pollo", "3.00", 3), line("Platte", "70.00"), paid="88.00"
)


def placeholders(templates):
    return {
        name: {field for _, field, _, _ in Formatter().parse(text)} - {None}
        for name, text in templates.items()
    }


def said_in(language, name, **values):
    with translation.override(language):
        return say(name, **values)


@pytest.mark.parametrize("language", SHIPPED_LANGUAGES[1:])
def test_a_language_has_every_template_with_its_placeholders(language):
    assert placeholders(shipped(language)) == placeholders(shipped("en"))
    assert all(text.strip() for text in shipped(language).values())


@pytest.mark.parametrize(
    ("language", "money", "text"),
    [
        ("de", Money(128_50, "EUR"), "128,50\xa0€"),
        ("fr", Money(1500, "IQD"), "1,500\xa0IQD"),
        ("es", Money(5, "JPY"), "5\xa0JPY"),
    ],
)
def test_money_is_written_in_the_languages_way_with_all_of_its_places(language, money, text):
    with translation.override(language):
        assert show(money) == text


@pytest.mark.parametrize(
    ("message", "language"),
    [
        ("Mein Essen war leider ganz kalt", "de"),
        ("mi pedido llegó muy tarde", "es"),
        ("ma commande est en retard", "fr"),
        ("meu pedido veio errado", "pt"),
        ("No me llegó la currywurst", "es"),
        ("il manque la currywurst", "fr"),
        ("Currywurst war kalt", "de"),
        ("Bonjour", "fr"),
        ("tamales de pollo cold", "en"),
        ("cafe au lait leaked", "en"),
        ("merci", "en"),
        ("3 tamales de pollo didnt arrive", "en"),
        ("no currywurst", "en"),
        ("Il mio ordine non è ancora arrivato", "en"),
    ],
)
def test_the_chat_goes_on_in_the_language_that_is_clearly_written(chat, message, language):
    put(**DINNER)
    assert chat.say(message).text
    assert Conversation.objects.get().current_language == language


def test_it_does_not_switch_to_a_language_that_the_agent_does_not_allow(shop):
    configure(other_languages=["fr"])
    assert "Is it one of these?" in Chat().say("Mein Essen war leider ganz kalt").text


@pytest.mark.parametrize(
    ("language", "complaint", "yes"),
    [
        ("de", "Meine Currywurst war leider ganz kalt", "ja"),
        ("es", "La currywurst llegó completamente fría", "Sí, por favor"),
        ("fr", "La currywurst est arrivée toute froide", "oui merci"),
        ("pt", "A currywurst chegou muito fria, não gostei", "sim"),
    ],
)
def test_buttons_and_a_yes_lead_to_a_paid_receipt(chat, worker, admin_client, language, complaint, yes):
    put(**DINNER)
    button = said_in(language, "topic.quality")
    assert button in chat.say(complaint).choices
    assert chat.say(button).offers == ["9.00"]
    chat.say(yes)
    worker.drain()
    receipt = chat.seen.of("receipt")[-1]
    assert (receipt["status_text"], "9,00" in receipt["amount_text"]) == (
        said_in(language, "status.paid"),
        True,
    )
    assert receipt["lines"][0]["evidence"] == said_in(language, "evidence.reported_quality")
    assert "Reported as poor." in admin_client.get(f"/admin/refunds/refund/{receipt['refund']}/change/").text
    assert "of $9.00" in admin_client.get(f"/admin/refunds/conversation/{chat.id}/change/").text


@pytest.mark.parametrize("message", ["ja, aber nur eine", "ja?", "nein danke", "Die Tamales waren sehr gut"])
def test_nothing_but_a_plain_yes_accepts_and_praise_adds_nothing(chat, message):
    put(**DINNER)
    chat.say("Meine Currywurst war leider ganz kalt")
    chat.say(said_in("de", "topic.quality"))
    turn = chat.say(message)
    assert (turn.receipts, turn.offers) == ([], [])


@pytest.mark.parametrize("other", ["die Currywurst", "die Wurst mit Soße"])
def test_an_item_that_may_have_been_praised_is_not_claimed_unasked(chat, other):
    put(**DINNER)
    chat.say(f"Die Platte war sehr gut, aber {other} war ganz kalt")
    turn = chat.say(said_in("de", "topic.quality"))
    assert (turn.offers, "Currywurst" in turn.choices) == ([], True)


def test_danger_has_a_button_and_staff_read_the_ticket_in_english(chat):
    put(**DINNER)
    button = said_in("de", "button.danger")
    assert button in chat.say("Meinem Sohn geht es gar nicht gut").choices
    chat.say(button)
    ticket = Ticket.objects.get(priority="urgent")
    assert ("danger to health" in ticket.summary, "Meinem Sohn" in ticket.summary) == (True, True)


def test_news_and_its_mail_follow_the_chats_language(chat, approver, mailbox, worker):
    put(**DINNER)
    for message in ("Meine Platte war leider ganz kalt", said_in("de", "topic.quality"), "ja"):
        chat.say(message)
    reject(refund_id=Refund.objects.get().pk, reason="Nein.", by=approver)
    worker.drain()
    news = said_in("de", "news.rejected", amount=Money(70_00, "USD"), order="48213")
    assert (news in chat.seen.text, any(news in text for text in mailbox.to("customer@example.com"))) == (
        True,
        True,
    )


def test_the_agents_form_lists_only_languages_that_exist(shop, admin_client):
    page = admin_client.get(f"/admin/refunds/agent/{Agent.objects.get().pk}/change/").text
    assert ('value="pt"' in page, 'value="sv"' in page) == (True, False)


def test_a_yes_to_the_menu_does_not_accept_the_open_offer(chat):
    put(**DINNER)
    for message in ("Meine Currywurst war leider ganz kalt", said_in("de", "topic.quality")):
        chat.say(message)
    chat.say("Ich will kein Geld, sondern eine neue Lieferung")
    assert chat.say("ja").text == said_in("de", "ask.offer", amount=Money(9_00, "USD"), order="48213")


def test_ok_thanks_cancels_no_order(chat):
    order = put(status="placed", age=1, **plain(line("Currywurst", "9.00"), paid="9.00"))
    for message in ("Ich möchte meine Bestellung nicht mehr", said_in("de", "topic.cancel"), "ok danke"):
        chat.say(message)
    assert (order.offers.get().status, Refund.objects.count()) == ("open", 0)


def test_the_menu_stays_in_reach_while_a_ticket_is_open(chat):
    put(**DINNER)
    chat.say(person=True)
    assert said_in("de", "topic.quality") in chat.say("Meine Currywurst war leider ganz kalt").choices
    assert "Meine Currywurst" in Ticket.objects.get().summary


@pytest.mark.parametrize(
    ("message", "reason"),
    [
        ("Mein Sohn hat nach der Currywurst keine Luft mehr bekommen, wir sind im Krankenhaus", "safety"),
        ("Había un trozo de vidrio en la currywurst y me corté la boca", "safety"),
        ("Quelqu'un a utilisé ma carte, je n'ai jamais passé cette commande", "fraud"),
        ("Quiero hablar con una persona", "customer_asked"),
    ],
)
def test_danger_fraud_and_a_wish_for_a_person_reach_staff_when_typed(chat, message, reason):
    put(**DINNER)
    assert chat.say(message).offers == []
    assert Ticket.objects.get().reason == reason


def test_words_that_it_cannot_read_get_a_pointer_to_the_danger_button_and_a_greeting_gets_none(chat):
    put(**DINNER)
    assert chat.say("Guten Tag").text == said_in("de", "chat.hello")
    assert said_in("de", "button.danger") in chat.say("Meinem Sohn gefällt das alles nicht").text


def test_the_menus_labels_work_when_it_is_not_showing(chat):
    put(**DINNER)
    for message in ("Meine Currywurst war leider ganz kalt", said_in("de", "topic.quality"), "ja"):
        chat.say(message)
    assert "9,00" in chat.say(said_in("de", "topic.refund_status")).text
