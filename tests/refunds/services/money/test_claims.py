"""Each row of the default policy."""

import pytest

from refunds.models import ClaimRecord, Event, Offer, Policy, Refund, Ticket
from refunds.rules.errors import Invalid, NotFound
from refunds.services.money.claims import preview_claims
from tests.orders import ALL_THREE, ago, claim, line, payment, plain, put

ONCE = [payment("21.81")]
NAANS = plain(line("Naan", "3.00", 3, missing=1), line("Dal", "8.00"), paid="17.00")


def result(settlement):
    """What came of the claims, in a line."""
    return ", ".join(
        [
            *(f"{refund.status} {refund.money.plain}" for refund in settlement.refunds),
            *(
                f"offer {offer.money.plain}{' for review' * offer.needs_review}"
                for offer in settlement.offers
            ),
            *(decline.reason.code for decline in settlement.declined),
        ]
    )


def test_late_missing_and_charged_twice_is_one_refund_back_to_its_payments(chat):
    put()
    (refund,) = chat.claim(*ALL_THREE).refunds
    assert {row.problem: row.amount for row in refund.lines.all()} == {
        "late": 399,
        "missing_item": 270,
        "charged_twice": 2181,
    }
    assert {str(payout.payment): payout.amount for payout in refund.payouts.all()} == {
        "pay_1": 669,
        "pay_2": 2181,
    }
    assert refund.policy["limits"]["review_above"] == 5000
    assert result(chat.claim(*ALL_THREE)) == ", ".join(["already_refunded"] * 3)


ROWS = {
    "on time": ({"late": -5}, claim("late"), "on_time"),
    "14 minutes late": ({"late": 14}, claim("late"), "barely_late"),
    "15 minutes late": ({"late": 15}, claim("late"), "processing 3.99"),
    "59 minutes late": ({"late": 59}, claim("late"), "processing 3.99"),
    "60 minutes late": ({"late": 60}, claim("late"), "processing 8.45"),
    "late with a small fee": ({"delivery_fee": "0.99"}, claim("late"), "processing 2.00"),
    "late with no times": ({"promised_at": None}, claim("late"), "awaiting_approval 3.99"),
    "still on its way": ({"status": "on_the_way"}, claim("late"), "on_its_way"),
    "marked missing": ({}, claim("missing_item", 2), "processing 2.70"),
    "not marked missing": ({}, claim("missing_item", 1), "offer 15.12"),
    "more than is marked": (NAANS, claim("missing_item", (1, 3)), "processing 3.00, offer 6.00"),
    "missing before delivery": ({"status": "preparing"}, claim("missing_item", 2), "not_delivered_yet"),
    "wrong": ({}, claim("wrong_item", 2), "offer 2.70"),
    "poor": ({}, claim("quality", 2), "offer 2.70"),
    "poor, above 15.00": ({}, claim("quality", 1), "offer 15.12 for review"),
    "all missing": ({"tip": "1.00"}, claim("missing_item", 1, 2), "offer 22.81 for review"),
    "a part": ({}, claim("missing_item", (1, 1, "the gravy")), "offer 3.78"),
    "a part of a marked line": ({}, claim("missing_item", (2, 1, "the mint")), "offer 0.68"),
    "one unit and a part of another": (NAANS, claim("quality", 1, (1, 2, "the butter")), "offer 3.75"),
    "all poor": ({}, claim("quality", 1, 2), "offer 17.82 for review"),
    "never refundable": (
        {"lines": [line("Wine", "9.00", refundable=False)]},
        claim("quality", 1),
        "never_refundable",
    ),
    "44 minutes overdue": ({"status": "on_the_way", "late": 24}, claim("not_delivered"), "not_overdue"),
    "45 minutes overdue": ({"status": "on_the_way", "late": 25}, claim("not_delivered"), "offer 21.81"),
    "marked delivered": ({}, claim("not_delivered"), "offer 21.81 for review"),
    "cancel in time": ({"status": "placed"}, claim("cancel"), "offer 21.81"),
    "cancel too late": ({"status": "preparing"}, claim("cancel"), "too_late_to_cancel"),
    "cancelled by the shop": (
        {"status": "cancelled", "cancelled_by": "shop"},
        claim("cancelled"),
        "processing 43.62",
    ),
    "cancelled by others": (
        {"status": "cancelled"},
        claim("cancelled"),
        "processing 21.81, awaiting_approval 21.81",
    ),
    "not cancelled": ({}, claim("cancelled"), "not_cancelled"),
    "a return of food": ({}, claim("return", 1), "not_covered"),
    "47 hours on": ({"age": 47 * 60}, claim("late"), "processing 3.99"),
    "49 hours on": ({"age": 49 * 60}, claim("late"), "window_closed"),
    "a duplicate after 119 days": ({"age": 119 * 1440}, claim("charged_twice"), "processing 21.81"),
    "a duplicate after 121 days": ({"age": 121 * 1440}, claim("charged_twice"), "window_closed"),
    "nothing captured": (
        {"payments": [payment("21.81", status="authorized")]},
        claim("late"),
        "only_held",
    ),
    "nothing charged": ({"payments": [payment("21.81", status="voided")]}, claim("late"), "nothing_captured"),
    "disputed": ({"payments": [payment("21.81", status="disputed")]}, claim("late"), "disputed"),
    "refunded outside": (
        {"payments": [payment("21.81", refunded="21.81")]},
        claim("late"),
        "refunded_outside",
    ),
    "less captured than owed": ({"payments": [payment("1.00")]}, claim("late"), "processing 1.00"),
}


