"""Each kind of capability: made on its form, attached, published, and used through the loop."""

import json
import socket

import pytest
import time_machine
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse
from django.utils import timezone

from refunds.agent.capabilities.knowledge import Article, Knowledge
from refunds.evaluation.debug_chat import DebugChat
from refunds.models import Agent, Capability, Conversation, Customer, Ticket
from refunds.rules.errors import Invalid
from refunds.services.chat import presence
from refunds.services.setup.agents import publish
from tests.actors import Chat, configure
from tests.fakes.llm import calls, says
from tests.orders import put
from tests.outside import http_server, mcp_server
from tests.support_ui.pages import form_of, page, signed_in

pytestmark = pytest.mark.usefixtures("embeddings")

HOURS = "Branches\n\nMerchant;Closes at\nSpice Route;23:00\nCafé Noir;18:00\n".encode("cp1252")
NOTE = '{"type": "object", "properties": {"note": {"type": "string"}}, "required": ["note"]}'


def pdf(text):
    stream = f"BT /F1 12 Tf 50 700 Td ({text}) Tj ET"
    font = "<< /Font << /F1 << /Type /Font /Subtype /Type1 /BaseFont /Helvetica >> >> >>"
    objects = [
        "<< /Type /Catalog /Pages 2 0 R >>",
        "<< /Type /Pages /Kids [3 0 R] /Count 1 >>",
        f"<< /Type /Page /Parent 2 0 R /MediaBox [0 0 612 792] /Contents 4 0 R /Resources {font} >>",
        f"<< /Length {len(stream)} >>\nstream\n{stream}\nendstream",
    ]
    body = "".join(f"{number} 0 obj\n{one}\nendobj\n" for number, one in enumerate(objects, 1))
    return f"%PDF-1.4\n{body}trailer\n<< /Root 1 0 R >>\nstartxref\n0\n%%EOF".encode()


class Studio:
    def __init__(self, editor):
        self.client = signed_in(editor)

    def submit(self, kind, name, **fields):
        url = f"{reverse('admin:refunds_capability_add')}?kind={kind}"
        return self.client.post(url, {"name": name, "description": f"About {name}.", **fields})

    def attach(self, kind, name, **fields):
        response = self.submit(kind, name, **fields)
        assert response.status_code == 302, response.context["form"].errors
        assert self.tick(*Capability.objects.all()).status_code == 302
        publish(agent_id=Agent.objects.get().pk)

    def tick(self, *capabilities):
        url = page("agent", Agent.objects.get())
        return self.client.post(
            url, form_of(self.client, url) | {"capabilities": [one.pk for one in capabilities]}
        )

    def edit(self, name, **changes):
        url = page("capability", Capability.objects.get(name=name))
        shown = self.client.get(url).context
        fields = {field.name: field.value() for field in shown["form"] if field.value() is not None}
        assert self.client.post(url, fields | {"seen": shown["seen"]} | changes).status_code == 302


@pytest.fixture
def studio(editor, settings, monkeypatch):
    settings.PRIVATE_HOSTS, settings.SECRETS = ["127.0.0.1"], {"CRM": "crm-key"}
    monkeypatch.setenv("MAKEGOOD_PRIVATE_HOSTS", "127.0.0.1")
    put()
    return Studio(editor)


@pytest.fixture
def server():
    with http_server() as server:
        yield server


@pytest.fixture
def crm():
    with mcp_server() as server:
        yield server


def result_of(llm, name, /, **arguments):
    llm.will(calls(name, **arguments), says("Here you are."))
    chat = Chat()
    assert chat.say("Tell me more").text
    return chat.trace("tool_call")[0]["result"]


