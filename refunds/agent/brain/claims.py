"""Turning a complaint about one order into claims, asking for what it leaves open."""

from django.utils import timezone

from refunds.agent.brain import questions
from refunds.agent.brain.cues import after_cue, has_cue
from refunds.agent.brain.items import Mention, mentions, mentions_by_topic, number_in
from refunds.agent.brain.memo import Complaint, Pick
from refunds.agent.brain.plan import Plan
from refunds.agent.brain.text import sentences
from refunds.agent.brain.topics import ITEM_TOPICS, Topic, phrased
from refunds.agent.brain.totals import as_totals, refunded_units
from refunds.models import Order, OrderLine
from refunds.rules.policy import PolicyValues
from refunds.rules.terms import Claim, Item, OrderStatus, PaymentStatus, Problem
from refunds.wording import say
from refunds.wording.status import payment_facts

_ABSENCES = (Topic.NOT_DELIVERED, Topic.MISSING_ITEM)
_ABOUT_DELIVERY = {Topic.DELAY, Topic.NOT_DELIVERED, Topic.CANCEL, Topic.CANCELLED, *ITEM_TOPICS}


def plan_claims(plan: Plan, order: Order, policy: PolicyValues) -> None:
    """Claim what is clear, and keep the rest open with a question about it."""
    complaint = plan.memo.open
    if _only_some_items_never_came(complaint, order):
        others = [topic for topic in complaint.topics if topic not in _ABSENCES and len(complaint.topics) > 1]
        complaint.topics = [*others, Topic.MISSING_ITEM]
    problems = _order_problems(complaint, order, policy)
    item_topics = [topic for topic in complaint.topics if topic in ITEM_TOPICS]
    if order.status == OrderStatus.CANCELLED or Problem.NOT_DELIVERED in problems:
        item_topics = []
    if complaint.picks is None:
        unsaid = [topic for topic in item_topics if all(one.topic != topic for one in complaint.kept)]
        complaint.picks = [*complaint.kept, *_find_picks(complaint.text, unsaid, order)]
    claims = [Claim(problem=problem) for problem in problems]
    waiting = []
    for topic in item_topics:
        items = _items(plan, topic, order, policy)
        if items is None:
            waiting.append(topic)
        else:
            claims.append(Claim(problem=Problem(topic), items=items))
    claims = as_totals(claims, order, are_further=has_cue("one_more", complaint.text))
    if (
        Problem.CANCEL in problems
        and order.status == OrderStatus.PLACED
        and _names_only_some(complaint, order)
    ):
        plan.statements.append(say("chat.whole_order_only"))

    if claims:
        arguments = [claim.model_dump(mode="json", exclude_defaults=True) for claim in claims]
        plan.calls.append(("issue_refund", {"order": order.number, "claims": arguments}))
    elif Topic.BILLING in complaint.topics and not waiting:
        plan.statements.append(payment_facts(order))
        questions.ask_if_settled(plan)
    plan.memo.last = complaint
    plan.memo.open = (
        Complaint(text=complaint.text, topics=waiting, picks=complaint.picks) if waiting else Complaint()
    )


def pick(topic: Topic, mention: Mention) -> Pick:
    return Pick(topic=topic, lines=[line.reference for line in mention.lines], quantity=mention.quantity)


def _only_some_items_never_came(complaint: Complaint, order: Order) -> bool:
    """ "The latte never arrived" is about a missing item, though it reads like a missing order."""
    lines = list(order.lines.all())
    is_absence = Topic.NOT_DELIVERED in complaint.topics or complaint.topics == [Topic.DELAY]
    if not is_absence or order.status != OrderStatus.DELIVERED or has_cue("has_arrived", complaint.text):
        return False
    absences = [part for part in sentences(complaint.text) if Topic.NOT_DELIVERED in phrased(part, "hints")]
    named = mentions(". ".join(absences), lines)
    return 0 < len(named) < len(lines) and not any(has_cue("names_the_order", part) for part in absences)


def _names_only_some(complaint: Complaint, order: Order) -> bool:
    lines = list(order.lines.all())
    return (
        len(lines) > 1
        and bool(mentions(complaint.text, lines))
        and not has_cue("names_the_order", complaint.text)
    )


