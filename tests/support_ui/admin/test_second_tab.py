"""The same button, pressed in a second tab that has not heard of the first."""

import re

import pytest
from django.urls import reverse
from django.utils import timezone

from refunds.models import ApiKey, AuditEntry, Conversation, Event, Sample, Ticket
from refunds.services.setup.api_keys import create_api_key
from tests.orders import claim, line, plain, put
from tests.support_ui.pages import page


def in_two_tabs(client, url, **sent):
    """What the second tab is told."""
    sent["basis"] = client.get(url).context["basis"]
    client.post(url, sent, follow=True)
    return client.post(url, sent, follow=True).text


@pytest.mark.parametrize(("model", "button"), [(Ticket, "reply"), (Conversation, "take_over")])
def test_a_reply_goes_out_but_says_that_staff_have_written_meanwhile(boss, chat, model, button):
    chat.say(person=True)
    answer = in_two_tabs(boss, page(model._meta.model_name, model.objects.get()), do=button, text="Hi")
    assert re.search(r"missed a change before that \(.*staff last wrote", answer)
    assert Event.objects.filter(data__text="Hi").count() == 2


def test_a_second_question_is_held_back_once(boss, chat):
    put(**plain(line("Platter", "80.00", missing=1), paid="80.00"))
    (refund,) = chat.claim(claim("missing_item", (1, 1))).refunds
    answer = in_two_tabs(boss, page("refund", refund), do="ask", reason="Was it at reception?")
    assert "Nothing was done, since this has changed meanwhile (the customer was last asked" in answer
    assert AuditEntry.objects.filter(action="refund.customer_asked").count() == 1


def test_a_chat_is_handed_back_once(boss, chat):
    url = page("conversation", Conversation.objects.get())
    boss.post(url, {"do": "take_over"})
    in_two_tabs(boss, url, do="hand_back")
    assert AuditEntry.objects.filter(action="conversation.handed_back").count() == 1


def test_a_note_is_not_dropped_by_looks_fine(boss, chat):
    Sample.objects.create(conversation_id=chat.id, day=timezone.localdate())
    answer = boss.post(page("conversation", Conversation.objects.get()), {"do": "looks_fine", "note": "Curt"})
    assert "Press Flag, or clear it" in answer.text
    assert "__all__" not in answer.text
    assert ">Curt</textarea>" in answer.text
    assert Sample.objects.get().verdict == "unread"


def test_deleting_a_key_leads_back_to_the_keys(boss):
    create_api_key(name="Till")
    url = reverse("admin:refunds_apikey_delete", args=[ApiKey.objects.get().pk])
    assert boss.post(url, {"post": "yes"}).url == page("apikey")
