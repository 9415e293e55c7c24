"""Checking each amount in a reply against the records. Code does this, as a model may misread a digit."""

import re
from collections.abc import Iterator
from decimal import Decimal

from refunds.agent.case_file import CaseFile, orders_of
from refunds.agent.llm.figures import Figure, figures_in
from refunds.agent.llm.prompt import REMEMBERED
from refunds.agent.record import TurnRecord
from refunds.models import Order, Refund
from refunds.rules.money import Money, symbol
from refunds.services.setup.policies import AllPolicies
from refunds.wording.cards import line_groups, offer_lines
from refunds.wording.status import how_to_return, order_status


def invented_figure(text: str, case: CaseFile, turn: TurnRecord) -> str | None:
    """The first figure in the text that no record holds. The judge checks how the others are used."""
    quoted = list(figures_in("\n".join(turn.shop_texts)))
    if not (figures := [figure for figure in figures_in(text) if figure not in quoted]):
        return None
    orders = _orders_shown(case, turn)
    amounts, numbers = set(_amounts(case, turn, orders)), _other_numbers(case, turn, orders)
    for figure in figures:
        is_id = not figure.is_money and figure.text in numbers
        if not is_id and not any(_stands_for(figure, money) for money in amounts):
            return figure.text
    return None


def _orders_shown(case: CaseFile, turn: TurnRecord) -> list[Order]:
    conversation = case.conversation
    shown = turn.orders | {order.number: order for order in case.orders}
    if not conversation.version.config.remembers:
        return list(shown.values())
    earlier = Refund.objects.filter(order__customer=conversation.customer_id).order_by("-id")
    numbers = set(earlier.values_list("order__number", flat=True)[: 2 * REMEMBERED])
    return [*shown.values(), *orders_of(conversation).filter(number__in=numbers - set(shown))]


def _amounts(case: CaseFile, turn: TurnRecord, orders: list[Order]) -> Iterator[Money]:
    yield from turn.previewed
    for order in orders:
        minor = [order.total, order.tax, order.discount, *order.fees.values()]
        minor += [amount for line in order.lines.all() for amount in (line.paid, line.unit_price)]
        minor += [amount for pay in order.payments.all() for amount in (pay.amount, pay.outside)]
        yield from map(order.money, minor)
        yield from _refunded(order)
    for offer in case.conversation.offers.all():
        yield offer.money
        yield from (Money(line.amount, offer.currency) for line in offer_lines(offer))
    policies = AllPolicies()
    for merchant in {order.merchant for order in orders} or {""}:
        for row in policies.policy_for(merchant).limits.all():
            for threshold in (row.review_above, row.photo_above, row.late_minimum, row.standard_delivery):
                yield Money(threshold, row.currency)


def _refunded(order: Order) -> Iterator[Money]:
    """Each refund, its lines as the receipt shows them, and the order's sum."""
    refunds = order.known_refunds
    yield order.money(sum(refund.amount for refund in refunds if refund.status in Refund.HOLDING))
    for refund in refunds:
        lines = list(refund.lines.all())
        by_problem = [[other for other in lines if other.problem == line.problem] for line in lines]
        sums = [sum(line.amount for line in group) for group in (*by_problem, *line_groups(lines))]
        yield from (
            Money(minor, refund.currency)
            for minor in (refund.amount, refund.requested, refund.owed.minor, *sums)
        )


def _other_numbers(case: CaseFile, turn: TurnRecord, orders: list[Order]) -> set[str]:
    """The numbers that are no amounts: those in names, addresses and ids."""
    texts = [*map(str, case.conversation.tickets.all()), *turn.shop_texts, *turn.outside_texts]
    for order in orders:
        texts += [order.number, order.merchant, *order.delivery.values()]
        texts += [f"{line.quantity} x {line}" for line in order.lines.all()]
        texts += [
            order_status(order),
            *(text for refund in order.refunds.all() for text in how_to_return(refund)),
        ]
    digits = {number for text in texts for number in re.findall(r"\d+", text)}
    return digits | {figure.text for text in texts for figure in figures_in(text) if not figure.is_money}


def _stands_for(figure: Figure, money: Money) -> bool:
    mark = figure.currency
    in_cents = mark.lower().startswith(("cent", "pence", "¢"))
    if money.decimal * Decimal(100 if in_cents else 1) not in figure.readings:
        return False
    # Only a sign or a code can be held against the currency. Words are too various to tell.
    if len(mark) == 1 and not mark.isalpha() and mark != "¢":
        # A currency that we write in letters, and so with a space, has no sign to compare with.
        return mark in symbol(money.currency) or len(str(money).split()) > 1
    return mark == money.currency or not (len(mark) == 3 and mark.isupper())