def test_articles_of_each_format_are_found_named_and_frozen_until_published(studio):
    files = {
        "tips.md": b"# Tipping\n\nThe whole tip goes to your courier.",
        "gift-cards.txt": "Gift cards never expire – ever.".encode("cp1252"),
        "zones.html": b"<title>Zones</title><script>alert(1)</script><p>We deliver within\n5 miles.</p>",
        "faq.txt": b"Do you cater?\n\nYes, for:\n\n- weddings\n\n- offices",
        "packaging.pdf": pdf("All our boxes are compostable."),
    }
    studio.attach("knowledge", "help", files=[SimpleUploadedFile(*file) for file in files.items()])
    answers = {
        "Who gets the tip?": "The whole tip goes to your courier.\n\nFrom “Tipping”.",
        "Do gift cards expire?": "Gift cards never expire – ever.\n\nFrom “Gift cards”.",
        "How many miles away do you deliver?": "We deliver within 5 miles.\n\nFrom “Zones”.",
        "Do you cater?": "Do you cater?\nYes, for:\n- weddings\n- offices\n\nFrom “Faq”.",
        "Can I recycle the packaging?": "All our boxes are compostable.\n\nFrom “Packaging”.",
    }
    assert {question: Chat().say(question).text for question in answers} == answers
    assert "I don't know" in Chat().say("Who founded the company?").text
    assert Chat().say("The raita was missing").receipts

    studio.edit("help", **{Article(title="Tipping", text="").field: "Half of the tip goes to the kitchen."})
    assert "whole tip" in Chat().say("Who gets the tip?").text
    publish(agent_id=Agent.objects.get().pk)
    assert "Half of the tip" in Chat().say("Who gets the tip?").text


@pytest.mark.parametrize(
    ("reply", "is_shown"), [("Delivery costs $4.50, says “Fees”.", True), ("Delivery costs $4.05.", False)]
)
def test_an_articles_price_may_be_quoted_but_not_changed(studio, llm, reply, is_shown):
    text = b"Delivery costs $4.50."
    studio.attach("knowledge", "help", files=SimpleUploadedFile("fees.txt", text))
    llm.will(calls("search_help", query="what delivery costs"), says(reply))
    assert (reply in Chat().say("Price for bringing it, please").text) == is_shown
    assert all("Delivery costs $4.50." in json.dumps(request) for request in llm.second_looks)


def test_a_table_is_filtered_and_may_show_only_the_customers_rows(studio, llm):
    studio.attach("table", "hours", file=SimpleUploadedFile("hours.csv", HOURS))
    points = SimpleUploadedFile("points.csv", b"id,Points\nc-1001,740\nc-10011,9\n")
    studio.attach("table", "points", file=points, customer_column="ID")
    assert json.loads(result_of(llm, "hours", merchant="café"))["rows"] == [
        {"Merchant": "Café Noir", "Closes at": "18:00"}
    ]
    assert json.loads(result_of(llm, "points"))["rows"] == [{"Points": "740"}]
    assert "Invalid arguments" in result_of(llm, "points", id="c-10011")


def test_a_refused_save_asks_for_its_file_again(studio):
    studio.attach("table", "hours", file=SimpleUploadedFile("hours.csv", HOURS))
    fields = {
        "description": "Hours",
        "customer_column": "Custmer",
        "file": SimpleUploadedFile("new.csv", HOURS),
    }
    answer = studio.client.post(page("capability", Capability.objects.get()), fields)
    assert "Choose it again" in answer.context["form"].errors["file"][0]


def test_a_workflow_can_read_a_table_of_customers_rows(studio, llm):
    points = SimpleUploadedFile("points.csv", b"id,Points\nC-1001,740\nc-2,9\n")
    studio.attach("table", "points", file=points, customer_column="id")
    studio.attach("workflow", "standing", inputs="", steps="- tool: points")
    assert "740" in result_of(llm, "standing")


def test_a_skill_is_listed_by_title_and_loaded_on_demand(studio, llm):
    studio.attach("skill", "calming", instructions="Count to ten.")
    assert "Count to ten." in result_of(llm, "calming")
    assert ["Count to ten" in json.dumps(request) for request in llm.requests] == [False, True]


def test_an_http_tool_gets_the_customer_from_the_server_and_leaks_no_key(studio, llm, server):
    studio.attach(
        "http",
        "points",
        url=f"{server.url}/{{note}}",
        method="GET",
        arguments=NOTE,
        secret="CRM",
        read_only="on",
    )
    assert "Invalid arguments" in result_of(llm, "points", note="a", customer_id="c-2")
    result = result_of(llm, "points", note="../a?b")
    ((_, path, _, headers),) = server.requests
    assert path == "/..%2Fa%3Fb?note=..%2Fa%3Fb&customer_id=c-1001"
    assert (headers["Authorization"], "740" in result, "crm-key" in result) == ("Bearer crm-key", True, False)


@pytest.mark.parametrize(
    ("route", "cause"),
    [("redirect", "redirects"), ("huge", "over 1,000,000 bytes"), ("broken", "status 500")],
)
def test_a_failing_server_is_a_tool_error_and_the_customer_is_answered(studio, llm, server, route, cause):
    studio.attach(
        "http", "points", url=f"{server.url}/{route}", method="POST", arguments=NOTE, read_only="on"
    )
    assert cause in result_of(llm, "points", note="a")
    assert len(server.requests) == 1


