"""Holding a reply against the records."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from decimal import Decimal

from babel.numbers import get_currency_symbol

from refunds.agent import datafiles
from refunds.agent.case_file import CaseFile, orders_of
from refunds.agent.prompt import REMEMBERED
from refunds.agent.reply_check.amounts import Figure, figures_in
from refunds.agent.reply_check.statements import Act, Statement, statements_in
from refunds.agent.tools import Toolbox
from refunds.models import Offer, Order, Refund
from refunds.rules.money import Money
from refunds.rules.terms import OrderStatus, Problem
from refunds.services.policies import policy_for
from refunds.wording.cards import itemise, offer_lines

# A weak model writes its tool calls as text.
_MARKUP = re.compile(
    r'</?tool_|</?case_file|[{\[]\s*"\w+"\s*:|\b(?:issue_refund|check_policy|hand_off)\b|^\w+:\S'
)
_MONEY_BACK = re.compile(
    r"refund|reimburs|compensat|\bowe|\bback\b|credit|\byours\b|\b(?:pay|give|send|offer) you", re.I
)
_HOURS = {"hour": 1, "day": 24, "week": 7 * 24, "month": 30 * 24}
_STATUSES = {
    Act.PAID: (Refund.Status.PAID,),
    Act.REFUNDING: (Refund.Status.PROCESSING, Refund.Status.PAID, Refund.Status.AWAITING_RETURN),
    Act.WAITING: Refund.WAITING,
    Act.REJECTED: (Refund.Status.REJECTED,),
}


def objection_to(text: str, case: CaseFile, toolbox: Toolbox) -> str | None:
    """Why the customer must not see this reply, in words for the model. None if they may."""
    objections = datafiles.table("reply_check.yaml")["objections"]
    if fault := next(_Records.read(case, toolbox).faults_in(text, objections), None):
        return str(objections["frame"].format(fault=fault))
    return None


@dataclass(frozen=True, slots=True)
class _Records:
    case: CaseFile
    toolbox: Toolbox
    orders: list[Order]
    offers: list[Offer]

    @classmethod
    def read(cls, case: CaseFile, toolbox: Toolbox) -> "_Records":
        numbers = {*toolbox.settlements, *toolbox.looked_up, *(order.number for order in case.orders)}
        if case.conversation.version.config.remembers:
            earlier = Refund.objects.filter(order__customer=case.conversation.customer_id).order_by("-id")
            numbers.update(earlier.values_list("order__number", flat=True)[: 2 * REMEMBERED])
        orders = list(orders_of(case.conversation).filter(number__in=numbers))
        return cls(case, toolbox, orders, list(case.conversation.offers.all()))

    def faults_in(self, text: str, objections: dict[str, str]) -> Iterator[str]:
        if _MARKUP.search(text):
            yield objections["markup"]
        amounts, others = list(self.amounts()), self.other_numbers()
        # A price in an article or a table may be quoted, but not in a reply about money going back.
        quoted = [] if _MONEY_BACK.search(text) else list(figures_in("\n".join(self.toolbox.shop_texts)))
        for figure in figures_in(text):
            is_known = _is_among(figure, amounts) or figure in quoted
            if not is_known and (figure.is_money or figure.text not in others):
                yield objections["amount"].format(figure=figure.text)
        for statement in statements_in(text):
            if not self.bear_out(statement):
                yield objections[statement.act].format(sentence=statement.sentence)

    def amounts(self) -> Iterator[Money]:
        yield from self.offered()
        yield from (offer.money for offer in self.offers)
        for order in self.orders:
            refunds = list(order.refunds.all())
            minor = [order.total, order.tax, order.discount, *order.fees.values()]
            minor += [amount for line in order.lines.all() for amount in (line.paid, line.unit_price)]
            minor += [
                amount for payment in order.payments.all() for amount in (payment.amount, payment.outside)
            ]
            minor += [refund.requested for refund in refunds]
            yield from (order.money(amount) for amount in minor)
            yield from _refunded(refunds)
        for merchant in {order.merchant for order in self.orders} or {""}:
            for row in policy_for(merchant).limits.all():
                minor = [row.review_above, row.photo_above, row.late_minimum]
                yield from (Money(amount, row.currency) for amount in minor)

    def offered(self) -> Iterator[Money]:
        yield from self.toolbox.previewed
        for offer in self.offers:
            if offer.status == Offer.Status.OPEN:
                yield offer.money
                yield from (Money(line.amount, offer.currency) for line in offer_lines(offer))

    def windows(self, sentence: str) -> Iterator[int]:
        """Those that the sentence can be about, in hours."""
        for merchant in {order.merchant for order in self.orders} or {""}:
            policy = policy_for(merchant)
            yield policy.claim_hours
            if "charge" in sentence or "cancel" in sentence:
                yield policy.payment_claim_days * 24
            if "return" in sentence and Problem.RETURN in policy.problems:
                yield policy.return_days * 24

    def other_numbers(self) -> set[str]:
        """Numbers that the records hold in names and ids."""
        texts = [str(ticket) for ticket in self.case.conversation.tickets.all()]
        texts += [*self.toolbox.shop_texts, *self.toolbox.outside_texts]
        for order in self.orders:
            texts += [
                order.number,
                order.merchant,
                *(f"{line.quantity} x {line}" for line in order.lines.all()),
            ]
        return {number for text in texts for number in re.findall(r"\d+", text)} | {
            figure.text for text in texts for figure in figures_in(text) if not figure.is_money
        }

    def bear_out(self, statement: Statement) -> bool:
        figures = [figure for figure in figures_in(statement.sentence) if figure.is_money]
        orders = [order for order in self.orders if order.number in statement.sentence] or self.orders
        match statement.act:
            case Act.CREDIT | Act.HUMAN:
                return False
            case Act.WINDOW:
                return not _hours_in(statement.sentence).isdisjoint(self.windows(statement.sentence.lower()))
            case Act.HAND_OFF:
                return self.case.ticket is not None
            case Act.CANCELLED:
                return any(order.status == OrderStatus.CANCELLED for order in self.in_question(orders))
            case Act.OFFERED:
                return all(_is_among(figure, list(self.offered())) for figure in figures)
            case Act.NAMED:
                known = [
                    *self.offered(),
                    *(one for order in orders for one in _refunded(order.refunds.all())),
                ]
                return any(_is_among(figure, known) for figure in figures) or not figures
        # Without an amount to go by, an old refund on another order must not vouch for the words.
        refunds = [
            refund
            for order in (orders if figures else self.in_question(orders))
            for refund in order.refunds.all()
            if refund.status in _STATUSES[statement.act]
        ]
        if not figures:
            return bool(refunds) and not any(settled.offers for settled in self.toolbox.settlements.values())
        others = [
            money for order in orders for money in _refunded(order.refunds.filter(status__in=Refund.HOLDING))
        ]
        stated = list(_refunded(refunds))
        return any(_is_among(figure, stated) for figure in figures) and all(
            _is_among(figure, [*stated, *others, *self.offered()]) for figure in figures
        )

    def in_question(self, orders: list[Order]) -> list[Order]:
        """The order that the sentence names, or else those that this turn has decided claims on."""
        return (
            orders
            if len(orders) == 1
            else [order for order in orders if order.number in self.toolbox.settlements]
        )


def _hours_in(sentence: str) -> set[int]:
    spans = re.findall(rf"(\d{{1,6}}) ({'|'.join(_HOURS)})", sentence.lower())
    return {int(count) * _HOURS[unit] for count, unit in spans}


def _refunded(refunds: Iterable[Refund]) -> Iterator[Money]:
    """Each refund, its lines as the receipt shows them, and the sum for each order."""
    totals: dict[tuple[int, str], int] = {}
    for refund in refunds:
        key = (refund.order_id, refund.currency)
        totals[key] = totals.get(key, 0) + refund.amount
        yield refund.money
        by_problem: dict[str, int] = {}
        for line in refund.lines.all():
            by_problem[line.problem] = by_problem.get(line.problem, 0) + line.amount
        yield from (Money(amount, refund.currency) for amount in by_problem.values())
        yield from (
            Money.of(row["amount"], refund.currency) for row in itemise(refund.lines.all(), refund.currency)
        )
    yield from (Money(total, currency) for (_, currency), total in totals.items())


def _is_among(figure: Figure, amounts: list[Money]) -> bool:
    return any(money.decimal in _values(figure) and _fits(figure.currency, money) for money in amounts)


def _values(figure: Figure) -> frozenset[Decimal]:
    if figure.currency.lower().startswith(("cent", "pence", "¢")):
        return frozenset(reading / 100 for reading in figure.readings)
    return figure.readings


def _fits(mark: str, money: Money) -> bool:
    """Whether a currency's sign or code can stand for this money. Words are too various to tell."""
    if len(mark) == 1 and not mark.isalpha() and mark != "¢":
        return mark in get_currency_symbol(money.currency, locale="en") or len(str(money).split()) > 1
    return mark == money.currency or not (len(mark) == 3 and mark.isupper())
