"""Orders that go by a carrier, in one parcel or several."""

import pytest

from refunds.rules.errors import Invalid
from tests.orders import ago, claim, line, parcel, put

pytestmark = pytest.mark.usefixtures("retail")
PARTLY_SENT = [line("Desk lamp", "28.00"), line("Mug", "9.00", 2, unsent=2)]


def outcome(settlement):
    offers = [(offer.amount, "review" if offer.needs_review else "at once") for offer in settlement.offers]
    return [*settlement.refunds, *offers, *(one.reason.code for one in settlement.declined)]


@pytest.mark.parametrize(
    ("changes", "claimed", "expected"),
    [
        ({}, claim("late"), ["still_to_come"]),
        ({}, claim("not_delivered"), ["still_to_come"]),
        ({"days": 13}, claim("not_delivered"), [(5100, "review")]),
        ({"days": 13, "lines": PARTLY_SENT}, claim("not_delivered"), [(2800, "review")]),
        ({}, claim("quality", 1), [(2800, "at once")]),
        ({}, claim("return", 1), [(2800, "at once")]),
        ({}, claim("missing_item", 1), [(2800, "review")]),
        ({}, claim("missing_item", 1, (2, 2)), [(5100, "review")]),
        ({"shipped_at": None}, claim("not_delivered"), ["still_to_come"]),
        ({"days": 13, "shipped_at": None}, claim("not_delivered"), [(5100, "review")]),
        ({"days": 34}, claim("quality", 1), [(2800, "at once")]),
        ({"days": 36}, claim("quality", 1), ["window_closed"]),
        ({"status": "preparing", "lines": PARTLY_SENT}, claim("quality", 1), [(2800, "at once")]),
        ({"lines": PARTLY_SENT}, claim("missing_item", (2, 2)), ["not_sent_yet"]),
        ({"lines": PARTLY_SENT}, claim("quality", 1, 2), [(2800, "at once"), "not_sent_yet"]),
        ({"lines": PARTLY_SENT}, claim("cancel"), ["too_late_to_cancel"]),
    ],
)
def test_claims_on_a_parcel_with_no_word_of_its_delivery(chat, changes, claimed, expected):
    put(**parcel(**changes))
    assert outcome(chat.claim(claimed)) == expected


def test_no_time_is_promised_that_the_order_lacks(chat):
    put(**parcel(lines=PARTLY_SENT))
    said = chat.claim(claim("late")).in_words
    assert all(fact in said for fact in ("Post", "PX1", "https://post.example/PX1", "Not sent yet: 2 × Mug"))
    assert not any(word in said for word in ("promised", "refund", "arrive"))


@pytest.mark.parametrize(
    ("changes", "field"),
    [
        ({"delivery": {"tracking_url": "javascript:alert(1)"}}, "delivery.tracking_url"),
        ({"lines": [line("Mug", "9.00", unsent=2)]}, "lines.0.unsent"),
        ({"shipped_at": ago(days=90)}, "shipped_at"),
    ],
)
def test_a_parcel_that_cannot_be_is_refused(changes, field):
    with pytest.raises(Invalid) as refusal:
        put(**parcel(**changes))
    assert list(refusal.value.fields) == [field]
