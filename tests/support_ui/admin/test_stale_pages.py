"""A page that has outlived its record, its login or its file says so, and keeps what was typed."""

import re

import pytest
from django.contrib.auth.models import Group, User
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client
from django.urls import reverse

from refunds.models import (
    Agent,
    ApiKey,
    AuditEntry,
    Capability,
    Order,
    Policy,
    PolicyMerchant,
    Shop,
    ShopScenario,
)
from refunds.models.api_keys import SCOPES
from refunds.services.money.approvals import approve
from support_ui.demo.shop import load_capabilities
from tests.orders import put
from tests.support_ui.pages import form_of, page, signed_in

TOKEN = "a" * 32
TABLE = b"""order,customer_id,status,currency,placed_at,item,unit_price,total
7001,9,placed,USD,2025-12-20 18:30,Pizza,8.00,8.00
"""


def capability():
    load_capabilities()
    return Capability.objects.first()


@pytest.mark.parametrize(
    "make",
    [
        lambda: ShopScenario.objects.create(name="Old", text=""),
        lambda: Policy.objects.get(),
        lambda: User.objects.create_user("leaver"),
        lambda: Group.objects.create(name="Night shift"),
        capability,
    ],
    ids=["scenario", "policy", "user", "group", "capability"],
)
def test_an_edit_of_a_deleted_record_is_given_back(boss, make):
    record = make()
    name = f"admin:{record._meta.app_label}_{record._meta.model_name}"
    change, delete = (reverse(f"{name}_{view}", args=[record.pk]) for view in ("change", "delete"))
    assert 'name="seen"' in boss.get(change).text
    record.delete()
    answer = boss.post(change, {"seen": "0", "name": "My <edit>"}).text
    assert "has been deleted meanwhile" in answer
    assert "My &lt;edit&gt;</textarea>" in answer
    assert boss.get(change).url == boss.post(delete, {"post": "yes"}).url == reverse(f"{name}_changelist")


def test_an_edit_is_saved_though_one_of_its_rows_was_deleted(boss):
    policy = Policy.objects.get()
    gone, renamed = (PolicyMerchant.objects.create(policy=policy, name=name) for name in ("A", "B"))
    url = page("policy", policy)
    shown = re.search(r'name="shown" value="([^"]*)"', boss.get(url).text)[1]
    added = {"merchants-TOTAL_FORMS": 3, "merchants-2-name": "New"}
    form = form_of(boss, url) | added | {"late_minutes": 33, "shown": shown}
    gone.delete()
    PolicyMerchant.objects.filter(pk=renamed.pk).update(name="Renamed")
    assert boss.post(url, form).status_code == 302
    assert Policy.objects.get().late_minutes == 33
    assert {row.name for row in policy.merchants.all()} == {"Renamed", "New"}


def test_an_agent_is_saved_though_its_model_was_deleted(boss):
    agent = Agent.objects.get()
    model = agent.language_models.create(name="old")
    form = form_of(boss, url := page("agent", agent)) | {"tone": "Dry"}
    model.delete()
    assert "has been deleted meanwhile" in boss.post(url, form | {"capabilities": [999]}).text
    assert boss.post(url, form).status_code == 302
    assert Agent.objects.get().tone == "Dry"


def test_words_that_are_sent_after_logging_out_are_given_back_but_no_secret(waiting):
    form = {"csrfmiddlewaretoken": TOKEN, "do": "reject", "reason": "It came whole", "secret": "hunter2"}
    answer = Client().post(page("refund", waiting), form).text
    assert "no longer logged in" in answer
    assert "It came whole</textarea>" in answer
    assert "hunter2" not in answer


@pytest.mark.parametrize(("site", "is_shown"), [("same-origin", True), ("cross-site", False)])
def test_words_from_an_earlier_login_are_given_back(waiting, approver, site, is_shown):
    client = Client(enforce_csrf_checks=True, headers={"Sec-Fetch-Site": site})
    client.force_login(approver)
    form = {"csrfmiddlewaretoken": TOKEN, "do": "reject", "reason": "It came whole"}
    answer = client.post(page("refund", waiting), form)
    assert (answer.status_code, "It came whole" in answer.text) == (403, is_shown)


def test_a_debug_message_is_not_played_as_another_customer(boss, embeddings, settings, tmp_path):
    settings.HOME = tmp_path
    put()
    url = reverse("admin:refunds_agent_debug", args=[Agent.objects.get().pk])
    shown = boss.post(url, {"customer": "c-1001"}, follow=True).text
    assert 'name="basis" value="customer=c-1001&amp;' in shown
    answer = boss.post(url, {"basis": "customer=other", "text": "It was cold"}).text
    assert "changed meanwhile (customer: c-1001)" in answer
    assert 'value="It was cold"' in answer