@pytest.mark.parametrize(("changes", "claimed", "expected"), ROWS.values(), ids=ROWS)
def test_the_policy(chat, changes, claimed, expected):
    put(**changes | ({"payments": [payment("22.81")]} if "tip" in changes else {}))
    settlement = chat.claim(claimed)
    assert result(settlement) == expected
    assert "48213" in settlement.in_words or expected == "never_refundable"


CHARGES = {
    "once": (ONCE, "charged_once"),
    "three times": (ONCE * 3, "processing 43.62"),
    "in two equal halves": ([payment("10.90"), payment("10.90"), payment("0.01")], "charged_once"),
    "one part of a split twice": ([payment("10.00"), payment("10.00"), payment("11.81")], "processing 10.00"),
    "some other excess": ([payment("21.81"), payment("5.00")], "awaiting_approval 5.00"),
    "too much, twice": ([payment("25.00")] * 2, "processing 25.00, awaiting_approval 3.19"),
    "with a hold": ([payment("21.81", status="authorized"), *ONCE], "authorization_hold"),
    "and partly put right": ([*ONCE, payment("21.81", refunded="20.00")], "awaiting_approval 1.81"),
    "and put right on the first": ([payment("21.81", refunded="21.81"), *ONCE], "refunded_outside"),
    "and charged back": ([*ONCE, payment("21.81", status="disputed")], "disputed"),
}


@pytest.mark.parametrize(("payments", "expected"), CHARGES.values(), ids=CHARGES)
def test_charged(chat, payments, expected):
    put(payments=payments)
    assert result(chat.claim(claim("charged_twice"))) == expected


def test_a_duplicate_goes_back_to_the_payment_captured_later(chat):
    put(
        payments=[
            payment("21.81", captured_at=ago(5).isoformat()),
            payment("21.81", captured_at=ago(9).isoformat()),
        ]
    )
    (refund,) = chat.claim(claim("charged_twice")).refunds
    assert refund.payouts.get().payment.reference == "pay_1"


def test_a_second_order_is_explained_with_a_person_offered(chat):
    put(payments=ONCE)
    put("48214", payments=ONCE)
    words = chat.claim(claim("charged_twice")).in_words
    assert "The other charge is for order 48214" in words
    assert "a person" in words


def test_a_decline_for_an_order_on_time_gives_the_times(chat):
    order = put(late=-5)
    words = chat.claim(claim("late")).in_words
    assert f"{order.promised_at:%H:%M}" in words
    assert f"{order.delivered_at:%H:%M}" in words


def test_a_quantity_is_the_total_across_problems(chat):
    put(**NAANS)
    assert result(chat.claim(claim("missing_item", 1))) == "processing 3.00"
    assert result(chat.claim(claim("wrong_item", 1))) == "already_refunded"
    assert result(chat.claim(claim("wrong_item", (1, 2)))) == "offer 3.00"


