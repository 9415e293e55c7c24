"""A walk through every page that a link leads to. It finds the buttons itself, so a new one is tried too."""

from contextlib import contextmanager
from typing import NamedTuple
from urllib.parse import urljoin, urlsplit
from uuid import uuid4

import pytest
from bs4 import BeautifulSoup
from django.apps import apps
from django.contrib.auth.models import Group, User
from django.db import transaction
from django.utils import timezone

from refunds.agent import capabilities
from refunds.agent.capabilities.skill import Skill
from refunds.evaluation.recording import record_scenario
from refunds.models import Agent, Payout, Refund, Shop, Withdrawal
from refunds.services.chat.transcripts import draw_sample
from refunds.services.money.approvals import grant_goodwill
from refunds.services.money.audit import audit
from refunds.services.money.payouts import mark_failed
from refunds.services.setup.agents import create_agent, publish
from refunds.services.setup.api_keys import create_api_key
from refunds.services.setup.policies import create_from_template
from tests.actors import Chat
from tests.orders import claim, goods, line, payment, plain, put
from tests.support_ui.pages import signed_in

TYPED = {"amount": "1.00", "name": "walked", "password1": "a-long-new-word", "password2": "a-long-new-word"}
WANTS_EMPTY = {"Approve": {"amount": []}, "Looks fine": {"note": []}}
BOOKKEEPING = {"FormPost", "Session", "LogEntry"}
DECIDES_NOTHING = {
    *("Send", "Take over", "Add note", "Flag", "Make a chat link", "Send again", "Open the next case"),
    *("Play the scenarios", "Save and review for publishing"),
}
"""These only add words or start harmless work, so they and their neighbours may act from a stale tab."""


class Button(NamedTuple):
    label: str
    url: str
    sent: dict


@pytest.fixture
def busy_shop(retail, worker, approver):
    """A record in each state that has buttons of its own."""

    def put_one(number, price, gateway="sandbox"):
        paid = [payment(price, gateway=gateway, reference=f"pay_{number}")]
        lamp = line("Lamp", price, missing=1)
        return put(number, customer=number, **plain(lamp, paid=price, payments=paid))

    for number, *terms in [("1001", "900.00"), ("1002", "9.00", "manual"), ("1003", "9.00", "manual")]:
        put_one(number, *terms)
        Chat(customer=number).claim(claim("missing_item", (1, 1)), order=number)
    put("1004", customer="1004", **goods())
    chat = Chat(customer="1004")
    chat.claim_and_accept(claim("return", (2, 2)), order="1004")
    order = put_one("1005", "900.00")
    grant_goodwill(order_id=order.pk, amount=800_00, reason="Sorry", request_key=uuid4(), by=approver)
    worker.drain()
    mark_failed(payout_id=Payout.objects.filter(status="due").earliest("pk").pk, by=approver)
    Shop.objects.update(webhook_url="https://shop.example")
    chat.say(person=True)
    record_scenario(chat.conversation)
    draw_sample(day=timezone.localdate())
    Withdrawal.objects.create(key=uuid4(), name="A. Customer", contract="1004", email="a@example.com")
    second = create_agent(name="Second", template="retail")
    Agent.objects.filter(pk=second.pk).update(greeting="Hello there")
    publish(agent_id=second.pk)
    create_from_template(template="eu")
    create_api_key(name="Till")
    capabilities.save(Skill(name="manners", description="How to greet", instructions="Be brief."))
    statuses = Refund.objects.order_by("pk").values_list("status", flat=True)
    assert " ".join(statuses) == "awaiting_approval failed processing awaiting_return awaiting_approval"


def pages_for(client):
    """Each page that links lead to, and the page that links to it. Filters and sorting are left out."""
    linked_from, waiting = {"/admin/": ""}, ["/admin/"]
    while waiting:
        response = client.get(url := waiting.pop(), follow=True)
        assert response.status_code == 200, f"{linked_from[url]} links to {url}"
        if "html" not in response["Content-Type"]:
            continue
        if not response.redirect_chain:
            yield url
        for link in BeautifulSoup(response.text, "html.parser").select("a[href]"):
            target = urlsplit(urljoin(response.request["PATH_INFO"], link["href"]))
            path = f"{target.path}?{target.query}" if target.query.startswith("kind=") else target.path
            if path.startswith("/admin/") and "/auditentry/" not in url and path not in linked_from:
                linked_from[path] = url
                waiting.append(path)


