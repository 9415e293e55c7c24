"""Answering questions: from the ledger where they are about money, else from the policy or the articles."""

from datetime import timedelta

from refunds.agent.brain import asking, orders
from refunds.agent.brain.exchange import Exchange
from refunds.agent.reading.labels import WHY_QUESTIONS, Act, Question, Topic
from refunds.models import Offer, Refund, RefundLine, Ticket
from refunds.rules.money import Money
from refunds.rules.terms import Problem, Remedy, Rule
from refunds.wording import say
from refunds.wording.cards import itemise, offer_lines, rules_behind
from refunds.wording.status import how_to_return, order_status, refund_status

_ABOUT_THE_MONEY = {Question.AMOUNT, Question.WHEN, Question.WHERE, Question.PHOTO, *WHY_QUESTIONS}
_ORDERS_LISTED, _REFUNDS_LISTED = 5, 3
# What an article or a form must score to answer a plain question, and to be put before anything else.
_FAIR_MATCH, _CLEAR_MATCH = 0.47, 0.55


def answer_beside_a_complaint(exchange: Exchange) -> None:
    """Answer the questions that came with a complaint. The claims' account already says how much and when."""
    reading, case, questions = exchange.reading, exchange.case, exchange.reading.questions
    if Question.BOT in questions:
        exchange.tell(say("chat.no_person"))
    if Question.WHERE in questions:
        exchange.tell(say("policy.destination"))
    if Question.PHOTO in questions and exchange.plan.claims:
        is_return = any(claim.problem == Problem.RETURN for claim in exchange.plan.claims)
        exchange.tell(say("answer.goods_back" if is_return else "answer.no_photo_needed"))
    if Question.POLICY in questions:
        exchange.plan.looks_up_policy = True
    if Question.ORDERS in questions:
        exchange.tell(*map(order_status, case.orders[:_ORDERS_LISTED]))
    if Topic.REFUND_STATUS in reading.topics:
        refunds = case.refunds_in_question(reading.named_orders)[-_REFUNDS_LISTED:]
        is_refunded_outside = any(pay.outside for order in case.orders for pay in order.payments.all())
        if refunds or not is_refunded_outside:
            exchange.tell(refund_status(refunds) or say("answer.no_earlier_refund"))
    # An angry customer's "what kind of service is this?" wants no answer.
    if Question.OTHER in questions and not answer_from_help(exchange) and not exchange.does(Act.COMPLAINT):
        exchange.tell(say("answer.other_question"))


def answer_questions(exchange: Exchange) -> bool:
    """Answer the message's questions. Returns whether it had any."""
    reading = exchange.reading
    questions = reading.questions
    if Question.BOT in questions:
        _offer_person(exchange, "chat.automated", "chat.no_person")
    if Question.ORDERS in questions:
        exchange.tell(*map(order_status, exchange.case.orders[:_ORDERS_LISTED]))
        if not exchange.case.orders:
            asking.offer_person(exchange, say("chat.no_orders"))
    if questions & _ABOUT_THE_MONEY or Topic.REFUND_STATUS in reading.topics:
        _answer_from_ledger(exchange)
    elif Question.POLICY in questions:
        exchange.plan.looks_up_policy = not answer_from_help(exchange)
    elif Question.OTHER in questions:
        _answer_other(exchange)
    return bool(questions) or Topic.REFUND_STATUS in reading.topics


def _answer_other(exchange: Exchange) -> None:
    case = exchange.case
    if case.ticket and case.ticket.reason == Ticket.Reason.SAFETY:
        exchange.tell(say("answer.in_danger"))
        exchange.plan.hand_off = "other"
        return
    awaited = [text for refund in case.refunds_in_question(()) for text in how_to_return(refund)]
    returns_goods = any(refund.needs_goods and refund.status in Refund.WAITING for refund in case.own_refunds)
    returns_goods |= any(line["rule"] == Rule.RETURN for offer in case.offers for line in offer.lines)
    # An article that only fits fairly is seldom about the return in hand.
    if answer_from_help(exchange, _CLEAR_MATCH if returns_goods else _FAIR_MATCH):
        return
    if returns_goods:
        exchange.tell("\n\n".join(awaited) or _before_a_return(exchange))
        exchange.state.offer_person()
    elif case.ticket:
        exchange.plan.hand_off = "other"
    else:
        _offer_person(exchange, "chat.cannot_say_ask", "chat.cannot_say")


