"""Stripe's SDK over HTTP, against a fake."""

from uuid import uuid4

import pytest
from django.db import connections

from refunds.gateways import KeyFault
from refunds.gateways import stripe as gateway
from refunds.models import Notice, Payment, Payout, PolicyLimits, Refund, Shop, Ticket
from refunds.rules.errors import AlreadyDecided, Invalid, NoLongerPayable
from refunds.services.money.approvals import approve, grant_goodwill, retry, withdraw_failed
from refunds.services.money.payouts import reconcile
from tests.orders import ALL_THREE, ago, claim, line, payment, plain, put


def card(amount, reference="pi_1"):
    return payment(amount, gateway="stripe", reference=reference)


@pytest.fixture
def order(shop, stripe):
    stripe.charge("pi_1", 2181)
    stripe.charge("ch_2", 2181)
    return put(payments=[card("21.81"), card("21.81", "ch_2")])


@pytest.fixture
def refund(order, chat):
    """3.99 for the delay, queued for the worker."""
    return chat.claim(claim("late")).refunds[0]


@pytest.fixture
def notify(client, stripe):
    def notify(subject=None, kind="refund.updated"):
        assert client.post(**stripe.webhook(kind, subject or stripe.refunds[-1])).status_code == 200

    return notify


def statuses():
    return Refund.objects.get().status, *Payout.objects.values_list("status", flat=True)


def test_partial_refunds_go_to_their_payments_under_our_keys(order, chat, worker, stripe):
    chat.claim(*ALL_THREE)
    worker.drain()
    first, second = [str(key) for key in Payout.objects.values_list("key", flat=True)]
    assert stripe.posts == [
        (first, {"payment_intent": "pi_1", "amount": "669", "metadata[makegood_payout]": first}),
        (second, {"charge": "ch_2", "amount": "2181", "metadata[makegood_payout]": second}),
    ]
    assert statuses() == ("paid", "paid", "paid")


@pytest.mark.parametrize("fault", ["lost", "500_after", "down", "429"])
def test_no_answer_is_unknown_and_the_sweep_pays_once(refund, chat, worker, stripe, fault):
    stripe.faults = [fault]
    worker.drain()
    assert statuses() == ("processing", "unknown")
    assert chat.claim(claim("late")).refunds == []
    stripe.keys.clear()  # Stripe prunes keys after a day, so the key alone must not be what saves us.
    worker.sweep_later()
    assert (statuses(), stripe.paid_out()) == (("paid", "paid"), [399])


def test_a_time_out_is_unknown(refund, worker, stripe, monkeypatch):
    monkeypatch.setattr(gateway, "TIMEOUT_SECONDS", 1)
    stripe.hook = lambda moment: moment == "after" and stripe.closing.wait()
    worker.drain()
    assert statuses() == ("processing", "unknown")
    worker.sweep_later()
    assert (statuses(), len(stripe.posts)) == (("paid", "paid"), 1)


def test_our_refund_is_found_beyond_the_first_page(refund, worker, stripe):
    stripe.faults, stripe.page_size = ["lost"], 1
    worker.drain()
    stripe.add_refund("pi_1", 100)
    stripe.keys.clear()
    worker.sweep_later()
    assert stripe.paid_out() == [399, 100]


def test_a_replayed_500_gets_a_ticket_and_is_paid_once_the_key_is_pruned(refund, worker, stripe):
    stripe.faults = ["500"]
    for _ in range(7):
        worker.sweep_later()
    assert (statuses(), Ticket.objects.get().reason) == (("processing", "unknown"), "payout_stuck")
    stripe.keys.clear()
    worker.sweep_later()
    assert (statuses(), stripe.paid_out()) == (("paid", "paid"), [399])


def test_a_refused_key_does_not_turn_unknown_into_failed(refund, worker, stripe):
    stripe.faults = ["lost"]
    worker.drain()
    stripe.key = "rotated"
    worker.sweep_later()
    assert statuses() == ("processing", "unknown")


@pytest.mark.parametrize("by_webhook", [True, False])
def test_a_pending_refund_is_paid_when_stripe_says_so(refund, worker, stripe, notify, by_webhook):
    stripe.faults = ["pending"]
    worker.drain()
    worker.sweep_later()
    assert statuses() == ("processing", "pending")
    stripe.refunds[0]["status"] = "succeeded"
    if by_webhook:
        notify()
        worker.drain()
    else:
        worker.sweep_later()
    assert (statuses(), len(stripe.posts)) == (("paid", "paid"), 1)


def test_a_refund_pending_for_days_gets_a_ticket(refund, worker, stripe):
    stripe.faults = ["pending"]
    worker.drain()
    Payout.objects.update(sent_at=ago(days=4))
    worker.sweep_later()
    assert Ticket.objects.get().reason == "payout_stuck"


