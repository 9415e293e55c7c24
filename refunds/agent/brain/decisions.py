"""Whatever a button does can be typed: accept or decline an offer, withdraw or appeal a refund."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from refunds.agent.brain.claims import offered_picks
from refunds.agent.brain.state import FOR_DETAILS, DialogueState
from refunds.agent.case_file import CaseFile
from refunds.agent.reading.labels import Act, Detail, Question, Topic
from refunds.agent.reading.reading import Reading
from refunds.models import Offer, Order, Refund, RefundLine, contents
from refunds.models.event_contents import OfferCard
from refunds.rules.terms import Remedy, Rule
from refunds.wording.cards import offer_lines

_QUALIFY_A_YES = {Act.NO, Act.STOP, Act.WITHDRAW, Act.CORRECT, Act.WANT_GOODS, Act.APPEAL}
_ASK_FOR_MORE = {Act.ADD, Act.WANT_GOODS, Act.WANT_MONEY, Act.YES}
_ASKED_IN_PASSING = {Question.AMOUNT, Question.WHEN, Question.WHERE, Question.PHOTO}
_GO_WITH_CANCELLING = {Topic.CANCEL, Topic.DELAY, Topic.NOT_DELIVERED}
_WHOLE_ORDER = {Rule.NOT_RECEIVED, Rule.CANCEL, Rule.OVERDUE, Rule.CANCELLED, Rule.WHOLE_ORDER_UNUSABLE}
_OTHER_YES_OR_NO = ("problem", "guess", "order", "remedy", "withdraw", "billing", "person", "appeal", "model")
"""After one of these questions, a yes or a no is about that and not about the offer."""


@dataclass(frozen=True, slots=True)
class Decision:
    kind: Literal["accept", "decline", "withdraw", "appeal"]
    id: int
    """The offer's id, or the refund's."""
    remedy: Remedy = Remedy.MONEY


def typed_decision(reading: Reading, case: CaseFile, state: DialogueState) -> Decision | None:
    offer = offer_in_question(case, state)
    if offer and reading.wish.is_mixed and len(offer.remedies) > 1:
        return None
    if offer and (named := remedy_named(reading, offer)):
        if _chooses(reading, named, offer, case):
            return Decision("accept", offer.pk, named)
        if named != offer.remedy and Act.WITHDRAW not in reading.acts:
            return None
    is_a_yes = offer and state.asked not in _OTHER_YES_OR_NO and _accepts(reading, offer, case, state)
    if offer and is_a_yes and offer.remedy not in reading.wish.spurned:
        return Decision("accept", offer.pk, offer.remedy)
    if offer and _declines(reading, offer, state):
        return Decision("decline", offer.pk)
    if state.asked == "withdraw" and state.about and is_yes(reading):
        return Decision("withdraw", state.about)
    # With an offer open, the words may be about that.
    if case.offers:
        return None
    waiting = waiting_refunds(reading, case, state)
    if len(waiting) == 1 and _withdraws(reading, waiting[0], state):
        return Decision("withdraw", waiting[0].pk)
    refunds = case.refunds_in_question(reading.named_orders)
    overruled = [refund for refund in refunds if refund.overruled and is_about(refund.order, reading, state)]
    if overruled and (Act.APPEAL in reading.acts or (state.asked == "appeal" and is_yes(reading))):
        return Decision("appeal", overruled[-1].pk)
    return None


def remedy_named(reading: Reading, offer: Offer) -> Remedy | None:
    """The remedy that the message names, unless the offer is of money alone and that is all it names."""
    is_no_choice = reading.wish.remedy == Remedy.MONEY and len(offer.remedies) == 1
    return None if is_no_choice else reading.wish.remedy


def is_yes(reading: Reading) -> bool:
    """Whether the message agrees, with nothing that would change what is agreed to."""
    if not reading.acts.isdisjoint(_QUALIFY_A_YES):
        return False
    if Act.YES in reading.acts:
        return reading.questions <= _ASKED_IN_PASSING
    says_more = reading.questions or reading.topics or Act.ADD in reading.acts
    return Act.OK in reading.acts and not says_more


def is_no(reading: Reading) -> bool:
    """Whether the message refuses, without asking for something else instead."""
    says_more = reading.questions or reading.problems or reading.acts & _ASK_FOR_MORE
    return bool(reading.acts & {Act.NO, Act.STOP}) and not says_more and not reading.corrects_a_claim


def offer_in_question(case: CaseFile, state: DialogueState) -> Offer | None:
    """The one offer that an answer can only mean. The customer must have seen it before they wrote."""
    shown = case.seen_offers
    offers = list(shown)
    if state.asked == "offer" and state.about:
        return next((offer for offer in offers if offer.pk == state.about), None)
    if len(offers) > 1:
        offers = [offer for offer in offers if shown[offer] in case.last_turn]
    # Once staff have written, the customer may be answering them.
    if len(offers) != 1 or case.conversation.staff_seq > shown[offers[0]].seq:
        return None
    return offers[0]


def waiting_refunds(reading: Reading, case: CaseFile, state: DialogueState) -> list[Refund]:
    """The waiting refunds that the message may mean: this chat's, or another's on the order in question."""
    refunds, own = case.refunds_in_question(reading.named_orders), case.own_refunds
    waiting = [refund for refund in refunds if refund.status in Refund.WAITING]
    return [refund for refund in waiting if refund in own or is_about(refund.order, reading, state)]


def is_about(order: Order, reading: Reading, state: DialogueState) -> bool:
    """Whether the message, or else the chat, is about this order or about none in particular."""
    with_items = {pick.order for pick in (*reading.picks, *reading.fine) if pick.lines}
    if meant := reading.named_orders or with_items:
        return order.number in meant
    return state.order in ("", order.number)


def _chooses(reading: Reading, remedy: Remedy, offer: Offer, case: CaseFile) -> bool:
    """Whether the message takes one of the offer's remedies, as "store credit, please" does."""
    if remedy not in offer.remedies or not reading.wish.is_firm or reading.questions or reading.unknown_order:
        return False
    if reading.acts & {Act.STOP, Act.WITHDRAW, Act.APPEAL, Act.ADD} or reading.asks_for_a_person:
        return False
    # "No refund" and "no, refund" differ by a comma. A no is part of a choice only if that is of another.
    if Act.NO in reading.acts and remedy == offer.remedy:
        return False
    offered = {pick.lines[0] for pick in offered_picks(offer, case)}
    names_only_some = set() < reading.lines_named(offer.order.number) < offered
    is_on_it = is_about(offer.order, reading, DialogueState()) and Detail.OTHER_ORDER not in reading.details
    return is_on_it and not names_only_some and not _says_something_new(reading, offer, case)


