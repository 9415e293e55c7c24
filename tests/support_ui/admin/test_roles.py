"""What each role cannot do."""

import pytest
from django.test import Client
from django.urls import reverse

from refunds.models import Agent, AuditEntry, Policy, Ticket
from refunds.services.chat.photos import store_photo
from tests.pictures import picture
from tests.support_ui.pages import page, signed_in

ROLES = ("approver", "ops", "editor", "outsider")


@pytest.fixture(params=ROLES)
def role(request):
    return request.param, signed_in(request.getfixturevalue(request.param))


def test_each_role_opens_only_its_own_pages(role, waiting, chat):
    photo = store_photo(conversation_id=chat.id, upload=picture())
    allowed = {
        page("approval"): "approver",
        page("approval", waiting): "approver",
        page("manualpayout"): "approver",
        page("refund", waiting): "approver ops",
        page("order", waiting.order): "approver ops",
        page("customer"): "approver ops",
        page("ticket"): "approver ops",
        reverse("desk:photo", args=[photo.pk]): "approver ops",
        reverse("desk:by_merchant") + "?first=2020-01-01&last=2020-01-02": "approver ops",
        page("conversation", chat.conversation): "ops",
        reverse("admin:refunds_conversation_export"): "ops",
        page("sample"): "ops",
        page("auditentry"): "ops",
        page("agent", Agent.objects.get()): "editor",
        page("capability"): "editor",
        page("shopscenario"): "ops editor",
        **{
            reverse(f"admin:refunds_agent_{name}", args=[Agent.objects.get().pk]): "editor"
            for name in ("debug", "publish", "versions")
        },
        page("policy"): "approver ops editor",
        page("apikey"): "",
        "/admin/refunds/shop/1/change/": "",
        "/admin/auth/user/": "",
        "/admin/desk/import": "",
        "/admin/desk/going-live": "",
        page("webhook"): "",
    }
    name, client = role
    assert {url: client.get(url).status_code for url in allowed} == {
        url: 200 if name in who.split() else 403 for url, who in allowed.items()
    }
    assert {Client().get(url).status_code for url in allowed} == {302}
    assert ("Refunds by" in client.get("/admin/").text or "Paid refunds" in client.get("/admin/").text) == (
        name in ("approver", "ops")
    )


def test_no_role_changes_what_is_not_its_own(role, waiting, chat):
    chat.say(person=True)
    ticket, transcript = page("ticket", Ticket.objects.get()), page("conversation", chat.conversation)
    words = {"reason": "No", "text": "Hello", "note": "Odd", "amount": "1", "priority": "high"}
    owners = [
        *((page("refund", waiting), do, "approver") for do in ("approve", "approve_less", "reject", "ask")),
        (reverse("desk:switch"), "", "approver"),
        (reverse("desk:start_deciding"), "", "approver"),
        *((ticket, do, "approver ops") for do in ("reply", "close", "assign", "add_note", "hand_back")),
        *((transcript, do, "ops") for do in ("take_over", "hand_back", "flag", "looks_fine")),
        (page("agent", Agent.objects.get()), "", "editor"),
        (page("policy", Policy.objects.get()), "", ""),
        ("/admin/refunds/shop/1/change/", "", ""),
    ]
    (name, client), entries = role, AuditEntry.objects.count()
    for url, do, who in owners:
        if name not in who.split():
            assert client.post(url, {"do": do, **words}).status_code == 403, (url, do)
    assert AuditEntry.objects.count() == entries
