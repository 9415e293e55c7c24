"""Each figure and check says what is so."""

import csv
import re
from datetime import timedelta
from decimal import Decimal
from uuid import uuid4

import pytest
import time_machine
from django.db import transaction
from django.urls import reverse
from django.utils import timezone

from refunds.evaluation.checks import warnings
from refunds.evaluation.debug_chat import DebugChat
from refunds.evaluation.runner import job_for, run_trials
from refunds.evaluation.scenarios import BUNDLED, load_scenarios
from refunds.models import (
    Agent,
    AuditEntry,
    Conversation,
    DraftCheck,
    Payment,
    Payout,
    Policy,
    Refund,
    RefundLine,
    Shop,
    Ticket,
)
from refunds.services.chat import staff_chat
from refunds.services.chat.budgets import record_call
from refunds.services.chat.conversations import conversation_to_resume
from refunds.services.chat.languages import latest_conversation
from refunds.services.money.approvals import approve, retry
from refunds.services.money.payouts import mark_failed, mark_paid
from refunds.services.setup.agents import create_agent
from refunds.services.setup.policies import create_from_template
from refunds.wording import explain
from support_ui.admin.reports.paid import by_problem
from support_ui.demo.shop import load_capabilities
from support_ui.management.brains import describe_brains
from support_ui.readiness import run_checks
from tests.actors import Chat
from tests.fakes.llm import says
from tests.orders import ALL_THREE, COMPLAINT, claim, goods, payment, put, use_policy
from tests.support_ui.pages import form_of, page


def test_paid_is_the_same_on_the_dashboard_in_its_rows_and_in_both_files(boss, chat, worker, approver):
    manual = [payment("21.81", gateway="manual", reference=name) for name in "ab"]
    with time_machine.travel(timezone.now() - timedelta(days=20)):
        put("1", payments=manual)
        chat.claim(*ALL_THREE, order="1")
    put("2")
    chat.claim(claim("late"), order="2")
    worker.drain()
    # Granted before the period, and only one of its two payouts is paid.
    mark_paid(payout_id=Payout.objects.first().pk, by=approver)

    charts = {chart.title: chart for chart in boss.get("/admin/?days=7").context["charts"]}
    real = charts["Refunds by problem"]
    assert {bar.label: bar.text for bar in real.bars} == {"Late": "$3.99", "Missing item": "$2.70"}
    assert (real.headline, charts["Refunds by merchant"].headline) == ("$6.69", "$6.69")
    assert charts["Test refunds by problem"].headline == "$3.99"
    assert [(str(money), is_test) for money, is_test in boss.get(real.link).context["cl"].sums] == [
        ("$6.69", False)
    ]
    for name in ("by_line", "by_merchant"):
        file = boss.get(reverse(f"desk:{name}"), dict.fromkeys(("first", "last"), timezone.localdate()))
        rows = csv.DictReader(file.content.decode("utf-8-sig").splitlines())
        assert sum(Decimal(row["amount"]) for row in rows if row["gateway"] == "manual") == Decimal("6.69")


def test_each_count_links_to_as_many_rows(boss, chat, waiting, embeddings):
    chat.say("hello")
    Chat("silent")
    context = boss.get("/admin/").context
    counted = [(card["count"], card["link"]) for card in context["cards"]]
    counted += [(int(chart.headline), chart.link) for chart in context["charts"] if chart.headline.isdigit()]
    assert [boss.get(link).context["cl"].result_count for _, link in counted] == [
        count for count, _ in counted
    ]
    assert all(boss.get(chart.link).status_code == 200 for chart in context["charts"] if chart.link)


@pytest.mark.parametrize(
    ("field", "typed"),
    [("limits-0-daily_cap", "1.000"), ("limits-0-daily_cap", "1,000"), ("claim_hours", "1.000")],
)
def test_a_number_with_two_readings_is_refused_with_both(boss, field, typed):
    url = page("policy", Policy.objects.get())
    assert "can be read as 1 or as 1000" in boss.post(url, form_of(boss, url) | {field: typed}).text