def _before_a_return(exchange: Exchange) -> str:
    policy = exchange.case.policies.get(exchange.state.order)
    if policy and policy.return_address:
        return say("policy.send_back", window=timedelta(days=policy.send_back_days))
    return say("answer.how_to_return")


def answer_from_help(exchange: Exchange, least: float = _CLEAR_MATCH) -> bool:
    """Answer with an article or a form. Returns whether one fitted well enough."""
    found = exchange.find_help()
    article_score = found.article.score if found.article else 0
    if found.form_score >= max(_CLEAR_MATCH, article_score):
        exchange.plan.form = found.form
    elif found.article and article_score >= least:
        exchange.tell(say("chat.article", text=found.article.text, title=found.article.article))
    else:
        return False
    return True


def _offer_person(exchange: Exchange, question: str, statement: str) -> None:
    """Offer a person, by a statement if an offer or a question waits: a yes would otherwise be unclear."""
    if exchange.offer or exchange.before.open.topics:
        exchange.tell(say(statement))
        exchange.state.offer_person()
    else:
        asking.offer_person(exchange, say(question))


def _answer_from_ledger(exchange: Exchange) -> None:
    reading, case = exchange.reading, exchange.case
    refunds = case.refunds_in_question(reading.named_orders)[-_REFUNDS_LISTED:]
    is_about_refunds = Topic.REFUND_STATUS in reading.topics or Question.REJECTED in reading.questions
    # With no refund in this chat, "when will I get it?" is about the order.
    order = exchange.order or next(iter(case.orders), None)
    awaits_order = order and orders.is_to_come(order) and not case.own_refunds and not case.ticket
    if reading.unknown_order:
        asking.offer_person(exchange, say("order.not_found", order=reading.unknown_order))
    elif exchange.offer:
        if is_about_refunds or Question.AMOUNT in reading.questions:
            exchange.tell(refund_status(refund for refund in refunds if refund in case.own_refunds))
        _about_offer(exchange, exchange.offer)
    elif order and awaits_order and reading.questions == {Question.WHEN} and not is_about_refunds:
        exchange.tell(order_status(order))
    elif not case.own_refunds and not is_about_refunds and answer_from_help(exchange):
        return
    elif refunds:
        _about_refunds(exchange, refunds)
    else:
        _about_nothing_yet(exchange)


def _about_offer(exchange: Exchange, offer: Offer) -> None:
    """Answer questions about an open offer. The reminder that follows gives the amount."""
    questions, lines = exchange.reading.questions, offer_lines(offer)
    is_return = any(line.rule == Rule.RETURN for line in lines)
    if Question.WHY in questions:
        _explain_amount(exchange, offer.money, lines, offer.order.number)
    if Question.PHOTO in questions and not offer.wants_photo:
        exchange.tell(say("answer.goods_back" if is_return else "answer.nothing_needed"))
    if offer.needs_review and questions & {Question.WHEN, Question.REJECTED, Question.PHOTO}:
        exchange.tell(say("offer.wants_photo" if offer.wants_photo else "offer.needs_review"))
    elif Question.WHEN in questions or Topic.REFUND_STATUS in exchange.reading.topics:
        exchange.tell(say("answer.once_returned" if is_return else "answer.once_accepted"))
        exchange.tell(say("refund.bank_delay"))
    if Question.WHERE in questions and offer.remedy == Remedy.MONEY:
        exchange.tell(say("answer.destination"))


