"""Carrying a return out."""

from datetime import timedelta

import pytest
import time_machine
from django.utils import timezone

from refunds import tasks
from refunds.models import Policy, Refund, SandboxRefund
from refunds.rules.errors import AlreadyDecided, Invalid
from refunds.services.money.returns import receive_goods
from tests.orders import ADDRESS, claim, goods, line, payment, put, use_policy

pytestmark = pytest.mark.usefixtures("retail")
ALL = claim("return", 1, (2, 2))


def ledger():
    return list(Refund.objects.values_list("amount", "status"))


def sweep_in(days):
    with time_machine.travel(timezone.now() + timedelta(days=days)):
        tasks.sweep()


@pytest.fixture
def returning(chat):
    put(**goods())
    return chat.claim_and_accept(ALL)


def test_the_receipt_and_an_email_say_where_how_and_by_when(mailbox, returning, chat, worker):
    worker.drain()
    last_day, (receipt,) = timezone.localdate() + timedelta(days=14), chat.seen.of("receipt")
    assert (receipt["return_reference"], receipt["return_by"]) == (f"RMA-{returning.pk}", str(last_day))
    (letter,) = mailbox.to("customer@example.com")
    for text in ("\n".join(receipt["notes"]), letter.replace("\r", "")):
        for fact in (ADDRESS, f"RMA-{returning.pk}", f"{last_day.day} {last_day:%B %Y}", "proof of postage"):
            assert fact in text


def test_a_return_comes_back_in_parts_that_add_up(chat, approver, worker):
    put(**goods(tax="1.01", payments=[payment("30.00"), payment("22.01")]))
    first = chat.claim_and_accept(ALL)
    for units in ({"line:2": 1}, {"line:1": 1, "line:2": 0}, None):
        waiting = Refund.objects.get(status="awaiting_return")
        assert (waiting.return_reference, waiting.return_by) == (first.return_reference, first.return_by)
        assert chat.claim(ALL).offers == []
        receive_goods(refund_id=waiting.pk, by=approver, units=units)
        worker.drain()
    assert ledger() == [(920, "paid"), (2861, "paid"), (920, "paid")]
    assert sum(row.amount for row in SandboxRefund.objects.all()) == first.amount
    assert "still waiting for the Desk lamp and the Mug" in chat.seen.text


@pytest.mark.parametrize(
    ("units", "fault"), [({"line:2": 3}, "Only 2"), ({"line:9": 1}, "has no"), ({"line:1": 0}, "how many")]
)
def test_units_that_are_not_the_returns_are_refused(returning, approver, units, fault):
    with pytest.raises(Invalid, match=fault):
        receive_goods(refund_id=returning.pk, by=approver, units=units)
    assert ledger() == [(4600, "awaiting_return")]


def test_a_part_that_is_received_twice_is_paid_once(returning, approver):
    receive_goods(refund_id=returning.pk, by=approver, units={"line:2": 1})
    with pytest.raises(AlreadyDecided):
        receive_goods(refund_id=returning.pk, by=approver, units={"line:2": 1})
    assert ledger() == [(900, "processing"), (3700, "awaiting_return")]


def test_one_that_never_comes_is_chased_once_and_then_lapses(returning, chat):
    for days, reminders in [(14, 0), (15, 1), (16, 1), (28, 1)]:
        sweep_in(days)
        assert (chat.seen.text.count("We have not received"), ledger()) == (
            reminders,
            [(4600, "awaiting_return")],
        )
    sweep_in(30)
    assert (ledger(), chat.seen.text.count("has lapsed")) == ([(4600, "withdrawn")], 1)


def test_it_does_not_lapse_while_the_customer_waits_for_staff(returning, chat):
    sweep_in(15)
    chat.say(person=True)
    sweep_in(40)
    assert ledger() == [(4600, "awaiting_return")]


def test_with_no_address_there_is_no_last_day(chat):
    Policy.objects.update(return_address="")
    put(**goods())
    chat.claim_and_accept(ALL)
    sweep_in(100)
    assert "ask our staff where" in chat.seen.of("receipt")[-1]["notes"][0]
    assert Refund.objects.get().chased_at is None


class TestInTheEU:
    @pytest.fixture(autouse=True)
    def eu(self, retail):
        use_policy("eu", return_address=ADDRESS)

    @pytest.mark.parametrize(
        ("fee", "returns", "total"),
        [
            ("5.00", [ALL], 5100),
            ("25.00", [ALL], 5600),
            ("5.00", [claim("return", 1)], 2800),
            ("5.00", [claim("return", 1), claim("return", (2, 2))], 5100),
        ],
    )
    def test_standard_delivery_goes_back_on_a_whole_order(self, chat, fee, returns, total):
        put(**goods(currency="EUR", delivery_fee=fee, payments=[payment(str(46 + float(fee)))]))
        assert sum(chat.claim_and_accept(one).amount for one in returns) == total

    def test_the_delivery_fee_waits_for_the_last_item(self, chat, approver):
        put(**goods(currency="EUR"))
        receive_goods(refund_id=chat.claim_and_accept(ALL).pk, by=approver, units={"line:1": 1})
        assert ledger() == [(2800, "processing"), (2300, "awaiting_return")]

    @pytest.mark.parametrize(
        ("problem", "days", "outcome"),
        [
            ("return", 14.5, "awaiting_return"),
            ("return", 15.5, "window_closed"),
            ("quality", 13, "processing"),
            ("quality", 15, "awaiting_approval"),
            ("quality", 730, "awaiting_approval"),
            ("quality", 732, "window_closed"),
            ("missing_item", 15, "window_closed"),
        ],
    )
    def test_windows(self, chat, problem, days, outcome):
        put(**goods(currency="EUR", age=days * 1440))
        settlement = chat.claim(claim(problem, 1))
        for offer in settlement.offers:
            chat.accept(offer)
        assert [one.reason.code for one in settlement.declined] + [row[1] for row in ledger()] == [outcome]

    @pytest.mark.parametrize(
        "item", [line("Personalised mug", "28.00"), line("Cheese", "28.00", returnable=False)]
    )
    def test_an_exception_is_not_taken_back_but_its_fault_counts(self, chat, item):
        put(**goods(currency="EUR", lines=[item, line("Mug", "9.00", 2)]))
        settlement = chat.claim(ALL)
        assert [offer.amount for offer in settlement.offers] == [1800]
        assert f"doesn't take back {item['name']}" in settlement.in_words
        assert chat.claim_and_accept(claim("quality", 1)).amount == 2800