def test_a_webhook_before_the_answer_and_again_later_leaves_one_payout(refund, chat, worker, stripe, notify):
    def succeed_and_notify(moment):
        if moment == "after":
            stripe.refunds[0]["status"] = "succeeded"
            notify(kind="refund.created")
            worker.drain()
            connections.close_all()

    stripe.faults, stripe.hook = ["pending"], succeed_and_notify
    worker.drain()
    assert statuses() == ("paid", "paid"), "The late answer, still pending, must not undo the webhook."
    notify(stripe.refunds[0] | {"status": "pending"})
    notify()
    worker.drain()
    assert (statuses(), Payment.objects.first().outside) == (("paid", "paid"), 0)
    assert [status for _, status in chat.seen.receipts] == ["processing", "paid"]


@pytest.mark.parametrize("fault", ["refused", "declined", "after_success"])
def test_a_definite_failure_is_told_ticketed_held_and_retried(
    refund, chat, worker, stripe, approver, notify, fault
):
    stripe.faults = [fault]
    worker.drain()
    if fault == "after_success":
        stripe.refunds[0].update(status="failed", failure_reason="expired_or_canceled_card")
        notify(kind="refund.failed")
    worker.sweep_later()
    assert (statuses(), Ticket.objects.get().reason) == (("failed", "failed"), "payout_failed")
    assert "could not be paid" in chat.seen.text
    assert chat.claim(claim("late")).refunds == []

    retry(refund_id=refund.pk, by=approver)
    with pytest.raises(AlreadyDecided):
        retry(refund_id=refund.pk, by=approver)
    worker.drain()
    assert (statuses(), stripe.paid_out()) == (("paid", "void", "paid"), [399])
    assert len({key for key, _ in stripe.posts}) == 2


def test_withdrawing_a_half_paid_refund_keeps_what_was_paid(order, chat, worker, stripe, approver):
    stripe.faults = [None, "refused"]
    (refund,) = chat.claim(*ALL_THREE).refunds
    worker.drain()
    refund = withdraw_failed(refund_id=refund.pk, by=approver, reason="Sent by bank transfer.")
    assert (refund.status, refund.amount) == ("paid", 669)
    assert "withdrawn the unpaid $21.81" in chat.seen.text
    assert chat.claim(claim("charged_twice")).refunds == []


def test_a_refund_cannot_be_withdrawn_while_part_of_it_is_unknown(order, chat, worker, stripe, approver):
    stripe.faults = ["lost", "refused"]
    (refund,) = chat.claim(*ALL_THREE).refunds
    worker.drain()
    with pytest.raises(NoLongerPayable, match="still being paid"):
        withdraw_failed(refund_id=refund.pk, by=approver, reason="No")


def test_a_disputed_charge_is_not_refunded_until_the_dispute_is_won(refund, worker, stripe, approver, notify):
    stripe.disputes["pi_1"] = "needs_response"
    worker.drain()
    assert (statuses(), stripe.posts) == (("failed", "failed"), [])
    put(payments=[card("21.81"), card("21.81", "ch_2")])
    with pytest.raises(NoLongerPayable, match="disputed"):
        retry(refund_id=refund.pk, by=approver)
    stripe.disputes["pi_1"] = "won"
    notify({"id": "du_1", "object": "dispute", "payment_intent": "pi_1"}, "charge.dispute.closed")
    worker.drain()
    retry(refund_id=refund.pk, by=approver)
    worker.drain()
    assert stripe.paid_out() == [399]


def test_a_dashboard_refund_counts_once_however_it_is_reported(order, chat, worker, stripe, notify):
    stripe.add_refund("pi_1", 500)
    notify(kind="refund.created")
    notify({"id": "ch_of_pi_1", "object": "charge", "payment_intent": "pi_1"}, "charge.refunded")
    worker.drain()
    assert Payment.objects.first().outside == 500
    put(payments=[card("21.81") | {"refunded": "5.00"}, card("21.81", "ch_2")])
    assert Payment.objects.first().outside == 500
    assert chat.claim(claim("charged_twice")).refunds[0].amount == 1681


def test_a_dashboard_refund_with_no_webhook_is_found_before_sending(refund, worker, stripe):
    stripe.add_refund("pi_1", 2000)
    worker.drain()
    assert (statuses(), stripe.posts) == (("failed", "failed"), [])


@pytest.mark.parametrize(
    ("currency", "price", "at_stripe"),
    [
        ("JPY", "500", 500),
        ("KWD", "1.250", 1250),
        ("ISK", "500", 50000),
        ("UGX", "500", 50000),
        ("HUF", "500.50", 50050),
        ("MGA", "500.00", 500),
    ],
)
def test_stripes_own_units(chat, worker, stripe, approver, notify, currency, price, at_stripe):
    stripe.charge("pi_1", at_stripe, currency.lower())
    put(**plain(line("Tea", price, missing=1), paid="", currency=currency, payments=[card(price)]))
    approve(refund_id=chat.claim(claim("missing_item", 1)).refunds[0].pk, by=approver)
    worker.drain()
    notify()
    worker.drain()
    assert (stripe.paid_out(), Payment.objects.get().outside) == ([at_stripe], 0)


