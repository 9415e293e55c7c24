"""Piecing a complaint together over several messages, and finding its order."""

from refunds.agent.brain import orders, questions
from refunds.agent.brain.claims import pick, plan_claims
from refunds.agent.brain.exchange import Exchange
from refunds.agent.brain.items import mentions, number_in
from refunds.agent.brain.memo import Complaint, Meaning, Pick
from refunds.agent.brain.text import normalise
from refunds.agent.brain.topics import ITEM_TOPICS, Topic, phrased
from refunds.models import Order
from refunds.wording import say


def take_complaint(exchange: Exchange, problems: list[Topic]) -> bool:
    """Set out what is to be settled, from this message and those before it. False if nothing is."""
    if "order" in exchange.case.message.data:
        return False
    before, denied = exchange.before, phrased(exchange.text, "denials")
    carried = [topic for topic in before.open.topics if topic not in denied]
    if problems:
        # "Late", "raita missing" and "charged twice" may come as three messages, across a question.
        keeps = before.asked == "order" or set(problems) & set(carried) or before.asked == "problem"
        text = f"{before.open.text}. {exchange.text}" if keeps and before.open.text else exchange.text
        waiting = carried if before.asked == "order" or not exchange.named else []
        kept = _left_standing(exchange, problems)
        topics = list(dict.fromkeys([*waiting, *(one.topic for one in kept), *problems]))
        exchange.memo.open = Complaint(text=text, topics=topics, kept=kept)
        return True
    if exchange.cue("other_order") and (earlier := before.open if carried else before.last).topics:
        exchange.memo.open = Complaint(text=earlier.text, topics=earlier.topics)
        return True
    if carried:
        exchange.memo.open = before.open.model_copy(update={"topics": carried}, deep=True)
        return _take_answer(exchange)
    return _take_correction(exchange)


def settle_complaint(exchange: Exchange) -> None:
    if not exchange.case.orders:
        exchange.memo.open = Complaint()
        questions.offer_person(exchange.plan, exchange.not_found() or say("chat.no_orders"))
        return
    candidates = _find_order(exchange)
    if len(candidates) == 1 and not exchange.not_found():
        if candidates[0].number != exchange.memo.order:
            exchange.memo.order, exchange.memo.open.picks = candidates[0].number, None
        exchange.plan.reasoning += f" Order: {exchange.memo.order}."
        plan_claims(exchange.plan, candidates[0], exchange.case.policies[exchange.memo.order])
    else:
        exchange.plan.statements += filter(None, [exchange.not_found()])
        questions.ask_order(exchange.plan, candidates)


def _left_standing(exchange: Exchange, problems: list[Topic]) -> list[Pick]:
    """ "No, the lassi was cold" changes what was cold, and not what was missing."""
    last, dropped = exchange.before.last, {*problems, *phrased(exchange.text, "denials")}
    if (
        not exchange.cue("correction")
        or exchange.named
        or not exchange.order
        or not set(problems) <= set(last.topics)
    ):
        return []
    named = {
        line.reference
        for one in mentions(exchange.text, list(exchange.order.lines.all()))
        for line in one.lines
    }
    return [one for one in last.picks or () if one.topic not in dropped and named.isdisjoint(one.lines)]


def _take_answer(exchange: Exchange) -> bool:
    """Fill in the open complaint from the answer to our question."""
    complaint, asked = exchange.memo.open, exchange.before.asked
    if exchange.button and exchange.button.verdict == "check":
        exchange.named = orders.by_number(complaint.text, exchange.case.orders)
        return True
    if asked == "order" or exchange.named:
        complaint.picks = None
        if exchange.button and exchange.button.order:
            exchange.named = [
                order for order in exchange.case.orders if order.number == exchange.button.order
            ]
        elif exchange.cue("yes") and len(offered := _offered_orders(exchange)) == 1:
            exchange.named = offered
        elif not exchange.named and (exchange.cue("latest_order") or exchange.cue("yesterday")):
            exchange.named = orders.likeliest(exchange.text, [], _offered_orders(exchange))[:1]
        exchange.named = exchange.named or orders.by_contents(exchange.text, exchange.case.orders)
        return bool(exchange.named or orders.unknown_number(exchange.case.text))
    if exchange.order is None or complaint.picks is None:
        return False
    if asked == "quantity":
        return _take_quantity(exchange, complaint, exchange.order)
    return _take_items(exchange, complaint, exchange.order)