def test_later_claims_get_what_a_percentage_left(chat):
    put(late=60)
    chat.claim(claim("late"))
    assert result(chat.claim(claim("missing_item", 2))) == "processing 2.02"
    assert chat.claim_and_accept(claim("not_delivered")).amount == 2181 - 845 - 202


def test_the_minimum_for_a_delay_is_not_lost_on_a_refunded_line(chat):
    put(delivery_fee="0")
    assert result(chat.claim(claim("late"), claim("missing_item", 2))) == "processing 4.70"


@pytest.mark.parametrize(
    ("currency", "price", "discount", "tax", "total"),
    [
        ("USD", "1.99", "4.98", "1.23", "16.15"),
        ("JPY", "199", "498", "123", "1615"),
        ("KWD", "0.199", "0.498", "0.123", "1.615"),
    ],
)
def test_ten_discounted_units_come_to_the_same_whole_or_one_by_one(
    chat, currency, price, discount, tax, total
):
    bought = plain(
        line("Pen", price, 10, missing=10), paid=total, currency=currency, discount=discount, tax=tax
    )
    put("whole", **bought)
    put("singly", **bought)
    chat.claim(claim("missing_item", (1, 10)), order="whole")
    for count in range(1, 11):
        chat.claim(claim("missing_item", (1, count)), order="singly")
    singly = [refund.amount for refund in Refund.objects.filter(order__number="singly")]
    assert sum(singly) == Refund.objects.get(order__number="whole").amount == 1615
    assert set(singly) == {161, 162}


def test_one_item_of_a_discounted_order_gets_its_discounted_price_and_tax(chat):
    put(
        **plain(
            line("Lamp", "30.00"),
            line("Bulb", "10.00", missing=1),
            paid="33.00",
            discount="10.00",
            tax="3.00",
        )
    )
    assert result(chat.claim(claim("missing_item", 2))) == "processing 8.25"


def test_a_split_payment_gets_a_payout_for_each_part(chat):
    put(status="cancelled", cancelled_by="shop", payments=[payment("5.00"), payment("16.81")])
    (refund,) = chat.claim(claim("cancelled")).refunds
    assert [payout.amount for payout in refund.payouts.all()] == [500, 1681]


def test_no_other_claim_draws_on_a_duplicate(chat):
    put()
    refund = chat.claim_and_accept(claim("missing_item", 1, 2))
    assert refund.payouts.get().payment.reference == "pay_1"
    assert result(chat.claim(claim("charged_twice"))) == "processing 21.81"


@pytest.mark.parametrize(("late", "amounts"), [(30, [399]), (5, [])])
def test_the_refund_for_an_order_on_its_way_follows_on_delivery(chat, late, amounts):
    put(status="on_the_way", late=late, age=0)
    assert "on its way" in chat.claim(claim("late")).in_words
    put(late=late, age=0)
    put(late=late, age=0)
    assert [refund.amount for refund in Refund.objects.all()] == amounts
    assert ("$3.99" in chat.seen.text) == bool(amounts)


@pytest.mark.parametrize(("late", "tickets"), [(30, 1), (5, 0)])
def test_staff_get_a_late_claim_whose_order_has_changed_hands(chat, late, tickets):
    put(status="on_the_way", late=late, age=0)
    chat.claim(claim("late"))
    for _ in range(2):
        assert put(customer="c-2", late=late, age=0).status == "delivered"
    assert ["$3.99" in ticket.summary for ticket in Ticket.objects.all()] == [True] * tickets
    assert not Refund.objects.exists()
    assert "$3.99" not in chat.seen.text


def test_a_cancellation_says_nothing_of_a_duplicate_that_is_already_refunded(chat):
    put(status="placed")
    chat.claim(claim("charged_twice"))
    put(status="cancelled", cancelled_by="shop")
    assert result(chat.claim(claim("cancelled"))) == "processing 21.81"