def test_a_debug_button_does_not_answer_a_later_question(boss, embeddings, settings, tmp_path):
    settings.HOME = tmp_path
    put()
    url = reverse("admin:refunds_agent_debug", args=[Agent.objects.get().pk])
    stale = boss.post(url, {"customer": "c-1001"}, follow=True).context["basis"]
    boss.post(url, {"basis": stale, "text": "The biryani was cold"})
    assert "changed meanwhile (messages sent: 1)" in boss.post(url, {"basis": stale, "text": "Yes"}).text


def test_a_scenario_takes_no_amount_that_reads_two_ways(boss):
    text = """
    orders: [{number: "1", placed_at: -60, lines: [{name: Soup, unit_price: "5.00"}]}]
    steps: [say: Hi]
    expect: {refunds: [amount: "2.000"]}
    """.replace("\n    ", "\n")
    answer = boss.post(reverse("admin:refunds_shopscenario_add"), {"name": "Soup", "text": text})
    assert "can be read as 2 or as 2000" in answer.text


def test_an_import_says_that_its_file_was_replaced(boss, settings, tmp_path):
    settings.HOME = tmp_path
    url = reverse("desk:upload")
    first, _ = (boss.post(url, {"file": SimpleUploadedFile("orders.csv", TABLE)}) for _ in range(2))
    answer = boss.post(url, {"token": first.context["token"], "confirmed": ""}).text
    assert "no longer kept" in answer
    assert "Your file is kept" not in answer
    assert not Order.objects.exists()


@pytest.mark.parametrize(
    "backend", ["support_ui.demo.mail.PrintedAndKept", "django.core.mail.backends.console.EmailBackend"]
)
def test_going_live_does_not_take_printed_mail_for_a_server(boss, settings, backend):
    settings.SENDS_MAIL, settings.EMAIL_BACKEND = True, backend
    assert "only prints its mail" in boss.get(reverse("desk:going_live")).text


def test_a_stale_save_is_told_that_the_policy_became_the_default(boss):
    url = boss.post(reverse("admin:refunds_policy_add"), {"template": "retail"}).url
    form = form_of(boss, url) | {"refunds_policy_save_as_default": ""}
    assert boss.post(url, form).status_code == 302
    assert "Changed the default policy to this one." in boss.post(url, form).text


def test_a_save_that_changed_nothing_makes_no_page_stale(boss):
    form = form_of(boss, url := page("policy", Policy.objects.get()))
    for changes in ({}, {"late_minutes": 33}):
        assert boss.post(url, form | changes).status_code == 302


def test_a_bulk_delete_deletes_what_is_left_and_counts_the_rest(boss):
    gone, left = (ShopScenario.objects.create(name=name, text="") for name in ("A", "B"))
    form = {"action": "delete_selected", "post": "yes", "_selected_action": [gone.pk, left.pk]}
    gone.delete()
    assert "1 of the 2 that you chose" in boss.post(page("shopscenario"), form, follow=True).text
    assert not ShopScenario.objects.exists()


def test_a_delete_leads_back_to_the_list_as_it_was_filtered(boss):
    url = reverse("admin:refunds_shopscenario_delete", args=[ShopScenario.objects.create(name="Old").pk])
    answer = boss.post(f"{url}?_changelist_filters=q%3DOld", {"post": "yes"})
    assert answer.url == f"{page('shopscenario')}?q=Old"


def test_deleting_a_key_leads_back_to_the_keys(boss):
    boss.post(reverse("admin:refunds_apikey_add"), {"name": "Till", "scopes": SCOPES})
    url = reverse("admin:refunds_apikey_delete", args=[ApiKey.objects.get(name="Till").pk])
    assert boss.post(url, {"post": "yes"}).url == page("apikey")


def ticked():
    Agent.objects.get().capabilities.add(one := capability())
    return one


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (Policy.objects.get, "is the default"),
        (ticked, "is ticked on"),
        (lambda: User.objects.get(is_superuser=True), "only admin"),
    ],
)
def test_a_record_that_must_stay_says_why_it_was_not_deleted(boss, make, cause):
    record = make()
    url = reverse(f"admin:{record._meta.app_label}_{record._meta.model_name}_delete", args=[record.pk])
    assert cause in boss.post(url, {"post": "yes"}, follow=True).text
    record.refresh_from_db()


