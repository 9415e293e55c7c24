"""Settling a complaint: find its order, claim what is clear, and ask about the rest."""

from refunds.agent.brain import asking, orders
from refunds.agent.brain.claims import item_claims, offered_picks, order_problems, resolve_against_order
from refunds.agent.brain.decisions import is_yes
from refunds.agent.brain.exchange import Exchange
from refunds.agent.brain.items import is_clear, item_picks, merge_with_offer
from refunds.agent.brain.state import Complaint
from refunds.agent.reading.labels import ITEM_TOPICS, Act, Detail, Topic
from refunds.agent.reading.reading import Pick
from refunds.models import Order, Refund
from refunds.rules.policy import PolicyValues
from refunds.rules.terms import Claim, Item, OrderStatus, Problem, Remedy
from refunds.wording import say
from refunds.wording.status import order_status, payment_facts, refund_status

_ABOUT_THE_GOODS = {Topic.DELAY, Topic.NOT_DELIVERED, Topic.CANCELLED, *ITEM_TOPICS}


def settle(exchange: Exchange, complaint: Complaint) -> None:
    order = _find_order(exchange, complaint)
    if order is None:
        return
    moves_order = Detail.OTHER_ORDER in exchange.reading.details and not exchange.does(Act.ADD)
    if exchange.does(Act.CORRECT) or moves_order:
        # Whatever of them still stands is claimed again below.
        exchange.plan.dropped_offers += [one for one in exchange.case.offers if one.order == exchange.order]
    elif others := _orders_left_for_later(exchange, order):
        exchange.tell(say("chat.one_order_first", order=order, others=others))
    exchange.state.order = order.number
    elsewhere = [pick for pick in complaint.picks if pick.order != order.number and pick.lines]
    complaint = _without_other_orders_items(exchange, complaint, order)
    complaint = resolve_against_order(complaint, order, exchange.case.policies[order.number])
    if _asks_for_the_rest(complaint, order):
        exchange.tell(order_status(order))
        exchange.state.offer_person()
        return
    is_about_goods = not _ABOUT_THE_GOODS.isdisjoint(complaint.topics)
    if exchange.state.wants_goods and is_about_goods and not _may_be_replaced(exchange, complaint, order):
        exchange.state.last = complaint
        _explain_goods(exchange, complaint, order)
        return
    picks = _claim(exchange, complaint, order)
    # The picks on other orders are kept in case this turns out to be the wrong one.
    topics = list(dict.fromkeys([*(pick.topic for pick in picks if pick.topic), *complaint.topics]))
    newest_last = sorted(topics, key=lambda topic: topic in complaint.topics)
    exchange.state.last = Complaint(topics=newest_last, picks=[*picks, *elsewhere], details=complaint.details)
    if exchange.state.open.topics:
        exchange.state.open.picks += [pick for pick in elsewhere if pick.topic in exchange.state.open.topics]


def _asks_for_the_rest(complaint: Complaint, order: Order) -> bool:
    """While some of an order is unsent, "where is it?" and "it hasn't come" are about that."""
    is_waiting = Topic.NOT_DELIVERED in complaint.topics or Detail.WAITING in complaint.details
    is_all = set(complaint.topics) <= {Topic.DELAY, Topic.NOT_DELIVERED}
    return order.status == OrderStatus.DELIVERED and bool(order.unsent_lines) and is_waiting and is_all


def _may_be_replaced(exchange: Exchange, complaint: Complaint, order: Order) -> bool:
    if not exchange.case.policies[order.number].offers_replacement or not order.may_have_come:
        return False
    refund = _refund_for_the_goods(exchange, complaint, order)
    is_claim = not {Topic.NOT_DELIVERED, *ITEM_TOPICS}.isdisjoint(complaint.topics)
    return is_claim and (refund is None or refund.remedy == Remedy.REPLACEMENT)