def _accepts(reading: Reading, offer: Offer, case: CaseFile, state: DialogueState) -> bool:
    if reading.unknown_order or (reading.named_orders and offer.order.number not in reading.named_orders):
        return False
    # "Yes, a person please" asks for a person instead, and "yes, and get me a manager" as well.
    wants_a_person_instead = reading.asks_for_a_person and reading.acts.isdisjoint([Act.WANT_MONEY, Act.ADD])
    if wants_a_person_instead or Detail.OTHER_ORDER in reading.details:
        return False
    if offer.cancels:
        return _accepts_cancellation(reading, offer, case, state)
    if not is_yes(reading) or _says_something_new(reading, offer, case):
        return False
    # After an answer to a question, "ok thanks" is thanks for the answer.
    return Act.YES in reading.acts or Act.THANKS not in reading.acts or _was_just_shown(offer, case)


def _accepts_cancellation(reading: Reading, offer: Offer, case: CaseFile, state: DialogueState) -> bool:
    """Whether the message says "cancel" or answers that very question. Cancelling cannot be undone."""
    number = offer.order.number
    lines = {line.reference for line in (case.order(number) or offer.order).lines.all()}
    spares_some = reading.lines_fine(number) or set() < reading.lines_named(number) < lines
    if spares_some or Detail.EARLIER in reading.details or set(reading.problems) - _GO_WITH_CANCELLING:
        return False
    was_just_asked = _was_just_shown(offer, case) or state.asked == "offer"
    if Topic.CANCEL in reading.topics and not reading.questions and reading.acts.isdisjoint(_QUALIFY_A_YES):
        return Act.YES in reading.acts or (was_just_asked and reading.is_plain)
    if not was_just_asked or not is_yes(reading):
        return False
    # An overdue order's offer has two options, to wait or to cancel, and "ok" would fit either.
    asked_to_cancel = all(line["rule"] == Rule.CANCEL for line in offer.lines)
    return Act.YES in reading.acts or (asked_to_cancel and Act.THANKS not in reading.acts)


def _says_something_new(reading: Reading, offer: Offer, case: CaseFile) -> bool:
    """Whether the message differs from the offer, as "yes, just one" does from an offer for two naans."""
    offered = {pick.lines[0]: pick.quantity for pick in offered_picks(offer, case)}
    problems = {line["problem"] for line in offer.lines}
    if any(topic not in problems and topic != Topic.CANCEL for topic in reading.problems):
        return True
    if offered and reading.count.affected not in (None, *offered.values(), len(offered)):
        return True
    for pick in reading.picks:
        if pick.order != offer.order.number or not offered:
            continue
        quantities = [offered[line] for line in pick.lines if line in offered]
        if not quantities and (pick.lines or Act.ADD in reading.acts):
            return True
        if quantities and pick.quantity not in (None, *quantities):
            return True
    return not reading.lines_fine(offer.order.number).isdisjoint(offered)


def _declines(reading: Reading, offer: Offer, state: DialogueState) -> bool:
    if _takes_back(reading, offer_lines(offer), offer.order):
        return True
    if reading.wish.spurned and set(offer.remedies) - reading.wish.spurned and len(offer.remedies) > 1:
        # They turn down one remedy, and there are others.
        return False
    stops_our_question = Act.STOP in reading.acts and state.asked in FOR_DETAILS
    return is_no(reading) and state.asked not in _OTHER_YES_OR_NO and not stops_our_question


def _withdraws(reading: Reading, refund: Refund, state: DialogueState) -> bool:
    """Whether the message takes the refund back. With a question of ours open, it must name the item."""
    is_clear = not state.open.topics or bool(reading.lines_fine(refund.order.number))
    is_meant = is_clear and is_about(refund.order, reading, state)
    return is_meant and _takes_back(reading, refund.lines.all(), refund.order)


def _takes_back(reading: Reading, lines: Iterable[RefundLine], order: Order) -> bool:
    """Whether it withdraws all of an offer or a refund. "I found the rice" leaves the naan standing."""
    if Act.WITHDRAW not in reading.acts or any(pick.topic for pick in reading.picks):
        return False
    found = {f"line:{line}" for line in reading.lines_fine(order.number)}
    return not found or all(line.part in found or line.rule in _WHOLE_ORDER for line in lines)


def _was_just_shown(offer: Offer, case: CaseFile) -> bool:
    return any(card.id == offer.pk for card in contents(case.last_turn, OfferCard))
