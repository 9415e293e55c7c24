import csv
from datetime import timedelta
from uuid import uuid4

import pytest
import time_machine
from django.contrib import admin
from django.contrib.auth.models import User
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from django.utils import timezone

from refunds.agent import capabilities
from refunds.agent.capabilities.skill import Skill
from refunds.evaluation.recording import record_scenario
from refunds.models import AuditEntry, Payout, Policy, PolicyLimits, Refund, Sample, Shop, Ticket, Withdrawal
from refunds.services.chat.conversations import rate
from refunds.services.chat.presence import attend
from refunds.services.chat.transcripts import draw_sample
from refunds.services.money.approvals import grant_goodwill
from refunds.services.setup.agents import create_agent
from refunds.services.setup.api_keys import create_api_key
from refunds.services.setup.policies import create_from_template
from support_ui.first_admin import first_admin_path
from tests.actors import Chat
from tests.fakes.llm import calls, refunds, says
from tests.orders import ALL_THREE, COMPLAINT, LARGE, claim, line, payment, put
from tests.support_ui.pages import form_of, page, signed_in

SCRIPT = "<script>alert(1)</script>"


def skill(name):
    return capabilities.save(Skill(name=name, description=SCRIPT, instructions=SCRIPT))


def test_every_page_opens_and_outside_text_stays_text(boss, chat, llm, worker, approver):
    Shop.objects.update(webhook_url="https://shop.example")
    hostile = {"merchant": SCRIPT, "delivery": {"note": SCRIPT, "photo_url": "javascript:alert(1)"}}
    lines = [line(SCRIPT, "32.00", 4, missing=2, options=[SCRIPT])]
    order = put(
        SCRIPT[:8], **hostile, lines=lines, payments=[payment("133.31", gateway="manual", reference=SCRIPT)]
    )
    type(order.customer).objects.update(name=SCRIPT, email=SCRIPT)
    chat.claim(claim("late"), order=order.number)
    worker.drain()
    llm.will(
        calls(SCRIPT, **{SCRIPT: SCRIPT}),
        refunds(claim("missing_item", (1, 2)), order=order.number),
        says(SCRIPT),
    )
    chat.say(SCRIPT)
    llm.will(calls("hand_off", reason="other", summary=SCRIPT))
    chat.say(SCRIPT)
    create_api_key(name=SCRIPT)
    Policy.objects.update(never_refundable=SCRIPT)
    rate(conversation_id=chat.id, rating=1, comment=SCRIPT)
    Withdrawal.objects.create(key=uuid4(), name=SCRIPT, contract=SCRIPT, email=SCRIPT, items=SCRIPT)
    skill("one")
    record_scenario(chat.conversation)
    draw_sample(day=timezone.localdate())

    for model, model_admin in admin.site._registry.items():
        name = f"admin:{model._meta.app_label}_{model._meta.model_name}"
        listing = boss.get(reverse(f"{name}_changelist"), follow=True)
        rows = list(model_admin.get_queryset(listing.wsgi_request)[:3])
        assert rows, f"Nothing to show for {model}."
        searched = boss.get(reverse(f"{name}_changelist"), {"q": SCRIPT}, follow=True)
        for response in (
            listing,
            boss.get("/admin/"),
            searched,
            *(boss.get(reverse(f"{name}_change", args=[row.pk]), follow=True) for row in rows),
        ):
            assert response.status_code == 200
            assert "<script>alert" not in response.text
            assert 'href="javascript:alert' not in response.text


def test_ops_read_each_message_tool_call_result_token_count_and_time(ops, chat, llm):
    put()
    llm.will(refunds(*ALL_THREE, more_to_say=True), says("All done."))
    chat.say(COMPLAINT)
    text = signed_in(ops).get(page("conversation", chat.conversation)).text
    for shown in (
        COMPLAINT,
        "All done.",
        "issue_refund",
        "judge_reply",
        "problem: charged_twice",
        "amount: $28.50",
        "900 tokens in",
    ):
        assert shown in text
    assert " ms<" in text
    assert "2820 tokens · cost unknown" in text


