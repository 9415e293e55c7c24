"""Saving, checking and publishing an agent, and changing a policy."""

import socket

import pytest
from django.urls import reverse

from refunds.evaluation.checks import comparisons, shop_scenarios
from refunds.evaluation.debug_chat import DebugChat
from refunds.evaluation.runner import job_for, run_trials
from refunds.models import Agent, Customer, DraftCheck, Policy, Refund
from refunds.services.chat.photos import store_photo
from refunds.services.money.approvals import reject
from refunds.services.setup.agents import TEMPLATES
from tests.actors import Chat
from tests.fakes.llm import calls
from tests.orders import COMPLAINT, LARGE, claim, line, payment, plain, put
from tests.pictures import picture
from tests.processes import wait_until
from tests.support_ui.pages import form_of, page, signed_in


@pytest.fixture
def studio(editor):
    return signed_in(editor)


@pytest.fixture
def url(shop):
    return page("agent", Agent.objects.get())


def with_model(**fields):
    fields = {"name": "tiny", "api": "auto", "position": 1} | fields
    return {"language_models-TOTAL_FORMS": 1} | {
        f"language_models-0-{name}": one for name, one in fields.items()
    }


@pytest.mark.parametrize("template", TEMPLATES)
def test_a_new_agent_runs_at_once_and_renaming_it_changes_nothing_live(studio, template):
    url = studio.post(reverse("admin:refunds_agent_add"), {"name": "Support!", "template": template}).url
    studio.post(url, form_of(studio, url) | {"name": "Renamed"})
    put()
    chat = Chat(agent="support-2")
    assert chat.say(COMPLAINT).receipts == [("28.50", "processing")]
    assert (chat.conversation.version.config.name, Chat().conversation.version.agent.slug) == (
        "Support!",
        "support",
    )


def test_a_model_that_cannot_work_is_named_and_nothing_is_saved(studio, url, llm, settings):
    settings.SECRETS = {"WRONG": "wrong"}
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        for model, cause in [
            ({"secret": "NOPE"}, "MAKEGOOD_SECRET_NOPE is not set"),
            ({"secret": "WRONG"}, "refused MAKEGOOD_SECRET_WRONG"),
            ({"base_url": f"http://127.0.0.1:{closed.getsockname()[1]}/v1"}, "cannot be reached"),
        ]:
            text = studio.post(
                url, form_of(studio, url) | with_model(**model) | {"tone": "Typed with care"}
            ).text
            assert (cause in text, "Typed with care" in text) == (True, True), cause
    assert Agent.objects.get().draft == Agent.objects.get().live.config


def test_the_second_editor_is_told_and_may_then_overwrite(studio, url, boss):
    stale = form_of(studio, url) | {"tone": "Second"}
    boss.post(url, form_of(boss, url) | {"tone": "First"})
    response = studio.post(url, stale)
    assert ("boss at" in response.text, Agent.objects.get().tone) == (True, "First")
    studio.post(url, stale | {"seen": response.context["adminform"].form["seen"].value()})
    assert Agent.objects.get().tone == "Second"


def test_publishing_shows_what_got_worse_and_freezes_only_what_was_seen(
    studio, url, llm, settings, embeddings
):
    settings.OPENAI_API_KEY, settings.MODEL, llm.key = "", "", "none"
    llm.will(calls("hand_off", reason="other", summary="Too hard."))
    publishing = studio.post(url, form_of(studio, url) | with_model(base_url=llm.url) | {"publish": ""}).url
    check = wait_until(DraftCheck.objects.filter(is_done=True).first, "the check")
    assert "Three problems in one message" in [
        row.draft.scenario for row in comparisons(check) if row.is_worse
    ]
    assert "Publish anyway" in studio.get(publishing).text

    Agent.objects.update(tone="Changed since")
    assert "has changed since" in studio.post(publishing, {"check": check.pk}).text
    Agent.objects.update(tone=check.snapshot["tone"])
    studio.post(publishing, {"check": check.pk})
    assert [model.name for model in Agent.objects.get().live.config.models] == ["tiny"]
    assert "live already, as version 2" in studio.post(publishing, {"check": check.pk}).text