def _about_refunds(exchange: Exchange, refunds: list[Refund]) -> None:
    questions, latest = exchange.reading.questions, refunds[-1]
    exchange.tell(refund_status(refunds), "\n\n".join(how_to_return(latest)))
    money = [one for one in refunds if one.is_money and one.currency == latest.currency]
    holding = [one for one in money if one.status in Refund.HOLDING]
    exchange.tell(*(say("refund.owed", amount=one.owed) for one in holding if one.owed.minor))
    if Question.AMOUNT in questions and len(holding) > 1:
        exchange.tell(say("answer.in_all", amount=Money(sum(one.amount for one in holding), latest.currency)))
    if Question.WHERE in questions and holding:
        exchange.tell(say("answer.destination"))
    if Question.PHOTO in questions:
        exchange.tell(say("answer.goods_back" if latest.needs_goods else "answer.no_photo_needed"))
    if latest.overruled:
        _about_staffs_decision(exchange, latest)
    elif Question.WHY in questions:
        _explain_amount(exchange, latest.money, list(latest.lines.all()), latest.order.number)
    elif latest.status == Refund.Status.AWAITING_APPROVAL:
        # Only the limit is told. The other signals would teach someone how to avoid them.
        codes = (signal["code"] for signal in latest.signals)
        if Question.REJECTED in questions and "over_limit" in codes:
            limit = Money(latest.policy["limits"]["review_above"], latest.currency)
            exchange.tell(say("policy.review", limit=limit))
        exchange.tell(say("answer.staff_decide"))
    elif latest.is_money and latest.status in (Refund.Status.PROCESSING, Refund.Status.PAID):
        exchange.tell(say("refund.bank_delay"))


def _about_staffs_decision(exchange: Exchange, refund: Refund) -> None:
    if refund.amount < refund.requested:
        requested = refund.order.money(refund.requested)
        exchange.tell(say("news.reduced", amount=refund.money, requested=requested, order=refund.order))
    if refund.note:
        exchange.tell(say("news.reason", note=refund.note))
    if ticket := exchange.case.ticket:
        exchange.tell_of_waiting(ticket)
    else:
        exchange.ask("appeal", say("answer.may_appeal"), {})
        exchange.state.offer_appeal()


def _about_nothing_yet(exchange: Exchange) -> None:
    case, questions = exchange.case, exchange.reading.questions
    meant = exchange.named_orders or case.orders
    outside = {order: sum(pay.outside for pay in order.payments.all()) for order in meant}
    refunded = next((order for order, amount in outside.items() if amount), None)
    if Question.WHERE in questions:
        exchange.tell(say("answer.no_refund_yet"), say("policy.destination"))
        if case.ticket:
            exchange.tell_of_waiting(case.ticket)
    elif Question.PHOTO in questions:
        exchange.tell(say("answer.no_photo_yet"))
    elif exchange.before.open.topics:
        exchange.tell(say("answer.not_yet"))
    elif case.ticket:
        exchange.tell_of_waiting(case.ticket)
    elif refunded:
        exchange.tell(say("refund.outside", order=refunded, amount=refunded.money(outside[refunded])))
        exchange.tell(say("refund.bank_delay"))
    else:
        asking.ask_problem(exchange, say("chat.no_refunds"))


def _explain_amount(exchange: Exchange, amount: Money, lines: list[RefundLine], order: str) -> None:
    rows = itemise(lines, amount.currency)
    parts = [say("chat.part", **row.model_dump()) for row in rows]
    if policy := exchange.case.policies.get(order):
        exchange.tell(*rules_behind(lines, policy, amount.currency))
    if len(parts) == 1:
        exchange.tell(say("answer.one_part", amount=amount, label=rows[0].label))
    elif parts:
        exchange.tell(say("chat.breakdown", amount=amount, parts=parts))
    exchange.state.offer_person()