def _orders_left_for_later(exchange: Exchange, order: Order) -> list[str]:
    """The other orders that the message names, and the one whose complaint still waits for an answer."""
    reading, before = exchange.reading, exchange.before
    others = set(reading.named_orders) if reading.is_named_by_number else set()
    if reading.problems and before.asked in ("items", "quantity"):
        others.add(before.order)
    return sorted(others - {order.number})


def _without_other_orders_items(exchange: Exchange, complaint: Complaint, order: Order) -> Complaint:
    """Leave another order's items for later, and say so. One message may tell of two orders."""
    here = {pick.mention: pick.fit for pick in exchange.reading.picks if pick.order == order.number}
    elsewhere = {
        pick.mention: pick.order
        for pick in exchange.reading.picks
        if pick.topic and pick.lines and pick.fit > here.get(pick.mention, 0) + orders.CLEARLY_BETTER
    }
    if not elsewhere or elsewhere.keys() >= here.keys():
        return complaint
    exchange.tell(say("chat.one_order_first", order=order, others=sorted(set(elsewhere.values()))))
    left = [pick for pick in exchange.reading.picks if pick.mention in elsewhere]
    picks = [pick for pick in complaint.picks if pick not in left]
    gone = {pick.topic for pick in left if pick.topic} - {pick.topic for pick in picks}
    return complaint.without_topics(gone).model_copy(update={"picks": picks})


def _find_order(exchange: Exchange, complaint: Complaint) -> Order | None:
    """The complaint's order. If that is unclear, asks the customer and returns None."""
    reading, case = exchange.reading, exchange.case
    not_found = say("order.not_found", order=reading.unknown_order) if reading.unknown_order else ""
    if not case.orders:
        asking.offer_person(exchange, not_found or say("chat.no_orders"))
        return None
    suggested = [case.order(button.order) for button in exchange.before.buttons.values() if button.order]
    if len(suggested) == 1 and is_yes(reading) and not reading.named_orders:
        return suggested[0]
    current = None if exchange.before.asked == "order" else exchange.order
    found = orders.candidates(complaint, reading, case, current)
    if len(found) == 1 and not not_found:
        return found[0]
    exchange.tell(not_found)
    picks = [pick for pick in complaint.picks if pick.lines or pick.is_part]
    exchange.state.open = complaint.model_copy(update={"picks": picks})
    asking.ask_order(exchange, case.orders if not_found else found)
    return None


def _claim(exchange: Exchange, complaint: Complaint, order: Order) -> list[Pick]:
    """Plan the claims, and a question about the first item that is unclear. Returns the picks."""
    plan, policy = exchange.plan, exchange.case.policies[order.number]
    problems = order_problems(complaint, order, policy)
    plan.claims = [Claim(problem=problem) for problem in problems]
    if Problem.CANCEL in problems and _names_only_some(exchange, order):
        exchange.tell(say("chat.whole_order_only"))
    asks_about_a_charge = Topic.BILLING in complaint.topics and Problem.CHARGED_TWICE not in problems
    if asks_about_a_charge:
        exchange.tell(payment_facts(order))
    if order.status == OrderStatus.CANCELLED or Problem.NOT_DELIVERED in problems:
        return []

    # The answer to these is no whichever items are meant, so the customer is not asked first.
    covered = policy.problems if order.may_have_come else ()
    refused = [topic for topic in complaint.topics if topic in ITEM_TOPICS and Problem(topic) not in covered]
    plan.claims += [_claim_to_be_refused(topic, complaint, order, policy) for topic in refused]
    complaint = complaint.without_topics(refused)

    offers = [offer for offer in exchange.case.offers if offer.order == order]
    offered = [pick for offer in offers for pick in offered_picks(offer, exchange.case)]
    picks = merge_with_offer(item_picks(complaint, exchange, order, offered), offered, exchange, order)
    clear = [pick for pick in picks if is_clear(pick, order)]
    corrected = exchange.before.last.picks if exchange.does(Act.CORRECT) and not offers else []
    plan.claims += item_claims(clear, order, [pick for pick in corrected if pick.order == order.number])
    # An offer that loses an item must not stay open beside the new one.
    if not {pick.lines for pick in offered} <= {pick.lines for pick in clear}:
        plan.dropped_offers += [offer for offer in offers if offer not in plan.dropped_offers]

    if unclear := [pick for pick in picks if pick not in clear]:
        exchange.state.open = Complaint.about(unclear)
        asking.ask_about(exchange, unclear[0], order)
    elif asks_about_a_charge:
        _follow_up_on_charge(exchange)
    elif not plan.claims:
        exchange.tell(say("chat.all_right"))
    elif Detail.SIZE in complaint.details and Topic.RETURN in complaint.topics:
        exchange.tell(say("chat.size_is_a_return"))
    elif not picks and not set(ITEM_TOPICS).isdisjoint(exchange.reading.guesses):
        plan.closing = say("chat.anything_to_add")
    return picks


