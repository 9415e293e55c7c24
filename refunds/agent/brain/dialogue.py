"""The dialogue: from a reading and the chat's state to a plan. It writes nothing to the database."""

from refunds.agent.brain import asking
from refunds.agent.brain.answers import answer_beside_a_complaint, answer_questions
from refunds.agent.brain.claims import picks_of
from refunds.agent.brain.complaints import complaint_in
from refunds.agent.brain.decisions import is_about, is_yes, waiting_refunds
from refunds.agent.brain.exchange import Exchange, Plan
from refunds.agent.brain.following_up import follow_up
from refunds.agent.brain.remarks import answer_remark
from refunds.agent.brain.settling import settle
from refunds.agent.brain.state import FOR_DETAILS, Complaint
from refunds.agent.reading.labels import WHY_QUESTIONS, Act, Topic
from refunds.rules.terms import Problem, Remedy
from refunds.wording import say

_ONCE_FOUND = (Topic.DELAY, Topic.CHARGED_TWICE, Topic.QUALITY, Topic.WRONG_ITEM)
"""What can still be wrong once the goods have turned up."""


def plan_turn(exchange: Exchange) -> Plan:
    reading, before = exchange.reading, exchange.before
    if follow_up(exchange):
        _return_to_what_waits(exchange)
        if reading.may_be_danger and reading.language == "en":
            exchange.state.offer_alarm()
        return exchange.plan
    if exchange.does(Act.WANT_GOODS, Act.WANT_MONEY) or Topic.CANCEL in reading.topics:
        exchange.state.want(Remedy.REPLACEMENT if exchange.does(Act.WANT_GOODS) else Remedy.MONEY)
    if reading.wish.remedy == Remedy.CREDIT:
        exchange.state.want(Remedy.CREDIT)

    # Outside English, a named item may as well be praised as complained of, unless we asked for one.
    may_complain = reading.language == "en" or before.asked in FOR_DETAILS or is_yes(reading)
    complaint = complaint_in(exchange) if may_complain else None
    if complaint is None and _asks_again(exchange):
        complaint = (before.open if before.open.topics else before.last).model_copy(deep=True)
    if reading.wish.is_mixed and exchange.offer and len(exchange.offer.remedies) > 1:
        exchange.state.want(Remedy.MONEY)
        exchange.tell(say("offer.one_remedy"))
        exchange.state.offer_person()
        return exchange.plan
    is_new_complaint = complaint is not None and (reading.problems or reading.picks or reading.count)
    if not is_new_complaint and _offers_another_remedy(exchange):
        return exchange.plan
    if complaint is not None:
        if not _contradicts_a_waiting_refund(exchange, complaint):
            settle(exchange, complaint)
        answer_beside_a_complaint(exchange)
    else:
        if not answer_questions(exchange) and not reading.asks_for_a_person:
            answer_remark(exchange)
        _return_to_what_waits(exchange)

    if _is_mail_about_no_order(exchange):
        exchange.plan.hand_off, exchange.plan.closing = "other", ""
        exchange.state.asked, exchange.state.buttons = "", {}
    elif reading.asks_for_a_person:
        _hand_off(exchange)
    elif Topic.HUMAN in reading.topics:
        exchange.state.offer_person()
    if reading.may_be_danger:
        exchange.state.offer_alarm()
    return exchange.plan


def plan_after_decision(exchange: Exchange) -> Plan:
    """Plan the rest of a turn whose message has decided on an offer or a refund."""
    reading, before = exchange.reading, exchange.before
    if before.asked == "withdraw" and before.open.topics:
        settle(exchange, before.open)
        return exchange.plan
    answer_questions(exchange)
    # "Found the rice, but it was an hour late" takes back only the rice.
    new = [topic for topic in reading.problems if topic in _ONCE_FOUND and topic not in before.last.topics]
    is_replaced = any(refund.remedy == Remedy.REPLACEMENT for refund in exchange.case.own_refunds[-1:])
    if not is_replaced and (
        exchange.does(Act.WANT_GOODS) or (before.wants_goods and before.asked == "withdraw")
    ):
        exchange.state.wants_goods = True
        asking.offer_person(exchange, say("ask.person_for_goods"))
    elif new and before.last.topics and exchange.does(Act.WITHDRAW):
        settle(exchange, Complaint(topics=new))
    _return_to_what_waits(exchange)
    if reading.asks_for_a_person and not exchange.does(Act.APPEAL):
        _hand_off(exchange)
    return exchange.plan


