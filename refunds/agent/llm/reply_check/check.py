"""Holding a reply against the records."""

import re
from collections.abc import Iterable, Iterator
from decimal import Decimal
from itertools import chain

from refunds.agent import datafiles
from refunds.agent.case_file import CaseFile
from refunds.agent.llm.reply_check.amounts import Figure, figures_in
from refunds.agent.llm.reply_check.records import Records
from refunds.agent.llm.reply_check.statements import Act, Statement, statements_in
from refunds.agent.record import TurnRecord
from refunds.models import Order, Refund
from refunds.rules.money import Money, symbol
from refunds.rules.terms import OrderStatus, Problem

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


def objection_to(text: str, case: CaseFile, turn: TurnRecord) -> str | None:
    """Why the customer must not see this reply, in words for the model. None if they may."""
    objections = datafiles.table("reply_check.yaml")["objections"]
    if fault := next(_faults_in(text, Records(case, turn), objections), None):
        return str(objections["frame"].format(fault=fault))
    return None


def _faults_in(text: str, records: Records, objections: dict[str, str]) -> Iterator[str]:
    if _MARKUP.search(text):
        yield objections["markup"]
    # A price in an article or a table may be quoted, but not in a reply about money going back.
    quoted = [] if _MONEY_BACK.search(text) else list(figures_in("\n".join(records.turn.shop_texts)))
    for figure in figures_in(text):
        if figure not in quoted and not _is_on_record(figure, records):
            yield objections["amount"].format(figure=figure.text)
    for statement in statements_in(text):
        if not _is_borne_out(statement, records):
            yield objections[statement.act].format(sentence=statement.sentence)


def _is_on_record(figure: Figure, records: Records) -> bool:
    is_id = not figure.is_money and figure.text in records.other_numbers
    return is_id or _is_among(figure, records.amounts())


def _is_borne_out(statement: Statement, records: Records) -> bool:
    figures = [figure for figure in figures_in(statement.sentence) if figure.is_money]
    orders = [order for order in records.orders if order.number in statement.sentence] or records.orders
    match statement.act:
        case Act.CREDIT | Act.HUMAN:
            return False
        case Act.WINDOW:
            return not _hours_in(statement.sentence).isdisjoint(_windows(statement.sentence.lower(), records))
        case Act.HAND_OFF:
            return records.case.ticket is not None
        case Act.CANCELLED:
            return any(order.status == OrderStatus.CANCELLED for order in _in_question(orders, records))
        case Act.OFFERED:
            return all(_is_among(figure, records.offered()) for figure in figures)
        case Act.NAMED:
            known = [*records.offered(), *records.refunded(orders)]
            return any(_is_among(figure, known) for figure in figures) or not figures
    statuses = _STATUSES[statement.act]
    if not figures:
        # Without an amount to go by, an old refund on another order must not vouch for the words.
        return (
            bool(records.refunded(_in_question(orders, records), statuses)) and not records.turn.has_offered
        )
    stated, held = records.refunded(orders, statuses), records.refunded(orders, Refund.HOLDING)
    return any(_is_among(figure, stated) for figure in figures) and all(
        _is_among(figure, chain(stated, held, records.offered())) for figure in figures
    )


def _in_question(orders: list[Order], records: Records) -> list[Order]:
    """The order that the sentence names, or else those that this turn has decided claims on."""
    decided = [order for order in orders if order.number in records.turn.settlements]
    return orders if len(orders) == 1 else decided


def _windows(sentence: str, records: Records) -> Iterator[int]:
    """Those that the sentence can be about, in hours."""
    for policy in records.policies:
        yield policy.claim_hours
        if "charge" in sentence or "cancel" in sentence:
            yield policy.payment_claim_days * 24
        if "return" in sentence and Problem.RETURN in policy.problems:
            yield policy.return_days * 24


def _hours_in(sentence: str) -> set[int]:
    spans = re.findall(rf"(\d{{1,6}}) ({'|'.join(_HOURS)})", sentence.lower())
    return {int(count) * _HOURS[unit] for count, unit in spans}


def _is_among(figure: Figure, amounts: Iterable[Money]) -> bool:
    return any(money.decimal in _values(figure) and _fits(figure.currency, money) for money in amounts)


def _values(figure: Figure) -> frozenset[Decimal]:
    if figure.currency.lower().startswith(("cent", "pence", "¢")):
        return frozenset(reading / 100 for reading in figure.readings)
    return figure.readings


def _fits(mark: str, money: Money) -> bool:
    """Whether a currency's sign or code can stand for this money. Words are too various to tell."""
    if len(mark) == 1 and not mark.isalpha() and mark != "¢":
        return mark in symbol(money.currency) or len(str(money).split()) > 1
    return mark == money.currency or not (len(mark) == 3 and mark.isupper())
