from collections import Counter
from contextlib import suppress

from django.db import transaction
from hypothesis import given
from hypothesis import strategies as st

from refunds.evaluation.back_test import back_test
from refunds.models import Policy, PolicyLimits, Refund, Ruling
from refunds.rules.errors import Invalid
from refunds.services.setup.policies import AllPolicies
from tests.actors import Chat
from tests.orders import ago, claim, goods, payment, put
from tests.refunds.strategies import QUICK, claims_on, cover_everything, orders


def after(**changes):
    before = AllPolicies()
    Policy.objects.update(**changes)
    return back_test(before, AllPolicies())


@QUICK
@given(st.data())
def test_an_unchanged_policy_gives_exactly_what_happened(shop, data):
    with transaction.atomic():
        cover_everything()
        Policy.objects.update(repeat_orders=2)
        for number in "123":
            order = data.draw(orders()) | {"as_of": ago(data.draw(st.sampled_from([0, 15])))}
            put(number, **order)
            chat = Chat()
            for _ in range(2):
                for offer in chat.claim(*data.draw(claims_on(order["lines"])), order=number).offers:
                    if remedy := data.draw(st.sampled_from([None, *offer.remedies])):
                        chat.accept(offer, remedy)
            with suppress(Invalid):
                put(number, **order | {"status": "delivered", "late": 0, "as_of": ago()})
        result = after()
        happened = Counter()
        for refund in Refund.objects.all():
            happened[refund.currency, bool(refund.signals)] += refund.requested
        replayed = Counter()
        for total, _ in result.totals:
            replayed[total.granted.currency, False] += total.granted.minor
            replayed[total.granted.currency, True] += total.reviewed.minor
        assert (+replayed, result.flips, result.left_out) == (happened, [], 0)
        transaction.set_rollback(True)


def test_a_declined_return_counts_as_the_item_that_was_named_and_once(shop, embeddings):
    for number, texts in {
        "1": ["I want to return the lamp"] * 2,
        "2": ["I want to return something"],
    }.items():
        put(number, customer=number, **goods(age=60))
        chat = Chat(number)
        assert all("doesn't cover returns" in chat.say(text).text for text in texts)
    result = after(problems=["return"])
    assert ([str(flip.after) for flip in result.flips], result.left_out) == (["$28.00 granted"], 1)


def test_a_change_bears_on_the_days_cap(shop):
    PolicyLimits.objects.update(daily_cap=500)
    for number, late in (("1", 10), ("2", 40)):
        put(number, customer=number, late=late)
        Chat(number).claim(claim("late"), order=number)
    assert [str(flip.after) for flip in after(late_minutes=5).flips] == ["$3.99 to review", "$3.99 granted"]


def test_claims_from_before_there_were_rulings_are_replayed_too(chat):
    put(late=20)
    chat.claim(claim("late"))
    Ruling.objects.all().delete()
    assert [(str(flip.before), str(flip.after)) for flip in after(late_minutes=30).flips] == [
        ("$3.99 granted", "Nothing")
    ]


def test_test_money_has_rows_of_its_own(chat):
    put("1")
    put("2", payments=[payment("21.81", gateway="manual")])
    for number in "12":
        chat.claim(claim("late"), order=number)
    rows = {label: str(before) for label, before, _, _ in after().summary}
    assert rows["Granted without review"] == rows["Granted without review (test money)"] == "$3.99"


def test_each_of_several_currencies_is_named(chat):
    for number, currency in (("1", "USD"), ("2", "CAD")):
        put(number, currency=currency)
        chat.claim(claim("late"), order=number)
    labels = [label for label, *_ in after().summary if "Sent" in label]
    assert labels == ["Sent to review, CAD (test money)", "Sent to review, USD (test money)"]
