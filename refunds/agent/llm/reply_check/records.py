"""What the records hold, as far as a reply may speak of it. Each part is read when a reply first needs it."""

import re
from collections.abc import Iterable, Iterator
from functools import cached_property

from refunds.agent.case_file import CaseFile, orders_of
from refunds.agent.llm.prompt import REMEMBERED
from refunds.agent.llm.reply_check.amounts import figures_in
from refunds.agent.record import TurnRecord
from refunds.models import Offer, Order, Policy, Refund
from refunds.rules.money import Money
from refunds.services.policies import PolicyBook
from refunds.wording.cards import line_groups, offer_lines


class Records:
    def __init__(self, case: CaseFile, turn: TurnRecord) -> None:
        self.case, self.turn = case, turn

    @cached_property
    def orders(self) -> list[Order]:
        """Those that the model has been shown, as it was shown them."""
        conversation = self.case.conversation
        shown = {order.number: order for order in self.case.orders} | self.turn.orders
        if conversation.version.config.remembers:
            earlier = Refund.objects.filter(order__customer=conversation.customer_id).order_by("-id")
            numbers = set(earlier.values_list("order__number", flat=True)[: 2 * REMEMBERED])
            return [*shown.values(), *orders_of(conversation).filter(number__in=numbers - set(shown))]
        return list(shown.values())

    @cached_property
    def refunds(self) -> list[Refund]:
        """Read afresh, since the worker and staff move them on during a turn."""
        return list(Refund.objects.filter(order__in=self.orders).prefetch_related("lines"))

    @cached_property
    def offers(self) -> list[Offer]:
        return list(self.case.conversation.offers.all())

    @cached_property
    def policies(self) -> list[Policy]:
        book = PolicyBook()
        return [book.policy_for(merchant) for merchant in {order.merchant for order in self.orders} or {""}]

    @cached_property
    def other_numbers(self) -> set[str]:
        """Those in names and ids."""
        texts = [str(ticket) for ticket in self.case.conversation.tickets.all()]
        texts += [*self.turn.shop_texts, *self.turn.outside_texts]
        for order in self.orders:
            texts += [order.number, order.merchant]
            texts += [f"{line.quantity} x {line}" for line in order.lines.all()]
        return {number for text in texts for number in re.findall(r"\d+", text)} | {
            figure.text for text in texts for figure in figures_in(text) if not figure.is_money
        }

    def refunded(self, orders: list[Order], statuses: Iterable[str] = Refund.Status) -> list[Money]:
        """Each such refund, its lines as the receipt shows them, and the sum for each order."""
        amounts: list[Money] = []
        for order in orders:
            refunds = [one for one in self.refunds if one.order_id == order.pk and one.status in statuses]
            for refund in refunds:
                lines = list(refund.lines.all())
                by_problem = [[one for one in lines if one.problem == line.problem] for line in lines]
                sums = [sum(line.amount for line in group) for group in (*by_problem, *line_groups(lines))]
                amounts += [Money(minor, refund.currency) for minor in (refund.amount, *sums)]
            amounts += [
                Money(sum(one.amount for one in refunds if one.currency == currency), currency)
                for currency in {refund.currency for refund in refunds}
            ]
        return amounts

    def offered(self) -> Iterator[Money]:
        yield from self.turn.previewed
        for offer in self.offers:
            if offer.status == Offer.Status.OPEN:
                yield offer.money
                yield from (Money(line.amount, offer.currency) for line in offer_lines(offer))

    def amounts(self) -> Iterator[Money]:
        """Every one that may be named, the likeliest first."""
        yield from self.refunded(self.orders)
        yield from (Money(refund.requested, refund.currency) for refund in self.refunds)
        for order in self.orders:
            minor = [order.total, order.tax, order.discount, *order.fees.values()]
            minor += [amount for line in order.lines.all() for amount in (line.paid, line.unit_price)]
            minor += [amount for pay in order.payments.all() for amount in (pay.amount, pay.outside)]
            yield from map(order.money, minor)
        yield from self.offered()
        yield from (offer.money for offer in self.offers)
        for row in (row for policy in self.policies for row in policy.limits.all()):
            minor = [row.review_above, row.photo_above, row.late_minimum]
            yield from (Money(amount, row.currency) for amount in minor)
