"""Staff can find everything, and undo or finish what they begin."""

import re
from uuid import uuid4

import pytest
from django.contrib.auth.models import User
from django.urls import reverse

from refunds.models import Agent, Capability, Payout, Policy, Ticket, Withdrawal
from refunds.services.money.approvals import retry
from refunds.services.money.payouts import mark_failed, mark_paid
from refunds.services.setup import agents
from refunds.services.setup.agents import create_agent
from support_ui.demo.shop import load_capabilities
from tests.actors import Chat
from tests.orders import claim, payment, put
from tests.support_ui.pages import form_of, page, signed_in


@pytest.fixture
def failed(chat, worker, approver):
    put(payments=[payment("21.81", gateway="manual")])
    chat.claim(claim("late"))
    worker.drain()
    return mark_failed(payout_id=Payout.objects.get().pk, by=approver)


@pytest.mark.parametrize("term", ["#48213", " Customer@Example.com", "c-1001"])
def test_every_list_finds_an_order_and_its_customer(boss, failed, term):
    put("70001", customer="other")
    for model in ("order", "customer", "refund", "payout", "ticket", "conversation"):
        assert boss.get(page(model), {"q": term}).context["cl"].result_count == 1, model
    actions = {entry.action for entry in boss.get(page("auditentry"), {"q": term}).context["cl"].result_list}
    assert {"refund.created", "payout.failed", "ticket.opened"} <= actions
    found = boss.get(reverse("desk:search"), {"q": term}).context["sections"]
    assert [section["title"] for section in found] == ["orders", "customers", "refunds", "tickets"]


@pytest.mark.parametrize("term", ["customer@example.com", "c-1001", "Demo"])
def test_a_customer_with_several_orders_is_found_once(boss, term):
    put(), put("70001")
    assert len(boss.get(page("customer"), {"q": term}).context["cl"].result_list) == 1


def test_a_payout_that_will_not_be_paid_stays_listed_below_those_that_are_due(boss, failed, approver, worker):
    def listed():
        return [payout.status for payout in boss.get(page("manualpayout")).context["cl"].result_list]

    assert listed() == ["failed"]
    retry(refund_id=failed.refund_id, by=approver)
    worker.drain()
    assert listed() == ["due", "void"]


def test_an_archived_agent_is_not_made_the_default(boss):
    default, agent = Agent.objects.get(), create_agent(name="Old", template="blank")
    url = reverse("admin:refunds_agent_versions", args=[agent.pk])
    boss.post(url, {"archive": "yes"})
    assert "Restore it first" in boss.post(url, {"default": ""}, follow=True).text
    assert (Agent.objects.get(is_default=True), Agent.objects.get(is_archived=True)) == (default, agent)


def test_the_search_goes_straight_to_one_result_and_shows_nothing_forbidden(boss, failed, editor):
    ticket = Ticket.objects.get()
    assert boss.get(reverse("desk:search"), {"q": str(ticket)}).url == page("ticket", ticket)
    assert signed_in(editor).get(reverse("desk:search"), {"q": "48213"}).context["sections"] == []


def test_a_failed_payout_still_opens_and_its_ticket_closes_once_it_is_paid(boss, failed, approver, worker):
    assert "Open the refund to retry" in boss.get(page("manualpayout", failed)).text
    retry(refund_id=failed.refund_id, by=approver)
    worker.drain()
    assert Ticket.objects.get().status == "open"
    mark_paid(payout_id=Payout.objects.last().pk, by=approver)
    assert Ticket.objects.get().status == "closed"


def test_an_archived_agents_chats_go_to_the_default(boss):
    default, agent = Agent.objects.get(), create_agent(name="Old", template="blank")
    for one in (default, agent):
        boss.post(reverse("admin:refunds_agent_versions", args=[one.pk]), {"archive": "yes"})
    assert list(Agent.objects.filter(is_archived=True)) == [agent]
    assert Chat(agent="old").conversation.version.agent == default