def test_a_decision_needs_the_permission_a_post_and_its_token(waiting, approver, ops):
    url, decision = page("refund", waiting), {"do": "approve"}
    assert signed_in(ops).post(url, decision).status_code == 403
    assert signed_in(approver, enforce_csrf_checks=True).post(url, decision).status_code == 403
    assert signed_in(approver).post(url, {"do": "delete_model"}).status_code == 403
    signed_in(approver).get(url, decision)
    assert Refund.objects.get().status == "awaiting_approval"


def test_whoever_decides_second_is_told_who_was_first(waiting, approver, boss):
    signed_in(approver).post(page("approval", waiting), {"do": "approve", "amount": "64.00"})
    assert (
        "approver decided it" in boss.post(page("approval", waiting), {"do": "reject", "reason": "No"}).text
    )


@pytest.mark.parametrize(
    ("amount", "cause"),
    [
        ("0.005", "2 decimal places"),
        ("1.005", "1.005 or as 1005"),
        ("-5", "negative"),
        ("65", "at most $64.00"),
    ],
)
def test_a_bad_amount_is_named_and_what_was_typed_is_kept(waiting, boss, amount, cause):
    text = boss.post(
        page("approval", waiting), {"do": "approve_less", "amount": amount, "reason": "Typed with care"}
    ).text
    assert all(part in text for part in ("Amount: ", cause, "Typed with care"))
    assert Refund.objects.get().status == "awaiting_approval"


def test_goodwill_sent_twice_is_granted_once_and_marked_paid(boss, worker):
    order = put(payments=[payment("21.81", gateway="manual")])
    form = {"do": "goodwill", "amount": "5", "reason": "Sorry", "request_key": uuid4()}
    boss.post(page("order", order), form)
    boss.post(page("order", order), form)
    worker.drain()
    boss.post(page("manualpayout", Payout.objects.get()), {"do": "mark_paid"})
    assert list(Refund.objects.values_list("amount", "status")) == [(500, "paid")]


def test_staff_answer_and_close_a_ticket(chat, ops):
    chat.say("Talk to a person")
    signed_in(ops).post(page("ticket", Ticket.objects.get()), {"do": "close", "text": "All sorted."})
    assert [event["text"] for event in chat.seen.of("message") if event["author"] == "staff"] == [
        "All sorted."
    ]
    assert Ticket.objects.get().status == "closed"


def test_a_policy_is_edited_in_decimals_and_shown_in_words(boss):
    url = page("policy", Policy.objects.get())
    yen = {"limits-TOTAL_FORMS": 2, "limits-1-currency": "jpy"}
    yen |= {
        f"limits-1-{name}": "500" for name in ("review_above", "daily_cap", "photo_above", "late_minimum")
    }
    response = boss.post(url, form_of(boss, url) | yen | {"late_minutes": 20, "limits-0-late_minimum": "2.5"})
    assert response.status_code == 302
    assert list(PolicyLimits.objects.values_list("currency", "late_minimum")) == [("JPY", 500), ("USD", 250)]
    assert "20 minutes late or more gets its delivery fee back, and at least $2.50" in boss.get(url).text
    assert AuditEntry.objects.get(action="policy.changed").details["late_minutes"] == "20"


@pytest.mark.parametrize(
    ("field", "value"),
    [
        ("very_late_minutes", 10),
        ("very_late_percent", 101),
        ("claim_hours", 0),
        ("limits-0-daily_cap", "10"),
        ("limits-0-review_above", "-1"),
        ("limits-0-photo_above", "1.005"),
        ("limits-0-currency", "ABC"),
    ],
)
def test_a_policy_with_a_bad_or_contradictory_value_is_refused_at_that_field(boss, field, value):
    url, before = page("policy", Policy.objects.get()), Policy.objects.get().values("USD")
    context = boss.post(url, form_of(boss, url) | {field: value}).context
    forms = [context["adminform"].form, *context["inline_admin_formsets"][0].formset.forms]
    assert [form.add_prefix(name) for form in forms for name in form.errors] == [field]
    assert Policy.objects.get().values("USD") == before


def test_a_new_policy_starts_from_a_template_and_can_become_the_default(boss):
    first = Policy.objects.get()
    assert boss.get(reverse("admin:refunds_policy_delete", args=[first.pk])).url == page("policy")
    url = boss.post(reverse("admin:refunds_policy_add"), {"template": "retail"}).url
    boss.post(url, form_of(boss, url) | {"refunds_policy_save_as_default": ""})
    assert Policy.objects.get(is_default=True).name == "Retail"