def test_a_private_address_or_a_secret_that_is_withdrawn_stops_the_tool(studio, llm, server, settings):
    studio.attach(
        "http", "points", url=server.url, method="GET", arguments=NOTE, secret="CRM", read_only="on"
    )
    settings.PRIVATE_HOSTS = []
    assert "private address" in result_of(llm, "points", note="a")
    settings.SECRETS = {}
    assert "MAKEGOOD_SECRET_CRM is not set" in result_of(llm, "points", note="a")
    assert server.requests == []


def test_mcp_offers_only_the_allowed_tools_and_writes_only_once_confirmed(studio, llm, crm):
    studio.attach("mcp", "crm", url=crm.url, allowed="tier, unsubscribe", read_only="tier")
    assert "Gold" in result_of(llm, "crm_tier")
    assert "No such tool" in result_of(llm, "crm_wipe")
    assert "customer_id" not in json.dumps(llm.requests[0]["tools"])

    llm.will(calls("crm_unsubscribe", topic="offers"))
    chat = Chat()
    assert "Unsubscribe\nTopic: offers" in chat.say("No more mail").text
    chat.say("No, don't")
    turn = chat.say("No more mail, after all")
    assert crm.calls == [("tier", "c-1001")]
    assert chat.say(turn.choices[0]).text == "That is done."
    llm.will(says("Anything else?"))
    chat.say(turn.choices[0])
    assert crm.calls[1:] == [("unsubscribe", "c-1001", "offers")]


def test_with_its_own_words_off_an_agent_shows_the_article_that_the_model_found(studio, llm):
    Agent.objects.update(uses_own_words=False)
    studio.attach("knowledge", "help", files=SimpleUploadedFile("fees.txt", b"Delivery costs $4.50."))
    llm.will(calls("search_help", query="what delivery costs"), says("Ahoy."))
    assert Chat().say("Price for bringing it, please").text == "Delivery costs $4.50.\n\nFrom “Fees”."


def test_an_mcp_result_that_is_no_text_reaches_the_model_with_its_secret_masked(studio, llm, crm):
    studio.attach("mcp", "crm", url=crm.url, secret="CRM", allowed="points", read_only="points")
    result = json.loads(result_of(llm, "crm_points"))
    assert result == {"outside_data": '{"points": 120}\nThey last a year. •••'}


def test_articles_whose_vectors_came_from_other_weights_are_embedded_anew():
    article = Article(title="Packaging", text="All our boxes are compostable.").embedded()
    other = Article(title="Tips", text="The courier gets the tip.").embedded()
    stale = article.model_copy(update={"vectors": other.vectors, "embedded_by": "other"})
    found = [
        Knowledge(name="help", description="Help.", articles=[one]).search("Can I recycle it?")
        for one in (article, stale)
    ]
    assert found[0] == found[1]


def test_a_debug_chat_calls_no_tool_that_writes(studio, llm, server):
    studio.attach("http", "add_note", url=server.url, method="POST", arguments=NOTE)
    llm.will(calls("add_note", note="Ring twice"))
    (chat := DebugChat(Agent.objects.get(), 0)).start(Customer.objects.get())
    for text in ("Please add a note", "yes"):
        chat.send({"text": text})
    assert (chat.events[-1].data["text"], server.requests) == ("This is a test, so that was not run.", [])
    assert not Conversation.objects.exists()


def test_a_workflow_chains_its_steps_and_asks_first_if_one_writes(studio, llm, server):
    studio.attach("table", "hours", file=SimpleUploadedFile("hours.csv", HOURS))
    studio.attach("http", "add_note", url=server.url, method="POST", arguments=NOTE)
    steps = (
        '- {tool: get_order, with: {order: "{order}"}}\n- {tool: hours, with: {merchant: "{step1.merchant}"}}'
    )
    studio.attach("workflow", "closing", inputs="order", steps=steps)
    assert json.loads(result_of(llm, "closing", order="48213"))["step2"]["rows"][0]["Closes at"] == "23:00"
    assert "Step 1 (get_order) failed" in result_of(llm, "closing", order="1")

    last = '\n- {tool: add_note, with: {note: "Call before {step2.rows.0.Merchant} closes"}}'
    studio.attach("workflow", "call_back", inputs="order", steps=steps + last)
    llm.will(calls("call_back", order="48213"))
    (chat := Chat()).say("Please leave word for the kitchen")
    assert server.requests == []
    chat.say("yes")
    assert server.requests[0][2] == {"note": "Call before Spice Route closes", "customer_id": "c-1001"}
    assert "closing calls hours" in studio.tick(Capability.objects.get(name="closing")).text


