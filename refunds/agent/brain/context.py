"""The reader sees one message alone. Some words mean something else once the chat is taken into account."""

from dataclasses import replace

from refunds.agent.brain.claims import offered_picks, picks_of
from refunds.agent.brain.decisions import offer_in_question, waiting_refunds
from refunds.agent.brain.orders import is_to_come
from refunds.agent.brain.state import FOR_DETAILS, DialogueState
from refunds.agent.case_file import CaseFile
from refunds.agent.reading.labels import ITEM_TOPICS, Act, Detail, Question, Topic
from refunds.agent.reading.reading import Pick, Reading
from refunds.models import Refund

_DECIDING_ACTS = {Act.YES, Act.OK, Act.NO, Act.STOP, Act.WITHDRAW}


def in_context(reading: Reading, case: CaseFile, state: DialogueState) -> Reading:
    """The reading, as reinterpreted by the first of these rules that applies."""
    return (
        _with_nothing_to_cancel(reading, case, state)
        or _perhaps_withdrawing(reading, case, state)
        or _contesting(reading, state)
        or _moving_the_offer(reading, case, state)
        or _narrowing_the_offer(reading, case, state)
        or _without_repeats(reading, case, state)
        or _returning_instead(reading, case, state)
        or reading
    )


def _with_nothing_to_cancel(reading: Reading, case: CaseFile, state: DialogueState) -> Reading | None:
    """When no order is still to come, "cancel it" is about our question, our offer or a waiting refund."""
    if reading.topics != (Topic.CANCEL,) or reading.named_orders or any(map(is_to_come, case.orders)):
        return None
    if not (state.asked in FOR_DETAILS or case.offers or waiting_refunds(reading, case, state)):
        return None
    if Act.WANT_MONEY in reading.acts or (Act.YES in reading.acts and state.asked == "withdraw"):
        return replace(reading, topics=())
    # "Yes, cancel it" could accept the offer or call it off, so it does neither.
    return replace(reading, topics=(), acts=frozenset([] if Act.YES in reading.acts else [Act.STOP]))


def _perhaps_withdrawing(reading: Reading, case: CaseFile, state: DialogueState) -> Reading | None:
    """While a refund waits, words that may take it back are read as "stop", which asks whether they do."""
    says_more = reading.topics or reading.questions or reading.acts - {Act.COMPLAINT, Act.THANKS}
    if not reading.may_withdraw or says_more or state.asked or case.offers:
        return None
    return replace(reading, acts=frozenset([Act.STOP])) if waiting_refunds(reading, case, state) else None


def _contesting(reading: Reading, state: DialogueState) -> Reading | None:
    """Drop the problems that an appeal only repeats. Deciding them again would give the same answer."""
    is_contested = Act.APPEAL in reading.acts and state.asked in ("appeal", "billing")
    if not is_contested or reading.picks or not set(reading.problems) <= set(state.last.topics):
        return None
    return replace(reading, topics=tuple(topic for topic in reading.topics if topic not in reading.problems))


def _moving_the_offer(reading: Reading, case: CaseFile, state: DialogueState) -> Reading | None:
    """Read "it came from Luigi's" as a correction of the order, if that order has the offered item too."""
    offer = offer_in_question(case, state)
    if offer is None or reading.topics or reading.questions or reading.acts - {Act.CORRECT}:
        return None
    others_with_it = {pick.order for pick in state.last.picks if pick.lines} - {offer.order.number}
    if reading.is_named_by_number or not reading.named_orders or set(reading.named_orders) - others_with_it:
        return None
    return replace(reading, acts=frozenset([Act.CORRECT]), picks=())


def _narrowing_the_offer(reading: Reading, case: CaseFile, state: DialogueState) -> Reading | None:
    """Read "just the rice" or "no, I'll keep the lamp" as a correction of an offer for more than that."""
    offer = offer_in_question(case, state)
    if offer is None or reading.topics or reading.questions or state.asked in FOR_DETAILS:
        return None
    number = offer.order.number
    offered = {pick.lines[0]: pick for pick in offered_picks(offer, case)}
    fine, named = reading.lines_fine(number) & offered.keys(), reading.lines_named(number)
    corrected = replace(reading, acts=reading.acts - _DECIDING_ACTS | {Act.CORRECT})
    if fine:
        return corrected if fine < offered.keys() else None
    if not set() < named < offered.keys() or reading.acts & {Act.ADD, Act.COMPLAINT, Act.THANKS}:
        return None
    counts = {pick.lines: pick.quantity for pick in reading.picks if pick.order == number}
    kept = [pick for line, pick in offered.items() if line in named]
    dropped = tuple(pick for line, pick in offered.items() if line not in named)
    topics = tuple(dict.fromkeys(pick.topic for pick in kept if pick.topic))
    recounted = tuple(pick.with_quantity(counts.get(pick.lines) or pick.quantity) for pick in kept)
    return replace(corrected, topics=topics, picks=recounted, fine=dropped)


def _without_repeats(reading: Reading, case: CaseFile, state: DialogueState) -> Reading | None:
    """Drop the problems that are claimed already and only brought up again: "I told you, it was cold"."""
    says_more = reading.count or reading.named_orders or Detail.EVERYTHING in reading.details
    if says_more or state.asked in ("problem", *FOR_DETAILS) or reading.acts & {Act.ADD, Act.CORRECT}:
        return None
    asks = reading.questions or Topic.REFUND_STATUS in reading.topics
    claimed = [pick for offer in case.offers for pick in offered_picks(offer, case)]
    for refund in case.own_refunds:
        # After a refund, the problem alone may be a new one. With a question or thanks, it is the old one.
        if (asks or Act.THANKS in reading.acts or refund.needs_goods) and refund.status in Refund.HOLDING:
            claimed += picks_of(refund.lines.all(), refund.order)
    # "Why only that much for the cold curry?" names the item, and is still only a question.
    if reading.picks and not (asks and _are_among(reading.picks, claimed)):
        return None
    repeated = {pick.topic for pick in claimed}.intersection(reading.topics or reading.guesses, ITEM_TOPICS)
    if not repeated:
        return None
    # Whoever brings up a return that is under way wants to know how it goes on.
    questions = {Question.OTHER} if Topic.RETURN in repeated and not reading.acts else set()
    topics = tuple(topic for topic in reading.topics if topic not in repeated)
    return replace(reading, topics=topics, questions=reading.questions or frozenset(questions))


def _returning_instead(reading: Reading, case: CaseFile, state: DialogueState) -> Reading | None:
    """A return that names no item, in answer to an offer, is of the items on that offer."""
    names_no_item = not reading.picks and Detail.EVERYTHING not in reading.details
    is_instead = reading.topics == (Topic.RETURN,) and reading.acts.isdisjoint([Act.ADD, Act.YES])
    if names_no_item and is_instead and not reading.questions and offer_in_question(case, state):
        return replace(reading, acts=reading.acts | {Act.CORRECT})
    return None


def _are_among(picks: tuple[Pick, ...], claimed: list[Pick]) -> bool:
    """Whether every item mentioned is claimed already, and with the same count if one is given."""
    units = {(pick.order, pick.lines): pick.quantity for pick in claimed}
    repeated = [pick for pick in picks if (pick.order, pick.lines) in units]
    known = {pick.mention for pick in repeated if pick.quantity in (None, units[pick.order, pick.lines])}
    return known == {pick.mention for pick in picks}