def _offered_orders(exchange: Exchange) -> list[Order]:
    numbers = {meaning.order for meaning in exchange.before.buttons.values()}
    return [order for order in exchange.case.orders if order.number in numbers]


def _take_quantity(exchange: Exchange, complaint: Complaint, order: Order) -> bool:
    unsure = [one for one in complaint.picks or () if one.topic in complaint.topics and not one.quantity]
    bought = {line.reference: line.quantity for line in order.lines.all()}
    for one in unsure[:1]:
        one.quantity = bought.get(one.lines[0]) if exchange.cue("all_of_them") else number_in(exchange.text)
        return one.quantity is not None
    return False


def _take_items(exchange: Exchange, complaint: Complaint, order: Order) -> bool:
    topic, lines = complaint.topics[0], {line.reference: line for line in order.lines.all()}
    picks = complaint.picks or []
    unsure = next((one for one in picks if one.topic == topic and len(one.lines) > 1), None)
    among = [line for reference, line in lines.items() if not unsure or reference in unsure.lines]
    meaning = exchange.button or Meaning()
    says_all = not exchange.button and (exchange.cue("all_of_them") or exchange.cue("whole_order"))
    if meaning.everything or says_all:
        new = [Pick(topic=topic, lines=[line.reference], quantity=line.quantity) for line in among]
    elif meaning.units:
        new = [Pick(topic=topic, lines=[line], quantity=units) for line, units in meaning.units.items()]
    elif meaning.lines:
        new = [Pick(topic=topic, lines=meaning.lines, quantity=unsure.quantity if unsure else None)]
    else:
        # "The blue one" names an item only together with the name that was in doubt.
        named = mentions(exchange.text, among) or (
            mentions(f"{exchange.text} {normalise(among[0].name)}", among) if unsure and among else []
        )
        new = [pick(topic, mention) for mention in named if not unsure or len(mention.lines) < len(among)]
    complaint.picks = [*(one for one in picks if one is not unsure or not new), *new]
    return bool(new)


def _take_correction(exchange: Exchange) -> bool:
    """ "No, the naan", "just one of them" or "and the rice too", about the last claim."""
    last = exchange.before.last
    topics = [topic for topic in last.topics if topic in ITEM_TOPICS]
    if exchange.named and last.topics and exchange.named[0] != exchange.order and exchange.cue("correction"):
        exchange.memo.open = Complaint(text=last.text, topics=last.topics)
        return True
    if not topics or exchange.order is None or not exchange.is_short or exchange.cue("was_fine"):
        return False
    wanted = (
        exchange.text.partition(" not ")[0]
        if not exchange.text.startswith("not ")
        else exchange.text.partition(",")[2]
    )
    picks = [pick(topics[-1], mention) for mention in mentions(wanted, list(exchange.order.lines.all()))]
    earlier = [one for one in last.picks or () if one.topic == topics[-1]]
    if not picks and len(earlier) == 1 and exchange.cue("count_only"):
        bought = {line.reference: line.quantity for line in exchange.order.lines.all()}
        count = bought.get(earlier[0].lines[0]) if exchange.cue("all_of_them") else number_in(exchange.text)
        picks = [earlier[0].model_copy(update={"quantity": count})]
    exchange.memo.open = (
        Complaint(text=exchange.text, topics=topics[-1:], picks=picks) if picks else Complaint()
    )
    return bool(picks)


def _find_order(exchange: Exchange) -> list[Order]:
    complaint, everything = exchange.memo.open, exchange.case.orders
    if exchange.named:
        return exchange.named
    if exchange.not_found():
        return everything
    if exchange.cue("other_order"):
        others = [order for order in everything if order != exchange.order] or everything
        return orders.by_contents(exchange.text, others) or others
    if exchange.order and (complaint.picks is not None or complaint.kept):
        return [exchange.order]
    matching = orders.by_contents(complaint.text, everything) or everything
    if exchange.order in matching and not (exchange.cue("latest_order") or exchange.cue("yesterday")):
        return [exchange.order]
    return orders.likeliest(complaint.text, complaint.topics, matching)
