"""The same button, pressed in a second tab that has not heard of the first."""

import re
from itertools import count

import pytest
from asgiref.sync import async_to_sync
from django.db import connection
from django.urls import reverse
from django.utils import timezone

from refunds.agent import turn
from refunds.models import Agent, ApiKey, AuditEntry, Conversation, Event, Sample, Ticket
from refunds.services.chat.conversations import receive
from refunds.services.money.approvals import reject
from refunds.services.setup.agents import create_agent
from refunds.services.setup.api_keys import create_api_key
from support_ui.chat.public import public_events
from tests.actors import Chat, Turn
from tests.orders import LARGE, claim, line, payment, plain, put
from tests.support_ui.pages import form_of, page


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


def test_a_refunds_page_loads_whenever_a_colleague_rejects_it(boss, approver):
    """The rejection falls before each of the page's statements in turn."""

    def reject_in_between(execute, *statement):
        if next(statements) == place:
            reject(refund_id=refund.pk, by=approver, reason="No")
        return execute(*statement)

    for place in count():
        put(number := str(place), customer=number, **LARGE)
        (refund,) = Chat(number).claim(claim("missing_item", (1, 2)), order=number).refunds
        statements = count()
        with connection.execute_wrapper(reject_in_between):
            assert boss.get(page("refund", refund)).status_code == 200
        if next(statements) <= place:
            break
    assert place > 10


def test_an_agents_history_names_the_default_that_it_would_replace(boss):
    other = create_agent(name="Homeware", template="retail")
    text = boss.get(reverse("admin:refunds_agent_versions", args=[other.pk])).text
    assert f"The default agent is “{Agent.objects.get(is_default=True)}”" in text


def test_a_button_pressed_in_two_tabs_at_once_is_answered_once(chat, embeddings):
    put(**LARGE)
    assert "How many" in chat.say("The miso soup was sour").text
    for _ in range(2):
        second = receive(conversation_id=chat.id, body={"text": "1"})
    async_to_sync(turn.answer)(chat.id)
    assert (len(chat.seen.offers), Turn(public_events(chat.id, turn=second.seq)).text) == (1, "")


@pytest.mark.parametrize(
    ("model", "sent"), [(Agent, {"template": "retail"}), (ApiKey, {"scopes": ["refunds:read"]})]
)
def test_a_second_tab_makes_no_twin(boss, model, sent):
    url = reverse(f"admin:refunds_{model._meta.model_name}_add")
    boss.post(url, sent | {"name": "Till"})
    assert "is called “till”" in boss.post(url, sent | {"name": "till"}).text
    assert model.objects.filter(name__iexact="till").count() == 1


def test_a_password_that_was_set_meanwhile_is_replaced_only_knowingly(boss, approver):
    url = reverse("admin:auth_user_password_change", args=[approver.pk])

    def send(shown, password):
        seen = re.search(r'name="seen" value="(\w+)"', shown.text)[1]
        answer = boss.post(url, {"seen": seen, "password1": password, "password2": password})
        approver.refresh_from_db()
        return answer

    shown = boss.get(url)
    send(shown, "first-of-two-words")
    refused = send(shown, "second-of-two-words")
    assert "a password was set meanwhile" in refused.text
    assert approver.check_password("first-of-two-words")
    send(refused, "second-of-two-words")
    assert approver.check_password("second-of-two-words")


def test_a_question_names_its_order_when_another_order_waits_too(boss, chat):
    for number in ("7001", "7002"):
        paid = [payment("80.00", reference=f"pay_{number}")]
        put(number, **plain(line("Platter", "80.00", missing=1), paid="80.00", payments=paid))
        (refund,) = chat.claim(claim("missing_item", (1, 1)), order=number).refunds
    boss.post(page("refund", refund), {"do": "ask", "reason": "Was the bag sealed?"})
    *_, named, asked = [message["text"] for message in chat.seen.of("message")]
    assert ("about order 7002" in named, asked) == (True, "Was the bag sealed?")


def test_a_template_makes_no_twin_of_a_policy_that_nobody_has_changed(boss):
    url, sent = reverse("admin:refunds_policy_add"), {"template": "eu"}
    made = boss.post(url, sent).url
    boss.post(url, {"template": "retail"})
    assert boss.post(url, sent).url == made
    boss.post(made, form_of(boss, made) | {"name": "Shoes"})
    assert boss.post(url, sent).url != made