def _order_problems(complaint: Complaint, order: Order, policy: PolicyValues) -> list[Problem]:
    """The customer's words give the topic. The order's state gives the problem."""
    topics, problems = set(complaint.topics), []
    captured = sum(pay.amount for pay in order.payments.all() if pay.status == PaymentStatus.CAPTURED)
    if Topic.CHARGED_TWICE in topics or (Topic.BILLING in topics and captured > order.total):
        problems.append(Problem.CHARGED_TWICE)
    if order.status == OrderStatus.CANCELLED:
        return [*problems, Problem.CANCELLED] if topics & _ABOUT_DELIVERY else problems

    delivered = order.status == OrderStatus.DELIVERED
    still_waits = has_cue("not_here", complaint.text) and not has_cue("has_arrived", complaint.text)
    if delivered and topics == {Topic.DELAY} and still_waits:
        return [Problem.NOT_DELIVERED]
    waited = (timezone.now() - order.promised_at).total_seconds() / 60 if order.promised_at else 0
    if not delivered and waited >= policy.overdue_minutes and topics & _ABOUT_DELIVERY:
        problems += [Problem.LATE, Problem.NOT_DELIVERED]
    elif Topic.CANCEL in topics and not (delivered and topics & {Topic.DELAY, *ITEM_TOPICS}):
        problems.append(Problem.CANCEL)
    elif Topic.NOT_DELIVERED in topics and not (delivered and topics & set(ITEM_TOPICS)):
        problems.append(Problem.NOT_DELIVERED if delivered else Problem.LATE)
    elif Topic.CANCELLED in topics and not topics & set(ITEM_TOPICS):
        problems.append(Problem.CANCELLED)
    # Where the whole order is about to be offered back, the delay would only split the refund.
    whole = (
        Problem.NOT_DELIVERED if delivered else Problem.CANCEL if order.status == OrderStatus.PLACED else None
    )
    if Topic.DELAY in topics and whole not in problems:
        problems.append(Problem.LATE)
    return list(dict.fromkeys(problems))


def _find_picks(text: str, topics: list[Topic], order: Order) -> list[Pick]:
    lines = list(order.lines.all())
    if topics and (spared := mentions(next(iter(sentences(after_cue("all_but", text))), ""), lines)):
        # "Everything except the biryani". Anything less plain than that becomes a question.
        is_plain = len(topics) == 1 and all(
            len(mention.lines) == 1 and mention.quantity in (None, mention.lines[0].quantity)
            for mention in spared
        )
        rest = [line for line in lines if all(line not in mention.lines for mention in spared)]
        if is_plain and rest:
            return [Pick(topic=topics[0], lines=[line.reference], quantity=line.quantity) for line in rest]
        if len(lines) > 1:
            return [Pick(topic=topic, lines=[line.reference for line in lines]) for topic in topics]
    found = mentions_by_topic(text, topics, lines)
    picks = [pick(topic, mention) for topic, named in found.items() for mention in named]
    # "I ordered 3 naans but only got 2."
    if len(picks) == 1 and picks[0].topic == Topic.MISSING_ITEM and not picks[0].quantity:
        came = number_in(" ".join(after_cue("how_many_came", text).split()[:1]))
        bought = next(line.quantity for line in lines if line.reference == picks[0].lines[0])
        picks[0].quantity = bought - came if came and came < bought else None
    return picks


def _items(plan: Plan, topic: Topic, order: Order, policy: PolicyValues) -> tuple[Item, ...] | None:
    """The items for a topic, or None while the customer has yet to say which or how many."""
    lines = {line.reference: line for line in order.lines.all()}
    complaint = plan.memo.open
    assert complaint.picks is not None
    picks = [one for one in complaint.picks if one.topic == topic and set(one.lines) <= lines.keys()]
    if order.status != OrderStatus.DELIVERED or Problem(topic) not in policy.problems:
        # The answer is no whichever items are meant, so the customer is not asked first.
        return tuple(Item(line=line.reference, quantity=line.quantity) for line in lines.values())
    if not picks:
        picks = _assume(plan, topic, order)
        complaint.picks += picks

    items = []
    for one in picks or [Pick(topic=topic, lines=[])]:
        if len(one.lines) != 1:
            if not plan.question:
                among = [lines[reference] for reference in one.lines]
                questions.ask_items(plan, topic, order, among or list(lines.values()), among=bool(among))
            return None
        line = lines[one.lines[0]]
        one.quantity = one.quantity or _only_quantity(topic, line)
        if one.quantity is None or one.quantity > line.quantity:
            one.quantity = None
            if not plan.question:
                questions.ask_quantity(plan, line)
            return None
        items.append(Item(line=line.reference, quantity=one.quantity))
    return tuple(items)


def _assume(plan: Plan, topic: Topic, order: Order) -> list[Pick]:
    """The items meant by a complaint that names none, where that is beyond doubt."""
    lines = list(order.lines.all())
    if has_cue("whole_order", plan.memo.open.text):
        return [Pick(topic=topic, lines=[line.reference], quantity=line.quantity) for line in lines]
    if len(lines) == 1:
        return [Pick(topic=topic, lines=[lines[0].reference])]
    refunded = {line for line, _ in refunded_units(order)}
    marked = [line for line in lines if line.missing and line.reference not in refunded]
    if topic == Topic.MISSING_ITEM and marked:
        plan.afterword = say("chat.anything_else_missing")
        return [Pick(topic=topic, lines=[line.reference], quantity=line.missing) for line in marked]
    return []


def _only_quantity(topic: Topic, line: OrderLine) -> int | None:
    if line.quantity == 1:
        return 1
    return line.missing if topic == Topic.MISSING_ITEM and line.missing else None