def test_dinars_are_prorated_in_steps_that_stripe_takes(chat, worker, stripe, approver):
    PolicyLimits.objects.update(currency="KWD")
    stripe.charge("pi_1", 2000, "kwd")
    lines = [line("Tea", "0.500", 3, missing=3), line("Bun", "0.750", missing=1)]
    order = put(**plain(*lines, paid="", currency="KWD", discount="0.250", payments=[card("2.000")]))
    with pytest.raises(Invalid, match="multiples"):
        grant_goodwill(order_id=order.pk, amount=5, reason="Sorry", by=approver, request_key=uuid4())
    for item in [(1, 1), (1, 2), (2, 1), (1, 3)]:
        chat.claim(claim("missing_item", item))
    worker.drain()
    assert stripe.paid_out() == [440, 450, 670, 440]


@pytest.mark.parametrize("fault", ["unset", "rolled", "read-only"])
def test_with_a_faulty_key_payouts_wait_under_one_notice(order, chat, worker, stripe, settings, fault):
    chat.claim(*ALL_THREE)
    settings.STRIPE_API_KEY = {"unset": "", "rolled": "sk_old"}.get(fault, stripe.key)
    stripe.may_write = fault != "read-only"
    for _ in range(7):
        worker.sweep_later()
    assert "STRIPE_API_KEY" in Notice.objects.get().text
    assert (Refund.objects.get().status, Ticket.objects.count()) == ("processing", 0)
    with pytest.raises(KeyFault):
        gateway.check_key()
    settings.STRIPE_API_KEY, stripe.may_write = stripe.key, True
    worker.sweep_later()
    gateway.check_key()
    assert (stripe.paid_out(), Notice.objects.count()) == ([669, 2181], 0)


@pytest.mark.parametrize("reference", ["pi_1", "ch_1"])
def test_nothing_is_sent_on_a_charge_in_another_currency(chat, worker, stripe, reference):
    stripe.charge(reference, 3300, "jpy")
    put(payments=[card("21.81", reference)])
    chat.claim(claim("late"))
    worker.drain()
    assert (statuses(), stripe.posts) == (("failed", "failed"), [])
    assert "in USD, but Stripe charged it in JPY" in Ticket.objects.get().summary


DESTINATION = {"transfer_data": {"destination": "acct_1"}, "application_fee_amount": 200}
DIRECT = {"account": "acct_1", "application_fee_amount": 200}


@pytest.mark.parametrize(
    ("details", "funding", "sent"),
    [
        (DESTINATION, "", []),
        (DESTINATION, "platform", []),
        (DESTINATION, "merchant", ["reverse_transfer"]),
        (DESTINATION, "both", ["reverse_transfer", "refund_application_fee"]),
        (DIRECT, "merchant", []),
        (DIRECT, "both", ["refund_application_fee"]),
        ({}, "both", []),
    ],
)
def test_connect(chat, worker, stripe, details, funding, sent):
    Shop.objects.update(connect_refunds=funding)
    stripe.charge("pi_1", 2181, **details)
    put(payments=[card("21.81") | {"account": details.get("account", "")}])
    chat.claim(claim("late"))
    worker.drain()
    assert [name for name, value in stripe.posts[0][1].items() if value == "true"] == sent
    assert (statuses(), Notice.objects.exists()) == (("paid", "paid"), not funding)


@pytest.mark.parametrize("news", ["refund", "dispute"])
def test_a_statement_that_was_overtaken_changes_nothing(order, stripe, monkeypatch, news):
    paid, fetch = order.payments.first(), gateway.Stripe.statement

    def slow_statement(self, payment):
        early = fetch(self, payment)
        monkeypatch.undo()
        if news == "refund":
            stripe.add_refund("pi_1", 500)
        else:
            stripe.disputes["pi_1"] = "needs_response"
        reconcile(payment=payment)
        return early

    monkeypatch.setattr(gateway.Stripe, "statement", slow_statement)
    reconcile(payment=paid)
    paid.refresh_from_db()
    assert (paid.outside, paid.disputed_at_gateway) == ((500, False) if news == "refund" else (0, True))


@pytest.mark.parametrize(
    "change",
    [{"data": "{}"}, {"data": b"\xff"}, {"headers": {}}, {"headers": {"Stripe-Signature": "t=1,v1=é"}}],
)
def test_a_webhook_that_stripe_did_not_sign_is_refused(order, client, stripe, worker, change):
    request = stripe.webhook("refund.created", stripe.add_refund("pi_1", 500))
    assert client.post(**request | change).status_code == 400
    worker.drain()
    assert Payment.objects.first().outside == 0
