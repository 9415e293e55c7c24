"""What the built-in brain says when there is nothing to claim."""

from refunds.agent.brain import questions
from refunds.agent.brain.complaints import settle_complaint
from refunds.agent.brain.exchange import Exchange
from refunds.agent.brain.memo import Complaint
from refunds.agent.brain.topics import NEED_NO_ORDER, phrased
from refunds.models import Refund
from refunds.wording import say
from refunds.wording.cards import itemise, offer_lines
from refunds.wording.status import order_status, refund_status

_MISSES_BEFORE_A_PERSON = 2
_ORDERS_LISTED = 5


def answer_general_question(exchange: Exchange) -> bool:
    """Returns whether that was all that the message asked."""
    if exchange.cue("own_experience") and phrased(exchange.text, "sure").difference(NEED_NO_ORDER):
        if exchange.cue("is_it_automated"):
            exchange.tell(say("chat.no_person"))
        if exchange.cue("asks_window"):
            exchange.plan.calls.append(("search_help", {"query": "deadline"}))
        return False
    if exchange.cue("is_it_automated"):
        questions.offer_person(exchange.plan, say("chat.automated"))
    elif exchange.cue("policy_question") and not exchange.cue("own_experience"):
        exchange.plan.calls.append(("search_help", {"query": exchange.text}))
    elif exchange.cue("list_orders") and exchange.case.orders:
        exchange.tell(*map(order_status, exchange.case.orders[:_ORDERS_LISTED]))
    else:
        return exchange.is_short and exchange.cue("asks_why") and _explain_amount(exchange)
    return True


def report_refunds(exchange: Exchange) -> None:
    refunds = [
        refund for refund in exchange.case.refunds if not exchange.named or refund.order in exchange.named
    ]
    latest = sorted(refunds, key=lambda refund: refund.pk)[-3:]
    if missing := exchange.not_found():
        questions.offer_person(exchange.plan, missing)
    elif exchange.case.offers:
        offer = exchange.case.offers[-1]
        exchange.plan.statements += [
            refund_status(latest),
            say("chat.offer_waits", amount=offer.money, order=offer.order),
        ]
    elif latest:
        exchange.tell(refund_status(latest))
        if latest[-1].status == Refund.Status.PAID:
            exchange.tell(say("refund.bank_delay"))
        elif latest[-1].status == Refund.Status.REJECTED:
            exchange.tell(say("news.reason", note=latest[-1].note))
    elif exchange.case.ticket:
        exchange.tell(say("chat.ticket_waits", ticket=exchange.case.ticket.pk))
    elif outside := [
        (order, amount)
        for order in exchange.named or exchange.case.orders
        if (amount := sum(pay.outside for pay in order.payments.all()))
    ]:
        order, amount = outside[0]
        exchange.plan.statements += [
            say("refund.outside", order=order, amount=order.money(amount)),
            say("refund.bank_delay"),
        ]
    else:
        exchange.ask_problem("chat.no_refunds")


def hand_off(exchange: Exchange, reason: str) -> None:
    summary = exchange.case.summary(exchange.memo.order)
    exchange.plan.calls.append(("hand_off", {"reason": reason, "summary": summary}))
    if exchange.memo.asked in ("items", "quantity", "order") and reason != "safety":
        exchange.plan.question = say("chat.meanwhile", question=exchange.plan.question)
        exchange.memo.buttons.pop(say("button.person"), None)
    else:
        exchange.plan.question, exchange.memo.asked, exchange.memo.buttons, exchange.memo.open = (
            "",
            "",
            {},
            Complaint(),
        )


def answer_without_topic(exchange: Exchange) -> None:
    before = exchange.before
    if exchange.case.offers and (
        exchange.cue("only_thanks") or exchange.cue("yes") or exchange.cue("only_wants_money")
    ):
        offer = exchange.case.offers[-1]
        exchange.tell(say("chat.offer_waits", amount=offer.money, order=offer.order))
    elif exchange.cue("only_thanks") or (exchange.button and exchange.button.verdict == "settled"):
        exchange.tell(say("chat.welcome"))
    elif exchange.cue("no") and before.asked == "order":
        questions.offer_person(exchange.plan, say("chat.no_other_order"))
    elif (
        exchange.cue("no")
        or exchange.cue("never_mind")
        or (exchange.cue("yes") and before.asked in ("", "billing"))
    ):
        exchange.memo.open = Complaint()
        exchange.tell(say("chat.all_right"))
    elif exchange.cue("greeting") and exchange.case.ticket:
        exchange.tell(say("chat.ticket_waits", ticket=exchange.case.ticket.pk))
    elif exchange.cue("greeting"):
        exchange.ask_problem("chat.hello")
    elif exchange.named:
        exchange.memo.order, exchange.memo.open = exchange.named[0].number, Complaint(text=exchange.text)
        if exchange.cue("upset") or not exchange.is_short:
            exchange.ask_problem("chat.upset_about_it")
        else:
            exchange.tell(order_status(exchange.named[0]))
            exchange.ask_problem("chat.what_about_it")
    elif missing := exchange.not_found():
        exchange.tell(missing)
        exchange.ask_problem("chat.what_went_wrong")
    elif exchange.cue("wants_money") and before.asked != "problem":
        exchange.ask_problem("chat.wants_money")
    else:
        _admit_miss(exchange)


def _admit_miss(exchange: Exchange) -> None:
    exchange.plan.understood, exchange.memo.misses = False, exchange.before.misses + 1
    if exchange.case.ticket:
        hand_off(exchange, "other")
    elif exchange.before.asked == "appeal":
        questions.offer_person(exchange.plan, say("chat.appeal"))
    elif exchange.memo.misses >= _MISSES_BEFORE_A_PERSON:
        exchange.memo.open = Complaint()
        questions.offer_person(exchange.plan, say("chat.still_lost"))
    elif exchange.memo.open.topics:
        exchange.tell(say("chat.missed_answer"))
        settle_complaint(exchange)
    elif exchange.cue("thanks") and not exchange.cue("upset"):
        exchange.memo.misses = 0
        exchange.tell(say("chat.welcome"))
    else:
        exchange.memo.open = Complaint(text=exchange.text)
        exchange.ask_problem("chat.upset" if exchange.cue("upset") else "chat.lost")


def _explain_amount(exchange: Exchange) -> bool:
    """Itemise the open offer, or else the latest refund."""
    case = exchange.case
    refund = max(case.refunds, key=lambda refund: refund.pk, default=None)
    if case.offers:
        money, lines = case.offers[-1].money, offer_lines(case.offers[-1])
    elif refund:
        money, lines = refund.money, list(refund.lines.all())
    else:
        return False
    parts = [say("chat.part", **row) for row in itemise(lines, money.currency)]
    questions.offer_person(exchange.plan, say("chat.breakdown", amount=money, parts=parts))
    return True
