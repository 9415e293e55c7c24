"""From a complaint to claims. The words give the topic, and the order's state gives the problem."""

from collections import Counter
from collections.abc import Iterable, Sequence

from django.utils import timezone

from refunds.agent.brain.state import Complaint
from refunds.agent.case_file import CaseFile
from refunds.agent.reading.labels import ITEM_TOPICS, Detail, Topic
from refunds.agent.reading.reading import Pick
from refunds.models import Offer, Order, Refund, RefundLine
from refunds.rules.policy import PolicyValues
from refunds.rules.terms import A_PART, Claim, Item, OrderStatus, PaymentStatus, Problem, Rule
from refunds.wording.cards import offer_lines

_ABOUT_DELIVERY = {Topic.DELAY, Topic.NOT_DELIVERED, Topic.CANCEL, Topic.CANCELLED, *ITEM_TOPICS}


def order_problems(complaint: Complaint, order: Order, policy: PolicyValues) -> list[Problem]:
    """The problems to claim on the order as a whole, as opposed to its items."""
    topics, problems = set(complaint.topics), []
    captured = sum(pay.amount for pay in order.payments.all() if pay.status == PaymentStatus.CAPTURED)
    if Topic.CHARGED_TWICE in topics or (Topic.BILLING in topics and captured > order.total):
        problems.append(Problem.CHARGED_TWICE)
    if order.status == OrderStatus.CANCELLED and topics & {Topic.BILLING, *_ABOUT_DELIVERY}:
        return [*problems, Problem.CANCELLED]
    if topics.isdisjoint(_ABOUT_DELIVERY):
        return problems
    if order.status == OrderStatus.DELIVERED:
        return [*problems, *_once_delivered(topics)]
    if order.is_in_transit:
        # Whoever finds fault with a parcel has it, and no record says when it came.
        return [*problems, *_once_delivered(topics)] if topics.isdisjoint(ITEM_TOPICS) else problems
    return [*problems, *_before_delivery(complaint, order, policy)]


def _once_delivered(topics: set[Topic]) -> list[Problem]:
    has_items = not topics.isdisjoint(ITEM_TOPICS)
    # Whoever complains of the goods has had some. With the whole order offered back, a delay adds nothing.
    if Topic.NOT_DELIVERED in topics and not has_items:
        return [Problem.NOT_DELIVERED]
    if Topic.DELAY in topics:
        return [Problem.LATE]
    if has_items:
        return []
    # The policy declines both, and says why.
    return [Problem.CANCEL if Topic.CANCEL in topics else Problem.CANCELLED]


def _before_delivery(complaint: Complaint, order: Order, policy: PolicyValues) -> list[Problem]:
    topics = set(complaint.topics)
    waited = (timezone.now() - order.promised_at).total_seconds() / 60 if order.promised_at else 0
    # Whoever finds fault with the goods has them, whatever the records say. "Missing" may mean all of it.
    has_goods = complaint.fine or topics & {Topic.QUALITY, Topic.WRONG_ITEM, Topic.RETURN}
    if waited >= policy.overdue_minutes and not has_goods:
        return [Problem.LATE, Problem.NOT_DELIVERED]
    if Topic.CANCEL in topics and order.status == OrderStatus.PLACED:
        return [Problem.CANCEL]
    problems = [Problem.CANCEL] if Topic.CANCEL in topics else []
    if Topic.DELAY in topics or Topic.NOT_DELIVERED in topics:
        problems.append(Problem.LATE)
    if not problems and Topic.CANCELLED in topics:
        problems.append(Problem.CANCELLED)
    return problems


def item_claims(picks: Sequence[Pick], order: Order, corrected: Sequence[Pick]) -> list[Claim]:
    """One claim for each problem. Customers count per problem, but a claim counts all affected on its line.

    `picks` restate the units of the `corrected` picks, so those are not counted twice.
    """
    bought = {line.reference: line.quantity for line in order.lines.all()}
    units = refunded_units(order)
    for pick in corrected:
        if pick.lines and pick.topic:
            del units[pick.lines[0], pick.topic]
    claims = []
    for topic in ITEM_TOPICS:
        items = []
        # The policy decides the problems in this order, and whole units before parts.
        for pick in sorted((pick for pick in picks if pick.topic == topic), key=lambda pick: pick.is_part):
            line, quantity = pick.lines[0], pick.quantity or 1
            if not pick.is_part:
                units[line, topic] = quantity
            whole = sum(count for (reference, _), count in units.items() if reference == line)
            total = min(whole + quantity if pick.is_part else whole, bought[line])
            items.append(Item(line=line, quantity=total, part=A_PART if pick.is_part else None))
        if items:
            claims.append(Claim(problem=Problem(topic), items=tuple(items)))
    return claims


