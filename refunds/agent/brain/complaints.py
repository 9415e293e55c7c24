"""Piecing a complaint together from this message and those before it."""

from refunds.agent.brain.clarifying import apply_answer
from refunds.agent.brain.decisions import is_yes
from refunds.agent.brain.exchange import Exchange
from refunds.agent.brain.orders import turns_away_from
from refunds.agent.brain.state import Complaint
from refunds.agent.reading.labels import ITEM_TOPICS, Act, Detail, Question, Topic
from refunds.agent.reading.reading import Pick
from refunds.rules.terms import OrderStatus

_WHICH_ORDER = {Detail.OTHER_ORDER, Detail.EARLIER, Detail.LATEST}


def complaint_in(exchange: Exchange) -> Complaint | None:
    """What is to be settled now. None if the message brings no complaint, and takes none further."""
    reading, pending = exchange.reading, exchange.before.open
    if exchange.before.asked in ("items", "quantity") and (answered := apply_answer(exchange)):
        return answered
    new = Complaint.of(reading)
    item_topics = [topic for topic in new.topics if topic in ITEM_TOPICS]
    if len(item_topics) == 1 and reading.count and not reading.picks and not reading.named_orders:
        # "Sorry, only two are missing" counts the item that they named before.
        new.picks = _recounted(exchange, item_topics[0])
    if new.topics:
        return _with_what_waits(exchange, new)
    if pending.topics and _answers_our_question(exchange):
        return pending.plus(new)
    if follow_up := _follow_up(exchange):
        if not exchange.does(Act.ADD):
            return follow_up
        # The added items get their problem now, as beside those that wait they would seem merely named.
        follow_up.picks = [
            pick if pick.topic or not pick.lines else pick.with_topic(follow_up.topics[0])
            for pick in follow_up.picks
        ]
        return _with_what_waits(exchange, follow_up)
    return _shown_by_the_records(exchange)


def _with_what_waits(exchange: Exchange, new: Complaint) -> Complaint:
    """Join a new complaint to the one that waits, as problems may come one by one across a question."""
    before = exchange.before
    if before.asked in ("problem", "guess"):
        # They named the item before, and now say what was wrong with it.
        picks = new.picks or [pick.with_topic(None) for pick in before.open.picks]
        return new.model_copy(update={"picks": picks, "fine": [*before.open.fine, *new.fine]})
    if exchange.does(Act.CORRECT):
        # "It wasn't missing, it was cold" is about the same items.
        if not new.picks and Detail.EVERYTHING not in new.details:
            fine = {(pick.order, pick.lines) for pick in exchange.reading.fine}
            # If the problem is the same too, what they correct must be the count, so that is asked for.
            uncounted = {"topic": None, "quantity": None, "is_plural": False}
            new.picks = [
                pick.model_copy(update=uncounted if pick.topic in new.topics else {"topic": None})
                for pick in before.open.picks or before.last.picks
                if (pick.order, pick.lines) not in fine
            ]
        return new
    if before.asked != "order" and turns_away_from(before.order, exchange.reading):
        return new
    return before.open.plus(new)


def _answers_our_question(exchange: Exchange) -> bool:
    reading, asked = exchange.reading, exchange.before.asked
    names_an_order = reading.named_orders or reading.unknown_order or reading.details & _WHICH_ORDER
    match asked:
        case "order":
            return bool(names_an_order or any(pick.lines for pick in reading.picks) or is_yes(reading))
        case "guess":
            return bool(reading.picks) or is_yes(reading) or Detail.EVERYTHING in reading.details
        case "remedy":
            return exchange.does(Act.WANT_MONEY) and not exchange.does(Act.WANT_GOODS)
    return bool(names_an_order) or exchange.does(Act.WANT_MONEY)


