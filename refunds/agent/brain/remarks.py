"""What the built-in brain does with a message that has no complaint and no question in it."""

from refunds.agent.brain import asking, orders
from refunds.agent.brain.answers import answer_from_help
from refunds.agent.brain.decisions import is_no, is_yes, waiting_refunds
from refunds.agent.brain.exchange import Exchange
from refunds.agent.brain.state import FOR_DETAILS, Complaint
from refunds.agent.reading.labels import ITEM_TOPICS, Act, Topic
from refunds.wording import say
from refunds.wording.status import order_status, refund_status

_MISSES_BEFORE_A_PERSON = 2


def answer_remark(exchange: Exchange) -> None:
    reading = exchange.reading
    if exchange.does(Act.WITHDRAW) or is_no(reading):
        _step_back(exchange)
    elif is_yes(reading) and not reading.picks:
        _agree(exchange)
    elif exchange.does(Act.APPEAL) or Topic.HUMAN in reading.topics:
        _suggest_a_person(exchange)
    elif exchange.does(Act.THANKS) and not exchange.does(Act.COMPLAINT):
        # Thanks after a refund end the matter, even if we had one more question.
        exchange.drops_question = bool(exchange.case.own_refunds)
        if not exchange.offer:
            exchange.tell(say("chat.welcome"))
    elif exchange.before.asked in FOR_DETAILS or (exchange.offer and reading.language == "en"):
        _hear_remark(exchange)
    elif not answer_from_help(exchange):
        _ask_what_is_wrong(exchange)


def _step_back(exchange: Exchange) -> None:
    """Answer a no, a stop or a retraction that decided no offer or refund."""
    asked, reading = exchange.before.asked, exchange.reading
    waiting = waiting_refunds(reading, exchange.case, exchange.before)
    # A bare "stop" is about our question or our offer, if there is one.
    may_withdraw = exchange.does(Act.WITHDRAW) or (exchange.does(Act.STOP) and not (asked or exchange.offer))
    exchange.drops_question = True
    if exchange.does(Act.NO) and asked == "billing":
        exchange.plan.hand_off = "billing"
    elif exchange.does(Act.NO) and asked == "guess":
        asking.ask_problem(exchange, say("chat.what_went_wrong"))
    elif exchange.does(Act.NO) and asked == "order":
        exchange.state.open = exchange.before.open
        asking.offer_person(exchange, say("chat.no_other_order"))
    elif waiting and may_withdraw and asked != "withdraw":
        asking.ask_withdraw(exchange, waiting[-1])
    elif exchange.does(Act.WITHDRAW) and exchange.case.own_refunds and asked == "" and not exchange.offer:
        exchange.tell(say("news.cannot_withdraw", refunds=refund_status(exchange.case.own_refunds[-1:])))
        exchange.state.offer_person()
    elif asked == "withdraw":
        exchange.tell(refund_status(waiting[-1:]), say("chat.anything_to_add"))
    elif exchange.does(Act.COMPLAINT) and not exchange.offer:
        asking.offer_person(exchange, say("chat.for_a_person"))
    elif asked == "appeal" and not exchange.does(Act.THANKS, Act.STOP, Act.WITHDRAW):
        # A no to our no may turn down the appeal, or contest the answer. This reply serves for both.
        exchange.tell(say("chat.appeal_stays_open"))
        exchange.state.offer_appeal()
    elif not exchange.offer:
        exchange.tell(say("chat.all_right"))
    elif not asked and len(exchange.case.offers) > 1:
        asking.ask_offer_again(exchange, exchange.offer)


def _agree(exchange: Exchange) -> None:
    """Answer a yes that accepted no offer."""
    asked = exchange.before.asked
    is_only_thanks = exchange.does(Act.THANKS) and not exchange.does(Act.YES)
    # After a decline, a bare "ok" accepts the decline. It takes a yes to appeal.
    if (asked == "person" and not is_only_thanks) or (asked == "appeal" and exchange.does(Act.YES)):
        exchange.plan.hand_off = "appeal" if asked == "appeal" else "customer_asked"
    elif asked in FOR_DETAILS:
        return
    elif asked == "problem" and not (is_only_thanks or exchange.offer):
        asking.ask_problem(exchange, say("chat.what_went_wrong"))
    elif exchange.offer:
        if not is_only_thanks:
            asking.ask_offer_again(exchange, exchange.offer)
    elif exchange.case.ticket and not exchange.does(Act.THANKS):
        exchange.tell_of_waiting(exchange.case.ticket)
    else:
        exchange.tell(say("chat.welcome" if exchange.does(Act.THANKS) else "chat.all_right"))


def _suggest_a_person(exchange: Exchange) -> None:
    """Answer someone who contests a decision, or who could reach nobody."""
    if exchange.does(Act.APPEAL) and exchange.before.asked in ("appeal", "billing"):
        exchange.plan.hand_off = exchange.before.asked
    elif exchange.offer or exchange.before.open.topics:
        exchange.tell(say("decline.offer_person"))
        exchange.state.offer_person()
    elif exchange.does(Act.APPEAL):
        exchange.ask("appeal", say("chat.appeal"), {})
        exchange.state.offer_appeal()
    else:
        asking.offer_person(exchange, say("chat.reach_a_person"))