def refunded_units(order: Order) -> Counter[tuple[str, str]]:
    """How many whole units are refunded or being refunded, by line and problem."""
    units: Counter[tuple[str, str]] = Counter()
    for refund in order.refunds.all():
        for line in refund.lines.all():
            if line.booking.whole_units and refund.status in Refund.HOLDING:
                units[line.part.removeprefix("line:"), line.problem] += line.units
    return units


def picks_of(lines: Iterable[RefundLine], order: Order) -> list[Pick]:
    """The items on an offer's or a refund's lines."""
    return [
        Pick(
            order=order.number,
            lines=(line.part.removeprefix("line:"),),
            topic=Topic(line.problem),
            quantity=line.units,
            is_part=line.rule == Rule.PART_OF_ITEM,
        )
        for line in lines
        if line.problem in ITEM_TOPICS and line.units
    ]


def offered_picks(offer: Offer, case: CaseFile) -> list[Pick]:
    """The items of an open offer, counted as the customer would: with those refunded for the same problem."""
    # The case file's copy of the order has its refunds prefetched.
    refunded = refunded_units(case.order(offer.order.number) or offer.order)
    picks = []
    for pick in picks_of(offer_lines(offer), offer.order):
        earlier = 0 if pick.is_part else refunded[pick.lines[0], str(pick.topic)]
        picks.append(pick.with_quantity((pick.quantity or 0) + earlier))
    return picks


def resolve_against_order(complaint: Complaint, order: Order, policy: PolicyValues) -> Complaint:
    """The complaint with only this order's picks, and its ambiguous topics settled by the order's state."""
    picks = [pick for pick in complaint.picks if pick.order == order.number]
    complaint = complaint.model_copy(update={"picks": picks})
    if not order.may_have_come:
        return complaint
    if order.status == OrderStatus.DELIVERED:
        complaint = _how_much_came(complaint, order)
    elif Detail.WAITING in complaint.details or Topic.NOT_DELIVERED in complaint.topics:
        # What is "missing" from a parcel that they still wait for has only not come yet.
        complaint = complaint.replace_topic(Topic.MISSING_ITEM, Topic.DELAY)
    # A delivered order was not cancelled, so an item of it was.
    if any(line.missing for line in order.lines.all()):
        complaint = complaint.replace_topic(Topic.CANCELLED, Topic.MISSING_ITEM)
    # A wrong size is a return unless they say that the shop sent another. A pizza is not sent back.
    if Detail.SIZE in complaint.details and Problem.RETURN not in policy.problems:
        complaint = complaint.replace_topic(Topic.RETURN, Topic.WRONG_ITEM)
    elif Detail.SIZE in complaint.details and Topic.RETURN in complaint.topics:
        complaint = complaint.replace_topic(Topic.WRONG_ITEM, Topic.RETURN)
    # "It came broken, and I want to return it" is one problem.
    faults = [topic for topic in complaint.topics if topic in (Topic.WRONG_ITEM, Topic.QUALITY)]
    if faults and not any(pick.topic == Topic.RETURN for pick in complaint.picks):
        complaint = complaint.replace_topic(Topic.RETURN, faults[0])
    return complaint


def _how_much_came(complaint: Complaint, order: Order) -> Complaint:
    """Settle whether a delivered order came late, came in part, or did not come at all."""
    lines = list(order.lines.all())
    is_waiting = Detail.WAITING in complaint.details
    if is_waiting and set(complaint.topics).isdisjoint(ITEM_TOPICS):
        complaint = complaint.replace_topic(Topic.DELAY, Topic.NOT_DELIVERED)
    if Topic.NOT_DELIVERED not in complaint.topics:
        return complaint
    named = {line for pick in complaint.picks for line in pick.lines}
    names_some = 0 < len(named) < len(lines) and (is_waiting or Topic.MISSING_ITEM in complaint.topics)
    if names_some or all(line.missing >= line.quantity for line in lines):
        return complaint.replace_topic(Topic.NOT_DELIVERED, Topic.MISSING_ITEM)
    # These rule each other out, and the topics come likeliest first.
    rivals = (Topic.NOT_DELIVERED, Topic.MISSING_ITEM, Topic.DELAY)
    likeliest = next(topic for topic in complaint.topics if topic in rivals)
    if likeliest == Topic.NOT_DELIVERED:
        return complaint.replace_topic(Topic.MISSING_ITEM, Topic.NOT_DELIVERED)
    return complaint.replace_topic(Topic.NOT_DELIVERED, likeliest)
