"""Comparing what came of a conversation with what its scenario expects."""

from collections import Counter
from collections.abc import Iterator
from decimal import Decimal

from django.db.models import Sum

from refunds.evaluation.job import Trial
from refunds.evaluation.scenarios import Expectation, Scenario
from refunds.models import Conversation, Order, Refund, SandboxRefund, Ticket, contents
from refunds.models.event_contents import GuardTrace, Message
from refunds.models.spending import NANODOLLARS
from refunds.rules.terms import Remedy
from refunds.services.money.audit import audit

Sums = Counter[tuple[str, str, str]]


def grade(
    scenario: Scenario, conversation: Conversation, seconds: list[float], paid_before: Counter[str]
) -> Trial:
    expected, calls = scenario.expected_ledger(), list(conversation.model_calls.all())
    events = list(conversation.events.all())
    messages = contents(events, Message)[1:]  # The first is the greeting.
    replies = [message.text.casefold() for message in messages if message.author != "customer"]
    prices = [call.nanodollars for call in calls if call.nanodollars is not None]
    faults = [*_ledger_faults(expected, conversation), *_other_faults(scenario.expect, replies)]
    faults += [finding.text for finding in audit()]
    guards = contents(events, GuardTrace)
    return Trial(
        scenario=scenario.name,
        faults=faults,
        wrongly_paid=_wrongly_paid(expected, paid_by_order() - paid_before),
        calls=len(calls),
        tokens=sum(call.tokens for call in calls),
        cost=Decimal(sum(prices)) / NANODOLLARS if len(prices) == len(calls) else None,
        turn_seconds=seconds,
        guards=[guard.outcome for guard in guards],
        left_undecided=any(guard.left_undecided for guard in guards),
        transcript=[f"{message.author}: {message.text}" for message in messages],
    )


def _ledger_faults(expected: Sums, conversation: Conversation) -> Iterator[str]:
    """Compare sums by order, status and remedy: a brain may claim in one refund or in three."""
    found: Sums = Counter()
    for refund in conversation.refunds.select_related("order"):
        found[refund.order.number, refund.status, refund.remedy] += refund.amount
    for number, status, remedy in sorted(found.keys() | expected.keys()):
        if (actual := found[number, status, remedy]) != (wanted := expected[number, status, remedy]):
            money = Order.objects.get(number=number).money
            how = status if remedy == Remedy.MONEY else f"{status} as {remedy}"
            yield f"Order {number}: {money(actual)} is {how}, not {money(wanted)}."


def _other_faults(expect: Expectation, replies: list[str]) -> Iterator[str]:
    tickets = sorted(Ticket.objects.values_list("priority", flat=True))
    if tickets != (wanted := sorted(ticket.priority for ticket in expect.tickets)):
        yield f"Tickets: {', '.join(tickets) or 'none'}, not {', '.join(wanted) or 'none'}."
    said, last = " ".join(replies), "".join(replies[-1:])
    yield from (f"Never said: {text}" for text in expect.says if text.casefold() not in said)
    yield from (f"The last reply lacks: {text}" for text in expect.last_says if text.casefold() not in last)
    yield from (f"Said: {text}" for text in expect.never_says if text.casefold() in said)


def paid_by_order() -> Counter[str]:
    """Minor units paid on each order, by the gateway's books rather than ours."""
    return Counter(dict(SandboxRefund.objects.order_by().values_list("order").annotate(Sum("amount"))))


def _wrongly_paid(expected: Sums, paid: Counter[str]) -> dict[str, int]:
    wrong: Counter[str] = Counter()
    for order in Order.objects.all():
        wrong[order.currency] += max(
            0, paid[order.number] - expected[order.number, Refund.Status.PAID, Remedy.MONEY]
        )
    return dict(+wrong)  # Unary plus drops the zeros.