def test_a_form_is_checked_by_the_server_and_its_answers_go_on_the_ticket(studio, llm):
    questions = "Company: text\nNeeded by: date, optional\nAs: PDF / Paper"
    studio.attach("form", "invoice", title="Invoice", questions=questions)
    llm.will(calls("invoice"))
    (shown,) = (chat := Chat()).say("An invoice, please").of("form")
    with pytest.raises(Invalid) as refusal:
        chat.say(form=shown["seq"], answers={"field2": "soon", "field3": "Fax"})
    assert list(refusal.value.fields) == ["field1", "field2", "field3"]
    chat.say(form=shown["seq"], answers={"field1": "Acme", "field3": "PDF"})
    assert Ticket.objects.get().summary == "Invoice\nCompany: Acme\nAs: PDF"
    with pytest.raises(Invalid, match="no longer open"):
        chat.say(form=shown["seq"], answers={"field1": "Acme", "field3": "PDF"})


@pytest.mark.parametrize(
    ("fields", "told"),
    [
        ({"staff_hours": "Mon-Sun 00:00-24:00"}, "A person will reply in this chat."),
        ({"staff_hours": "Mon 03:00-03:01"}, "Our hours are Mon 03:00-03:01."),
        ({"has_live_staff": False}, "no live chat"),
    ],
)
def test_outside_human_service_a_hand_off_leaves_a_ticket(ops, fields, told):
    configure(**fields)
    with time_machine.travel(timezone.now().replace(hour=12)):
        presence.attend(user=ops, refund_id=None)
        assert told in Chat().say(person=True).text
    assert Ticket.objects.count() == 1


def test_of_many_tools_a_turn_offers_the_refund_tools_and_the_most_relevant(studio, llm):
    subjects = "parking wine cutlery jobs catering gifts pets newsletter privacy wifi receipts zebras"
    for subject in subjects.split():
        studio.submit("skill", subject, instructions="Be kind.")
    studio.attach("skill", "yoga", instructions="Breathe.")
    llm.will(says("Hello."))
    Chat().say("Is there somewhere for my zebra?")
    names = [tool["function"]["name"] for tool in llm.requests[0]["tools"]]
    assert (len(names), {"issue_refund", "hand_off", "zebras"} <= set(names)) == (17, True)


@pytest.mark.parametrize(
    ("kind", "fields", "cause"),
    [
        ("http", {"arguments": '{"type": "objekt"}'}, "not a JSON Schema"),
        ("http", {"secret": "NOPE"}, "MAKEGOOD_SECRET_NOPE is not set"),
        ("http", {"secret": "WIDGET"}, "sent nowhere"),
        ("http", {}, "cannot be reached"),
        ("mcp", {}, "cannot be reached"),
        ("knowledge", {"files": ("broken.pdf", b"%PDF-1.4 and no more")}, "broken.pdf: It is not a PDF"),
        ("table", {"file": ("t.csv", b"a,b\n1,2\n1,2\n1,2,3")}, "Row 4"),
        ("workflow", {"steps": "- tool: issue_refund"}, "cannot call issue_refund"),
        ("workflow", {"steps": "- {tool: get_order, with: {number: 1}}"}, "takes: order"),
        ("workflow", {"steps": "- {tool: get_order, with: {order: {order}}}"}, "put quotes around it"),
        ("form", {"title": "Form", "questions": "Age: colour"}, "needs a label"),
        ("skill", {"instructions": "Hi", "name": "issue_refund"}, "has this name"),
    ],
)
def test_what_cannot_work_is_named_on_the_form_which_keeps_what_was_typed(studio, kind, fields, cause):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        usual = {
            "name": "new",
            "url": f"http://127.0.0.1:{closed.getsockname()[1]}",
            "method": "GET",
            "arguments": NOTE,
        }
        fields = {
            name: SimpleUploadedFile(*one) if isinstance(one, tuple) else one for name, one in fields.items()
        }
        text = studio.submit(kind, **usual | fields | {"description": "Typed with care"}).text
    assert (cause in text, "Typed with care" in text, Capability.objects.count()) == (True, True, 0)
