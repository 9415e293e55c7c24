import errno
from contextlib import ExitStack
from io import BytesIO
from pathlib import Path

import pytest
from PIL import Image

from refunds.models import Conversation, Photo, Refund
from refunds.services.chat.photos import MOST_UPLOADS, MOST_UPLOADS_OF_ONE, uploading
from support_ui.chat.tokens import token_for
from tests.actors import Chat
from tests.orders import line, plain, put
from tests.pictures import SECRET, picture

CURRY = plain(line("Lamb curry", "18.00"), line("Rice", "3.00"), paid="21.00")


@pytest.fixture
def upload(client):
    def upload(chat, data):
        headers = {"Authorization": f"Bearer {token_for(chat.id)}"}
        return client.post("/chat/photos", data, content_type="image/jpeg", headers=headers)

    return upload


@pytest.mark.parametrize("kind", ["JPEG", "HEIC", "PNG", "WEBP"])
def test_a_photo_is_stored_upright_and_without_metadata(chat, upload, kind):
    data = picture(kind=kind)
    assert SECRET.encode() in data
    upload(chat, data)
    stored = Photo.objects.get().path.read_bytes()
    image = Image.open(BytesIO(stored))
    assert (image.format, image.size, dict(image.getexif())) == ("JPEG", (480, 640), {})
    assert SECRET.encode() not in stored


def test_a_customers_uploads_leave_room_for_others_and_all_leave_room_for_chats(chat, upload):
    other = Chat("c-2")
    with ExitStack() as under_way:
        for _ in range(MOST_UPLOADS_OF_ONE):
            under_way.enter_context(uploading(Conversation.objects.get(pk=chat.id).customer_id))
        assert "still being read" in upload(chat, picture()).json()["error"]["message"]
        assert upload(other, picture()).status_code == 201
        for stranger in range(MOST_UPLOADS - MOST_UPLOADS_OF_ONE):
            under_way.enter_context(uploading(-stranger))
        assert upload(other, picture()).status_code == 429
    assert upload(chat, picture()).status_code == 201


def test_a_photo_that_finds_the_disk_full_is_refused_with_the_cause(chat, upload, monkeypatch):
    def no_room(path, data):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(Path, "write_bytes", no_room)
    assert upload(chat, picture()).json()["error"]["message"] == "The disk is full."
    assert not Photo.objects.exists()


def blank(side):
    Image.new("1", (side, side)).save(file := BytesIO(), "PNG")
    return file.getvalue()


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: b"<svg onload='alert(1)'/>", "not a photo"),
        (lambda: picture()[:700], "not a photo"),
        (lambda: picture() + bytes(10 * 1024 * 1024), "over 10 MB"),
        (lambda: blank(8000), "over 52 megapixels"),
    ],
)
def test_what_is_no_photo_or_too_large_is_refused(chat, upload, make, cause):
    response = upload(chat, make())
    assert (response.status_code, cause in response.text, Photo.objects.count()) == (400, True, 0)


def test_only_its_owner_gets_a_photo_or_can_send_it(chat, upload, client):
    id = upload(chat, picture()).json()["id"]

    def status(token):
        return client.get(f"/chat/photos/{id}", headers={"Authorization": f"Bearer {token}"}).status_code

    assert [status(token_for(chat.id)), status(token_for(Chat("c-2").id)), status("")] == [200, 404, 403]


def test_a_photo_spares_the_review(chat, upload):
    put(**CURRY)
    assert chat.say("The curry was burnt and cold").of("offer")[0]["wants_photo"]
    assert "staff" not in chat.say(photo=upload(chat, picture()).json()["id"]).text
    assert chat.say("yes").receipts == [("18.00", "processing")]


@pytest.mark.parametrize(
    ("customer", "again", "status"),
    [
        ("c-1001", {"kind": "PNG", "size": (400, 300)}, "awaiting_approval"),
        ("c-2", {}, "awaiting_approval"),
        ("c-1001", {"seed": 2}, "processing"),
    ],
)
def test_a_photo_that_was_used_before_goes_to_review(shop, upload, customer, again, status):
    for number, who, data in (("50001", "c-1001", picture()), ("50002", customer, picture(**again))):
        put(number, customer=who, **CURRY)
        chat = Chat(who)
        chat.say(photo=upload(chat, data).json()["id"])
        chat.say(f"The curry in order {number} was cold")
        chat.say("yes")
    assert [refund.status for refund in Refund.objects.all()] == ["processing", status]
