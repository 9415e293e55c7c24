"""How an amount on a receipt comes about. A sum that does not come out is left unsaid."""

from collections.abc import Sequence

from refunds.models import Order, OrderLine, RefundLine
from refunds.rules.money import fraction_of
from refunds.rules.policy import PolicyValues
from refunds.rules.terms import PaymentStatus, Rule
from refunds.wording.phrases import say


def arithmetic(
    lines: Sequence[RefundLine], order: Order, ordered: Sequence[OrderLine], policy: PolicyValues
) -> str:
    """The sum behind one row of a card, in words. `lines` are the refund lines shown as that row."""
    rule, money = lines[0].rule, order.money
    amount = sum(line.amount for line in lines)
    parts = {line.part for line in lines}
    bought = [line for line in ordered if f"line:{line.reference}" in parts]
    if rule == Rule.LATE:
        if amount == order.delivery_fee:
            return say("sum.fee", fee=money(amount))
        is_minimum = policy.limits and amount == policy.limits.late_minimum
        return say("sum.minimum", amount=money(amount)) if is_minimum else ""
    if rule == Rule.VERY_LATE:
        return _percentage(amount, policy.very_late_percent, sum(line.paid for line in bought), order)
    if rule in (Rule.DUPLICATE, Rule.EXCESS):
        charged = sum(pay.amount for pay in order.payments.all() if pay.status == PaymentStatus.CAPTURED)
        comes_out = charged - order.total == amount
        return say("sum.overcharge", charged=money(charged), total=money(order.total)) if comes_out else ""
    if rule in (Rule.GOODWILL, Rule.OWED) or len(bought) != 1:
        return ""
    if rule == Rule.PART_OF_ITEM:
        paid = fraction_of(bought[0].paid, sum(line.units for line in lines), bought[0].quantity)
        return _percentage(amount, policy.part_percent, paid, order)
    return _of_units(bought[0], sum(line.units for line in lines) or bought[0].quantity, amount, order)


def _percentage(amount: int, percent: int, paid: int, order: Order) -> str:
    comes_out = abs(paid * percent - amount * 100) < 100
    return say("sum.percent", percent=percent, paid=order.money(paid)) if comes_out else ""


def _of_units(line: OrderLine, units: int, amount: int, order: Order) -> str:
    difference, money = amount - units * line.unit_price, order.money
    is_whole_share = abs(line.paid * units - amount * line.quantity) < line.quantity
    if is_whole_share and not difference:
        name = "price"
    elif is_whole_share and difference > 0 and order.tax:
        name = "plus_both" if order.discount else "plus_tax"
    elif is_whole_share and difference < 0 and order.discount:
        name = "less_both" if order.tax else "less_discount"
    else:
        paid = fraction_of(line.paid, units, line.quantity)
        is_less = amount < paid and not is_whole_share
        return say("sum.part_of_cost", paid=money(paid)) if is_less else ""
    return say(f"sum.{name}", units=units, price=money(line.unit_price), difference=money(abs(difference)))