def _is_mail_about_no_order(exchange: Exchange) -> bool:
    """In a chat we would ask what they need. By mail that costs them a day, so a person reads it instead."""
    reading = exchange.reading
    names_something = (
        reading.problems
        or reading.guesses
        or reading.named_orders
        or any(pick.lines for pick in reading.picks)
    )
    is_lost = exchange.state.asked == "person" or (exchange.state.asked == "problem" and not names_something)
    return exchange.case.sent.is_unverified and is_lost


def _offers_another_remedy(exchange: Exchange) -> bool:
    """Make the open offer again with the remedy first that they ask about. Returns whether it does."""
    offer, wish = exchange.offer, exchange.reading.wish
    if offer is None or exchange.reading.asks_for_a_person:
        return False
    others = [Remedy(remedy) for remedy in offer.remedies if remedy not in wish.spurned]
    remedy = wish.remedy or (others[0] if others and offer.remedy in wish.spurned else None)
    # Whoever wants goods that we cannot send is offered a person instead.
    if remedy in (None, offer.remedy) or (remedy == Remedy.REPLACEMENT and remedy not in offer.remedies):
        return False
    exchange.state.want(remedy)
    exchange.state.order, exchange.plan.claims = offer.order.number, [one.claim for one in offer.claims.all()]
    return True


def _contradicts_a_waiting_refund(exchange: Exchange, complaint: Complaint) -> bool:
    """Detect "it has come now, but it is cold", and ask to withdraw the refund before claiming anew."""
    reading = exchange.reading
    found_fault = Topic.QUALITY in reading.topics or Topic.WRONG_ITEM in reading.topics
    for refund in waiting_refunds(reading, exchange.case, exchange.before):
        lines = refund.lines.all()
        has_come = found_fault and any(line.problem == Problem.NOT_DELIVERED for line in lines)
        in_refund = {pick.lines[0] for pick in picks_of(lines, refund.order)}
        turned_up = in_refund & reading.lines_fine(refund.order.number)
        if is_about(refund.order, reading, exchange.before) and (has_come or turned_up):
            exchange.tell(say("chat.has_come"))
            asking.ask_withdraw(exchange, refund)
            exchange.state.open = exchange.state.open.plus(complaint)
            return True
    return False


def _asks_again(exchange: Exchange) -> bool:
    """Whether the last complaint must be gone through once more, though the message does not repeat it."""
    before = exchange.before
    if not before.open.topics and not before.last.topics:
        return False
    # The policy's reasons are not stored, so the claims are decided again, which gives them.
    was_declined = before.asked == "appeal" and not exchange.case.own_refunds
    asks_why = not exchange.reading.questions.isdisjoint(WHY_QUESTIONS)
    return exchange.does(Act.WANT_GOODS) or (was_declined and asks_why)


def _return_to_what_waits(exchange: Exchange) -> None:
    """Repeat our open question or offer, since both stay open through remarks and questions."""
    before, plan = exchange.before, exchange.plan
    if exchange.state.asked or plan.hand_off:
        return
    if before.open.topics and before.asked in FOR_DETAILS and not exchange.drops_question:
        asking.ask_again(exchange)
    if not exchange.state.asked and (offer := exchange.offer):
        plan.closing = asking.offer_reminder(offer)


def _hand_off(exchange: Exchange) -> None:
    asked, plan, state = exchange.before.asked, exchange.plan, exchange.state
    if exchange.does(Act.APPEAL):
        plan.hand_off = "appeal"
    else:
        plan.hand_off = asked if asked in ("billing", "appeal") else "customer_asked"
    state.buttons.pop(say("button.person"), None)
    # A new complaint's question goes on while they wait. Any other would only be in the way.
    if exchange.reading.problems and state.asked in ("items", "quantity", "order"):
        plan.closing = say("chat.meanwhile", question=plan.closing)
    else:
        plan.closing, state.asked, state.buttons = "", "", {}
        if state.open.topics:
            state.last, state.open = state.open, Complaint()
