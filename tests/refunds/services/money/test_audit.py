"""The audit must notice each way of breaking a promise."""

from uuid import uuid4

import pytest
from django.core.management import call_command
from django.db import transaction

from refunds.models import OrderLine, Payment, Payout, Refund, RefundLine, SandboxRefund
from refunds.services.money.audit import audit
from tests.orders import ALL_THREE, ago, claim, line, put


def lower_the_limit():
    refund = Refund.objects.get()
    refund.policy["limits"]["review_above"] = 500
    refund.save()


def neglect():
    SandboxRefund.objects.all().delete()
    Refund.objects.update(status="processing")
    Payout.objects.update(status="queued", next_attempt_at=ago(90))


def fail_unseen():
    SandboxRefund.objects.all().delete()
    Refund.objects.update(status="failed")
    Payout.objects.update(status="failed")


BREACHES = {
    "refunded on line:2": lambda: OrderLine.objects.update(paid=100),
    "refunded on overcharge": lambda: Payment.objects.filter(reference="pay_1").update(amount=1000),
    "units of Raita": lambda: RefundLine.objects.update(units=2),
    "drawn on payment pay_2": lambda: Payment.objects.update(outside_by_shop=1),
    "past the limit": lower_the_limit,
    "needed review": lambda: Refund.objects.update(signals=[{"code": "x", "text": "x"}]),
    "do not add up": lambda: Refund.objects.update(amount=2000),
    "is rejected, but its payouts are paid": lambda: Refund.objects.update(status="rejected"),
    "nothing is being paid": lambda: Refund.objects.update(status="processing"),
    "no record of it": lambda: SandboxRefund.objects.all().delete(),
    "but the sandbox paid": lambda: SandboxRefund.objects.update(amount=1),
    "no payout asked for": lambda: SandboxRefund.objects.create(key=uuid4(), order="48213", amount=1),
    "for a worker": neglect,
    "failed, and has no ticket": fail_unseen,
}


@pytest.fixture
def paid(chat, worker):
    put()
    chat.claim(*ALL_THREE)
    worker.drain()


@pytest.mark.parametrize(("words", "tamper"), BREACHES.items(), ids=BREACHES)
def test_a_breach_is_named_and_exits_1(paid, capsys, words, tamper):
    with transaction.atomic():
        tamper()
        with pytest.raises(SystemExit, match="1"):
            call_command("audit")
        transaction.set_rollback(True)
    assert words in capsys.readouterr().out


def test_a_later_change_that_has_its_ticket_is_reported_but_is_no_breach(paid, capsys):
    put(lines=[line("Chicken biryani", "14.00")])
    call_command("audit")
    output = capsys.readouterr().out
    assert "Changed since, with a ticket: order 48213" in output
    assert "Refunds checked: 1. Breaches: 0." in output


@pytest.mark.parametrize(
    "tamper",
    [
        lambda: OrderLine.objects.filter(reference="1").update(paid=1),
        lambda: Payment.objects.update(status="voided"),
        lambda: RefundLine.objects.filter(part="line:1").update(units=5),
    ],
)
def test_a_conflict_excuses_only_what_it_explains(chat, tamper):
    put(lines=[line("Biryani", "14.00", missing=1), line("Raita", "2.50", missing=1), line("Tea", "0")])
    chat.claim(claim("missing_item", 1, 2))
    put(lines=[line("Biryani", "14.00", missing=1), line("Raita", "0.50", missing=1), line("Tea", "2.00")])
    assert [finding.has_ticket for finding in audit()] == [True]
    with transaction.atomic():
        tamper()
        assert sorted(finding.has_ticket for finding in audit()) == [False, True]
        transaction.set_rollback(True)