def test_a_debug_chat_knows_earlier_refunds_and_reaches_no_real_gateway(chat, worker, stripe, embeddings):
    put(payments=[payment("21.81", gateway="stripe", reference="pi_1")])
    chat.say("It was late")
    (debug := DebugChat(Agent.objects.get(), 0)).start(Customer.objects.get())
    debug.send({"text": "It was late and the raita was missing"})
    receipt = [event.data for event in debug.events if event.type == "receipt"][-1]
    assert (receipt["amount"], receipt["status"], receipt["test"]) == ("2.70", "paid", True)
    assert (Refund.objects.count(), stripe.refunds) == (1, [])


def test_transcripts_become_scenarios_that_pass(ops, approver, worker, embeddings):
    put("10001", customer="1")
    Chat("1").say("It was late")
    (again := Chat("1")).say(COMPLAINT)
    again.say("I found glass in it too")
    put("10002", customer="2", **LARGE)
    (large := Chat("2")).say("Two sushi platters were missing")
    reject(refund_id=large.conversation.refunds.get().pk, by=approver, reason="No")
    large.say("But they were")
    put("10003", customer="3", **plain(line("Curry", "18.00"), paid="18.00"))
    (cold := Chat("3")).say("The curry was cold")
    offer = cold.say(photo=store_photo(conversation_id=cold.id, upload=picture()).pk).of("offer")[0]
    cold.say(accept=offer["id"])
    put("10004", customer="4", status="placed", age=-30, **plain(line("Soup", "5.00"), paid="5.00"))
    (cancelled := Chat("4")).say("Please cancel my order")
    cancelled.say("yes")
    worker.drain()

    for chat in (again, large, cold, cancelled, cancelled):
        signed_in(ops).post(page("conversation", chat.conversation), {"do": "make_scenario"})
    scenarios = shop_scenarios()
    assert sorted(refund.amount for one in scenarios for refund in one.expect.refunds) == [
        "18.00",
        "24.51",
        "5.00",
        "64.00",
    ]
    assert [trial.faults for trial in run_trials(job_for(Agent.objects.get().draft, scenarios))] == [[]] * 4


def test_a_policy_change_is_back_tested_before_it_is_saved(boss, embeddings):
    for name, order, text in [
        ("1", {"late": 20}, "It was late"),
        ("2", {"late": 40}, "It was late"),
        ("3", LARGE, "Two sushi platters were missing"),
    ]:
        put(f"1000{name}", customer=name, **order)
        Chat(name).say(text)
    url = page("policy", Policy.objects.get())
    shown = boss.post(url, form_of(boss, url) | {"late_minutes": 30, "limits-0-review_above": "70"}).context
    assert [(flip.order.number, str(flip.before), str(flip.after)) for flip in shown["result"].flips] == [
        ("10003", "$64.00 to review", "$64.00 granted"),
        ("10001", "$3.99 granted", "Nothing"),
    ]
    assert [change for *_, change in shown["result"].summary] == ["+$60.01", "−$64.00", "−1"]

    sent = {name: [value for key, value in shown["sent"] if key == name] for name, _ in shown["sent"]}
    assert 'value="30"' in boss.post(url, sent | {"edit_again": ""}).text
    assert Policy.objects.get().late_minutes == 15
    boss.post(url, sent | {"confirmed": ""})
    assert Policy.objects.get().late_minutes == 30


def test_the_back_test_shows_a_change_of_remedies(boss, chat):
    put()
    chat.claim_and_accept(claim("quality", 2))
    url = page("policy", Policy.objects.get())
    (flip,) = boss.post(url, form_of(boss, url) | {"offers_credit": "on"}).context["result"].flips
    assert (str(flip.before), str(flip.after)) == ("$2.70 granted", "$2.70 granted, or as credit")