def test_a_reduced_receipt_says_what_was_asked_what_is_paid_and_why(chat, waiting, approver):
    approve(refund_id=waiting.pk, by=approver, amount=3200, note="One turned up.")
    assert chat.seen.of("receipt")[-1]["notes"] == [
        "Our staff have approved $32.00 of the $64.00 requested for order 48213.",
        "Their reason: One turned up.",
    ]


def test_the_check_warns_of_lost_help_and_of_a_model_that_was_stood_in_for(shop, embeddings):
    load_capabilities()
    agent = Agent.objects.get()
    trial = {"scenario": "A", "faults": [], "wrongly_paid": {}, "calls": 0, "tokens": 0, "cost": None}
    trial |= {"turn_seconds": [], "transcript": []}
    check = DraftCheck(trials=[trial | {"guards": ["reply_check"]}])
    assert list(warnings(check, agent)) == []
    agent.capabilities.remove(*agent.capabilities.filter(kind="knowledge"))
    check.trials.append(trial | {"guards": ["provider_down"]})
    stood_in, lost = warnings(check, agent)
    assert ("In 1 of 2 scenarios" in stood_in, "has lost" in lost) == (True, True)


def test_going_live_is_not_content_with_test_money(shop):
    def levels():
        return [finding.level for finding in run_checks() if finding.subject in ("Gateway", "Orders")]

    put()
    assert levels() == ["advice", "advice"]
    put("2", payments=[payment("21.81", gateway="manual")])
    assert levels() == ["ok", "ok"]


def finding_on(subject):
    return next(finding for finding in run_checks() if finding.subject == subject)


def test_going_live_judges_a_currency_by_the_policy_of_its_orders(shop):
    put(currency="EUR", merchant="Lumen Home")
    assert "no amounts for EUR" in finding_on("Daily cap").text
    create_from_template(template="eu").merchants.create(name="Lumen Home")
    assert finding_on("Daily cap").level == "ok"


def test_going_live_says_that_a_disconnected_shop_pays_nothing(shop):
    put(payments=[payment("21.81", gateway="manual")])
    put("2")
    Payment.objects.filter(order__number="2").update(gateway="shopify")
    assert "disconnected" in finding_on("Gateway").text


def test_the_check_warns_of_a_model_that_decides_nothing(shop, llm, embeddings):
    llm.will(says("Hello."))
    agent = Agent.objects.get()
    (trial,) = run_trials(job_for(agent.draft, load_scenarios([BUNDLED / "core.yaml"])[:1]))
    assert trial.passed
    assert list(warnings(DraftCheck(trials=[trial.model_dump(mode="json")]), agent)) == [
        "In 1 of 1 scenarios, a model left a complaint to the built-in brain."
    ]


def test_the_debug_chat_follows_an_edit_of_the_policy(shop, embeddings, settings, tmp_path):
    settings.HOME = tmp_path
    debug = DebugChat(Agent.objects.get(), 1)
    debug.start(put().customer)
    Policy.objects.update(late_minutes=50)
    debug.send({"text": "My order was late"})
    assert any("50 minutes" in event.data.get("text", "") for event in debug.events)


def test_over_a_thousand_partly_paid_refunds_are_added_up(chat, worker):
    put()
    (refund,) = chat.claim(claim("late")).refunds
    worker.drain()
    payout, refund = Payout.objects.values().get(), Refund.objects.values().get(pk=refund.pk)
    line = RefundLine.objects.values().get()
    with transaction.atomic():
        copies = Refund.objects.bulk_create(Refund(**refund | {"id": None}) for _ in range(1100))
        RefundLine.objects.bulk_create(
            RefundLine(**line | {"id": None, "refund_id": one.pk}) for one in copies
        )
        part = payout | {"id": None, "amount": 1, "gateway_reference": ""}
        Payout.objects.bulk_create(Payout(**part | {"refund_id": one.pk, "key": uuid4()}) for one in copies)
        assert by_problem(Payout.objects.all()) == {"late": 399 + 1100}
        transaction.set_rollback(True)