def _follow_up(exchange: Exchange) -> Complaint | None:
    """The complaint in a follow-up that leaves the problem unsaid: "no, the naan", "and the coke too"."""
    reading, last = exchange.reading, exchange.before.last
    if not last.topics:
        return None
    is_change = exchange.does(Act.CORRECT, Act.ADD)
    # A new order's number alone may start a new complaint, so it takes a correction to move this one.
    moves_order = reading.named_orders or reading.unknown_order or reading.details & _WHICH_ORDER
    if Detail.OTHER_ORDER in reading.details or (moves_order and exchange.does(Act.CORRECT)):
        return Complaint(topics=last.topics, picks=list(reading.picks) or last.picks, details=last.details)
    # They changed their mind about an offer that they had turned down, or ask for the refund once more.
    has_nothing = not (exchange.case.offers or exchange.case.own_refunds or exchange.before.asked)
    # A bare yes may answer our "anything else?", which is too little to bring a cancellation back.
    is_yes_enough = exchange.does(Act.YES) and Topic.CANCEL not in last.topics
    if has_nothing and not reading.picks and (is_yes_enough or exchange.does(Act.WANT_MONEY)):
        return last.model_copy(deep=True)
    topics = [topic for topic in last.topics if topic in ITEM_TOPICS][-1:]
    if Topic.NOT_DELIVERED in last.topics and exchange.offer and reading.picks and reading.is_plain:
        # They were offered the whole order, and answer with the item that they meant.
        topics = [Topic.MISSING_ITEM]
    is_remark = reading.questions or exchange.does(Act.THANKS, Act.COMPLAINT, Act.APPEAL, Act.WANT_GOODS)
    if not topics or (is_remark and not is_change):
        return None
    if reading.picks or (Detail.EVERYTHING in reading.details and not reading.count):
        return Complaint(topics=topics, picks=list(reading.picks), details=set(reading.details))
    if reading.count:
        picks = _recounted(exchange, None)
        return Complaint(topics=[picks[0].topic or topics[0]], picks=picks) if picks else None
    if exchange.offer and reading.lines_fine(exchange.offer.order.number) and exchange.does(Act.CORRECT):
        # Nothing is new, and the offer is made again without what is fine.
        return Complaint()
    # "And the other one too" adds something, so they are asked what.
    return Complaint(topics=topics) if reading.acts == {Act.ADD} and not reading.guesses else None


def _recounted(exchange: Exchange, topic: Topic | None) -> list[Pick]:
    """The last complaint's item with the message's number, if it had one that was bought more than once."""
    if (order := exchange.order) is None:
        return []
    bought: dict[tuple[str, ...], int] = {(line.reference,): line.quantity for line in order.lines.all()}
    for pick in reversed(exchange.before.last.picks):
        if pick.order == order.number and bought.get(pick.lines, 1) > 1:
            quantity = exchange.reading.count.units(bought[pick.lines])
            return [pick.with_topic(topic or pick.topic).with_quantity(quantity)]
    return []


def _shown_by_the_records(exchange: Exchange) -> Complaint | None:
    """The complaint that the order's own records support, when the message states no problem."""
    reading, case = exchange.reading, exchange.case
    if reading.questions - {Question.OTHER, Question.WHEN} or case.offers:
        return None
    marked = [pick for pick in reading.picks if _is_marked_missing(exchange, pick)]
    # "Does the raita contain nuts?" is no complaint, even if the raita never came.
    if marked and Question.OTHER not in reading.questions and not exchange.does(Act.THANKS, Act.WITHDRAW):
        return Complaint(topics=[Topic.MISSING_ITEM], picks=marked)
    order = next(iter(exchange.named_orders or case.orders), None)
    wants_money = Topic.REFUND_STATUS in reading.topics or exchange.does(Act.WANT_MONEY)
    if not wants_money or order is None or order.status != OrderStatus.CANCELLED:
        return None
    is_refunded = order.refunds.all() or any(payment.outside for payment in order.payments.all())
    return None if is_refunded else Complaint(topics=[Topic.CANCELLED])


def _is_marked_missing(exchange: Exchange, pick: Pick) -> bool:
    order = exchange.case.order(pick.order)
    return bool(order and any(line.missing and (line.reference,) == pick.lines for line in order.lines.all()))