def buttons_on(client, url):
    """What each button would send, once its form's empty fields have been filled in."""
    html = BeautifulSoup(client.get(url).text, "html.parser")
    # The slow ones talk to another process or server, which would not see this test's transaction.
    for form in html.select("form[method=post]:not([data-slow], [action*=logout])"):
        filled_in = values_in(form)
        outside = html.select(f"button[form={form['id']}]") if form.get("id") else []
        for button in dict.fromkeys([*form.select("button, input[type=submit]"), *outside]):
            if button.get("type") != "button" and not button.has_attr("disabled"):
                label = " ".join(button.get_text(" ").split()) or button["value"]
                own = {button["name"]: [button.get("value", "")]} if button.get("name") else {}
                cleared = WANTS_EMPTY.get(label, {})
                yield Button(label, urljoin(url, form.get("action", "")), filled_in | cleared | own)


def values_in(form):
    sent, is_settings = {}, bool(form.select("[name=shown]"))
    for field in form.select("[name]:not(button, [disabled], [type=file], [type=submit])"):
        name, values = field["name"], [field.get("value", "")]
        if field.name == "select":
            first = [] if field.has_attr("multiple") else field.select("option")[:1]
            chosen = field.select("[selected]") or first
            values = [option.get("value", option.text) for option in chosen]
        elif field.get("type") in ("checkbox", "radio"):
            values = [field.get("value", "on")] if field.has_attr("checked") or name == "scopes" else []
        elif field.name == "textarea":
            values = [field.text.removeprefix("\n")]
        if values == [""] and field.get("type") in (None, "text", "password") and not is_settings:
            values = [TYPED.get(name, "Walked")]
        sent.setdefault(name, []).extend(values)
    return sent


def stored():
    models = [model for model in apps.get_models(include_auto_created=True) if not model._meta.proxy]
    return {
        model.__name__: list(model._base_manager.order_by("pk").values_list())
        for model in models
        if model.__name__ not in BOOKKEEPING
    }


def changes_by(client, button):
    """Press it, and return the names of the models that this changed."""
    before = stored()
    response = client.post(button.url, button.sent, follow=True)
    assert response.status_code in (200, 404), button
    return {name for name, rows in stored().items() if rows != before[name]}


@contextmanager
def undone():
    with transaction.atomic():
        yield
        transaction.set_rollback(True)


@pytest.mark.parametrize("role", ["Approvers", "Ops", "Agent editors"])
def test_no_role_is_shown_a_link_or_a_button_that_it_may_not_use(busy_shop, role):
    user = User.objects.create_user("walker", is_staff=True)
    user.groups.add(Group.objects.get(name=role))
    client = signed_in(user)
    buttons = [button for url in list(pages_for(client)) for button in buttons_on(client, url)]
    assert len(buttons) > 10
    for button in buttons:
        with undone():
            changes_by(signed_in(user), button)


def test_no_button_acts_twice_and_no_stale_tab_decides_again(busy_shop, boss):
    user, acted = User.objects.get(username="boss"), set()
    for url in list(pages_for(boss)):
        in_one_tab, in_another = (list(buttons_on(boss, url)) for _ in range(2))
        for first in in_one_tab:
            with undone():
                client = signed_in(user)
                if not changes_by(client, first):
                    continue
                acted.add(first.label)
                assert not changes_by(client, first), f"A double click on {first.label} at {url}"
                for stale in in_another:
                    with undone():
                        changes = changes_by(client, stale)
                        assert [finding for finding in audit() if not finding.has_ticket] == []
                    is_harmless = {first.label, stale.label} & DECIDES_NOTHING
                    assert is_harmless or not changes, f"{stale.label} after {first.label} at {url}"
    money = {
        "Approve",
        "Approve less",
        "Reject",
        "The goods are back",
        "Retry",
        "Mark as paid",
        "Grant refund",
    }
    assert acted >= money | DECIDES_NOTHING