def test_the_dashboard_says_that_a_models_calls_failed(boss, chat, llm):
    put()
    llm.will(*[(500, {})] * 5)
    chat.say("Tell me more")
    text = boss.get("/admin/").text
    assert ("Every call failed" in text, "the latest call failed" in text) == (True, True)
    assert "No language model was called" not in text
    record_call(conversation_id=chat.id, model="fake-model", tokens=1, cost=None)
    text = boss.get("/admin/").text
    assert ("Another 1 failed" in text, "the latest call failed" in text) == (True, False)


def test_going_live_says_that_chats_fail_though_its_own_call_works(boss, chat, llm):
    put()
    llm.will((400, {}))
    chat.say(COMPLAINT)
    assert "the latest one in a chat failed" in boss.get(reverse("desk:going_live")).text


def test_a_model_that_refused_at_the_start_is_not_said_to_answer_until_it_does(boss, llm):
    works, llm.probed = llm.probed, (403, {})
    describe_brains()
    assert "the latest call failed" in boss.get("/admin/").text
    llm.probed = works
    assert "cannot answer" not in boss.get(reverse("desk:going_live")).text
    assert "fake-model answers customers" in boss.get("/admin/").text


def test_the_switch_is_logged_only_when_it_moves(boss):
    for _ in range(2):
        answer = boss.post(reverse("desk:switch"), {"to": "on"}, follow=True)
    assert AuditEntry.objects.filter(action="shop.review_everything_on").count() == 1
    assert "was on already" in answer.text


def test_chat_links_share_a_chat_until_it_is_written_in(boss, embeddings):
    url = page("order", put())
    for _ in range(2):
        boss.post(url, {"do": "chat_link"})
    Conversation.objects.filter(pk=Conversation.objects.get().pk).update(asked_seq=2)
    boss.post(url, {"do": "chat_link"})
    assert Conversation.objects.count() == 2


def test_a_chat_link_that_is_not_used_takes_nobody_out_of_their_chat(boss, chat, ops):
    order = put()
    chat.say(person=True)
    boss.post(page("order", order), {"do": "chat_link"})
    staff_chat.reply(ticket_id=Ticket.objects.get().pk, text="What is your door code?", by=ops)
    assert chat.seen.text.endswith("door code?")
    assert conversation_to_resume(customer_reference=order.customer.reference).pk == chat.id
    assert latest_conversation(order.customer_id).pk == chat.id


def test_a_ticket_says_when_its_order_is_a_guess(chat):
    put()
    chat.say("Can I speak to a human please, it is about my newsletter subscription")
    assert "without naming an order (the likeliest is 48213)" in Ticket.objects.get().summary


def test_a_payout_names_its_payment_and_its_customer_apart(boss, chat):
    put(payments=[payment("21.81", gateway="manual", reference="payment")])
    chat.claim(claim("late"))
    assert "the payment “payment”, made by" in boss.get(page("manualpayout", Payout.objects.get())).text


def test_the_list_of_webhooks_asks_for_an_address_only_without_one(boss):
    assert "Give an address" in boss.get(page("webhook")).text
    Shop.objects.update(webhook_url="https://shop.example/hooks")
    assert "Give an address" not in boss.get(page("webhook")).text


def test_a_stale_page_does_not_advise_pressing_a_button_that_is_gone(boss, waiting, approver):
    url = page("refund", waiting)
    basis = boss.get(url).context["basis"]
    approve(refund_id=waiting.pk, by=approver)
    text = boss.post(url, {"do": "approve", "basis": basis}).text
    assert ("changed meanwhile" in text, "press again" in text) == (True, False)


@pytest.mark.parametrize("url", ["/admin/desk/mailbox", "/admin/desk/connect?vendor=shopify"])
def test_a_secret_that_was_not_saved_is_asked_for_again(boss, url):
    assert "to keep it" not in boss.get(url).text
    text = boss.post(url, {"secret": "hunter2"}).text
    assert ("type it again" in text, "to keep it" in text, "hunter2" in text) == (True, False, False)