def test_words_are_given_back_to_someone_who_has_lost_their_role(editor):
    client = signed_in(editor)
    form = form_of(client, url := page("agent", Agent.objects.get())) | {"greeting": "Good day to you"}
    editor.groups.clear()
    answer = client.post(url, form)
    assert (answer.status_code, "Good day to you</textarea>" in answer.text) == (403, True)
    assert "This page cannot be shown" in client.get(url).text


def test_whoever_has_decided_a_refund_is_switched_off_and_not_deleted(boss, waiting, approver):
    approve(refund_id=waiting.pk, by=approver)
    answer = boss.post(reverse("admin:auth_user_delete", args=[approver.pk]), {"post": "yes"}, follow=True)
    assert "untick Active" in answer.text


def as_shown(client, url):
    return form_of(client, url) | {
        "shown": re.search(r'name="shown" value="([^"]*)"', client.get(url).text)[1]
    }


def test_a_stale_save_leaves_the_ticks_that_a_colleague_changed(boss, editor):
    ops, editors = (Group.objects.get(name=name).pk for name in ("Ops", "Agent editors"))
    night, day = (Group.objects.create(name=name).pk for name in ("Night", "Day"))
    editor.groups.set([editors, night])
    url = reverse("admin:auth_user_change", args=[editor.pk])
    form = {name: value for name, value in as_shown(boss, url).items() if value is not None}
    boss.post(url, form | {"groups": [night, day]})
    refused = boss.post(url, form | {"groups": [editors, ops]}).context["adminform"].form
    assert set(map(int, refused["groups"].value())) == {day, ops}
    boss.post(url, form | {"groups": [editors, ops], "seen": refused["seen"].value()})
    assert set(editor.groups.values_list("pk", flat=True)) == {day, ops}


def test_a_text_that_a_colleague_changed_too_is_quoted_before_it_is_replaced(boss):
    form = as_shown(boss, url := page("shop", Shop.objects.get()))
    boss.post(url, form | {"contact_note": "<Ring us>", "away_note": "Back soon"})
    text = boss.post(url, form | {"contact_note": "Write to us"}).text
    assert re.findall("saved meanwhile: “(.*)”", text) == ["&lt;Ring us&gt;"]
    changed = AuditEntry.objects.get(action="shop.changed")
    assert (changed.actor, "Changed" in changed.details["what"]) == ("staff boss", True)


def test_the_audit_log_has_who_was_added_and_which_group_was_deleted(boss):
    words = {"password1": "a-long-new-word", "password2": "a-long-new-word"}
    boss.post(reverse("admin:auth_user_add"), {"username": "joiner"} | words)
    boss.post(reverse("admin:auth_group_delete", args=[Group.objects.get(name="Ops").pk]), {"post": "yes"})
    entries = AuditEntry.objects.filter(actor="staff boss")
    assert [(one.action, one.details) for one in entries] == [
        ("user.added", {"name": "joiner"}),
        ("group.deleted", {"name": "Ops"}),
    ]


def test_a_row_that_a_colleague_added_is_shown_and_cannot_be_added_twice(boss):
    policy = Policy.objects.get()
    form = as_shown(boss, url := page("policy", policy))
    new = form["limits-TOTAL_FORMS"]
    form |= {"limits-TOTAL_FORMS": new + 1, f"limits-{new}-currency": "DKK"}
    for name in ("review_above", "daily_cap", "photo_above", "late_minimum", "standard_delivery"):
        form[f"limits-{new}-{name}"] = "50"
    assert boss.post(url, form).status_code == 302
    refused = boss.post(url, form)
    assert len(re.findall(r'name="limits-\d+-currency" value="DKK"', refused.text)) == 2
    form["seen"] = refused.context["adminform"].form["seen"].value()
    assert "duplicate" in boss.post(url, form).text
    assert boss.post(url, form | {f"limits-{new}-currency": "NOK"}).status_code == 302
    assert policy.limits.filter(currency__in=["DKK", "NOK"], review_above=5000).count() == 2


def test_fields_that_a_colleagues_change_brings_in_keep_their_stored_values(boss):
    agent = Agent.objects.get()
    form = as_shown(boss, url := page("agent", agent))
    assert "uses_built_in_brain" not in form
    agent.language_models.create(name="theirs")
    before = Agent.objects.get().draft
    assert boss.post(url, form | {"tone": "Dry"}).status_code == 302
    assert Agent.objects.get().draft == before.model_copy(update={"tone": "Dry"})