def _hear_remark(exchange: Exchange) -> None:
    """Acknowledge a remark made while our offer or question waits. That is then put again."""
    if exchange.does(Act.COMPLAINT):
        exchange.tell(say("outcome.sorry"))
    elif exchange.reading.guesses and exchange.offer:
        exchange.tell(say("chat.anything_to_add"))
    elif not exchange.offer and not exchange.does(Act.GREET, Act.WANT_MONEY):
        exchange.state.misses = exchange.before.misses + 1
        if exchange.state.misses < _MISSES_BEFORE_A_PERSON:
            exchange.tell(say("chat.missed_answer"))
        else:
            exchange.drops_question = True
            asking.offer_person(exchange, say("chat.still_lost"))


def _ask_what_is_wrong(exchange: Exchange) -> None:
    """Say what was understood. The bare menu is for a message with nothing in it."""
    reading, before, case = exchange.reading, exchange.before, exchange.case
    picked = Complaint(picks=[pick for pick in reading.picks if pick.lines])
    if reading.unknown_order:
        exchange.tell(say("order.not_found", order=reading.unknown_order))
    if reading.named_orders or picked.picks:
        found = orders.candidates(picked, reading, case, exchange.order)
        exchange.state.order = found[0].number if len(found) == 1 else ""
    order = exchange.order
    items = [pick.lines[0] for pick in picked.picks if order and pick.order == order.number]

    if reading.language != "en":
        _lead_by_buttons(exchange, picked)
    elif case.ticket and not reading.named_orders:
        if exchange.does(Act.GREET):
            exchange.tell_of_waiting(case.ticket)
        else:
            exchange.plan.hand_off = "other"
    elif before.asked == "appeal" and not reading.named_orders:
        exchange.ask("appeal", say("chat.appeal"), {})
        exchange.state.offer_appeal()
    elif reading.guesses and case.orders and before.asked != "guess":
        asking.ask_guess(exchange)
    elif order and items:
        exchange.state.open = picked
        names = [line.name for line in order.lines.all() if line.reference in items]
        asking.ask_problem(exchange, say("ask.what_about", items=names[:3], order=order), ITEM_TOPICS)
    elif order and reading.named_orders:
        if exchange.does(Act.COMPLAINT):
            asking.ask_problem(exchange, say("chat.upset_about_it", order=order))
        else:
            exchange.tell(order_status(order))
            asking.ask_problem(exchange, say("chat.what_about_it", order=order))
    else:
        _show_menu(exchange)


def _show_menu(exchange: Exchange) -> None:
    reading, case = exchange.reading, exchange.case
    if exchange.does(Act.GREET) or reading.unknown_order:
        asking.ask_problem(exchange, say("chat.what_went_wrong" if reading.unknown_order else "chat.hello"))
    elif exchange.does(Act.WANT_MONEY) and case.own_refunds:
        exchange.tell(refund_status(case.own_refunds[-1:]))
        asking.ask_problem(exchange, say("chat.anything_else_wrong"))
    elif exchange.does(Act.WANT_MONEY, Act.WANT_GOODS) and exchange.before.asked != "problem":
        phrase = "chat.wants_money" if exchange.does(Act.WANT_MONEY) else "chat.wants_goods"
        asking.ask_problem(exchange, say(phrase))
    else:
        _admit_miss(exchange)


def _lead_by_buttons(exchange: Exchange, picked: Complaint) -> None:
    """Guide a chat outside English by buttons. Only a short message's item counts: others may be fine."""
    order, question = exchange.order, say("chat.lost")
    named = exchange.reading.lines_named(order.number) if order else set()
    if exchange.does(Act.GREET):
        question = say("chat.hello")
    elif order and len(named) == 1 and exchange.reading.is_plain:
        exchange.state.open = picked
        items = [line.name for line in order.lines.all() if line.reference in named]
        question = say("ask.what_about", items=items, order=order)
    if exchange.offer:
        exchange.tell(asking.offer_reminder(exchange.offer))
    if exchange.reading.may_be_danger:
        question += " " + say("chat.danger_hint", button=say("button.danger"))
    asking.ask_problem(exchange, question)
    if exchange.case.ticket and not exchange.does(Act.GREET):
        # The words may be meant for staff, who can read them.
        exchange.plan.hand_off = "other"


def _admit_miss(exchange: Exchange) -> None:
    exchange.state.misses = exchange.before.misses + 1
    is_upset = exchange.does(Act.COMPLAINT)
    if exchange.state.misses >= _MISSES_BEFORE_A_PERSON:
        asking.offer_person(exchange, say("chat.for_a_person" if is_upset else "chat.still_lost"))
    else:
        asking.ask_problem(exchange, say("chat.upset" if is_upset else "chat.lost"))
