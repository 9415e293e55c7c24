"""Questions about what is under way: a parcel, a return, store credit or a replacement.

The classifier hears a new complaint in many of them. What they name, and what the records hold, says more.
"""

from urllib.parse import urlencode

from django.conf import settings

from refunds.agent.brain import asking, orders
from refunds.agent.brain.decisions import is_about
from refunds.agent.brain.exchange import Exchange
from refunds.agent.brain.state import Complaint
from refunds.agent.reading.labels import Act, Detail, Topic
from refunds.agent.reading.wishes import Subject
from refunds.models import Refund
from refunds.rules.terms import DELIVERY_FEE, Days, Remedy
from refunds.wording import say
from refunds.wording.status import how_to_return, order_status, refund_status

# A message with one of these is a complaint, whatever else it asks.
_FAULTS = {Topic.QUALITY, Topic.WRONG_ITEM, Topic.CHARGED_TWICE, Topic.CANCEL}


def follow_up(exchange: Exchange) -> bool:
    """Answer the message if it only follows up on something. Returns whether it did."""
    reading = exchange.reading
    if Subject.WITHDRAWAL in reading.wish.subjects:
        _on_withdrawal(exchange)
        return True
    if reading.asks_for_a_person or reading.unknown_order or exchange.does(Act.APPEAL, Act.WITHDRAW):
        return False
    if not _FAULTS.isdisjoint(reading.topics):
        return False
    refunds = [one for one in exchange.case.refunds if one.status in Refund.HOLDING]
    refunds = sorted(
        (one for one in refunds if is_about(one.order, reading, exchange.before)), key=lambda one: one.pk
    )
    return (
        _on_a_return(exchange, refunds)
        or _on_a_remedy(exchange, refunds)
        or _on_what_is_owed(exchange, refunds)
        or _on_a_parcel(exchange)
    )


def _on_withdrawal(exchange: Exchange) -> None:
    """Point to the page. A notice counts in any form, so one that is declared here goes to staff too."""
    policies = exchange.case.policies
    meant = exchange.named_orders or [exchange.order or exchange.case.orders[0]]
    policy = next(
        one for one in (policies[meant[0].number], *policies.values()) if one.has_right_of_withdrawal
    )
    query = urlencode({"order": meant[0].number}) if exchange.named_orders else ""
    url = f"{settings.ADDRESS}/withdraw?{query}".rstrip("?")
    exchange.tell(say("policy.withdrawal", window=Days(policy.return_days), url=url))
    if not exchange.reading.wish.is_question:
        exchange.plan.hand_off = "other"


def _on_a_return(exchange: Exchange, refunds: list[Refund]) -> bool:
    subjects = exchange.reading.wish.subjects
    awaited = [refund for refund in refunds if how_to_return(refund)]
    if not awaited or exchange.offer or _names_other_items(exchange, awaited):
        return False
    latest = awaited[-1]
    if Subject.DELIVERY_FEE in subjects:
        has_fee = any(line.part == DELIVERY_FEE and line.amount for line in latest.lines.all())
        exchange.tell(say("return.with_fee" if has_fee else "return.without_fee", amount=latest.money))
    elif Subject.SENDING_BACK in subjects:
        exchange.tell("\n\n".join(how_to_return(latest)))
        exchange.state.offer_person()
    return bool(exchange.plan.statements)


def _on_a_remedy(exchange: Exchange, refunds: list[Refund]) -> bool:
    reading, wish = exchange.reading, exchange.reading.wish
    taken = [refund for refund in refunds if not refund.is_money]
    if not taken or exchange.offer or _names_other_items(exchange, taken):
        return False
    named = [refund for refund in taken if refund.remedy == wish.remedy or refund.remedy in wish.spurned]
    latest = (named or taken)[-1]
    is_in_hand = latest == refunds[-1] and latest in exchange.case.own_refunds
    wants_another = wish.remedy not in (None, latest.remedy) and Topic.REFUND_STATUS not in reading.topics
    if wants_another and (is_in_hand or latest.remedy in wish.spurned):
        # The shop may be packing it already, so only staff can change it.
        exchange.tell(refund_status([latest]))
        asking.offer_person(exchange, say("ask.person_to_change"))
        return True
    asks_after_it = Subject.TRACKING in wish.subjects or not {Topic.DELAY, Topic.NOT_DELIVERED}.isdisjoint(
        reading.topics
    )
    is_replacement = latest.remedy == Remedy.REPLACEMENT
    if latest.remedy == wish.remedy or (is_in_hand and is_replacement and asks_after_it):
        exchange.tell(refund_status([latest]))
        if latest.status == Refund.Status.PAID:
            exchange.tell(say("decline.offer_person"))
        exchange.state.offer_person()
    return bool(exchange.plan.statements)


def _on_what_is_owed(exchange: Exchange, refunds: list[Refund]) -> bool:
    owing = [refund for refund in refunds if refund.owed.minor]
    if (
        owing
        and Subject.THE_REST in exchange.reading.wish.subjects
        and not _names_other_items(exchange, owing)
    ):
        exchange.tell(*(say("refund.owed", amount=refund.owed) for refund in owing))
    return bool(exchange.plan.statements)


def _on_a_parcel(exchange: Exchange) -> bool:
    reading, case = exchange.reading, exchange.case
    is_only_a_question = set(reading.topics) <= {Topic.DELAY, Topic.NOT_DELIVERED} and not exchange.does(
        Act.WANT_MONEY
    )
    if Subject.TRACKING not in reading.wish.subjects or not is_only_a_question or not case.orders:
        return False
    waiting = Complaint.of(reading).model_copy(update={"details": {Detail.WAITING}})
    found = orders.candidates(waiting, reading, case, exchange.order)
    # A meal that is late has a claim to make. And "tracking says delivered, but it isn't here" is one.
    is_denial = Topic.NOT_DELIVERED in reading.topics and not reading.wish.is_question
    if is_denial or (
        reading.topics and not all(order.is_parcel or not orders.is_to_come(order) for order in found)
    ):
        return False
    exchange.tell(*map(order_status, found[:3]))
    if len(found) == 1:
        exchange.state.order = found[0].number
        if found[0].may_have_come:
            exchange.state.buttons |= asking.topic_buttons([Topic.NOT_DELIVERED])
    exchange.state.offer_person()
    return True


def _names_other_items(exchange: Exchange, refunds: list[Refund]) -> bool:
    covered = {(one.order.number, line.part) for one in refunds for line in one.lines.all()}
    picks = [pick for pick in exchange.reading.picks if pick.lines]
    known = {pick.mention for pick in picks if (pick.order, f"line:{pick.lines[0]}") in covered}
    return any(pick.mention not in known for pick in picks)
