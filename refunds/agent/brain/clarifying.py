"""Taking in the answer to our "which item?" or "how many?"."""

from refunds.agent.brain.exchange import Exchange
from refunds.agent.brain.items import all_but, is_clear
from refunds.agent.brain.orders import turns_away_from
from refunds.agent.brain.state import Complaint
from refunds.agent.reading.labels import ITEM_TOPICS, Act, Detail, Topic
from refunds.agent.reading.reading import Pick, Reading
from refunds.models import Order

_FAULTS = {Topic.WRONG_ITEM, Topic.QUALITY}


def apply_answer(exchange: Exchange) -> Complaint | None:
    """The complaint that waits, with the answer filled in. None if the message is no answer."""
    reading, pending, order = exchange.reading, exchange.before.open, exchange.order
    if order is None or _turns_to_another_order(exchange, order):
        return None
    own = [pick for pick in pending.picks if pick.order == order.number and pick.topic]
    # Format version 1 stored no pick for a topic that had no item yet.
    with_picks = {pick.topic for pick in own}
    own += [Pick(order=order.number, topic=topic) for topic in pending.topics if topic not in with_picks]
    unclear = next((pick for pick in own if not is_clear(pick, order)), None)
    if unclear is None:
        return None
    said = [pick for pick in reading.picks if pick.order == order.number]
    rest = [pick for pick in own if pick is not unclear]
    # "And the raita" adds an item, and leaves open which naan was meant, or how many.
    if exchange.does(Act.ADD) and said and (unclear.lines or unclear.is_part or unclear.fit):
        if len(unclear.lines) != 1 or not (counted := _fill_count(unclear, [], reading, order, is_all=False)):
            return None
        added = [pick.with_topic(pick.topic or unclear.topic) for pick in said]
        return Complaint.about([*counted, *rest, *added])
    # Asked which item was wrong, they answer "the burger, it was burnt". That is one problem, better told.
    told = {pick.topic for pick in said if pick.lines}
    if not unclear.lines and not exchange.does(Act.ADD) and {unclear.topic, *told} == _FAULTS:
        return Complaint.about([*rest, *said])

    if len(unclear.lines) == 1 and reading.lines_named(order.number) <= set(unclear.lines):
        # "Only one" sounds like a missing item, but here it is just the number.
        answered = {Topic.MISSING_ITEM, unclear.topic}
        topics = [topic for topic in reading.problems if topic not in answered]
        # In "also, everything was cold" the word belongs to the new problem.
        is_all = Detail.EVERYTHING in reading.details and set(topics).isdisjoint(ITEM_TOPICS)
        filled = _fill_count(unclear, said, reading, order, is_all=is_all)
    else:
        answers = [pick for pick in said if pick.topic in (None, unclear.topic)]
        is_other_problem = reading.problems and unclear.topic not in reading.problems
        filled = [] if is_other_problem else _fill_items(unclear, answers, reading, order)
        topics = reading.problems
        rest += [pick for pick in said if pick not in answers]
    if not filled:
        return None
    return Complaint(topics=list(dict.fromkeys([*pending.topics, *topics])), picks=[*filled, *rest])


def _turns_to_another_order(exchange: Exchange, order: Order) -> bool:
    reading = exchange.reading
    if turns_away_from(order.number, reading):
        return True
    if reading.named_orders:
        return False
    return bool(reading.details & {Detail.OTHER_ORDER, Detail.EARLIER}) and len(exchange.case.orders) > 1


def _fill_count(pick: Pick, said: list[Pick], reading: Reading, order: Order, *, is_all: bool) -> list[Pick]:
    bought = next((line.quantity for line in order.lines.all() if line.reference == pick.lines[0]), 0)
    quantity = next((other.quantity for other in said if other.quantity), None) or reading.count.units(bought)
    if not quantity and is_all:
        quantity = bought
    return [pick.with_quantity(quantity)] if quantity else []


def _fill_items(unclear: Pick, answers: list[Pick], reading: Reading, order: Order) -> list[Pick]:
    if not any(pick.lines for pick in answers):
        spared = [pick for pick in reading.fine if pick.order == order.number]
        rest = all_but(spared, unclear.topic, order)
        rest = [pick for pick in rest if not unclear.lines or pick.lines[0] in unclear.lines]
        # "The rice was fine" names the other item only if there is just one.
        if Detail.EVERYTHING in reading.details or reading.count.is_all or (spared and len(rest) == 1):
            return [pick.model_copy(update={"is_part": unclear.is_part}) for pick in rest]
    filled = []
    for pick in answers:
        narrowed = tuple(line for line in pick.lines if line in unclear.lines)
        # They may have given the number already: "two tacos were cold", and then which tacos.
        known_quantity = unclear.quantity if len(unclear.lines) != 1 and len(answers) == 1 else None
        changes = {
            "topic": unclear.topic,
            "lines": narrowed or pick.lines,
            "quantity": known_quantity or pick.quantity,
            "is_part": unclear.is_part or (pick.is_part and not narrowed),
        }
        if pick.lines or pick.is_part:
            filled.append(pick.model_copy(update=changes))
    return filled