def _claim_to_be_refused(topic: Topic, complaint: Complaint, order: Order, policy: PolicyValues) -> Claim:
    """It names just the items that the customer did, since a back-test may find it covered."""
    bought = {line.reference: line.quantity for line in order.lines.all()}
    picks = [pick for pick in complaint.picks if pick.topic in (topic, None) and len(pick.lines) == 1]
    units = {
        pick.lines[0]: min(pick.quantity or 1, bought[pick.lines[0]])
        for pick in picks
        if pick.lines[0] in bought
    }
    # A claim that comes too early must name some item, and is refused whatever the policy.
    if Detail.EVERYTHING in complaint.details or (not units and Problem(topic) in policy.problems):
        units = bought
    return Claim(
        problem=Problem(topic), items=tuple(Item(line=line, quantity=count) for line, count in units.items())
    )


def _follow_up_on_charge(exchange: Exchange) -> None:
    if exchange.plan.claims:
        exchange.state.offer_person()
        return
    if article := exchange.find_help().article:
        exchange.tell(say("chat.article", text=article.text, title=article.article))
    asking.ask_if_settled(exchange)


def _explain_goods(exchange: Exchange, complaint: Complaint, order: Order) -> None:
    """Answer someone who wants the goods, not money. Nothing is claimed for the goods unless they ask."""
    if Topic.CHARGED_TWICE in complaint.topics:
        exchange.plan.claims = [Claim(problem=Problem.CHARGED_TWICE)]
    if orders.is_to_come(order):
        exchange.tell(order_status(order))
        exchange.state.offer_person()
        return
    offers = [offer for offer in exchange.case.offers if offer.order == order]
    exchange.plan.dropped_offers += [offer for offer in offers if offer not in exchange.plan.dropped_offers]
    refund = _refund_for_the_goods(exchange, complaint, order)
    if refund is None:
        exchange.state.open = complaint.without_topics([Topic.CHARGED_TWICE])
        asking.ask_remedy(exchange)
    elif refund.status in Refund.WAITING:
        exchange.tell(say("chat.goods_or_refund"))
        asking.ask_withdraw(exchange, refund)
        exchange.state.offer_person()
    else:
        exchange.tell(refund_status([refund]))
        asking.offer_person(exchange, say("ask.person_for_goods"))


def _refund_for_the_goods(exchange: Exchange, complaint: Complaint, order: Order) -> Refund | None:
    """The refund that this chat has already granted for these goods, if any."""
    parts = {f"line:{line}" for pick in complaint.picks for line in pick.lines}
    for refund in reversed(exchange.case.own_refunds):
        lines = refund.lines.all()
        is_for_them = any(line.part in parts or line.problem == Problem.NOT_DELIVERED for line in lines)
        if is_for_them and refund.order == order and refund.status in Refund.HOLDING:
            return refund
    return None


def _names_only_some(exchange: Exchange, order: Order) -> bool:
    """Whether the message singles out some items of an order that can still be cancelled."""
    reading = exchange.reading
    is_some = 0 < len(reading.lines_named(order.number)) < len(order.lines.all())
    has_unsent = order.status == OrderStatus.PLACED or bool(order.unsent_lines)
    return has_unsent and (is_some or bool(reading.lines_fine(order.number)))