def test_the_window_is_counted_to_the_first_message(chat):
    put(age=48 * 60 + 5, **NAANS)
    chat.say("Hello")
    Event.objects.update(created_at=ago(10))
    chat.say("Hello")
    (offer,) = chat.claim(claim("quality", 2)).offers
    Event.objects.update(created_at=ago(0))
    chat.accept(offer)
    assert Refund.objects.get().amount == 800
    assert result(chat.claim(claim("missing_item", 1))) == "window_closed"


def test_the_policys_own_list_of_items_is_never_refunded(chat):
    Policy.objects.update(never_refundable="  RAITA \nWine")
    put()
    assert result(chat.claim(claim("quality", 1, 2))) == "offer 15.12 for review, never_refundable"


@pytest.mark.parametrize(
    ("claims", "field"),
    [
        ([], "claims"),
        ([claim("missing_item")], "items"),
        ([claim("quality", 9)], "line"),
        ([claim("late"), claim("missing_item", (2, 2))], "quantity"),
    ],
)
def test_a_bad_claim_is_refused_whole(chat, claims, field):
    put()
    with pytest.raises(Invalid) as raised:
        chat.claim(*claims)
    assert list(raised.value.fields) == [field]
    assert not Refund.objects.exists()


def test_someone_elses_order_is_like_one_that_does_not_exist(chat):
    with pytest.raises(NotFound) as absent:
        chat.claim(claim("late"))
    put(customer="c-2")
    with pytest.raises(NotFound) as foreign:
        chat.claim(claim("late"))
    assert str(absent.value) == str(foreign.value)


def test_a_preview_changes_nothing(chat):
    put()
    decision = preview_claims(
        conversation=chat.conversation, number="48213", claims=[*ALL_THREE, claim("quality", 1)]
    )
    assert sum(grant.amount for grant in decision.due) == 2850
    assert [model.objects.count() for model in (Refund, Offer, ClaimRecord)] == [0, 0, 0]


def test_a_part_is_paid_once_for_each_unit_and_the_whole_then_gets_what_remains(chat):
    put(**plain(line("Combo", "10.00", 2), line("Pie", "3.00"), paid="23.00"))
    assert chat.claim_and_accept(claim("missing_item", (1, 1, "the Coke"))).amount == 250
    assert result(chat.claim(claim("quality", (1, 1, "the fries")))) == "already_refunded"
    assert chat.claim_and_accept(claim("missing_item", (1, 2, "the Coke"))).amount == 250
    assert chat.claim_and_accept(claim("missing_item", (1, 1))).amount == 750
    assert result(chat.claim(claim("missing_item", (1, 2, "the Coke")))) == "already_refunded"
    assert chat.claim_and_accept(claim("missing_item", (1, 2))).amount == 750


def test_a_part_of_the_only_item_gets_the_policys_share_and_no_fees(chat):
    Policy.objects.update(part_percent=40)
    put(**plain(line("Combo", "10.00"), paid="13.00", delivery_fee="3.00"))
    chat.claim(claim("missing_item", (1, 1, "the Coke")))
    (row,) = chat.seen.of("offer")[0]["lines"]
    assert (row["label"], row["amount"], row["arithmetic"]) == (
        "A part of 1 × Combo",
        "4.00",
        "40% of $10.00",
    )


def test_a_part_cannot_be_returned(chat):
    put()
    with pytest.raises(Invalid, match="whole item"):
        chat.claim(claim("return", (1, 1, "the lid")))


@pytest.mark.parametrize(("marked", "outcome"), [(0, "offer 18.00 for review"), (1, "processing 18.00")])
def test_every_item_missing_is_an_order_that_never_came_unless_all_are_marked(chat, marked, outcome):
    lines = line("Ramen", "11.00", missing=1), line("Gyoza", "4.00", missing=marked)
    put(**plain(*lines, paid="18.00", delivery_fee="3.00"))
    assert result(chat.claim(claim("missing_item", 1, 2))) == outcome


def test_the_last_missing_item_of_an_order_is_reviewed_too(chat):
    put(**plain(line("Ramen", "11.00"), line("Gyoza", "4.00"), paid="18.00", delivery_fee="3.00"))
    chat.claim_and_accept(claim("missing_item", 1))
    assert result(chat.claim(claim("missing_item", 2))) == "offer 7.00 for review"