def test_the_only_admin_cannot_lock_themselves_out(shop):
    boss = signed_in(user := User.objects.create_superuser("boss", password="long enough"))
    change, delete = (reverse(f"admin:auth_user_{name}", args=[user.pk]) for name in ("change", "delete"))
    form = form_of(boss, change)
    for flag in ("is_active", "is_staff", "is_superuser"):
        assert "only admin" in boss.post(change, form | {flag: ""}).text
    assert "only admin" in boss.post(delete, {"post": "yes"}, follow=True).text
    User.objects.create_superuser("second", password="long enough")
    assert boss.post(change, form | {"is_superuser": ""}).status_code == 302


def test_whoever_may_only_read_a_policy_gets_words(approver):
    text = signed_in(approver).get(page("policy", Policy.objects.get())).text
    assert "$50.00" in text
    assert not re.search(r"missing_item|>\s*5000\s*<", text)


def test_an_agent_with_no_model_has_no_limits_to_set(boss, settings):
    url = page("agent", Agent.objects.get())
    assert "turn_cost" not in form_of(boss, url)
    settings.OPENAI_API_KEY = "set"
    assert "turn_cost" in form_of(boss, url)


def test_a_capability_in_use_says_how_it_can_be_deleted(boss, embeddings):
    load_capabilities()
    text = boss.get(page("capability", Capability.objects.first())).text
    assert f"first untick it on {Agent.objects.get()}." in text


def test_the_search_box_finds_a_refund_by_its_payouts_reference(boss, chat, worker):
    put()
    (refund,) = chat.claim(claim("late")).refunds
    worker.drain()
    found = boss.get(reverse("desk:search"), {"q": refund.payouts.get().gateway_reference})
    assert found.url == page("refund", refund)


def test_whoever_tries_to_delete_an_agent_is_told_how_to_archive_it(boss):
    url = reverse("admin:refunds_agent_delete", args=[Agent.objects.get().pk])
    assert "Archive it instead" in boss.post(url, {"post": "yes"}, follow=True).text
    assert Agent.objects.exists()


def test_the_history_says_who_went_back_until_the_next_version(boss, approver):
    agent = Agent.objects.get()
    url = reverse("admin:refunds_agent_versions", args=[agent.pk])
    Agent.objects.update(greeting="Hello there")
    agents.publish(agent_id=agent.pk)
    agents.roll_back(agent_id=agent.pk, number=1, by=approver)
    assert re.search(f"Made live again on .*, by staff {approver}<", boss.get(url).text)
    agents.publish(agent_id=agent.pk)
    assert "Made live again" not in boss.get(url).text


def test_a_retry_that_fails_again_leaves_one_open_ticket(failed, approver, worker):
    retry(refund_id=failed.refund_id, by=approver)
    worker.drain()
    mark_failed(payout_id=Payout.objects.latest("pk").pk, by=approver, cause="Still no IBAN")
    assert "Still no IBAN" in Ticket.objects.get().summary


def test_the_search_box_finds_a_notice_of_withdrawal_by_its_name(boss):
    notice = Withdrawal.objects.create(key=uuid4(), name="Rita", contract="?", email="r@example.com")
    assert boss.get(reverse("desk:search"), {"q": "rita"}).url == page("withdrawal", notice)


def test_an_admin_who_steps_down_lands_on_the_dashboard(boss):
    User.objects.create_superuser("heir", password="a-long-new-word")
    url = reverse("admin:auth_user_change", args=[User.objects.get(username="boss").pk])
    form = {name: value for name, value in form_of(boss, url).items() if value is not None}
    answer = boss.post(url, form | {"is_superuser": False}, follow=True)
    assert (answer.status_code, "was changed successfully" in answer.text) == (200, True)


def test_back_reaches_no_address_that_answers_only_a_form(boss):
    for route in ("desk:switch", "desk:start_deciding"):
        assert boss.get(reverse(route)).url == reverse("admin:index")
    assert boss.post(reverse("admin:logout")).url == reverse("admin:login")