@pytest.mark.parametrize(("remedy", "done"), [("credit", "issued"), ("replacement", "sent")])
def test_what_is_no_money_is_never_called_paid_and_a_void_payout_is_not_done(
    boss, retail, chat, worker, approver, remedy, done
):
    put(**goods())
    refund = chat.claim_and_accept(claim("quality", (2, 1)), remedy=remedy)
    worker.drain()
    void = mark_failed(payout_id=refund.payouts.get().pk, by=approver)
    retry(refund_id=refund.pk, by=approver)
    worker.drain()
    mark_paid(payout_id=refund.payouts.latest("pk").pk, by=approver)
    text = boss.get(page("manualpayout", void)).text
    assert (">Void<" in text, f">{done.capitalize()}<" in text) == (True, False)
    for listed in ("manualpayout", "payout"):
        assert f">{done.capitalize()}<" in boss.get(page(listed)).text
    for outcome, count in [("refunded", 0), ("in_kind", 1)]:
        assert boss.get(page("conversation"), {"outcome": outcome}).context["cl"].result_count == count
    assert AuditEntry.objects.get(action="refund.paid").details["remedy"] == remedy
    chat.say(person=True)
    last_line = Ticket.objects.latest("pk").summary.splitlines()[-1]
    assert ("no money" in last_line, last_line.endswith(f"({done}).")) == (True, True)


def test_a_window_of_whole_days_is_never_put_in_hours(shop, chat):
    use_policy("eu", return_days=3)
    put(**goods(age=6 * 24 * 60))
    (declined,) = chat.claim(claim("return", (2, 1))).declined
    assert "open for 3 days" in explain("decline", declined.reason, order="48213")


def test_a_ticket_describes_the_chat_that_a_reply_would_go_to(boss, chat, approver):
    chat.say(person=True)
    ticket = Ticket.objects.get()
    boss.post(page("ticket", ticket), {"do": "reply", "text": "Hello"})
    assert "The agent is silent" in boss.get(page("ticket", ticket)).text
    Chat().say("Hello again")
    text = boss.get(page("ticket", ticket)).text
    assert ("The agent is silent" in text, "Your reply goes there" in text) == (False, True)
    assert re.findall(r'(In another chat: )?Customer,.*?"auto">(.*?)<', text)[-1] == ("", "Hello again")
    assert re.search("In another chat: Boss", text)
    Ticket.objects.update(is_fraud_suspected=True)
    assert "goes to this ticket's own chat" in boss.get(page("ticket", ticket)).text


def test_the_agent_does_not_say_that_it_is_there_while_another_ticket_holds_the_chat(boss, chat):
    for one in (chat, later := Chat()):
        one.say(person=True)
    first, second = Ticket.objects.order_by("pk")
    boss.post(page("ticket", first), {"do": "reply", "text": "Hello"})
    boss.post(page("ticket", second), {"do": "close"})
    assert "I'm here" not in later.seen.text
    boss.post(page("ticket", first), {"do": "close"})
    assert "I'm here" in later.seen.text


def test_the_dashboard_speaks_of_the_default_agent_when_there_are_several(boss):
    assert "No language model is set" in boss.get("/admin/").text
    create_agent(name="Second", template="retail")
    text = boss.get("/admin/").text
    assert ("No language model is set" in text, "“Support” is the default agent" in text) == (False, True)


def test_the_customer_hears_that_an_approval_has_cancelled_their_order(boss, chat):
    Shop.objects.update(reviews_everything=True)
    put(status="placed", late=-30, payments=[payment("21.81")])
    refund = chat.claim_and_accept(claim("cancel"))
    boss.post(page("refund", refund), {"do": "approve"})
    assert "Order 48213 is cancelled." in chat.seen.text
    assert "Once approved" not in boss.get(page("refund", refund)).text
