"""A model's doubt about a photo sends the claim to staff."""

import json
from io import BytesIO

import pytest
from PIL import Image

from refunds.models import Policy, Refund
from refunds.services.chat.photos import store_photo
from tests.actors import Chat, configure
from tests.fakes.llm import calls
from tests.orders import line, plain, put

pytestmark = pytest.mark.usefixtures("embeddings")

NOISE = calls("judge_photo", shows_it=False, why="It is only <b>noise</b>.")
CAKE = calls("judge_photo", shows_it=True, why="The cake is crushed.")


@pytest.fixture
def chat(shop, llm, settings, tmp_path):
    settings.HOME, settings.OPENAI_API_KEY, settings.MODEL = tmp_path, "", ""
    llm.key = "none"
    configure({"name": "seeing", "job": "photos"})
    put(**plain(line("Cake", "30.00"), line("Tea", "2.00"), paid="32.00"))
    return Chat()


def send_photo(chat, colour="red"):
    Image.new("RGB", (64, 64), colour).save(file := BytesIO(), "PNG")
    return chat.say(photo=str(store_photo(conversation_id=chat.id, upload=file.getvalue()).pk))


@pytest.mark.parametrize("is_photo_first", [False, True])
@pytest.mark.parametrize(
    ("verdict", "status"),
    [(CAKE, "processing"), (NOISE, "awaiting_approval"), ((400, {}), "awaiting_approval")],
)
def test_only_a_photo_that_shows_the_fault_spares_the_review(llm, chat, is_photo_first, verdict, status):
    llm.will(verdict)
    steps = [lambda: chat.say("the cake was crushed"), lambda: send_photo(chat)]
    for step in reversed(steps) if is_photo_first else steps:
        step()
    assert chat.say("yes").receipts == [("30.00", status)]
    (sent,) = map(json.dumps, llm.requests)
    assert ("data:image/jpeg;base64," in sent, "Cake: quality" in sent) == (True, True)


def test_a_better_photo_lifts_the_doubt(llm, chat):
    llm.will(NOISE, CAKE)
    chat.say("the cake was crushed")
    assert "staff would have to approve" in send_photo(chat).text
    assert "staff" not in send_photo(chat, "blue").text


def test_staff_read_the_reason_beside_the_photo(llm, chat, admin_client):
    llm.will(NOISE)
    chat.say("the cake was crushed")
    send_photo(chat)
    chat.say("yes")
    page = admin_client.get(f"/admin/refunds/refund/{Refund.objects.get().pk}/change/").text
    assert "It is only &lt;b&gt;noise&lt;/b&gt;." in page


def test_the_policys_page_says_whether_any_picture_counts(shop, admin_client):
    address = f"/admin/refunds/policy/{Policy.objects.get(is_default=True).pk}/change/"
    assert "Any picture counts" in admin_client.get(address).text
    configure({"name": "seeing", "job": "photos"})
    assert "Any picture counts" not in admin_client.get(address).text
