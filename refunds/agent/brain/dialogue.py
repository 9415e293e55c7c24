"""The built-in brain's workflow: read the message, find the order, then claim, answer or ask."""

from refunds.agent.brain import complaints, knowledge, orders, talk
from refunds.agent.brain.exchange import Exchange
from refunds.agent.brain.items import mentions
from refunds.agent.brain.plan import Plan
from refunds.agent.brain.topics import NEED_NO_ORDER, Topic, phrased, topics_in
from refunds.agent.case_file import CaseFile
from refunds.agent.tools import Toolbox
from refunds.rules.terms import OrderStatus


def plan_turn(case: CaseFile, toolbox: Toolbox) -> Plan:
    exchange = Exchange(case, toolbox)
    if exchange.button is None and talk.answer_general_question(exchange):
        return exchange.plan
    topics = _read_topics(exchange)
    exchange.plan.reasoning = f"Topics: {', '.join(topics) or 'none'}."
    if (toolbox.libraries or toolbox.forms) and knowledge.answer_from_help(exchange, topics):
        return exchange.plan
    if complaints.take_complaint(exchange, [topic for topic in topics if topic not in NEED_NO_ORDER]):
        complaints.settle_complaint(exchange)
        if exchange.memo.asked == "billing":
            knowledge.add_article(exchange)
    elif Topic.REFUND_STATUS in topics:
        talk.report_refunds(exchange)
    elif not topics:
        talk.answer_without_topic(exchange)

    if Topic.SAFETY in topics:
        talk.hand_off(exchange, "safety")
    elif Topic.HUMAN in topics:
        asked = "appeal" if exchange.button and exchange.button.verdict == "appeal" else exchange.before.asked
        talk.hand_off(exchange, asked if asked in ("billing", "appeal") else "customer_asked")
    return exchange.plan


def _read_topics(exchange: Exchange) -> list[Topic]:
    asked = exchange.before.asked
    if exchange.button:
        unsettled = Topic.HUMAN if exchange.button.verdict == "unsettled" else None
        return [topic] if (topic := exchange.button.topic or unsettled) else []
    if (asked in ("person", "appeal") and exchange.cue("yes")) or (
        asked == "billing" and exchange.cue("still_wrong")
    ):
        return [Topic.HUMAN]
    if any(exchange.cue(name) for name in ("yes", "no", "greeting", "only_thanks", "only_wants_money")):
        return []
    if exchange.cue("never_mind") and not phrased(exchange.text, "sure"):
        return []
    if exchange.cue("any_news"):
        active = (OrderStatus.PLACED, OrderStatus.PREPARING, OrderStatus.ON_THE_WAY)
        awaits_order = exchange.order.status in active if exchange.order else not exchange.case.refunds
        return [Topic.DELAY if awaits_order and not exchange.case.ticket else Topic.REFUND_STATUS]
    if not phrased(exchange.text, "sure") and (topic := _where_is_it(exchange)):
        return [topic]
    topics = topics_in(exchange.case.text)
    if exchange.cue("is_it_automated"):
        topics = [topic for topic in topics if topic != Topic.HUMAN]
    is_follow_up = exchange.is_short and exchange.before.last.topics and exchange.cue("correction")
    if (
        is_follow_up
        or exchange.cue("other_order")
        or exchange.cue("count_only")
        or asked in ("order", "items", "quantity")
    ):
        # A few words in answer to a question resemble many things, so only plain phrases count.
        return [topic for topic in topics if topic in phrased(exchange.text, "sure")]
    return topics


def _where_is_it(exchange: Exchange) -> Topic | None:
    """ "Where is my pizza?" asks after an order on its way, or reports an item missing from one that came."""
    if not exchange.cue("where_is") or not exchange.is_short:
        return None
    meant = exchange.named or orders.by_contents(exchange.text, exchange.case.orders)
    if not meant:
        return None
    has_come = all(order.status == OrderStatus.DELIVERED for order in meant)
    return (
        Topic.MISSING_ITEM
        if has_come and mentions(exchange.text, list(meant[0].lines.all()))
        else Topic.DELAY
    )