def test_the_link_for_the_first_admin_works_once(shop, client):
    link, form = (
        first_admin_path(),
        {"username": "owner", "password1": "long enough", "password2": "long enough"},
    )
    assert client.post(link + "x", form).status_code == 404
    assert "Create the first admin" in client.get(link).text
    client.post(link, form)
    assert client.get("/admin/").status_code == 200
    assert Client().post(link, form | {"username": "second"}).url == "/admin/"
    assert User.objects.get().is_superuser


def test_approve_with_another_amount_typed_pays_nothing(waiting, boss):
    assert "Press Approve less" in boss.post(page("approval", waiting), {"do": "approve", "amount": "5"}).text
    assert Refund.objects.get().status == "awaiting_approval"


def test_no_list_makes_more_queries_as_its_rows_grow(boss, approver, llm, worker):
    def add_rows(number):
        put(
            str(number),
            customer=f"c-{number}",
            **LARGE | {"late": 30, "payments": [payment("134.00", gateway="manual")]},
        )
        chat = Chat(f"c-{number}")
        chat.claim(claim("late"), order=str(number))
        chat.claim(claim("missing_item", (1, 2)), order=str(number))
        llm.will(calls("hand_off", reason="other", summary="Help"))
        chat.say("Hmm")
        Ticket.objects.update(assignee=approver)
        Sample.objects.create(conversation=chat.conversation, day=timezone.localdate(), read_by=approver)
        attend(user=User.objects.create_user(f"user{number}"), refund_id=Refund.objects.last().pk)
        create_agent(name=str(number), template="retail").capabilities.add(skill(f"skill{number}"))
        record_scenario(chat.conversation)
        create_from_template(template="retail")
        create_api_key(name=str(number))
        worker.drain()

    def queries():
        counts = {}
        for model in admin.site._registry:
            with CaptureQueriesContext(connection) as made:
                boss.get(reverse(f"admin:{model._meta.app_label}_{model._meta.model_name}_changelist"))
            counts[model] = len(made)
        return counts

    add_rows(1)
    few = queries()
    for number in (2, 3, 4):
        add_rows(number)
    assert queries() == few
    assert max(few.values()) <= 35


def test_logins_are_throttled(ops, client):
    def log_in(password):
        return client.post("/admin/login/", {"username": "ops", "password": password}).status_code

    assert [log_in("wrong") for _ in range(5)] == [200, 200, 200, 200, 429]
    assert log_in("password") == 429
    with time_machine.travel(timezone.now() + timedelta(minutes=16)):
        assert log_in("password") == 302


def test_finance_gets_a_row_for_each_line_with_who_bears_it(boss, chat, worker):
    url = page("policy", Policy.objects.get())
    assert boss.post(url, form_of(boss, url) | {"borne_by_charged_twice": "merchant"}).status_code == 302
    put(merchant="=Spice", delivery={"courier": "Bike 7"})
    chat.claim(*ALL_THREE)
    worker.drain()
    today = timezone.localdate()
    text = boss.get(reverse("desk:by_line"), {"first": today, "last": today}).content.decode("utf-8-sig")
    rows = list(csv.DictReader(text.splitlines()))
    assert [(row["problem"], row["borne_by"], row["amount"]) for row in rows] == [
        ("missing_item", "merchant", "2.70"),
        ("late", "courier", "3.99"),
        ("charged_twice", "merchant", "21.81"),
    ]
    assert (rows[0]["merchant"], rows[0]["courier"]) == ("'=Spice", "Bike 7")


def test_finance_sees_goodwill_against_no_item(boss, worker, approver):
    grant_goodwill(order_id=put().pk, amount=1500, reason="Sorry", by=approver, request_key=uuid4())
    worker.drain()
    today = timezone.localdate()
    text = boss.get(reverse("desk:by_line"), {"first": today, "last": today}).content.decode("utf-8-sig")
    assert {(row["problem"], row["item"]) for row in csv.DictReader(text.splitlines())} == {("goodwill", "")}


def test_deleting_a_role_says_how_many_people_lose_it(boss, ops):
    text = boss.get(reverse("admin:auth_group_delete", args=[ops.groups.get().pk])).text
    assert ("members (1) lose" in text, "Group_permissions" in text) == (True, False)
